"""The library: what a table keeps for any character to take a copy of."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Generic, Literal, TypeVar

import msgspec
from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.limits import DocumentId, Name, RetiredId
from scarbook.rules.outcome import Outcome
from scarbook.rules.parts import Part, Source

ShelfId = Literal["item", "spell", "trait", "class", "foe"]
P = TypeVar("P", bound=Part)


class LibraryEntry(Part, frozen=True, kw_only=True):
    id: DocumentId = ""
    game: str
    name: Name
    binned: bool = False
    shelf: ShelfId
    content: dict[str, object]  # Of the type that the game gives for the shelf.
    retired_id: RetiredId = 0

    @property
    def source(self) -> Source:
        """What a copy that is taken now remembers."""
        content = msgspec.json.encode(self.content, order="sorted")
        return Source(self.id, sha256(content).hexdigest()[:16])


class Shelf(Struct, Generic[C, P], frozen=True, kw_only=True):
    """One kind of thing in a game's library. Each such thing has a `name` and a `source`."""

    kind: type[P]
    describe: Callable[[P], str]  # A line, for the list and its search.
    bare: Callable[[P], P]  # A sheet's copy less its state in play, such as its place or uses left.
    copies: Callable[[C], Sequence[P]]  # Those on a sheet.
    take: Callable[[C, P], Outcome[C]] | None  # None for what no character has, such as a foe.
    updated: Callable[[C, P, P], C]  # With a copy replaced by a newer one, in the same state.
