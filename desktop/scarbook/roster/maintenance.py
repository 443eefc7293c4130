"""What runs behind the window. Each function opens its own connection, so any thread will do."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import case, func, select

from scarbook.roster import backups, listings, removal, retention
from scarbook.roster.backups import Backup
from scarbook.roster.database import Database
from scarbook.roster.lost_work import Comparison, LostWork
from scarbook.roster.tables import document, revision
from scarbook.rules.outcome import Refusal


def back_up_daily(path: Path, now: datetime) -> Backup | None:
    """Back up if something has changed, in place of any earlier backup of the day, and thin."""
    dailies = [backup for backup in backups.backups_of(path) if backup.reason == "daily"]
    then = _stamps_in(dailies[0].path) if dailies else {}
    with closing(Database(path)) as database:
        stamps = _stamps(database)
        if not stamps or stamps == then:
            return None
        made = backups.back_up(database, "daily", now)
        retention.thin(Comparison(database), now)
    return made


def lost_work(path: Path) -> list[LostWork]:
    with closing(Database(path)) as database:
        return Comparison(database).lost()


def prune_all(path: Path) -> None:
    with closing(Database(path)) as database:
        for document_id in removal.overgrown(database):
            removal.prune(database, document_id)


def suspects(path: Path) -> list[str]:
    """Those whose document is plainly damaged. SQLite does the reading, so it is quick."""
    data = revision.c.data
    owner = case((func.json_valid(data) == 1, func.json_extract(data, "$.id")))
    heads = document.outerjoin(revision, revision.c.id == document.c.head)
    asked = select(document.c.id).select_from(heads).where(owner.is_distinct_from(document.c.id))
    with closing(Database(path)) as database, database.reading() as sql:
        return list(sql.execute(asked).scalars().all())


def _stamps(database: Database) -> dict[str, int]:
    with database.reading() as sql:
        return listings.stamps(sql)


def _stamps_in(backup: Path) -> dict[str, int]:
    """One that cannot be read holds no one, and so is due for replacing."""
    with suppress(Refusal), closing(Database(backup, "read")) as database:
        return _stamps(database)
    return {}
