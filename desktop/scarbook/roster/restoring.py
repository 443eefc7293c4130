"""Bringing characters back from a backup."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from scarbook.roster import bundles, files, journal, listings, migrations, portraits, revisions
from scarbook.roster.backups import back_up, checked_copy
from scarbook.roster.change import Change
from scarbook.roster.database import Database
from scarbook.roster.faults import Damaged, Unreadable, explained
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing, Restored
from scarbook.rules.bundle import Bundle
from scarbook.rules.outcome import Refusal


def listings_in(backup: Path) -> dict[str, Listing]:
    with _reading(backup) as sql:
        return listings.all_listings(sql)


def crossed_by(roster: Roster, backup: Path, ids: Collection[str]) -> dict[str, tuple[str, ...]]:
    """The shared entries that a restore would cross, for each character who has any."""
    with _reading(backup) as sql:
        since = {key: bundles.last_changed(sql, key) for key in ids if key in roster.characters()}
    crossed = {key: roster.crossed_since(key, when=when) for key, when in since.items()}
    return {key: titles for key, titles in crossed.items() if titles}


def restore(roster: Roster, backup: Path, made: datetime, ids: Collection[str]) -> Restored:
    """Make these characters as the backup has them, all in one change. No one else is touched.

    One who is still in the roster gains a revision, which can be undone.
    """
    if files.is_same(backup, roster.path):
        raise Refusal("That is the roster which is open. Choose a backup of it.")
    changed, same, unreadable = [], [], []
    title = f"Restored from the backup of {journal.dated(made)}"
    wanted = [listing for listing in listings_in(backup).values() if listing.id in ids]
    back_up(roster.database, "restore")
    with roster.changing() as change, _reading(backup) as source:
        for listing in wanted:
            bundle = _bundle_in(source, listing)
            with explained(roster.path):  # Or the backup would get the blame.
                if bundle is None:
                    unreadable.append(listing.name)
                elif _is_as_now(change, bundle):
                    same.append(listing.name)
                else:
                    bundles.take(change, listings.listing_of(change.sql, listing.id), bundle, title)
                    changed.append(listing.name)
    return Restored(tuple(changed), tuple(same), tuple(unreadable))


def _bundle_in(source: Connection, listing: Listing) -> Bundle | None:
    good = revisions.last_good(source, listing)
    return bundles.bundle_of(source, good.character, journal_too=True) if good else None


def _is_as_now(change: Change, bundle: Bundle) -> bool:
    key, digest = bundle.character.id, bundle.character.portrait
    with suppress(Unreadable):
        return (
            listings.listing_of(change.sql, key) is not None
            and revisions.head_of(change.sql, key).character == bundle.character
            and bundle.portrait == portraits.picture(change.sql, digest)
            and not bundles.unknown_records(change.sql, bundle)
        )
    return False


@contextmanager
def _reading(backup: Path) -> Iterator[Connection]:
    """The backup in today's format. An older one is migrated in a copy, never in place."""
    try:
        with closing(Database.identified(backup, "read")) as database:
            if database.version() == migrations.latest():
                with database.reading() as sql:
                    yield sql
                return
            with (
                explained(backup),
                TemporaryDirectory() as folder,
                checked_copy(database, Path(folder, backup.name)) as draft,
                closing(Database(draft)) as copy,
            ):
                copy.migrate()
                with copy.reading() as sql:
                    yield sql
    except Damaged as error:
        if error.path != backup:
            raise
        raise Refusal(f"The backup “{backup}” is damaged. Choose another.") from error
