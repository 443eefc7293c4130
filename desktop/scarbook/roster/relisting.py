"""After a migration: what only today's rules can work out."""

from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, bindparam, update

from scarbook.roster import listings, revisions
from scarbook.roster.change import Change
from scarbook.roster.faults import Unreadable
from scarbook.roster.tables import document

_SET = update(document).where(document.c.id == bindparam("key"))


def relist(sql: Connection) -> Iterator[tuple[str, float]]:
    """Copy each listing from its head again, and give every party that is named its document."""
    change, everyone = Change(sql), listings.all_listings(sql).values()
    for done, listing in enumerate(everyone):
        yield "Checking the sheets", done / len(everyone)
        with suppress(Unreadable):
            row = listings.columns(revisions.head_of(sql, listing))
            sql.execute(_SET, row | {"key": listing.id})
        if listing.party and not listing.binned:
            change.need_party(listing.game, listing.party)
    change.finish()
