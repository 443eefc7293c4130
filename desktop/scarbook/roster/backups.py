"""Checked copies of a roster, in a folder beside it."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, cast, get_args

from msgspec import Struct

from scarbook.roster import clock, files
from scarbook.roster.database import Database
from scarbook.roster.faults import Damaged, StorageFault, explained
from scarbook.rules.outcome import Refusal

Reason = Literal["daily", "migration", "restore", "purge"]

_MOMENT = "%Y-%m-%d-%H%M%S.%fZ"
_NAME = re.compile(rf"([\d.-]+Z)-({'|'.join(get_args(Reason))})(?:-(\d+))?\.sqlite")


class Backup(Struct, frozen=True):
    path: Path
    when: datetime  # By the clock, which may have been wrong.
    reason: Reason
    serial: int = 0  # Each is one more than the last. Those of format 1 have none.


def backups_of(roster: Path) -> list[Backup]:
    """Newest first. Whatever else is in the folder is not ours, and is left alone."""
    return sorted(_listed(roster), key=_age, reverse=True)


def _listed(roster: Path) -> list[Backup]:
    found = []
    with suppress(OSError):
        for path in files.backup_folder(roster).iterdir():
            if named := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    when = datetime.strptime(named[1], _MOMENT).replace(tzinfo=UTC)
                    found.append(Backup(path, when, cast(Reason, named[2]), int(named[3] or 0)))
    return found


def _age(backup: Backup) -> tuple[int, int, datetime]:
    """One with no serial is placed by how many entries its roster had ever written."""
    written = 0
    if not backup.serial:
        with (
            suppress(Refusal),
            closing(Database(backup.path, "read")) as database,
            database.reading() as sql,
        ):
            written = sql.exec_driver_sql("SELECT max(seq) FROM sqlite_sequence").scalar() or 0
    return backup.serial, written, backup.when


def back_up(database: Database, reason: Reason, now: datetime | None = None) -> Backup:
    when = (now or clock.now()).astimezone(UTC)
    folder = files.backup_folder(database.path)
    serial = max((backup.serial for backup in _listed(database.path)), default=0) + 1
    path = folder / f"{when:{_MOMENT}}-{reason}-{serial}.sqlite"
    with explained(folder, exists=False):
        folder.mkdir(parents=True, exist_ok=True)
    with checked_copy(database, path, called=folder) as draft:
        files.put_over(draft, path)
    return Backup(path, when, reason, serial)


def back_up_to(database: Database, path: Path) -> None:
    """A copy in a place of the player's choice. It is itself a roster."""
    with explained(path, exists=False):
        played = path.exists() and files.backup_folder(path.resolve()).exists()
        if played or files.is_same(path, database.path):
            raise Refusal(f"“{path}” is a roster in use. Give the backup another name.")
    with checked_copy(database, path) as draft:
        files.put_over(draft, path)


@contextmanager
def checked_copy(database: Database, path: Path, called: Path | None = None) -> Iterator[Path]:
    """A whole and sound copy, under a passing name beside `path`. Messages say `called`."""
    called = called or path
    with explained(called, exists=False), files.draft_of(path) as draft:
        with closing(Database(draft, draft_of=called)) as copy:
            database.copy_into(copy)
            sound = copy.is_sound()
        if not sound and database.is_sound():
            raise StorageFault(f"The copy at “{called}” did not pass its check, and was not kept.")
        if not sound:
            database.damaged = True
            raise Damaged(database.path)
        yield draft
