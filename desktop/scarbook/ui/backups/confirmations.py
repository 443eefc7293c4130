"""The steps that ask first: returning to an old point, and removing characters for good."""

from collections import Counter
from collections.abc import Sequence

from scarbook.roster.removal import purge
from scarbook.roster.retention import DELETED_KEPT
from scarbook.roster.values import Entry, Listing
from scarbook.rules.dates import dated
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.ui.session.parties import by_name
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.question import Answer, Question, busy

OTHERS_STAY = "Whoever else took part is not taken back, so a gift could be doubled or lost."


def shared_entries(titles: Sequence[str]) -> str:
    """A line each, with repeats counted."""
    times = Counter(titles)
    return "\n".join(f"•  {title}{f' (× {n})' if n > 1 else ''}" for title, n in times.items())


def how_many(listings: Sequence[Listing]) -> str:
    """Such as "2 characters and 1 party"."""
    kinds = Counter(each.kind for each in listings)
    plurals = {"character": "characters", "party": "parties"}
    return listed([counted(n, kind, plurals.get(kind, "")) for kind, n in sorted(kinds.items())])


def return_to(session: Session, entry: Entry) -> None:
    session.typing.save()
    listing = session.selection.shown
    if listing is None:
        raise Refusal("Select a character first.")

    def go() -> None:
        session.roster.return_to(entry.id)
        back = "" if listing.unreadable else " Undo takes it back."
        session.notices.say(f"{listing.name} is now as on {dated(entry.record.when)}.{back}")

    if crossed := session.roster.preview_return(entry.id).crossed:
        Question(
            session.window,
            f"Return {listing.name} to this point?",
            ("It crosses entries shared with others:", shared_entries(crossed), OTHERS_STAY),
            (Answer("Return to this point", lambda: session.notices.attempt(go)),),
        ).open()
    else:
        go()


def empty_bin(session: Session) -> None:
    binned = by_name(
        [
            listing
            for listing in session.roster.listings().values()
            if listing.binned and listing.kind != "library"
        ]
    )
    if binned:
        remove_for_good(session, binned, "Empty the bin")
    else:
        session.notices.say("The bin is empty.")


def remove_for_good(session: Session, listings: Sequence[Listing], verb: str) -> None:
    def remove() -> None:
        with busy():
            purge(session.roster, [listing.id for listing in listings])
        session.notices.say(f"Removed {how_many(listings)} for good.")

    names = listed([each.name for each in listings])
    held = "notes" if all(each.kind == "party" for each in listings) else "sheet, portrait"
    Question(
        session.window,
        f"{verb}?",
        (
            f"{names} will go, with {held} and journal.",
            "Undo cannot bring them back. A backup is made first, and kept for "
            f"{DELETED_KEPT.days} days.",
        ),
        (Answer(verb, lambda: session.notices.attempt(remove)),),
        grave=True,
    ).open()
