"""What can go wrong with a roster, in a player's words."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from scarbook.rules.outcome import Refusal


class StorageFault(Refusal):
    """The disk is full, read-only, gone or busy. The old state stands."""


class Damaged(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"The roster “{path}” is damaged. Scarbook's window will offer a backup.")
        self.path = path


class Foreign(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"“{path}” is not a Scarbook roster. It has been left as it is.")


class NewerRoster(Refusal):
    def __init__(self, path: Path, version: int, known: int) -> None:
        super().__init__(
            f"The roster “{path}” comes from a newer Scarbook (format {version}; this one reads "
            f"up to {known}). It has been left as it is. Update Scarbook to open it."
        )


class Unreadable(Refusal):
    """One stored document cannot be read. It is `newer` if a later Scarbook could read it."""

    def __init__(self, message: str, *, newer: bool = False) -> None:
        super().__init__(message)
        self.newer = newer


class Stale(Refusal):
    """The character changed after the change to it began."""


class InTheWay(Refusal):
    """An action cannot be taken back, because of this later entry."""

    def __init__(self, message: str, entry_id: int, title: str) -> None:
        super().__init__(message)
        self.entry_id, self.title = entry_id, title


class Gone(Refusal):
    def __init__(self) -> None:
        super().__init__("That is no longer in the roster.")


class Inconsistent(Exception):
    """Rows that Scarbook never wrote. `explained` knows whose they are, and calls it damage."""


_FULL = "The disk that holds “{}” is full. Make some room, then try again."
_READ_ONLY = "“{}” or its folder is read-only, or closed to you."
_VANISHED = "“{}” is no longer there. Put the file or its disk back, then try again."
_BUSY = "Another program is using “{}”. Try again in a moment."
_FAILED = "The disk that holds “{}” failed to read or write. It may be full or unplugged."

_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_READONLY_DBMOVED: "“{}” was moved or replaced. Try again.",
    sqlite3.SQLITE_BUSY: _BUSY,
    sqlite3.SQLITE_LOCKED: _BUSY,
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
    errno.EPERM: _READ_ONLY,
    errno.ENOENT: "“{}” or its folder is not there.",
    errno.ENOTDIR: "The path to “{}” goes through a file, not a folder.",
    errno.EEXIST: "A file stands where a folder for “{}” is needed.",
    errno.ENAMETOOLONG: "The name “{}” is too long.",
}
_CODES_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,  # Our writes keep to the constraints, so an index has gone bad.
    sqlite3.SQLITE_MISMATCH,
)
_SIGNS_OF_DAMAGE = ("no such table", "no such column", "Could not decode", "unsupported file")


@contextmanager
def explained(path: Path, *, exists: bool = True) -> Iterator[None]:
    """Turn a failure of storage at `path` into a refusal. A fault in our own SQL passes through."""
    try:
        yield
    except OSError as error:
        raise _fault(_SYSTEM_CAUSES.get(error.errno, _FAILED), path) from error
    except (Inconsistent, UnicodeDecodeError) as error:  # SQLite's complaint quoted bad bytes.
        raise Damaged(path) from error
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0)
        family = code & 0xFF
        if family in _CODES_OF_DAMAGE:
            raise Damaged(path) from error
        if not isinstance(cause, sqlite3.OperationalError):
            raise
        if str(cause).startswith(_SIGNS_OF_DAMAGE):
            raise Damaged(path) from error
        words = _SQLITE_CAUSES.get(code) or _SQLITE_CAUSES.get(family, _FAILED)
        raise _fault(_VANISHED if exists and not is_there(path) else words, path) from error


def is_there(path: Path) -> bool:
    """Unlike `Path.exists`, this does not raise when the disk under the path has failed."""
    try:
        path.stat()
    except OSError:
        return False
    return True


def _fault(words: str, path: Path) -> StorageFault:
    return StorageFault(f"{words.format(path)} Nothing was changed.")
