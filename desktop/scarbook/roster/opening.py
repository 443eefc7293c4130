"""Opening a roster: create it where there is none, and bring an older one up to date."""

from contextlib import closing
from pathlib import Path

from scarbook.roster import files, migrations
from scarbook.roster.database import Database
from scarbook.roster.faults import explained
from scarbook.rules.outcome import Refusal


def opened(path: Path, progress: migrations.Progress) -> Database:
    with explained(path, exists=False):
        if path.parent.name.endswith(files.BACKUPS):
            # Play would alter the backup, and thinning would later delete the play.
            raise Refusal(f"“{path}” is an automatic backup. Use Restore in the File menu.")
        if not path.exists():
            _create(path)
    database = Database.identified(path)
    try:
        if database.version() < migrations.latest():
            from scarbook.roster.backups import back_up

            progress("Making a backup", 0)
            back_up(database, "migration")
            database.migrate(progress)
    except BaseException:
        database.close()
        raise
    return database


def _create(path: Path) -> None:
    """Built under another name, so that a crash leaves no empty file to be taken for damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with files.draft_of(path) as draft:
        with closing(Database(draft, draft_of=path)) as database:
            database.migrate()
        files.put_new(draft, path)
