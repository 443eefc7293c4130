"""How a backup and a restore are put in words."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from scarbook.roster.restoring import listings_in
from scarbook.roster.values import Listing, Restored
from scarbook.rules.text import counted, listed
from scarbook.ui.session.parties import by_name
from scarbook.ui.session.session import Session

_MOST_NAMED = 6


def some_of(names: Sequence[str]) -> str:
    """The names, or the first few and how many more."""
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more:,} more"] if more > 0 else names)


def in_order(backup: Path) -> list[Listing]:
    """The characters by name, then the parties, then the library's entries."""
    kinds = ("character", "party", "library")
    return sorted(by_name(listings_in(backup).values()), key=lambda each: kinds.index(each.kind))


def library_size(listings: Iterable[Listing]) -> str:
    count = sum(each.kind == "library" and not each.binned for each in listings)
    return counted(count, "entry", "entries")


def who_is_in(backup: Path) -> str:
    every = in_order(backup)
    others = [each for each in every if each.kind != "library"]
    names = some_of([f"the party {e.name}" if e.kind == "party" else e.name for e in others])
    library = f"a library of {library_size(every)}" * (len(others) < len(every))
    return ", with ".join(filter(None, (names, library)))


def tell_restored(session: Session, restored: Restored) -> None:
    sentences = []
    if restored.changed:
        sentences.append(f"Restored {some_of(restored.changed)}.")
    if restored.same:
        sentences.append(f"{some_of(restored.same)} had not changed since.")
    if restored.unreadable:
        sentences.append(f"{some_of(restored.unreadable)} could not be read in that backup.")
    (session.notices.refuse if restored.unreadable else session.notices.say)(" ".join(sentences))
