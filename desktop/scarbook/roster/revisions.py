"""Reading a character's revisions."""

from contextlib import suppress

from sqlalchemy import Connection, LargeBinary, bindparam, cast, select

from scarbook.roster.documents import decoded
from scarbook.roster.faults import Gone, Unreadable
from scarbook.roster.tables import character, revision
from scarbook.roster.values import Listing, Loaded
from scarbook.rules.character import Character

# As bytes, so that text which is no longer UTF-8 spoils one document and not the query.
_DOCUMENT = (cast(revision.c.document, LargeBinary), revision.c.version)
_HEAD = (
    select(*_DOCUMENT, character.c.name, character.c.head)
    .select_from(character.outerjoin(revision, revision.c.id == character.c.head))
    .where(character.c.id == bindparam("id"))
)
_AT = select(*_DOCUMENT).where(
    revision.c.id == bindparam("revision"), revision.c.character_id == bindparam("id")
)
_PARENTS = select(revision.c.id, revision.c.parent).where(
    revision.c.character_id == bindparam("id")
)


def head_of(sql: Connection, character_id: str) -> Loaded:
    row = sql.execute(_HEAD, {"id": character_id}).first()
    if row is None:
        raise Gone
    document, version, name, head = row
    return Loaded(_whose(decoded(document, version, name), character_id, name), head)


def character_at(sql: Connection, listing: Listing, revision_id: int) -> Character | None:
    """None when that revision has been pruned."""
    row = sql.execute(_AT, {"id": listing.id, "revision": revision_id}).first()
    return _whose(decoded(row[0], row[1], listing.name), listing.id, listing.name) if row else None


def parents(sql: Connection, character_id: str) -> dict[int, int | None]:
    """Each kept revision, with the one that it was made from."""
    return {row[0]: row[1] for row in sql.execute(_PARENTS, {"id": character_id}).all()}


def lineage(parent_of: dict[int, int | None], start: int) -> list[int]:
    """`start`, then the kept revisions that undo would pass through from there."""
    line: list[int] = []
    step: int | None = start
    while step is not None and step in parent_of and len(line) < len(parent_of):
        line.append(step)
        step = parent_of[step]
    return line


def last_good(sql: Connection, listing: Listing) -> Loaded | None:
    """The nearest readable revision behind the head, or failing that the newest of any."""
    parent_of = parents(sql, listing.id)
    for candidate in dict.fromkeys(lineage(parent_of, listing.revision) + sorted(parent_of)[::-1]):
        with suppress(Unreadable):
            if found := character_at(sql, listing, candidate):
                return Loaded(found, candidate)
    return None


def _whose(found: Character, character_id: str, name: str) -> Character:
    if found.id != character_id:  # A change to it would be saved to someone else.
        raise Unreadable(f"The saved sheet of {name} is marked as someone else's.")
    return found
