"""Reading an action: its parts, and what it did to other entries."""

from collections.abc import Iterable

from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from scarbook.roster.faults import Inconsistent
from scarbook.roster.records import RECORD, record_of
from scarbook.roster.tables import ActionKind, State, action, entry, mark, revision
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal

_ACTION = select(action.c.kind, action.c.revisions).where(action.c.id == bindparam("id"))
_SHOWN = (
    select(entry.c.id, entry.c.document_id, entry.c.position, entry.c.state, entry.c.revised)
    .add_columns(revision.c.parent, RECORD)
    .select_from(entry.outerjoin(revision, revision.c.id == entry.c.id))
    .where(entry.c.state != int(State.HIDDEN))
)
_PARTS = _SHOWN.where(entry.c.action_id == bindparam("id")).order_by(entry.c.id)
_PART = _SHOWN.where(entry.c.id == bindparam("id"))
_MARKS = select(mark.c.entry_id, mark.c.was, mark.c.now).where(mark.c.action_id == bindparam("id"))
_Row = tuple[int, str, int, int, int, int | None, bytes]


class Part(Struct, frozen=True):
    """One document's entry. If it is `revised`, its id is also that of the revision."""

    id: int
    document_id: str
    position: int
    state: int
    revised: bool
    parent: int | None
    record: Record


class StoredAction(Struct, frozen=True):
    id: int
    kind: ActionKind
    parts: tuple[Part, ...]
    whole: bool  # No document that it changed has been removed for good.


def read(sql: Connection, action_id: int) -> StoredAction:
    row = sql.execute(_ACTION, {"id": action_id}).first()
    parts = _parts(sql.execute(_PARTS, {"id": action_id}).all())
    if row is None or not parts:
        raise Inconsistent
    return StoredAction(action_id, row[0], parts, sum(part.revised for part in parts) >= row[1])


def part(sql: Connection, entry_id: int) -> Part:
    """One entry that is in a journal, without the rest of its action."""
    (found,) = _parts(sql.execute(_PART, {"id": entry_id}).all())
    return found


def _parts(rows: Iterable[_Row]) -> tuple[Part, ...]:
    return tuple(
        Part(key, owner, position, state, bool(revised), parent, record_of(data))
        for key, owner, position, state, revised, parent, data in rows
    )


def having(sql: Connection, entry_id: int) -> tuple[StoredAction, Part]:
    """The action that an entry is part of."""
    shown = (entry.c.id == entry_id, entry.c.state != int(State.HIDDEN))
    key = sql.execute(select(entry.c.action_id).where(*shown)).scalar()
    if key is None:
        raise Refusal("That entry is no longer in the journal.")
    found = read(sql, key)
    return found, next(part for part in found.parts if part.id == entry_id)


def marks(sql: Connection, action_id: int) -> list[tuple[int, int, int]]:
    """Each entry whose state the action changed, with that state before and after."""
    return [(row[0], row[1], row[2]) for row in sql.execute(_MARKS, {"id": action_id}).all()]
