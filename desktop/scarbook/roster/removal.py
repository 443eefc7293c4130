"""The only deletions: purging documents, and pruning old revisions."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, exists, func, select

from scarbook.roster import documents, journal, listings, portraits, revisions
from scarbook.roster.backups import back_up
from scarbook.roster.change import REDOABLE, Change
from scarbook.roster.database import Database
from scarbook.roster.roster import Roster
from scarbook.roster.tables import action, document, entry, long_text, mark, revision
from scarbook.rules.outcome import Refusal

UNDO_STEPS_KEPT = 500


def purge(roster: Roster, ids: Collection[str]) -> None:
    """Remove documents for good, after a backup. Each must be in the bin, or past reading."""
    back_up(roster.database, "purge")
    with roster.changing() as change:
        for key in ids:
            _purge_one(change, key)
        sql = change.sql
        sql.execute(delete(mark).where(~exists().where(entry.c.id == mark.c.entry_id)))
        sql.execute(delete(action).where(~exists().where(entry.c.action_id == action.c.id)))
        sql.execute(delete(mark).where(~exists().where(action.c.id == mark.c.action_id)))
        portraits.drop_unused(sql)


def _purge_one(change: Change, document_id: str) -> None:
    listing = change.listing(document_id)
    if not listing.binned and revisions.last_good(change.sql, listing):
        raise Refusal(f"{listing.name} is not in the bin, so no one was removed.")
    if own := listings.party_of_one(change.sql, document_id):
        _delete(change, own.id)
    _delete(change, document_id)
    if listing.kind == "party":
        change.need_party(listing.game, listing.name)


def _delete(change: Change, document_id: str) -> None:
    change.discard(document_id, journal.readable(change.sql, document_id))
    for table in (long_text, revision, entry):
        change.sql.execute(delete(table).where(table.c.document_id == document_id))
    change.sql.execute(delete(document).where(document.c.id == document_id))
    change.touched[document_id] = None


def overgrown(database: Database, keep: int = UNDO_STEPS_KEPT) -> list[str]:
    """Those with revisions that pruning might take."""
    owners = select(revision.c.document_id).group_by(revision.c.document_id)
    with database.reading() as sql:
        return list(sql.execute(owners.having(func.count() > keep + 1)).scalars().all())


def prune(database: Database, document_id: str, keep: int = UNDO_STEPS_KEPT) -> None:
    """Drop a document's old revisions. The journal, what can be redone and the bin are spared."""
    with database.writing() as sql:
        if old := _prunable(sql, document_id, keep):
            by_id = delete(revision).where(revision.c.id == bindparam("key"))
            sql.execute(by_id, [{"key": key} for key in old])
            portraits.drop_unused(sql)
            documents.drop_unused_texts(sql, document_id)


def _prunable(sql: Connection, document_id: str, keep: int) -> set[int]:
    listing = listings.listing_of(sql, document_id)
    if listing is None or listing.binned:
        return set()
    parent_of = revisions.parents(sql, document_id)
    undone = select(entry.c.id).where(entry.c.document_id == document_id, REDOABLE)
    to_redo = sql.execute(undone).scalars().all()
    kept = {*sorted(parent_of)[-keep:], *revisions.lineage(parent_of, listing.revision)[: keep + 1]}
    return set(parent_of) - kept - {*to_redo, *map(parent_of.get, to_redo)}
