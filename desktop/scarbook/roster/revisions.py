"""Reading a document's revisions."""

from contextlib import suppress

from sqlalchemy import Connection, LargeBinary, bindparam, cast, func, select

from scarbook.roster import listings
from scarbook.roster.documents import decoded
from scarbook.roster.faults import Gone, Unreadable
from scarbook.roster.tables import constant, document, revision
from scarbook.roster.values import Listing, Loaded
from scarbook.rules.document import Document

# As bytes, so that text which is no longer UTF-8 spoils one document and not the query.
DATA = cast(revision.c.data, LargeBinary)
_OWN = revision.c.document_id == bindparam("id")
_AT = select(DATA, revision.c.version).where(_OWN, revision.c.id == bindparam("revision"))
_PARENTS = select(revision.c.id, revision.c.parent).where(_OWN)


def load(sql: Connection, document_id: str) -> Loaded[Document]:
    listing = listings.listing_of(sql, document_id)
    if listing is None:
        raise Gone
    return Loaded(head_of(sql, listing), listing.revision)


def head_of(sql: Connection, listing: Listing) -> Document:
    return at(sql, listing, listing.revision) or decoded(sql, listing, None, None)


def at(sql: Connection, listing: Listing, revision_id: int | None) -> Document | None:
    """None when that revision has been pruned."""
    row = sql.execute(_AT, {"id": listing.id, "revision": revision_id}).first()
    return decoded(sql, listing, row[0], row[1]) if row else None


def parents(sql: Connection, document_id: str) -> dict[int, int | None]:
    """Each kept revision, with the one that it was made from."""
    return {row[0]: row[1] for row in sql.execute(_PARENTS, {"id": document_id}).all()}


def lineage(parent_of: dict[int, int | None], start: int) -> list[int]:
    """`start`, then the kept revisions that it was made from, newest first."""
    line: list[int] = []
    step: int | None = start
    while step is not None and step in parent_of and len(line) < len(parent_of):
        line.append(step)
        step = parent_of[step]
    return line


def last_good(sql: Connection, listing: Listing) -> Loaded[Document] | None:
    """The nearest readable revision behind the head, or failing that the newest of any."""
    parent_of = parents(sql, listing.id)
    for candidate in dict.fromkeys(lineage(parent_of, listing.revision) + sorted(parent_of)[::-1]):
        with suppress(Unreadable):
            if found := at(sql, listing, candidate):
                return Loaded(found, candidate)
    return None


def mentioning(sql: Connection, text: str) -> list[str]:
    heads = document.join(revision, revision.c.id == document.c.head)
    wanted = (document.c.kind == constant("character"), func.instr(revision.c.data, text) > 0)
    return list(sql.execute(select(document.c.id).select_from(heads).where(*wanted)).scalars())
