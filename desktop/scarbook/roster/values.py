"""What the roster hands out."""

from typing import Generic

from msgspec import Struct

from scarbook.rules.bundle import D_co, Record
from scarbook.rules.character import Character, Standing
from scarbook.rules.document import Document, Kind
from scarbook.rules.game import Summary

# Stands for every entry of the library, where a journal or an undo wants an id.
LIBRARY = "*library"


class Listing(Struct, frozen=True, gc=False):
    """What a list shows of a document, known without reading it."""

    id: str
    game: str
    name: str
    party: str  # A character's party. For a hidden party of one, its owner's id.
    standing: Standing
    binned: bool
    portrait: str
    summary: Summary  # For an entry of the library, its shelf, line and other names, a line each.
    revision: int
    unreadable: bool = False
    kind: Kind = "character"
    kept: bool = False  # A party that is shown even with no one in it.
    unmade: bool = False  # A character whose coming was undone. No list shows them.


class Loaded(Struct, Generic[D_co], frozen=True):
    """A document, and the revision that a change to it must name."""

    document: D_co
    revision: int

    @property
    def character(self: "Loaded[Character]") -> Character:
        return self.document


class Entry(Struct, frozen=True):
    """An action as one journal shows it. A party's tells all the parts as one record."""

    id: int
    record: Record
    returnable: bool  # It still has its revision, and that is not the head.


class Steps(Struct, frozen=True):
    """The actions that would be undone and redone: their titles, and their entries' ids."""

    undo: str | None
    redo: str | None
    undo_entry: int | None
    redo_entry: int | None


class Preview(Struct, frozen=True):
    """What taking an action back, or returning to a point, would do."""

    title: str  # The action's.
    changes: tuple[tuple[Document, Document], ...]  # Each document as it is, and as it would be.
    base: dict[str, int]
    struck: tuple[str, ...] = ()  # The titles of the other entries that would be struck out.
    crossed: tuple[str, ...] = ()  # Those of the shared actions that only one side would lose.
    advice: tuple[str, ...] = ()  # What the roster cannot do itself.


class Merge(Struct, Generic[D_co], frozen=True):
    """What updating a document from a file would do."""

    ours: D_co | None  # None when it cannot be read.
    merged: D_co
    new_entries: int
    base: int


class Restored(Struct, frozen=True):
    """The names of the documents that a restore was asked for, by what became of them."""

    changed: tuple[str, ...]
    same: tuple[str, ...]
    unreadable: tuple[str, ...]
