"""The library entries that come with Scarbook.

They are constants that live in `resources/library/`, in the format of a player's library file.
This is the only file that the rules read.
"""

from functools import cache
from importlib.resources import files

import msgspec

from scarbook.rules.library import LibraryEntry, ShelfId
from scarbook.rules.parts import Part


class LibraryFile(Part, frozen=True):
    """A Scarbook library file: items, spells, traits, classes and foes."""

    version: int
    library: tuple[LibraryEntry, ...]


@cache
def shipped(game_id: str, shelf: ShelfId) -> tuple[LibraryEntry, ...]:
    file = files("scarbook.resources") / "library" / f"{game_id}-{shelf}.scarbook"
    return (
        msgspec.json.decode(file.read_bytes(), type=LibraryFile).library if file.is_file() else ()
    )
