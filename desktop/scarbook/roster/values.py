"""What the roster hands out."""

from msgspec import Struct

from scarbook.rules.bundle import Record
from scarbook.rules.character import Character, Standing
from scarbook.rules.game import Summary


class Listing(Struct, frozen=True, gc=False):
    """What the list shows of a character, known without reading the document."""

    id: str
    game: str
    name: str
    party: str
    standing: Standing
    binned: bool
    portrait: str
    summary: Summary
    revision: int
    unreadable: bool = False


class Loaded(Struct, frozen=True):
    """A character, and the revision that a change to it must name."""

    character: Character
    revision: int


class Entry(Struct, frozen=True):
    id: int
    record: Record
    returnable: bool  # It still has its revision, and that is not the head.


class Steps(Struct, frozen=True):
    """The titles of the entries that would be undone and redone."""

    undo: str | None
    redo: str | None


class Restored(Struct, frozen=True):
    """The names of the characters that a restore was asked for, by what became of them."""

    changed: tuple[str, ...]
    same: tuple[str, ...]
    unreadable: tuple[str, ...]
