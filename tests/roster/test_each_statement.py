"""Fail each SQL statement of an operation in turn: the old state stands, never a mixture."""

import re
import shutil
import sqlite3
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from scarbook.roster import migrations
from scarbook.roster.backups import back_up
from scarbook.roster.removal import prune, purge
from scarbook.roster.restoring import restore
from scarbook.roster.roster import Roster
from scarbook.roster.values import LIBRARY
from scarbook.rules import membership
from scarbook.rules.outcome import Refusal
from tests.roster.support import (
    DIGEST,
    FORMAT_1,
    PICTURE,
    commit,
    company,
    dump,
    edit,
    form,
    give,
    newcomer,
    shelve,
    sql,
)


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
    mistake = roster.journal(ash)[1].id
    cat, dog = (roster.add(newcomer(name)) for name in ("Cat", "Dog"))
    crew, idol = form(roster, "Old crew", cat, dog), shelve(roster)
    give(roster, cat, dog)
    edit(roster, dog, coins=500)
    roster.write_entry(crew, "Ours")
    written = roster.journal(crew)[0].id
    edit(roster, binned, merge_key="coins", coins=1, notes="long " * 300)
    return {
        "add": lambda: roster.add(newcomer("New", portrait=DIGEST, party="Crew"), PICTURE),
        "change": lambda: edit(roster, ash, portrait=DIGEST, picture=PICTURE),
        "typing": lambda: edit(roster, binned, merge_key="coins", coins=12, notes="longer " * 300),
        "gift": lambda: give(roster, bran, ash),
        "undo": lambda: roster.undo(ash),
        "redo": lambda: roster.redo(ash),
        "take back": lambda: roster.take_back(mistake),
        "undo after moving on": lambda: roster.undo(cat),
        "form": lambda: form(roster, "Band", ash, bran),
        "party notes": lambda: edit(roster, crew, notes="long " * 300),
        "party undo": lambda: roster.undo(crew),
        "disband": lambda: commit(roster, membership.disband(company(roster, crew))),
        "reword": lambda: roster.edit_entry(written, "Theirs"),
        "shelve": lambda: shelve(roster),
        "library edit": lambda: edit(roster, idol, name="Gold idol"),
        "library undo": lambda: roster.undo(LIBRARY),
        "return": lambda: roster.return_to(1),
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
        *("take back", "undo after moving on", "form", "party notes", "party undo", "disband"),
        *("reword", "shelve", "library edit", "library undo"),
    ],
)
def test_a_failed_operation_leaves_the_old_state(roster, path, operations, heard, name):
    def state():
        return dump(path), dict(roster.listings()), len(heard)

    if name == "prune":
        roster.redo(next(iter(roster.characters())))
    old = state()
    states = states_after_failing(operations[name], state)
    assert len(states) >= 5
    assert all(found == old for found in states)
    assert state() != old


def test_a_failed_migration_leaves_the_old_format_or_the_new(tmp_path):
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    old = dump(path)

    def migrate():
        shutil.copy(FORMAT_1, path)
        Roster.open(path).close()

    def state():
        return "old" if dump(path) == old else sql(path, "SELECT count(*) FROM action")

    states = states_after_failing(migrate, state)
    assert states.count("old") > len(migrations.STEPS[1])
    assert states.count("old") + states.count(state()) == len(states)


def test_a_failed_creation_leaves_no_file_or_a_whole_one(tmp_path):
    path = tmp_path / "roster.sqlite"

    def create():
        path.unlink(missing_ok=True)
        Roster.open(path).close()

    states = states_after_failing(create, lambda: [dump(file) for file in tmp_path.iterdir()])
    assert states.count([]) > len(migrations.STEPS[0])
    assert states.count([]) + states.count([dump(path)]) == len(states)


def test_no_statement_compares_a_partly_indexed_column_with_a_parameter(operations):
    """SQLite would prepare such a statement again at every run."""
    with failing(0) as statements:
        for name in ("redo", "undo", "gift", "party notes", "shelve"):
            operations[name]()
    conditions = [each.partition("WHERE")[2] for each in statements]
    assert any("entry.state = 0" in each for each in conditions)
    assert not [each for each in conditions if re.search(r"(state|role|document\.kind) = \?", each)]
