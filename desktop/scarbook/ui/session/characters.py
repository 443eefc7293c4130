"""The characters that have been loaded, each kept until it changes or the selection moves."""

from collections.abc import Iterable
from typing import Generic, cast

from typing_extensions import TypeVar

from scarbook.roster.roster import Roster
from scarbook.roster.values import Loaded
from scarbook.rules.character import Character

# A game's own code names its character type. Shared code leaves it out, and gets `Character`.
C_co = TypeVar("C_co", bound=Character, default=Character, covariant=True)


class Characters(Generic[C_co]):
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._cache: dict[str, Loaded] = {}

    def loaded(self, character_id: str) -> Loaded:
        """The character with the revision that it was read at."""
        if character_id not in self._cache:
            self._cache[character_id] = self._roster.load(character_id)
        return self._cache[character_id]

    def load(self, character_id: str) -> C_co:
        # A game's views and panels are only shown while that game is selected.
        return cast(C_co, self.loaded(character_id).character)

    def forget(self, ids: Iterable[str]) -> None:
        for character_id in ids:
            self._cache.pop(character_id, None)

    def clear(self) -> None:
        self._cache.clear()
