"""Comparing backups with the roster, to find the journal entries that only they hold."""

from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from datetime import datetime

from msgspec import Struct
from sqlalchemy import Connection

from scarbook.roster import discards, journal, listings, migrations
from scarbook.roster.backups import Backup, backups_of
from scarbook.roster.database import Database
from scarbook.roster.faults import Damaged, Foreign
from scarbook.roster.roster import Roster
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal


class Extra(Struct, frozen=True):
    """An entry that a backup holds and the roster does not."""

    owner: str
    name: str  # The owner's.
    deleted: datetime | None = None  # When it was deleted on purpose. None is lost.


class LostWork(Struct, frozen=True):
    backup: Backup
    entries: dict[int, Extra]  # By fingerprint.

    @property
    def names(self) -> dict[str, str]:
        return {extra.owner: extra.name for extra in self.entries.values()}


class _Known(Struct, frozen=True):
    fingerprints: set[int]
    moments: set[datetime]
    discarded: dict[int, datetime | None]


class Comparison:
    """Reads one journal a transaction, so that play never waits long for it."""

    def __init__(self, roster: Database) -> None:
        self._roster = roster
        self._known: dict[str, _Known] = {}
        self._extras: dict[Backup, dict[int, Extra]] = {}
        self.backups = backups_of(roster.path)
        with roster.reading() as sql:
            self._stamps = listings.stamps(sql)
        self._purged = {key for backup in self.backups for key in _purged_in_format_1(backup)}

    def extras(self, backup: Backup) -> dict[int, Extra]:
        """A damaged backup has none. One that cannot be read just now raises a refusal."""
        if backup not in self._extras:
            try:
                with closing(Database.identified(backup.path, "read")) as database:
                    self._extras[backup] = dict(self._compare(database))
            except (Damaged, Foreign) as fault:
                if isinstance(fault, Damaged) and fault.path != backup.path:
                    raise
                self._extras[backup] = {}
        return self._extras[backup]

    def lost(self) -> list[LostWork]:
        """The backups that between them hold all that is lost, newest first."""
        found: list[LostWork] = []
        covered: set[int] = set()
        for backup in self.backups:
            with suppress(Refusal):
                lost = {k: extra for k, extra in self.extras(backup).items() if not extra.deleted}
                if lost.keys() - covered:
                    found.append(LostWork(backup, lost))
                    covered |= lost.keys()
        return found

    def _compare(self, backup: Database) -> Iterator[tuple[int, Extra]]:
        with backup.reading() as sql:
            first_format = migrations.version_of(sql) == 1
            for owner, stamp, name, _ in _owners(sql):
                if stamp == self._stamps.get(owner) or (first_format and owner in self._purged):
                    continue
                known, records = self._known_of(owner), journal.readable(sql, owner)
                for record in _after(records, known.moments) if first_format else records:
                    key = discards.fingerprint(owner, record)
                    if key in known.fingerprints:
                        continue
                    if key not in known.discarded or known.discarded[key]:
                        yield key, Extra(owner, name, known.discarded.get(key))

    def _known_of(self, owner: str) -> _Known:
        if owner not in self._known:
            with self._roster.reading() as sql:
                records, discarded = journal.readable(sql, owner), discards.of(sql, owner)
            fingerprints = {discards.fingerprint(owner, record) for record in records}
            self._known[owner] = _Known(fingerprints, {each.when for each in records}, discarded)
        return self._known[owner]


def dismiss(roster: Roster, lost: LostWork) -> None:
    """The player does not want it back, so it counts as deleted on purpose."""
    with roster.changing() as change:
        for owner in lost.names:
            keys = (key for key, extra in lost.entries.items() if extra.owner == owner)
            discards.add(change.sql, owner, keys, change.now)


def _owners(sql: Connection) -> list[tuple[str, int, str, bool]]:
    rows = sql.exec_driver_sql("SELECT id, stamp, name, binned FROM document").all()
    return [(key, stamp, name, bool(binned)) for key, stamp, name, binned in rows]


# Format 1 kept no discards, so these two tell what it deleted on purpose.


def _after(records: list[Record], moments: Collection[datetime]) -> list[Record]:
    """What follows the last entry that the roster has. Anything missing before that was removed."""
    last = max((n for n, record in enumerate(records) if record.when in moments), default=-1)
    return records[last + 1 :]


def _purged_in_format_1(backup: Backup) -> list[str]:
    if backup.reason == "purge" and not backup.serial:
        with (
            suppress(Refusal),
            closing(Database.identified(backup.path, "read")) as database,
            database.reading() as sql,
        ):
            return [key for key, _, _, binned in _owners(sql) if binned]
    return []
