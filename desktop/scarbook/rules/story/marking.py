"""What a player says about game nights: a title, some words, and where one begins."""

from collections.abc import Sequence
from datetime import datetime

from msgspec.structs import replace

from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.lists import added, next_id
from scarbook.rules.outcome import Edit, Refusal
from scarbook.rules.party import NightEdge, NightMark, Party
from scarbook.rules.story.nights import (
    Night,
    Span,
    milliseconds,
    moment,
    night_at,
    nights_of,
)
from scarbook.rules.text import as_label, as_note, shortened


def write_about(party: Party, night: Night, title: str, words: str) -> Edit[Party]:
    changed = _worded(party, night, as_label(title, "title"), as_note(words).strip())
    return Edit(changed, f"Wrote about {night.name.lower()}")


def split(party: Party, nights: Sequence[Night], when: datetime) -> Edit[Party]:
    """A new night begins with the entry of that moment."""
    at, night = milliseconds(when), night_at(nights, when)
    if night and at <= night.first:
        raise Refusal(f"{night.name} begins there already. Pick a later entry.")
    return Edit(_marked(party, at, "split"), "Started a new game night")


def merge(party: Party, play: tuple[Span, ...], night: Night) -> Edit[Party]:
    """With the night before it. Both titles and both texts are kept."""
    before = night_at(nights_of(play, party.nights), moment(night.start - 1))
    if before is None:
        raise Refusal("There is no game night before this one.")
    kept = (mark for mark in party.nights if mark.edge == "merged" or not night.holds(mark.at))
    party = replace(party, nights=tuple(kept), retired_id=_last_id(party))
    for each in nights_of(play, party.nights):
        if night.start <= each.first < night.end:
            party = _marked(party, each.first, "merged")
    title = shortened(" · ".join(filter(None, (before.title, night.title))), NAME_LENGTH)
    words = as_note("\n\n".join(filter(None, (before.words, night.words))))
    return Edit(_worded(party, before, title, words), "Merged two game nights")


def _worded(party: Party, night: Night, title: str, words: str) -> Party:
    if (title, words) == (night.title, night.words):
        return party
    own = [mark for mark in party.nights if night.holds(mark.at) and mark.edge != "merged"]
    if not own:
        party = _marked(party, night.first, "gap")
        own = [party.nights[-1]]
    texts = {mark.id: ("", "") for mark in own} | {own[0].id: (title, words)}
    marks = (
        replace(mark, title=texts[mark.id][0], words=texts[mark.id][1]) if mark in own else mark
        for mark in party.nights
    )
    return replace(party, nights=tuple(marks))


def _marked(party: Party, at: int, edge: NightEdge) -> Party:
    mark = NightMark(_last_id(party) + 1, moment(at), edge)
    return replace(party, nights=added(party.nights, mark))


def _last_id(party: Party) -> int:
    return next_id(party.nights, party.retired_id) - 1
