"""Where files meet the roster: who goes in one, who is here already, and what an update does."""

import re
from collections.abc import Iterable
from datetime import datetime
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from scarbook.roster.faults import Unreadable
from scarbook.roster.roster import Roster
from scarbook.roster.values import Card
from scarbook.rules.bundle import Dossier
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.names import name_key
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.share.contents import day_of
from scarbook.share.differences import NOTHING, Difference, differences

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


def travelling(party: Iterable[Card]) -> tuple[Card, ...]:
    """Who goes in a party's file: those in play, or everyone once they have all retired or died."""
    present = tuple(card for card in party if not (card.binned or card.unreadable))
    return tuple(card for card in present if card.standing == "active") or present


def as_copy(roster: Roster, dossier: Dossier) -> Dossier:
    """Named so that the roster tells it from its original, and from every other copy."""
    taken = {name_key(card.name) for card in roster.cards().values()}
    original = _COPY.sub("", dossier.character.name)[:_STEM_LENGTH]
    marks = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
    names = (original + mark for mark in marks)
    name = next(name for name in names if name_key(name) not in taken)
    return replace(dossier, character=replace(dossier.character, name=name))


def clash_of(roster: Roster, dossier: Dossier) -> Clash | None:
    """None when there is no one whom the file could update."""
    theirs = dossier.character
    card = roster.cards().get(theirs.id)
    if card is None or card.game != theirs.game:
        return None
    try:
        base = roster.load(card.id).revision
    except Unreadable:
        return None
    local = roster.dossier(card.id, journal=bool(dossier.journal))
    ours = replace(local.character, binned=False)
    notes = theirs.private_notes if dossier.has_private_notes else ours.private_notes
    found = differences(
        ours, replace(theirs, private_notes=notes, party=theirs.party or ours.party)
    )
    known = {(record.when, record.title) for record in local.journal or ()}
    if new := sum((record.when, record.title) not in known for record in dossier.journal or ()):
        found += (Difference("Journal", NOTHING, counted(new, "more entry", "more entries")),)
    if card.binned:
        found += (Difference("Place", "in the bin", "back in the roster"),)
    warnings = []
    if dossier.changed < local.changed:
        warnings.append(
            f"The file is older. It is from {_moment(dossier.changed)}, and yours last changed "
            f"on {_moment(local.changed)}."
        )
    if crossed := roster.crossed_since(card.id, when=dossier.changed):
        named = [f"“{title}”" for title in crossed[:5]]
        others = [f"{len(crossed) - 5:,} more"] if len(crossed) > 5 else []
        warnings.append(
            f"Updating goes back past {listed(named + others)}. The others who took part keep "
            "their side of it."
        )
    return Clash(card.name, base, found, tuple(warnings) if found else ())


def _moment(moment: datetime) -> str:
    return f"{day_of(moment)} at {moment.astimezone():%H:%M}"
