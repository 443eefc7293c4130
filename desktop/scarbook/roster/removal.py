"""The only deletions: purging characters, and pruning old revisions."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, delete, func, select

from scarbook.roster import journal, listings, portraits, revisions
from scarbook.roster.backups import back_up
from scarbook.roster.change import Change
from scarbook.roster.database import Database
from scarbook.roster.roster import Roster
from scarbook.roster.tables import character, entry, revision
from scarbook.rules.outcome import Refusal

UNDO_STEPS_KEPT = 500


def purge(roster: Roster, ids: Collection[str]) -> None:
    """Remove characters for good, after a backup. Each must be in the bin, or past reading."""
    back_up(roster.database, "purge")
    with roster.changing() as change:
        for key in ids:
            _purge_one(change, key)
        portraits.drop_unused(change.sql)


def _purge_one(change: Change, character_id: str) -> None:
    listing = change.listing(character_id)
    if not listing.binned and revisions.last_good(change.sql, listing):
        raise Refusal(f"{listing.name} is not in the bin, so no one was removed.")
    change.discard(character_id, journal.readable(change.sql, character_id))
    for table in (revision, entry):
        change.sql.execute(delete(table).where(table.c.character_id == character_id))
    change.sql.execute(delete(character).where(character.c.id == character_id))
    change.touched[character_id] = None


def overgrown(database: Database, keep: int = UNDO_STEPS_KEPT) -> list[str]:
    """Those with revisions that pruning might take."""
    owners = select(revision.c.character_id).group_by(revision.c.character_id)
    with database.reading() as sql:
        return list(sql.execute(owners.having(func.count() > keep + 1)).scalars().all())


def prune(database: Database, character_id: str, keep: int = UNDO_STEPS_KEPT) -> None:
    """Drop a character's old revisions. The journal, the redo chain and the bin are spared."""
    with database.writing() as sql:
        if old := _prunable(sql, character_id, keep):
            by_id = delete(revision).where(revision.c.id == bindparam("key"))
            sql.execute(by_id, [{"key": key} for key in old])
            portraits.drop_unused(sql)


def _prunable(sql: Connection, character_id: str, keep: int) -> set[int]:
    listing = listings.listing_of(sql, character_id)
    if listing is None or listing.binned:
        return set()
    parent_of = revisions.parents(sql, character_id)
    oldest_first = sorted(parent_of)
    kept = {*oldest_first[-keep:], *revisions.lineage(parent_of, listing.revision)[: keep + 1]}
    newest_child = {parent_of[key]: key for key in oldest_first}
    step = listing.revision
    while step in newest_child:
        step = newest_child.pop(step)
        kept.add(step)
    return set(parent_of) - kept
