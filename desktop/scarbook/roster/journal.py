"""Reading the journal, and the stored form of its entries."""

from datetime import UTC, datetime
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, LargeBinary, bindparam, cast, select

from scarbook.roster import revisions
from scarbook.roster.faults import Inconsistent
from scarbook.roster.tables import character, entry, revision
from scarbook.roster.values import Entry
from scarbook.rules.bundle import Record
from scarbook.rules.document import converted
from scarbook.rules.names import Search
from scarbook.rules.outcome import plain

RECORD = cast(entry.c.record, LargeBinary).label("record")
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)  # Stands in for a date that cannot be read.

_LAST_ID = 2**63 - 1
_DECODER = msgspec.json.Decoder(Record)
_DAMAGED = Record(LONG_AGO, "This entry is damaged and cannot be read.")

_OWN = entry.c.character_id == bindparam("id")
_NEWEST_FIRST = (
    select(entry.c.id, RECORD, entry.c.undone, revision.c.id != character.c.head)
    .select_from(entry.join(character, character.c.id == entry.c.character_id))
    .outerjoin(revision, revision.c.id == entry.c.id)
    .where(_OWN, entry.c.id < bindparam("before"))
    .order_by(entry.c.id.desc())
)


def stored(record: Record) -> dict[str, Any]:
    """The columns for a record, with its text cleaned. Being undone is not part of the JSON."""
    fields = msgspec.to_builtins(converted(msgspec.to_builtins(record), Record))
    return {"undone": fields.pop("undone"), "record": msgspec.json.encode(fields).decode()}


def record_of(data: bytes, undone: object = False) -> Record:
    try:
        record = _DECODER.decode(data)
    except (ValueError, TypeError):
        record = _DAMAGED
    return replace(record, undone=True) if undone else record


def page(
    sql: Connection,
    character_id: str,
    before: int | None,
    limit: int | None,
    search: str = "",
    also: str = "",
) -> list[Entry]:
    """Newest first, those that the search finds. Each counts as holding the words `also`."""
    wanted = Search(search)

    def holds_all(found: Entry) -> bool:
        return wanted.finds("\n".join((also, found.record.title, *map(plain, found.record.lines))))

    asked = {"id": character_id, "before": _LAST_ID if before is None else before}
    with sql.execute(_NEWEST_FIRST, asked) as rows:
        entries = (
            Entry(key, record_of(data, undone), bool(kept)) for key, data, undone, kept in rows
        )
        return list(islice(filter(holds_all, entries) if wanted else entries, limit))


def entry_of(sql: Connection, character_id: str, revision_id: int) -> Entry:
    """The entry that tells of a revision."""
    for found in page(sql, character_id, revision_id + 1, 1):
        if found.id == revision_id:
            return found
    raise Inconsistent


def whole(sql: Connection, character_id: str) -> tuple[Record, ...]:
    """Oldest first."""
    return tuple(found.record for found in reversed(page(sql, character_id, None, None)))


def readable(sql: Connection, character_id: str) -> list[Record]:
    """Oldest first, less the damaged. It reads a roster of any format."""
    rows = sql.execute(select(RECORD).where(_OWN).order_by(entry.c.id), {"id": character_id})
    return [record for (data,) in rows.all() if (record := record_of(data)) is not _DAMAGED]


def crossed(
    sql: Connection, character_id: str, entry_id: int | None, when: datetime | None
) -> tuple[str, ...]:
    """The titles of the shared entries on which the character would come to differ from others."""
    shared = select(entry.c.id, RECORD, entry.c.undone).where(_OWN, entry.c.shared.is_not(None))
    then = revisions.lineage(revisions.parents(sql, character_id), entry_id) if entry_id else []
    titles = []
    for key, data, undone in sql.execute(shared.order_by(entry.c.id), {"id": character_id}).all():
        record = record_of(data)
        later = key > (entry_id or 0) and (when is None or record.when > when)
        if key in then if undone else later:  # Going back can also revive an undone gift.
            titles.append(record.title)
    return tuple(titles)


def dated(when: datetime) -> str:
    """A moment by this computer's clock: "3 May 2027 at 20:15"."""
    local = when.astimezone()
    return f"{local.day} {local:%B %Y at %H:%M}"
