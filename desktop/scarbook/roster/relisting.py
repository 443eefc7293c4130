"""After a migration: what only today's rules can work out."""

from contextlib import suppress

from sqlalchemy import Connection, update

from scarbook.roster import listings, revisions
from scarbook.roster.change import Change
from scarbook.roster.faults import Unreadable
from scarbook.roster.tables import document


def relist(sql: Connection) -> None:
    """Copy each listing from its head again, and give every party that is named its document."""
    change = Change(sql)
    for listing in listings.all_listings(sql).values():
        with suppress(Unreadable):
            row = listings.columns(revisions.head_of(sql, listing))
            sql.execute(update(document).where(document.c.id == listing.id), row)
        if listing.party and not listing.binned:
            change.need_party(listing.game, listing.party)
    change.finish()
