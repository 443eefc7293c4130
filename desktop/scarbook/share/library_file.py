"""The `.scarbook` file that holds entries of a library."""

from collections.abc import Sequence

from scarbook.rules.converting import converted
from scarbook.rules.document import VERSION, entry_from, to_data
from scarbook.rules.games import GAMES
from scarbook.rules.inverse import Data
from scarbook.rules.library import LibraryEntry
from scarbook.rules.limits import LIBRARY_SIZE
from scarbook.rules.outcome import Refusal
from scarbook.rules.parts import Part
from scarbook.rules.text import one_line, shortened
from scarbook.share.files import importable, json_of

UNSHARED = ("binned", "retired_id")  # The roster's own fields.


class _Unchecked(Part, frozen=True):
    version: int
    library: tuple[Data, ...]


def write_library(entries: Sequence[LibraryEntry]) -> bytes:
    file = _Unchecked(VERSION, tuple(_shared(to_data(entry)) for entry in entries))
    return importable(json_of(file), "Share fewer entries at once.")


def read_library(parsed: Data) -> tuple[LibraryEntry, ...]:
    """The entries of a file's JSON. One bad entry refuses them all, and is named."""
    if isinstance(listed := parsed["library"], list) and len(listed) > LIBRARY_SIZE:
        raise Refusal(f"It has {len(listed):,} entries, and the limit is {LIBRARY_SIZE:,}.")
    file = converted(parsed, _Unchecked)
    if not file.library:
        raise Refusal("It is a library file with no entries.")
    entries, ids = [], set()
    for number, data in enumerate(file.library, 1):
        try:
            entry = entry_from(_shared(data), file.version)
            inner = GAMES[entry.game].shelves[entry.shelf].copy_of(entry).name
            if inner != entry.name:
                raise Refusal(f"Its “name” must be the same as in its “content”: “{inner}”.")
            if entry.id and entry.id in ids:
                raise Refusal("An earlier entry has the same “id”.")
        except Refusal as refusal:
            name = data.get("name")
            which = f", “{shortened(one_line(name), 60)}”," if isinstance(name, str) else ""
            raise Refusal(f"Entry {number:,}{which} cannot be used. {refusal}") from refusal
        entries.append(entry)
        ids.add(entry.id)
    return tuple(entries)


def _shared(data: Data) -> Data:
    return {field: value for field, value in data.items() if field not in UNSHARED}
