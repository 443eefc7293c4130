"""The step from format 1, which kept characters and entries, to documents and actions."""

import json
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import Connection

from scarbook.roster.records import record_of
from scarbook.rules.story.nights import is_play, milliseconds

_TABLES = (
    "ALTER TABLE character RENAME TO document",
    "ALTER TABLE document ADD COLUMN kind TEXT NOT NULL DEFAULT 'character'",
    # A party that is shown even with no one in it.
    "ALTER TABLE document ADD COLUMN kept INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX document_by_party ON document (party)",
    "CREATE INDEX party_by_name ON document (name) WHERE kind = 'party'",
    "ALTER TABLE revision RENAME COLUMN character_id TO document_id",
    "ALTER TABLE revision RENAME COLUMN document TO data",
    """CREATE TABLE action (
        id INTEGER PRIMARY KEY,
        version INTEGER NOT NULL,    -- the format that wrote it
        kind TEXT NOT NULL,
        revisions INTEGER NOT NULL,  -- how many documents it changed
        target INTEGER,              -- the action that it takes back, or returns to
        toggled TEXT,                -- when it was last undone, redone or taken back
        turn INTEGER                 -- redo takes the undone action with the highest
    )""",
    """CREATE TABLE new_entry (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        action_id INTEGER NOT NULL REFERENCES action (id) DEFERRABLE INITIALLY DEFERRED,
        document_id TEXT NOT NULL REFERENCES document (id) DEFERRABLE INITIALLY DEFERRED,
        position INTEGER NOT NULL,  -- its time in milliseconds, but never before the last entry's
        state INTEGER NOT NULL,
        revised INTEGER NOT NULL,   -- it has a revision, or had one that was pruned
        moment INTEGER NOT NULL,    -- its time by the clock, but never after its position
        role INTEGER NOT NULL,      -- what it is to the game nights, or to the library
        record TEXT NOT NULL        -- JSON: time, title, lines and events
    )""",
    """CREATE TABLE mark (          -- what an action did to the state of another's entry
        action_id INTEGER NOT NULL,
        entry_id INTEGER NOT NULL,
        was INTEGER NOT NULL,
        now INTEGER NOT NULL,
        PRIMARY KEY (action_id, entry_id)
    ) WITHOUT ROWID""",
    """CREATE TABLE long_text (
        document_id TEXT NOT NULL,
        digest TEXT NOT NULL,       -- SHA-256
        content BLOB NOT NULL,
        PRIMARY KEY (document_id, digest)
    )""",
    """CREATE TABLE discard (
        owner TEXT NOT NULL,
        fingerprint INTEGER NOT NULL,  -- of a journal entry that left on purpose
        deleted TEXT,                  -- when, or NULL if a newer wording replaced it
        PRIMARY KEY (owner, fingerprint)
    ) WITHOUT ROWID""",
)
_SWAP = (
    "DROP TABLE entry",
    "ALTER TABLE new_entry RENAME TO entry",
    "CREATE INDEX entry_in_order ON entry (document_id, position, action_id, moment)",
    "CREATE INDEX entry_in_time ON entry (document_id, moment)",
    "CREATE INDEX entry_moving ON entry (document_id) WHERE role = 2",
    "CREATE INDEX entry_shelving ON entry (position, action_id) WHERE role = 3",
    "CREATE INDEX entry_by_action ON entry (action_id)",
    "CREATE INDEX entry_undone ON entry (document_id) WHERE state = 1",
    # The parts of an action are listed together, whatever came before each.
    """UPDATE entry SET position =
            (SELECT max(position) FROM entry AS part WHERE part.action_id = entry.action_id)
        WHERE action_id IN (SELECT action_id FROM entry WHERE action_id != id)""",
)

# A backup or a damaged roster of format 1 is read through these, and never changed.
VIEWS = (
    "document AS SELECT rowid AS rowid, *, 'character' AS kind, 0 AS kept FROM character",
    "action AS SELECT id, 'imported' AS kind FROM main.entry",
    """entry AS SELECT id, id AS action_id, character_id AS document_id, id AS position,
        undone * 2 AS state, record FROM main.entry""",
    """revision AS SELECT id, character_id AS document_id, parent, version, document AS data
        FROM main.revision""",
)

# Format 1 knew these only by their titles.
_REPLACED = ("Returned to an", "Updated from a file", "Restored from the backup", "Rescued from")
_STANDING, _UNDONE, _ABANDONED = 0, 1, 2

_Action = tuple[int, str, int, str | None, int | None]
_Entry = tuple[int, int, int, bool, int, bool, int]


def _copy_entries(sql: Connection) -> Iterator[tuple[str, float]]:
    together: dict[object, int] = {}
    owners = sql.exec_driver_sql("SELECT id, head, changed FROM document").all()
    for done, (owner, head, changed) in enumerate(owners):
        yield "Converting the journals", done / len(owners)
        if rows := list(_converted(sql, owner, head, changed, together)):
            sql.exec_driver_sql(
                "INSERT OR IGNORE INTO action VALUES (?, 1, ?, ?, NULL, ?, ?)",
                [action for action, _ in rows],
            )
            sql.exec_driver_sql(
                "INSERT INTO new_entry SELECT id, ?, character_id, ?, ?, ?, ?, ?, record "
                "FROM entry WHERE id = ?",
                [entry for _, entry in rows],
            )


def _converted(
    sql: Connection, owner: str, head: int, changed: str, together: dict[object, int]
) -> Iterator[tuple[_Action, _Entry]]:
    asked = "SELECT id, parent FROM revision WHERE document_id = ? ORDER BY id"
    parent_of = {row[0]: row[1] for row in sql.exec_driver_sql(asked, (owner,)).all()}
    newest_child = {parent: key for key, parent in parent_of.items()}
    to_redo = set()
    while head in newest_child:
        to_redo.add(head := newest_child.pop(head))
    oldest, position = min(parent_of, default=0), 0
    asked = (
        "SELECT id, CAST(record AS BLOB), undone, shared, sharers FROM entry "
        "WHERE character_id = ? ORDER BY id"
    )
    for key, data, undone, shared, sharers in sql.exec_driver_sql(asked, (owner,)).all():
        when, at, title, own, played = _read(data)
        revised = key in parent_of or shared is not None
        if key in parent_of and parent_of[key] is None:
            kind = "creation"
        elif revised:
            kind = "restore" if title.startswith(_REPLACED) else "play"
        elif undone or key < oldest or at < position:
            kind = "imported"
        else:
            kind = "note" if own else "play"
        played &= kind != "creation"
        action = shared or key
        if kind == "play" and not revised and when:  # A party's roll that changed no one.
            action = together.setdefault((when, title), key)
        position = max(position, at)
        state = _STANDING if not undone else _UNDONE if key in to_redo else _ABANDONED
        toggled, turn = (changed, -action) if state == _UNDONE else (None, None)
        yield (
            (action, kind, sharers or int(revised), toggled, turn),
            (action, position, state, revised, at or position, played, key),
        )


def _read(data: bytes) -> tuple[str, int, str, bool, bool]:
    """A damaged entry is carried over as it is."""
    try:
        record = json.loads(data)
        at, title = milliseconds(datetime.fromisoformat(record["when"])), str(record["title"])
        return record["when"], at, title, bool(record.get("own")), is_play(record_of(data))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return "", 0, "", False, False


def _end_blocked_redos(sql: Connection) -> None:
    """A shared action cannot be redone once anyone in it has moved on, nor can what follows it."""
    blocked = (
        "SELECT document_id, id FROM entry WHERE state = 1 AND EXISTS "
        "(SELECT 1 FROM entry AS part WHERE part.action_id = entry.action_id AND part.state = 2)"
    )
    while rows := sql.exec_driver_sql(blocked).all():
        sql.exec_driver_sql(
            "UPDATE entry SET state = 2 WHERE state = 1 AND document_id = ? AND id >= ?",
            [tuple(row) for row in rows],
        )


STEP = (*_TABLES, _copy_entries, *_SWAP, _end_blocked_redos)
