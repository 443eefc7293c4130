"""Finding what a player typed in a game's list of gear."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.bonuses import Bonus, bonus_and_name
from scarbook.rules.library import LibraryEntry, copied
from scarbook.rules.limits import NAME_LENGTH
from scarbook.rules.names import Search, name_key, searchable, words
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.store import T

_FEET = re.compile(r"(?<=\d)[ -]?(?:['’′]|(?:ft|foot|feet)\b)", re.IGNORECASE)


class CatalogueLine(Struct, frozen=True):
    name: str
    quantity: int = 1  # How many come together, unless the player says.
    other_names: tuple[str, ...] = ()
    about: str = ""  # Its kind and properties, which a search reads too.


class Wanted(Struct, frozen=True):
    """A listed thing under the catalogue's name, or an unlisted one as it was typed."""

    name: str
    quantity: int
    listed: bool
    bonus: Bonus | None = None  # Typed beside a listed thing.

    @property
    def label(self) -> str:
        return self.bonus.naming(self.name) if self.bonus else self.name


class Catalogue:
    def __init__(self, lines: Iterable[CatalogueLine]) -> None:
        self._lines = {line.name: line for line in lines}
        self._named: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        for name, line in self._lines.items():
            # "Rope, 50 ft" is also plain "Rope". Of two that share a name, the first has it.
            thing, _, sort = name.partition(",")
            for each in (name, thing, f"{sort} {thing}", *line.other_names):
                for key in _keys(each):
                    self._named.setdefault(key, name)
            self._texts[name] = searchable(" ".join((name, *line.other_names, line.about)))

    def read(self, line: str, picked: str | None = None) -> Wanted | None:
        """What the line asks for, or the listed thing that was `picked`, in the line's quantity.

        Only the whole of a name counts: "Ale" is not scale armour, nor "Water" holy water.
        """
        quantity, name = quantity_and_name(line)
        if not (name or picked):
            return None
        wanted = self.named(name, picked)
        return wanted if quantity is None else replace(wanted, quantity=quantity)

    def named(self, name: str, picked: str | None = None) -> Wanted:
        """As `read`, for a name with no quantity. "+1 sword" is a listed sword with a bonus."""
        bonus, bare = bonus_and_name(name)
        listed = picked or self._called(name) or (self._called(bare) if bonus else None)
        if listed is None:
            return Wanted(name, 1, False)
        has_its_own = bonus_and_name(listed)[0] is not None
        return Wanted(listed, self._lines[listed].quantity, True, None if has_its_own else bonus)

    def lists(self, name: str) -> bool:
        return self.named(name).listed

    def search(self, line: str) -> list[str]:
        """The names of all that has every typed word, whole or in part. The closest come first."""
        name = quantity_and_name(line)[1]
        if len(name) > NAME_LENGTH:
            return []
        called, name = self.named(name).name, bonus_and_name(name)[1]
        search = Search(name)
        found = (
            each for each, text in self._texts.items() if each == called or search.finds_in(text)
        )
        start = name_key(name)
        return sorted(
            found,
            key=lambda it: (it != called, not name_key(it).startswith(start), not search.finds(it)),
        )

    def _called(self, name: str) -> str | None:
        if name in self._lines:  # "Ring +1" and "Ring -1" have one key.
            return name
        called = next((self._named[key] for key in _keys(name) if key in self._named), None)
        return called if called and bonus_and_name(called)[0] == bonus_and_name(name)[0] else None


class Wares(Catalogue, Generic[T]):
    """A catalogue of the library's items. A later one of the same name is numbered."""

    def __init__(
        self, kind: type[T], entries: Iterable[LibraryEntry], about: Callable[[T], str]
    ) -> None:
        self.items: dict[str, T] = {}
        self.remarks: dict[str, str] = {}
        lines = []
        for entry in entries:
            item, name, number = copied(entry, kind), entry.name, 1
            while name in self.items:
                name = f"{entry.name} (no. {(number := number + 1)})"
            self.items[name], self.remarks[name] = item, entry.remark
            lines.append(CatalogueLine(name, item.quantity, entry.other_names, about(item)))
        super().__init__(lines)


@lru_cache(maxsize=8_000)  # A pasted list asks about each name several times.
def _keys(name: str) -> tuple[str, str]:
    """The name however it is spaced, and in any order: "10' pole" is "Pole, 10 ft"."""
    name = _FEET.sub(" ft ", name)
    return name_key(name), " ".join(sorted(w for w in words(name) if w not in ("a", "an", "of")))
