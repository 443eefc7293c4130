"""These add a further step of the most awkward kind."""

import pytest
from sqlalchemy import TableClause

from scarbook.roster import migrations, tables
from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.restoring import restore
from scarbook.roster.roster import Roster
from scarbook.rules import document
from scarbook.rules.outcome import Refusal
from tests.roster.support import DIGEST, PICTURE, REBUILD, coins, dump, edit, newcomer, sql


@pytest.fixture
def release(monkeypatch):
    return lambda step: monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, step])


def test_the_steps_build_the_tables_that_the_statements_use(roster, path):
    for table in (each for each in vars(tables).values() if isinstance(each, TableClause)):
        assert [row[1] for row in sql(path, f"PRAGMA table_info({table.name})")] == table.c.keys()


def test_a_migration_is_backed_up_first_and_keeps_everything(roster, path, open_roster, release):
    key = roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    before, bundle = dump(path), roster.bundle(key, journal=True)
    release(REBUILD)
    assert open_roster().bundle(key, journal=True) == bundle
    open_roster()
    (backup,) = backups_of(path)
    assert (backup.reason, dump(backup.path)) == ("migration", before)
    assert sql(path, "PRAGMA user_version") == [(migrations.latest(),)]


def test_a_step_that_would_orphan_rows_is_rolled_back(roster, ash, path, release):
    before = dump(path)
    release(("CREATE TABLE later (id)", "DELETE FROM document"))
    with pytest.raises(Refusal, match="left as it is"):
        Roster.open(path)
    assert dump(path) == before


def test_an_older_backup_is_restored_and_left_as_it_was(roster, ash, open_roster, release):
    backup = back_up(roster.database, "daily")
    before = backup.path.read_bytes()
    release(REBUILD)
    later = open_roster()
    edit(later, ash, coins=1)
    restore(later, backup.path, backup.when, [ash])
    assert (coins(later, ash), backup.path.read_bytes()) == (100, before)


def test_an_older_document_is_upgraded_on_read(roster, ash, path, monkeypatch):
    sql(path, "UPDATE revision SET data = json_set(data, '$.coins', 7)")
    monkeypatch.setitem(document.UPGRADES, document.VERSION, lambda _, old: old | {"coins": 70})
    monkeypatch.setattr(document, "VERSION", document.VERSION + 1)
    assert coins(roster, ash) == 70


def test_a_malformed_old_document_is_refused_in_words(monkeypatch):
    monkeypatch.setitem(document.UPGRADES, 1, lambda _, old: old["absent"])
    with pytest.raises(Refusal, match="not a well-formed file of format 1"):
        document.character_from({"game": "nerve"}, 1)
