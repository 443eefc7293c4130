"""The journal entries that left the roster on purpose, so that they are not taken for lost."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256

import msgspec
from sqlalchemy import Connection, insert, select

from scarbook.roster import records
from scarbook.roster.tables import discard
from scarbook.rules.bundle import Record

_ADD = insert(discard).prefix_with("OR REPLACE")


def fingerprint(owner: str, record: Record) -> int:
    """An entry by its content. Its id will not do, since ids repeat after a rollback."""
    data = msgspec.json.encode((owner, records.content(record)))
    return int.from_bytes(sha256(data).digest()[:8], signed=True)


def add(sql: Connection, owner: str, fingerprints: Iterable[int], deleted: datetime | None) -> None:
    """`deleted` is None for an entry that a newer wording has replaced."""
    at = deleted and deleted.isoformat()
    if rows := [{"fingerprint": each, "owner": owner, "deleted": at} for each in fingerprints]:
        sql.execute(_ADD, rows)


def of(sql: Connection, owner: str) -> dict[int, datetime | None]:
    asked = select(discard.c.fingerprint, discard.c.deleted).where(discard.c.owner == owner)
    return {row[0]: row[1] and datetime.fromisoformat(row[1]) for row in sql.execute(asked).all()}
