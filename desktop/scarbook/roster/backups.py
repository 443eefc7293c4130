"""Checked copies of a roster, in a folder beside it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, cast, get_args

from msgspec import Struct

from scarbook.roster import files
from scarbook.roster.database import Database
from scarbook.roster.faults import Damaged, StorageFault, explained
from scarbook.rules.outcome import Refusal

Reason = Literal["daily", "migration", "restore", "purge"]

DAYS, WEEKS, MONTHS = 7, 5, 12
RISKY_STEP_KEPT = timedelta(days=90)

_MOMENT = "%Y-%m-%d-%H%M%S.%fZ"
_NAME = re.compile(rf"([\d.-]+Z)-({'|'.join(get_args(Reason))})\.sqlite")


class Backup(Struct, frozen=True):
    path: Path
    when: datetime
    reason: Reason


def backups_of(roster: Path) -> list[Backup]:
    """Newest first. Whatever else is in the folder is not ours, and is left alone."""
    found = []
    with suppress(OSError):
        for path in files.backup_folder(roster).iterdir():
            if named := _NAME.fullmatch(path.name):
                with suppress(ValueError):
                    when = datetime.strptime(named[1], _MOMENT).replace(tzinfo=UTC)
                    found.append(Backup(path, when, cast(Reason, named[2])))
    return sorted(found, key=lambda backup: backup.when, reverse=True)


def back_up(database: Database, reason: Reason, now: datetime | None = None) -> Backup:
    when = (now or datetime.now(UTC)).astimezone(UTC)
    folder = files.backup_folder(database.path)
    path = folder / _name(when, reason)
    with explained(folder, exists=False):
        folder.mkdir(exist_ok=True)
    with checked_copy(database, path, called=folder) as draft:
        files.put_over(draft, path)
    return Backup(path, when, reason)


def hold(backup: Backup) -> None:
    """Keep a daily backup for as long as one made before a purge."""
    with explained(backup.path):
        backup.path.rename(backup.path.with_name(_name(backup.when, "purge")))


def _name(when: datetime, reason: Reason) -> str:
    return f"{when:{_MOMENT}}-{reason}.sqlite"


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


def spared(backups: Iterable[Backup], now: datetime) -> set[Backup]:
    """Only days with a backup count, so a long time away from the game thins nothing."""
    newest_first = sorted(backups, key=lambda backup: backup.when, reverse=True)
    kept = {b for b in newest_first if b.reason != "daily" and now - b.when <= RISKY_STEP_KEPT}
    for span, periods in (("%Y %j", DAYS), ("%G %V", WEEKS), ("%Y %m", MONTHS)):
        newest: dict[str, Backup] = {}
        for backup in newest_first:
            if backup.reason == "daily":
                newest.setdefault(backup.when.astimezone().strftime(span), backup)
        kept.update(list(newest.values())[:periods])
    return kept | set(newest_first[:1])


def thin(roster: Path, now: datetime) -> None:
    backups = backups_of(roster)
    for backup in set(backups) - spared(backups, now):
        with suppress(OSError):  # Windows keeps a file that is open. It goes next time.
            backup.path.unlink()
    with suppress(OSError):
        for draft in files.backup_folder(roster).glob(f"scarbook-*{files.DRAFT}*"):
            if now.timestamp() - draft.stat().st_mtime > timedelta(days=1).total_seconds():
                draft.unlink()  # Left by a crash.
