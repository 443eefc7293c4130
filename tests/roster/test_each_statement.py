"""Fail each SQL statement of an operation in turn: the old state stands, never a mixture."""

import sqlite3
from contextlib import contextmanager

import pytest
from sqlalchemy import Engine, event

from scarbook.roster import migrations
from scarbook.roster.backups import back_up
from scarbook.roster.removal import prune, purge
from scarbook.roster.restoring import restore
from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Refusal
from tests.roster.support import DIGEST, PICTURE, REBUILD, dump, edit, give, newcomer


@contextmanager
def failing(nth):
    """The nth statement on any connection fails, be it BEGIN, COMMIT or one between."""
    statements = []

    def before(_connection, _cursor, statement, *_):
        statements.append(statement)
        if len(statements) == nth:
            raise sqlite3.OperationalError("disk I/O error")

    event.listen(Engine, "before_cursor_execute", before)
    try:
        yield statements
    finally:
        event.remove(Engine, "before_cursor_execute", before)


def states_after_failing(operation, state):
    """The state after each failure, up to the first run that has none."""
    states = []
    while True:
        nth = len(states) + 1
        with failing(nth) as statements:
            try:
                operation()
            except Refusal:
                assert len(statements) >= nth
            else:
                assert len(statements) < nth, "a failure was swallowed"
                return states
        states.append(state())


@pytest.fixture
def operations(roster, ash, bran):
    gone = roster.add(newcomer("Seo", "hit-dice", portrait=DIGEST, binned=True), PICTURE)
    binned = roster.add(newcomer("Tansy", "hit-dice", binned=True))
    backup, bundle = back_up(roster.database, "daily"), roster.bundle(ash, journal=True)
    purge(roster, [gone])
    give(roster, ash, bran)
    give(roster, ash, bran)
    roster.undo(ash)
    edit(roster, binned, merge_key="coins", coins=1)
    return {
        "add": lambda: roster.add(newcomer("New", portrait=DIGEST, party="Crew"), PICTURE),
        "change": lambda: edit(roster, ash, portrait=DIGEST, picture=PICTURE),
        "typing": lambda: edit(roster, binned, merge_key="coins", coins=12),
        "gift": lambda: give(roster, bran, ash),
        "undo": lambda: roster.undo(ash),
        "redo": lambda: roster.redo(ash),
        "return": lambda: roster.return_to(ash, 1),
        "entry": lambda: roster.write_entry(ash, "Mine"),
        "import": lambda: roster.bring_in(bundle),
        "update": lambda: roster.update_from(bundle, roster.characters()[ash].revision),
        "purge": lambda: purge(roster, [binned]),
        "prune": lambda: prune(roster.database, ash, keep=1),
        "restore": lambda: restore(roster, backup.path, backup.when, [ash, gone]),
    }


@pytest.mark.parametrize(
    "name",
    [
        *("add", "change", "typing", "gift", "undo", "redo", "return", "entry"),
        *("import", "update", "purge", "prune", "restore"),
    ],
)
def test_a_failed_operation_leaves_the_old_state(roster, path, operations, heard, name):
    def state():
        return dump(path), dict(roster.characters()), len(heard)

    if name == "prune":
        roster.redo(next(iter(roster.characters())))
    old = state()
    states = states_after_failing(operations[name], state)
    assert len(states) >= 5
    assert all(found == old for found in states)
    assert state() != old


def test_a_failed_migration_leaves_the_old_format_or_the_new(roster, path, monkeypatch):
    roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    roster.close()
    original, old = path.read_bytes(), dump(path)
    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, REBUILD])

    def migrate():
        path.write_bytes(original)
        Roster.open(path).close()

    states = states_after_failing(migrate, lambda: dump(path))
    assert states.count(old) > len(REBUILD)
    assert states.count(old) + states.count(dump(path)) == len(states)


def test_a_failed_creation_leaves_no_file_or_a_whole_one(tmp_path):
    path = tmp_path / "roster.sqlite"

    def create():
        path.unlink(missing_ok=True)
        Roster.open(path).close()

    states = states_after_failing(create, lambda: [dump(file) for file in tmp_path.iterdir()])
    assert states.count([]) > len(migrations.STEPS[0])
    assert states.count([]) + states.count([dump(path)]) == len(states)
