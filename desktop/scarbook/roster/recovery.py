"""Replacing a damaged roster with a backup, and saving what can still be read of it."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection

from scarbook.roster import bundles, files, listings, revisions
from scarbook.roster.backups import Backup, backups_of, checked_copy
from scarbook.roster.database import Database
from scarbook.roster.faults import explained
from scarbook.roster.roster import Roster
from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.document import Document
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party


def newest_good(roster: Path) -> Backup | None:
    """Each is checked afresh: what damaged the roster may have reached its backups."""
    for backup in backups_of(roster):
        with suppress(Refusal), closing(Database.identified(backup.path, "read")) as database:
            if database.version() and database.is_sound():
                return backup
    return None


def recover(roster: Path, backup: Path | None) -> Path | None:
    """Keep a damaged roster under another name, which is returned, and put a backup in its place.

    With no backup the place is left free for a new roster. The roster must not be open.
    """
    if backup is None:
        with explained(roster, exists=False):
            return files.set_aside(roster) if roster.exists() else None
    with (
        closing(Database.identified(backup, "read")) as source,
        checked_copy(source, roster) as draft,
    ):
        aside = recover(roster, None)
        files.put_new(draft, roster)
    return aside


def rescue(roster: Roster, wreck: Path) -> list[str]:
    """Take over what can be read in a damaged roster and is newer there. Returns the names."""
    names = []
    for bundle in _readable(wreck):
        with suppress(Refusal):
            with roster.changing() as change:
                ours = bundles.match(change.sql, bundle.document)
                unknown = bundles.unknown_records(change.sql, ours.id, bundle) if ours else []
                if ours is None or _is_newer(change.sql, ours.id, bundle, unknown):
                    bundles.take(change, ours, bundle, "Rescued from the damaged roster")
                elif not change.write_imported(ours.id, unknown):
                    continue
            names.append(bundle.document.name)
    return names


def _is_newer(sql: Connection, key: str, bundle: Bundle[Document], unknown: list[Record]) -> bool:
    """Play that the roster lacks shows it, whatever the clock said."""
    played = any(not record.own for record in unknown)
    return played or bundle.changed > bundles.last_changed(sql, key)


def _readable(wreck: Path) -> Iterator[Bundle[Document]]:
    with suppress(Refusal), closing(Database.identified(wreck, "salvage")) as database:
        with database.reading() as sql:
            ids = list(listings.stamps(sql))
        for key in ids:
            for journal_too in (True, False):
                try:
                    with database.reading() as sql:
                        head = revisions.load(sql, key).document
                        bundle = bundles.bundle_of(sql, head, journal_too=journal_too)
                except Refusal:
                    continue
                if not isinstance(head, Party) or head.has_content or bundle.journal:
                    yield bundle
                break
