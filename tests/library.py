"""Library entries and files for tests."""

from scarbook.rules.library import LibraryEntry
from scarbook.share.library_file import write_library


def item(name, key="", game="nerve", **content):
    content = {"id": 1, "name": name, **content}
    return LibraryEntry(id=key, game=game, name=name, shelf="item", content=content)


def library_file(path, *entries):
    path.write_bytes(write_library(entries))
    return path


def held(roster):
    return sorted(each.name for each in roster.library().values() if not each.binned)
