"""The stored form of a journal's entries."""

from datetime import UTC, datetime

import msgspec
from msgspec.structs import astuple
from sqlalchemy import LargeBinary, cast

from scarbook.roster.tables import Role, State, entry
from scarbook.rules.bundle import Record
from scarbook.rules.converting import converted
from scarbook.rules.events import ChangedParty, tags
from scarbook.rules.story.nights import is_play

RECORD = cast(entry.c.record, LargeBinary).label("record")
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)  # Stands in for a date that cannot be read.
DAMAGED = Record(LONG_AGO, "This entry is damaged and cannot be read.")


class _Stored(Record, frozen=True, forbid_unknown_fields=False):
    """A field from a later release stays in the row, and the entry still shows its words."""


_DECODER = msgspec.json.Decoder(_Stored)
_MOVE = tags(ChangedParty)


def stored(record: Record) -> str:
    """With its text cleaned. Being struck out is the entry's state, and no part of the JSON."""
    fields = msgspec.to_builtins(converted(msgspec.to_builtins(record), Record))
    del fields["undone"], fields["taken_back"]
    for rare in ("events", "private"):
        if not fields[rare]:
            del fields[rare]
    return msgspec.json.encode(fields).decode()


def role_of(record: Record) -> Role:
    if any(event.get("kind") in _MOVE for event in record.events):
        return Role.MOVE
    return Role.PLAY if is_play(record) else Role.EDIT


def state_of(record: Record) -> State:
    if record.undone:
        return State.TAKEN_BACK if record.taken_back else State.ABANDONED
    return State.STANDING


def record_of(data: bytes, state: int = State.STANDING) -> Record:
    try:
        record = Record(*astuple(_DECODER.decode(data)))
    except (ValueError, TypeError, RecursionError):
        record = DAMAGED
    if state == State.STANDING:
        return record
    return msgspec.structs.replace(record, undone=True, taken_back=state == State.TAKEN_BACK)


def content(record: Record) -> object:
    """What makes two entries the same one, in a roster, a backup or a file."""
    return record.when, record.title, record.lines
