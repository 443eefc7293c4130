"""The tables as they are today, for building statements. `migrations` makes and explains them."""

from enum import IntEnum
from typing import Literal

from sqlalchemy import ColumnClause, TableClause, column, literal_column, table

from scarbook.rules.document import Kind

ActionKind = Literal[
    "play",  # A rule's result, or an edit.
    "note",  # An entry that the player wrote.
    "rewording",  # Changing or removing such an entry. The journal does not list it.
    "take-back",
    "return",  # To an earlier point.
    "restore",  # The whole document was replaced, from a file or a backup.
    "creation",  # Undo stops here.
    "imported",  # It came with a file or a backup, without its sheets. Undo passes over it.
    "internal",  # A revision that the roster made for itself. Its entry is always hidden.
]


class State(IntEnum):
    STANDING = 0
    UNDONE = 1  # Redo can bring it back.
    ABANDONED = 2  # Undone, and then something else was done.
    TAKEN_BACK = 3
    HIDDEN = 4


class Role(IntEnum):
    """What an entry is to the game nights, or to the library."""

    EDIT = 0
    PLAY = 1
    MOVE = 2  # Into or out of a party.
    SHELVING = 3  # The library's first part in an action, which speaks for what may be thousands.


def constant(value: State | Role | Kind) -> ColumnClause[object]:
    """For comparing a column that a partial index tests.

    Given a parameter there, SQLite would prepare the statement again each time that it is run.
    """
    return literal_column(f"'{value}'" if isinstance(value, str) else f"{value:d}")


def _table(name: str, columns: str) -> TableClause:
    return table(name, *map(column, columns.split()))


document = _table(
    "document",
    "id head changed stamp game name party standing binned portrait summary bar_current "
    "bar_maximum kind kept",
)
action = _table("action", "id version kind revisions target toggled turn")
entry = _table("entry", "id action_id document_id position state revised moment role record")
mark = _table("mark", "action_id entry_id was now")
revision = _table("revision", "id document_id parent portrait version data")
portrait = _table("portrait", "digest picture")
long_text = _table("long_text", "document_id digest content")
discard = _table("discard", "owner fingerprint deleted")
