"""Whose play makes a party's game nights, and those nights. `stories.py` tells them."""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from msgspec.structs import replace
from sqlalchemy import bindparam, func, or_, select, text

from scarbook.roster import clock
from scarbook.roster.faults import Gone
from scarbook.roster.records import RECORD, record_of
from scarbook.roster.roster import Roster
from scarbook.roster.tables import Role, State, constant, entry
from scarbook.rules.events import ChangedParty, known
from scarbook.rules.membership import new_party
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.rules.story.nights import EVER, Night, Span, latest, nights_of
from scarbook.rules.text import counted

_ALWAYS = [(-EVER, EVER)]
_MOVES = (
    select(entry.c.document_id, entry.c.moment, RECORD)
    .where(entry.c.role == constant(Role.MOVE))
    .where(entry.c.state == constant(State.STANDING))
    .where(
        or_(
            func.instr(bindparam("members"), entry.c.document_id),
            func.instr(entry.c.record, bindparam("party")),
        )
    )
)
_WRITTEN_IN = text(
    f"""SELECT night.key FROM json_each(:nights) AS night WHERE EXISTS (
        SELECT 1 FROM entry WHERE document_id IN (SELECT value FROM json_each(:ids))
        AND moment >= json_extract(night.value, '$[0]')
        AND moment < json_extract(night.value, '$[1]') AND state != {State.HIDDEN:d}
    )"""
)


class Chronicle:
    """Of a party or a party of one, as the roster is now. Make another after a change."""

    def __init__(self, roster: Roster, party: Party) -> None:
        self.roster, self.party = roster, party

    @classmethod
    def of(cls, roster: Roster, document_id: str) -> "Chronicle":
        """A character's nights are their party's."""
        shown = roster.listing(document_id)
        if shown is None:
            raise Gone
        home = roster.party_named(shown.game, shown.party) or roster.party_of_one(shown.id)
        if found := shown if shown.kind == "party" else home:
            return cls(roster, roster.load_as(Party, found.id).document)
        return cls(roster, new_party(shown.game, shown.name, shown.id))

    @cached_property
    def play(self) -> tuple[Span, ...]:
        """The party's, its members', and that of those who have left, up to when they did."""
        spans, everyone = [], self.stays
        with self.roster.database.reading() as sql:
            for key, stays in everyone.items():
                if stays == _ALWAYS:
                    spans += self.roster.spans.of(sql, key)
                    continue
                for span in self.roster.spans.of(sql, key):
                    counts = any(
                        span.last >= since and span.first < until for since, until in stays
                    )
                    if counts or key in self.members:
                        spans.append(span if counts else replace(span, counts=False))
        return tuple(spans)

    @cached_property
    def nights(self) -> tuple[Night, ...]:
        """Oldest first."""
        return nights_of(self.play, self.party.nights)

    def numbered(self, number: int | None = None) -> Night:
        """The latest, unless a number is given."""
        nights = [night for night in self.nights if night.number]
        if not (last := latest(nights, clock.now())):
            raise Refusal(
                f"{self.party.name} has had no game night yet. One begins with the first roll."
            )
        if number is not None and not 1 <= number <= len(nights):
            had = counted(len(nights), "game night")
            raise Refusal(f"There is no game night {number}: {self.party.name} has had {had}.")
        return last if number is None else nights[number - 1]

    def written_in(self, ids: Iterable[str], ranges: Sequence[tuple[int, int]]) -> set[int]:
        """The places of those ranges of time in which any of these journals has an entry."""
        values = {"ids": json.dumps(list(ids)), "nights": json.dumps(ranges)}
        with self.roster.database.reading() as sql:
            return set(sql.execute(_WRITTEN_IN, values).scalars().all())

    @cached_property
    def members(self) -> set[str]:
        """With the party itself. The fallen count even from the bin."""
        party = self.party
        if party.owner or party.binned:
            return set(filter(None, (party.id, party.owner)))
        naming = self.roster.naming(party.game, party.name)
        kept = (each for each in naming if each.standing == "dead" or not each.binned)
        return {party.id, *(each.id for each in kept)}

    @cached_property
    def stays(self) -> dict[str, list[tuple[int, int]]]:
        """From when and until when each was in the party. A founder's lone past is the party's."""
        stays = dict.fromkeys(self.members, _ALWAYS)
        if self.party.owner:
            return stays
        with self.roster.database.reading() as sql:
            values = {"members": " ".join(self.members), "party": self.party.id}
            rows = sql.execute(_MOVES, values).all()
        moves: dict[str, list[tuple[int, ChangedParty]]] = {}
        for who, at, data in rows:
            told = (
                each for each in known(record_of(data).events) if isinstance(each, ChangedParty)
            )
            moves.setdefault(who, []).extend((at, each) for each in told)
        for key, its in moves.items():
            edges = [(at, move.left) for at, move in its if move.newcomer or move.left]
            present = self.party.id if key in self.members else ""
            stays[key] = [
                (since, until)
                for (since, _), (until, left) in pairwise(
                    ((-EVER, ""), *sorted(edges), (EVER, present))
                )
                if left == self.party.id
            ]
        return stays
