"""Where files meet the roster: who goes in one, who is here already, and what an update does."""

import re
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from scarbook.roster.faults import Unreadable
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.bundle import Bundle
from scarbook.rules.dates import dated
from scarbook.rules.differences import NOTHING, Difference, differences
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.names import name_key
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed

_COPY = re.compile(r"( \(copy( \d+)?\))+$")
_STEM_LENGTH = NAME_LENGTH - len(" (copy 9999)")


class Clash(Struct, frozen=True):
    """A file's character who is in the roster already."""

    name: str  # As the roster has it.
    base: int  # The revision that was compared.
    differences: tuple[Difference, ...]
    warnings: tuple[str, ...]


def not_imported(path: Path, refusal: Refusal, whom: str = "") -> str:
    what = f"{whom}, in “{path.name}”," if whom else f"“{path.name or path}”"
    return f"{what} was not imported. {refusal}"


def travelling(party: Iterable[Listing]) -> tuple[Listing, ...]:
    """Who goes in a party's file: those in play, or everyone once they have all retired or died."""
    present = tuple(listing for listing in party if not (listing.binned or listing.unreadable))
    return tuple(listing for listing in present if listing.standing == "active") or present


def as_copy(roster: Roster, bundle: Bundle) -> Bundle:
    """Named so that the roster tells it from its original, and from every other copy."""
    taken = {name_key(listing.name) for listing in roster.characters().values()}
    original = _COPY.sub("", bundle.character.name)[:_STEM_LENGTH]
    marks = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
    names = (original + mark for mark in marks)
    name = next(name for name in names if name_key(name) not in taken)
    return replace(bundle, document=replace(bundle.character, name=name))


def clash_of(roster: Roster, bundle: Bundle) -> Clash | None:
    """None when there is no one whom the file could update."""
    update = roster.preview_update(bundle)
    if update is None or update.ours is None:
        return None
    listing = roster.listings()[update.ours.id]
    try:
        local = roster.bundle(listing.id)
    except Unreadable:
        return None
    found = differences(update.ours, update.merged)
    if new := update.new_entries:
        found += (Difference("Journal", NOTHING, counted(new, "more entry", "more entries")),)
    warnings = []
    if bundle.changed < local.changed:
        warnings.append(
            f"The file is older. It is from {dated(bundle.changed)}, and yours last changed "
            f"on {dated(local.changed)}."
        )
    if crossed := roster.crossed_since(listing.id, bundle.changed):
        named = [f"“{title}”" for title in crossed[:5]]
        others = [f"{len(crossed) - 5:,} more"] if len(crossed) > 5 else []
        warnings.append(
            f"Updating goes back past {listed(named + others)}. The others who took part keep "
            "their side of it."
        )
    return Clash(listing.name, update.base, found, tuple(warnings) if found else ())
