"""Bringing documents back from a backup."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from scarbook.roster import bundles, files, listings, portraits, revisions
from scarbook.roster.backups import back_up
from scarbook.roster.database import Database
from scarbook.roster.faults import Damaged, Unreadable, explained
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing, Restored
from scarbook.rules.bundle import Bundle
from scarbook.rules.dates import dated
from scarbook.rules.differences import differences
from scarbook.rules.document import Document
from scarbook.rules.outcome import Refusal


def listings_in(backup: Path) -> dict[str, Listing]:
    """Less the parties that are only a name, and the parties of one, which go with their owners."""
    with _reading(backup) as sql:
        found = listings.all_listings(sql).values()
    return {
        each.id: each for each in found if each.kind != "party" or (each.kept and not each.party)
    }


def crossed_by(roster: Roster, backup: Path, ids: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The shared actions that a restore would cross, for each document that has any."""
    with _reading(backup) as sql:
        since = {key: bundles.last_changed(sql, key) for key in ids if roster.listing(key)}
        own = {key: each.id for key in since if (each := listings.party_of_one(sql, key))}
    crossed = {
        key: roster.crossed_since(key, when, own.get(key, "")) for key, when in since.items()
    }
    return {key: titles for key, titles in crossed.items() if titles}


def restore(roster: Roster, backup: Path, made: datetime, ids: Collection[str]) -> Restored:
    """Make these documents as the backup has them, all or none. No other is touched.

    For one that is still in the roster it is an action, which can be undone.
    """
    if files.is_same(backup, roster.path):
        raise Refusal("That is the roster which is open. Choose a backup of it.")
    changed: list[str] = []
    same: list[str] = []
    unreadable: list[str] = []
    title = f"Restored from the backup of {dated(made)}"
    with _reading(backup) as source:
        found = listings.all_listings(source).values()
    wanted = [e for e in found if e.id in ids or (e.kind == "party" and e.party in ids)]
    back_up(roster.database, "restore")
    with roster.changing() as change, _reading(backup) as source:
        for listing in sorted(wanted, key=lambda each: each.kind != "party"):
            told = [] if listing.kind == "party" and listing.party else [listing.name]
            good = revisions.last_good(source, listing)
            bundle = bundles.bundle_of(source, good.document, journal_too=True) if good else None
            with explained(roster.path):  # Or the backup would get the blame.
                if bundle is None:
                    unreadable += told
                    continue
                ours = bundles.match(change.sql, bundle.document)
                if ours and ours.id != listing.id and not (ours.kept or ours.party):
                    ours = None  # A party that is only a name gives way to the real one.
                if ours and _is_as_now(change.sql, ours, bundle):
                    same += told
                else:
                    bundles.take(change, ours, bundle, title)
                    changed += told
    return Restored(tuple(changed), tuple(same), tuple(unreadable))


def _is_as_now(sql: Connection, ours: Listing, bundle: Bundle[Document]) -> bool:
    with suppress(Unreadable):
        return (
            not differences(revisions.head_of(sql, ours), bundle.document)
            and bundle.portrait == portraits.picture(sql, ours.portrait)
            and not bundles.unknown_records(sql, ours.id, bundle)
        )
    return False


@contextmanager
def _reading(backup: Path) -> Iterator[Connection]:
    try:
        with closing(Database.identified(backup, "read")) as database:
            database.version()
            with database.reading() as sql:
                yield sql
    except Damaged as error:
        if error.path != backup:
            raise
        raise Refusal(f"The backup “{backup}” is damaged. Choose another.") from error
