"""An entry of the library: something that a table keeps, for any character to take a copy of."""

from typing import Literal

from scarbook.rules.character import Part
from scarbook.rules.limits import DocumentId, Name, RetiredId

Shelf = Literal["item"]


class LibraryEntry(Part, frozen=True, kw_only=True):
    id: DocumentId = ""
    game: str
    name: Name
    binned: bool = False
    shelf: Shelf
    content: dict[str, object]  # Of the type that `Game.shelves` gives for the shelf.
    retired_id: RetiredId = 0
