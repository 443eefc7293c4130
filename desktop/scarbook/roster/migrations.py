"""The numbered steps that build a roster. A released step is never edited: add the next."""

from collections.abc import Callable, Iterator, Sequence

from sqlalchemy import Connection

from scarbook.roster import format_2
from scarbook.roster.relisting import relist
from scarbook.rules.outcome import Refusal

APPLICATION_ID = int.from_bytes(b"Scar")

_FORMAT_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    """CREATE TABLE character (
        id TEXT PRIMARY KEY NOT NULL,
        head INTEGER NOT NULL,   -- the revision in force
        changed TEXT NOT NULL,   -- when the head last moved
        stamp INTEGER NOT NULL,  -- drawn afresh at each change of state or journal
        -- The rest is copied from the head, so that the list reads no document.
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        party TEXT NOT NULL,
        standing TEXT NOT NULL,
        binned INTEGER NOT NULL,
        portrait TEXT NOT NULL,
        summary TEXT NOT NULL,
        bar_current INTEGER NOT NULL,
        bar_maximum INTEGER NOT NULL
    )""",
    """CREATE TABLE entry (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        character_id TEXT NOT NULL REFERENCES character (id) DEFERRABLE INITIALLY DEFERRED,
        record TEXT NOT NULL,    -- JSON
        undone INTEGER NOT NULL DEFAULT 0,
        shared INTEGER,          -- the same in each character's part of a shared entry
        sharers INTEGER          -- how many parts it was made with
    )""",
    "CREATE INDEX entry_by_character ON entry (character_id)",
    "CREATE INDEX entry_by_shared ON entry (shared) WHERE shared IS NOT NULL",
    """CREATE TABLE portrait (
        digest TEXT PRIMARY KEY NOT NULL,  -- SHA-256
        picture BLOB NOT NULL
    )""",
    """CREATE TABLE revision (
        id INTEGER PRIMARY KEY REFERENCES entry (id),  -- the entry that tells of it
        character_id TEXT NOT NULL,
        parent INTEGER,          -- where undo leads, unless that has been pruned
        portrait TEXT REFERENCES portrait (digest),
        version INTEGER NOT NULL,
        document TEXT NOT NULL   -- JSON
    )""",
    "CREATE INDEX revision_by_parent ON revision (character_id, parent)",
    "CREATE INDEX revision_by_portrait ON revision (portrait) WHERE portrait IS NOT NULL",
)

Progress = Callable[[str, float], object]  # Hears what is being done, and how much of that is.
# Statements, and functions for what SQL alone cannot do. A long one yields its progress.
Step = Sequence[str | Callable[[Connection], Iterator[tuple[str, float]] | None]]
STEPS: list[Step] = [_FORMAT_1, format_2.STEP]
_VIEWS = {1: format_2.VIEWS}


def unwatched(doing: str, done: float) -> None:
    """The `Progress` of a migration that no one is watching."""


def latest() -> int:
    return len(STEPS)


def version_of(sql: Connection) -> int:
    return int(sql.exec_driver_sql("PRAGMA user_version").scalar_one())


def views_for(version: int) -> list[str]:
    """Statements after which a roster of an older format can be read as today's, unchanged."""
    return [f"CREATE TEMP VIEW {view}" for view in _VIEWS.get(version, ())]


def run_steps(sql: Connection, progress: Progress) -> None:
    """Run the steps not yet run, within the caller's transaction."""
    for step in (*STEPS[version_of(sql) :], [relist]):
        for statement in step:
            if callable(statement):
                for doing, done in statement(sql) or ():
                    progress(doing, done)
            else:
                sql.exec_driver_sql(statement)
    if sql.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Refusal("The roster could not be brought up to date, and has been left as it is.")
    sql.exec_driver_sql(f"PRAGMA user_version = {latest()}")
