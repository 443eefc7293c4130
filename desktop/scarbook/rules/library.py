"""The library: what a table keeps for any character to take a copy of."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import Annotated, Generic, Literal, Protocol, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.converting import converted
from scarbook.rules.limits import LIBRARY_SIZE, DocumentId, Label, Name, RetiredId
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.parts import Part, Source
from scarbook.rules.text import one_line, shortened

ShelfId = Literal["item", "spell", "trait", "class", "foe"]
SHELF_NAMES: Mapping[ShelfId, str] = {
    "item": "Items",
    "spell": "Spells",
    "trait": "Traits",
    "class": "Classes",
    "foe": "Foes",
}
LIBRARY_FULL = f"The library holds at most {LIBRARY_SIZE:,} entries. Remove some first."
_LINE_LENGTH = 200


class Shelved(Protocol):
    """What a shelf holds: a `Part` with these two fields."""

    @property
    def name(self) -> str: ...
    @property
    def source(self) -> Source | None: ...


P = TypeVar("P", bound=Shelved)


class LibraryEntry(Part, frozen=True, kw_only=True):
    id: DocumentId = ""
    game: str
    name: Name
    other_names: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()  # It is found by these too.
    remark: Label = ""  # About the entry, such as whose idea it is. No copy takes it.
    binned: bool = False
    shelf: ShelfId
    content: dict[str, object]  # Of the type that the game gives for the shelf.
    retired_id: RetiredId = 0

    @property
    def source(self) -> Source:
        """What a copy that is taken now remembers."""
        content = msgspec.json.encode(self.content, order="sorted")
        return Source(self.id, sha256(content).hexdigest()[:16])


def copied(entry: LibraryEntry, kind: type[P]) -> P:
    """The entry's thing, which remembers where it came from."""
    return converted({**entry.content, "source": msgspec.to_builtins(entry.source)}, kind)


class AnyShelf(Protocol[C]):
    """A `Shelf`, to code that does not know what it holds."""

    @property
    def can_give(self) -> bool: ...
    def copy_of(self, entry: LibraryEntry) -> Shelved: ...
    def same(self, one: LibraryEntry, other: LibraryEntry) -> bool: ...
    def line(self, entry: LibraryEntry) -> str: ...
    def paragraphs(self, entry: LibraryEntry) -> Sequence[str]: ...
    def give(self, character: C, entry: LibraryEntry) -> Outcome[C]: ...
    def sources(self, character: C) -> Sequence[Source]: ...
    def brought_up_to(self, character: C, entry: LibraryEntry) -> C: ...


class Shelf(Struct, Generic[C, P], frozen=True, kw_only=True):
    """One kind of thing in a game's library."""

    id: ShelfId
    kind: type[P]
    describe: Callable[[P], str]  # A line, for the list and its search.
    details: Callable[[P], Sequence[str]]  # All about it, in paragraphs. Blank ones are left out.
    # A sheet's copy less its state in play, such as its place or uses left.
    bare: Callable[[P], P] = lambda thing: thing
    # The defaults of these three are for what no character has, such as a foe.
    copies: Callable[[C], Sequence[P]] = lambda _: ()  # Those on a sheet.
    take: Callable[[C, P], Outcome[C]] | None = None
    # With a copy replaced by a newer one, in the same state.
    updated: Callable[[C, P, P], C] = lambda character, _copy, _newer: character
    verify: Callable[[P], object] | None = None  # Refuses one that no editor could have made.

    @property
    def can_give(self) -> bool:
        return self.take is not None

    def copy_of(self, entry: LibraryEntry) -> P:
        thing = copied(entry, self.kind)
        if self.verify:
            self.verify(thing)
        return thing

    def holding(self, entry: LibraryEntry, thing: P) -> LibraryEntry:
        """The entry with this thing in place of its own."""
        return replace(entry, name=thing.name, content=self._content(thing))

    def same(self, one: LibraryEntry, other: LibraryEntry) -> bool:
        """Whether they hold the same thing, whichever of its defaults each spells out."""
        return one.content == other.content or (
            self._content(self.copy_of(one)) == self._content(self.copy_of(other))
        )

    def line(self, entry: LibraryEntry) -> str:
        return shortened(one_line(self.describe(self.copy_of(entry))), _LINE_LENGTH)

    def paragraphs(self, entry: LibraryEntry) -> Sequence[str]:
        return [each for each in self.details(self.copy_of(entry)) if each]

    def give(self, character: C, entry: LibraryEntry) -> Outcome[C]:
        if self.take is None:
            raise Refusal(f"{entry.name} is not something that a character can have.")
        return self.take(character, self.copy_of(entry))

    def sources(self, character: C) -> Sequence[Source]:
        return [copy.source for copy in self.copies(character) if copy.source]

    def brought_up_to(self, character: C, entry: LibraryEntry) -> C:
        """With every older copy of the entry replaced."""
        newer, now = self.copy_of(entry), entry.source
        for _ in self.copies(character):  # One at a time, since an update may join two stacks.
            copies = self.copies(character)
            older = [
                c for c in copies if c.source and c.source.entry == entry.id and c.source != now
            ]
            if not older:
                break
            character = self.updated(character, older[0], newer)
        return character

    def _content(self, thing: P) -> dict[str, object]:
        data = msgspec.json.encode(self.bare(thing), enc_hook=str)
        content = msgspec.json.decode(data, type=dict[str, object])
        del content["source"]
        return content
