"""A document as it would be without one earlier action, or the later action that is in the way."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, or_, select, tuple_

from scarbook.roster import listings, revisions
from scarbook.roster.actions import Part, StoredAction
from scarbook.roster.commits import succeeding
from scarbook.roster.faults import Gone, InTheWay
from scarbook.roster.journal import ORDER, WITH_ACTION
from scarbook.roster.records import RECORD, record_of
from scarbook.roster.tables import ActionKind, State, action, constant, entry, revision
from scarbook.roster.values import Listing
from scarbook.rules import events
from scarbook.rules.character import Character
from scarbook.rules.document import VERSION, Document, document_from, to_data
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.inverse import (
    Conflict,
    Delta,
    deltas,
    fields_of,
    reversed_value,
    value_at,
    without,
)
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import quoted

# One that takes back something later still, or returns to a later point, only cancels that out.
_LATER = (
    select(entry.c.id, revision.c.parent, action.c.kind, RECORD)
    .select_from(WITH_ACTION.outerjoin(revision, revision.c.id == entry.c.id))
    .where(
        entry.c.document_id == bindparam("id"),
        ORDER.op(">")(tuple_(bindparam("position"), bindparam("action"))),
        entry.c.state == constant(State.STANDING),
        or_(action.c.target.is_(None), action.c.target < bindparam("action")),
    )
    .order_by(*ORDER.clauses)
)
_SINCE = select(revision.c.id, revisions.DATA, revision.c.version).where(
    revision.c.document_id == bindparam("id"), revision.c.id >= bindparam("first")
)
_UNREAD = msgspec.json.Decoder(dict[str, msgspec.Raw])


class _Later(Struct, frozen=True):
    id: int
    parent: int | None  # None if it changed nothing.
    kind: ActionKind
    record: bytes


def document_after(
    sql: Connection, step: StoredAction, part: Part, cannot: str, *, back: bool = True
) -> Document:
    """The head with the part taken back or, for redo, put in again. `cannot` opens a refusal."""
    listing = listings.listing_of(sql, part.document_id)
    if listing is None:
        raise Gone
    before, after = (revisions.at(sql, listing, key) for key in (part.parent, part.id))
    if before is None or after is None:
        raise Refusal(f"{cannot}: {listing.name}'s sheet from before it is no longer kept.")
    old, new = (before, after) if back else (after, before)
    change, head = list(deltas(to_data(old), to_data(new))), revisions.head_of(sql, listing)
    asked = {"id": listing.id, "position": part.position, "action": step.id}
    later = [_Later(*row) for row in sql.execute(_LATER, asked).all()] if back else []
    history = _History(sql, listing, part.id, change)
    blocker = next((each for each in later if history.blocks(each)), None)
    if blocker is None:
        with suppress(Conflict, Refusal):
            return _without(listing, head, change)
        blocker = history.culprit(later)
    if blocker is None:
        raise Refusal(f"{cannot}: {listing.name} has changed too much since.")
    whose = f"{listing.name}'s later" if len(step.parts) > 1 else "the later"
    title = record_of(blocker.record).title
    raise InTheWay(
        f"{cannot}: {whose} {quoted(title)} is in the way. "
        "Take that back first, or correct the sheet by hand.",
        blocker.id,
        title,
    )


def _without(listing: Listing, document: Document, change: Sequence[Delta]) -> Document:
    return succeeding(document, document_from(listing.kind, without(to_data(document), change)))


class _History:
    """The revisions after a change. Most are only glanced at, since checking one is slow."""

    def __init__(self, sql: Connection, listing: Listing, first: int, change: list[Delta]) -> None:
        self._sql, self._listing, self._change = sql, listing, change
        rows = sql.execute(_SINCE, {"id": listing.id, "first": first}).all()
        self._stored = {row[0]: (row[1], row[2]) for row in rows}
        self._values: dict[int, list[object]] = {}
        self._fields = fields_of(change)
        self._counts = {delta.path[0] for delta in change if delta.is_count}

    def blocks(self, later: _Later) -> bool:
        """Whether it reset, emptied or capped a count of the change, or hung on one."""
        if b'"clamped"' in later.record:
            for event in events.known(record_of(later.record).events):
                if isinstance(event, events.Clamped) and event.count in self._counts:
                    return True
        for delta, was, now in self._touched(later):
            if later.kind == "restore":
                return True
            if delta.is_count:
                try:
                    reversed_value(delta, now)
                except Conflict:
                    return True
                if now == 0 or self._is_capped(later, delta, was, now):
                    return True
        return False

    def culprit(self, later: Sequence[_Later]) -> _Later | None:
        """The one since which the change has not fitted."""
        found = None
        for each in reversed([each for each in later if each.parent]):
            document = revisions.at(self._sql, self._listing, each.id)
            with suppress(Conflict, Refusal):
                if found and document and _without(self._listing, document, self._change):
                    break
            found = each
        return found

    def _touched(self, later: _Later) -> Iterator[tuple[Delta, object, object]]:
        if later.parent is not None:
            ends = (self._values_at(later.parent), self._values_at(later.id))
            for delta, was, now in zip(self._change, *ends, strict=False):
                if was != now:
                    yield delta, was, now

    def _is_capped(self, later: _Later, delta: Delta, was: object, now: object) -> bool:
        rose = isinstance(was, int) and isinstance(now, int) and now > was
        if not rose or delta.path != (GAMES[self._listing.game].track,):
            return False
        ends = [revisions.at(self._sql, self._listing, key) for key in (later.parent, later.id)]
        bars = [game_of(each).summary(each) for each in ends if isinstance(each, Character)]
        # A new level raises the maximum with it, which caps nothing.
        return all(bar.maximum == now for bar in bars)

    def _values_at(self, key: int) -> list[object]:
        if key not in self._values:
            stored, version = self._stored.get(key, (b"", None))
            data: object = None
            if version == VERSION and b'"$text"' not in stored:
                with suppress(ValueError):
                    fields = _UNREAD.decode(stored)
                    data = {k: msgspec.json.decode(fields[k]) for k in fields.keys() & self._fields}
            if data is None and (document := revisions.at(self._sql, self._listing, key)):
                data = to_data(document)
            self._values[key] = [value_at(data, each.path) for each in self._change] if data else []
        return self._values[key]
