"""One connection to a roster file, and its transactions."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from sqlalchemy import Connection, NullPool, create_engine

from scarbook.roster import files, listings, migrations
from scarbook.roster.faults import Damaged, NewerRoster, StorageFault, explained, is_there
from scarbook.rules.outcome import Refusal

Mode = Literal["write", "read", "salvage"]

PATIENCE_MS = 5_000  # How long to wait for another process's lock.

_PAGES_A_STEP = 256  # A copy lets go of its lock between steps, so play goes on meanwhile.
_MIGRATION_CACHE_KIB = 256 * 1024
_SETTINGS = ("synchronous = EXTRA", "fullfsync = ON", "foreign_keys = ON", "cell_size_check = ON")


class Database:
    """It never creates a file, and it belongs to the thread that made it."""

    def __init__(self, path: Path, mode: Mode = "write", *, draft_of: Path | None = None) -> None:
        self.path = path
        self.damaged = False  # Damage has been met since it was opened.
        self.on_detached: Callable[[], None] | None = None  # May raise a refusal.
        self.detached = 0  # How often the open file has been deleted or replaced.
        self.unsaved = ""  # Why `on_detached` failed the last time.
        self._file: int | None = None
        self._mode = mode
        self._draft_of = draft_of
        self._faltered = False
        self._last_write_failed = False
        self._openings = 0
        # The driver is kept out of transactions: left to itself, it commits before DDL.
        self._engine = create_engine("sqlite://", creator=self._driver, poolclass=NullPool)
        with self._guarded():
            self._connect()

    @classmethod
    def identified(cls, path: Path, mode: Mode = "write") -> "Database":
        """For a file that this process does not have open: a look at it drops all our locks."""
        with explained(path):
            files.identify(path)
        return cls(path, mode)

    def close(self) -> None:
        self.check_attached()
        self.on_detached = None
        self._sql.close()

    def check_attached(self) -> None:
        """Call `on_detached`, once, if the path no longer leads to the open file."""
        if self.on_detached and self._file is not None and self._file != _file_at(self.path):
            self._file, self.unsaved = None, ""
            self.detached += 1
            try:
                self.on_detached()
            except Refusal as refusal:
                self.unsaved = str(refusal)
            self._faltered = True

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._guarded(), self._transaction("BEGIN"):
            yield self._sql

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # A handle opened while the disk was read-only stays so, though reading works.
        self._faltered |= self._last_write_failed
        try:
            with self._guarded(), self._transaction("BEGIN IMMEDIATE"):
                self._check_still_ours()
                yield self._sql
        except StorageFault:
            self._last_write_failed = True
            raise
        self._last_write_failed = False

    def outside_changes(self) -> tuple[int, int]:
        """A value that differs once anyone else has written. It does not wait for a lock."""
        with self._guarded():
            self._raw.execute("PRAGMA busy_timeout = 0")
            try:
                return self._openings, self._pragma("data_version")
            finally:
                self._raw.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")

    def version(self) -> int:
        """The format, once the file is known to be of its full length."""
        with self.reading() as sql:
            version = migrations.version_of(sql)
            # SQLite misses a cut within the last page.
            if version < 1 or self.path.stat().st_size % self._pragma("page_size"):
                raise Damaged(self.path)
        return version

    def migrate(self, progress: migrations.Progress = migrations.unwatched) -> None:
        # Rebuilding a table must not fire its foreign keys, and the switch is ignored once begun.
        self._raw.execute("PRAGMA foreign_keys = OFF")
        # A journal's entries lie all over the file, so the usual cache would read each page anew.
        usual = self._pragma("cache_size")
        self._raw.execute(f"PRAGMA cache_size = -{_MIGRATION_CACHE_KIB}")
        try:
            with self._guarded(), self._transaction("BEGIN IMMEDIATE"):
                migrations.run_steps(self._sql, progress)
        finally:
            self._raw.execute("PRAGMA foreign_keys = ON")
            self._raw.execute(f"PRAGMA cache_size = {usual}")

    def is_sound(self) -> bool:
        """Read every page, which is slow for a large roster."""
        try:
            with self.reading() as sql:
                verdict = sql.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
                version = migrations.version_of(sql)
                if self._mode != "write" or not migrations.views_for(version):
                    listings.all_listings(sql)  # SQLite does not know what the list may hold.
                return verdict == "ok" and version > 0
        except Damaged:
            return False

    def copy_into(self, target: "Database") -> None:
        def stepped(status: int, _remaining: int, _total: int) -> None:
            if status == sqlite3.SQLITE_BUSY:  # The driver would wait for ever.
                raise StorageFault(f"Another program is using “{self.path}”. Try again later.")

        try:
            with target._guarded():
                self._raw.backup(target._raw, pages=_PAGES_A_STEP, progress=stepped)
        except Damaged as error:
            self.damaged = True
            raise Damaged(self.path) from error

    def _check_still_ours(self) -> None:
        """Since it was opened, the file may have been replaced, or migrated by a later release."""
        if self._pragma("application_id") != migrations.APPLICATION_ID:
            raise Damaged(self.path)
        if (version := self._pragma("user_version")) > migrations.latest():
            raise NewerRoster(self.path, version, migrations.latest())

    def _pragma(self, name: str) -> int:
        return int(self._raw.execute(f"PRAGMA {name}").fetchone()[0])

    def _driver(self) -> sqlite3.Connection:
        # No host part, so that a Windows drive or share stays whole in the path.
        name = quote(bytes(self.path.absolute()))
        access = "rw" if self._mode == "write" else "ro"
        self._raw = sqlite3.connect(
            f"file:{name}?mode={access}", timeout=PATIENCE_MS / 1000, isolation_level=None, uri=True
        )
        return self._raw

    def _connect(self) -> None:
        self._sql = self._engine.connect()
        self._openings += 1
        self._file = _file_at(self.path)
        try:
            if self._mode == "salvage":  # Otherwise SQLite reads nothing of a file cut short.
                self._raw.execute("PRAGMA writable_schema = ON")
            for setting in _SETTINGS:
                self._raw.execute(f"PRAGMA {setting}")
            if self._mode != "write":
                for view in migrations.views_for(self._pragma("user_version")):
                    self._raw.execute(view)
        except sqlite3.Error:
            if self._openings == 1:
                self.close()
            raise

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        if not self._openings or not self._raw.in_transaction:
            self.check_attached()
        try:
            with explained(self._draft_of or self.path, exists=not self._draft_of):
                # A disk that has come back needs a new handle. While the file is missing the
                # old handle is kept, since it may be the only way left to read the roster.
                if self._faltered and is_there(self.path):
                    self._reconnect()
                yield
        except StorageFault:
            self._faltered = True
            raise
        except Damaged:
            self.damaged = True
            raise

    def _reconnect(self) -> None:
        old = self._sql
        try:
            self._connect()
        finally:
            if self._sql is not old:
                old.close()
        self._faltered = False

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        self._sql.exec_driver_sql(begin)
        try:
            yield
            self._sql.exec_driver_sql("COMMIT")
        except BaseException:
            with suppress(sqlite3.Error):  # Then the journal rolls it back at the next read.
                self._raw.rollback()
            raise


def _file_at(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None
