"""A full, read-only, vanished or busy disk gives a clear message and leaves the old state."""

import errno
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from scarbook.roster import database
from scarbook.roster.backups import back_up, back_up_to, backups_of
from scarbook.roster.faults import StorageFault
from scarbook.roster.roster import Roster
from tests.roster.support import coins, dump, edit

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open file fast")


def pragma(roster, setting):
    with roster.database.reading() as sql:
        sql.exec_driver_sql(f"PRAGMA {setting}").close()


def test_every_commit_is_synced_and_leaves_one_file(roster, ash, path):
    with roster.database.reading() as sql:
        names = ("synchronous", "fullfsync", "foreign_keys", "journal_mode")
        settings = [sql.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]
    assert settings == [3, 1, 1, "delete"]
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("setting", "words"), [("max_page_count = 1", "is full"), ("query_only = ON", "read-only")]
)
def test_a_disk_that_takes_no_more(roster, ash, path, heard, setting, words):
    before, listings = dump(path), dict(roster.characters())
    pragma(roster, setting)
    with pytest.raises(StorageFault, match=f"{words}.*Nothing was changed"):
        edit(roster, ash, name="Ashe", notes="long " * 9_000)
    assert (dump(path), roster.characters(), heard) == (before, listings, [])
    edit(roster, ash, coins=1)  # The next try has a new connection, and so room again.
    assert coins(roster, ash) == 1


def test_a_disk_that_is_writable_again_takes_the_very_next_change(roster, ash):
    pragma(roster, "query_only = ON")
    with pytest.raises(StorageFault):
        edit(roster, ash, coins=1)
    pragma(roster, "query_only = ON")  # The new connection, too, was made while it was read-only.
    edit(roster, ash, coins=2)
    assert coins(roster, ash) == 2


@posix_only
def test_writes_that_the_system_cuts_off_leave_no_half(roster, ash, path, tmp_path):
    import resource

    before, limits = dump(path), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size - 1, limits[1]))
    try:
        with pytest.raises(StorageFault):
            edit(roster, ash, notes="long " * 30_000)
        with pytest.raises(StorageFault):
            back_up_to(roster.database, tmp_path / "copy.sqlite")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert roster.load(ash).character.notes == ""
    assert (dump(path), list(tmp_path.iterdir())) == (before, [path.parent])


@posix_only
def test_a_vanished_roster_is_not_remade_and_works_when_it_returns(roster, ash, path, tmp_path):
    away = path.rename(tmp_path / "away")
    for _ in range(2):
        with pytest.raises(StorageFault, match="no longer there"):
            edit(roster, ash, coins=1)
    roster.poll()
    assert (path.exists(), coins(roster, ash)) == (False, 100)
    shutil.copy(away, path)
    edit(roster, ash, coins=2)
    with closing(Roster.open(path)) as again:
        assert coins(again, ash) == 2


@posix_only
def test_a_deleted_roster_can_still_be_backed_up(roster, ash, path, tmp_path, open_roster):
    shutil.rmtree(path.parent)
    with pytest.raises(StorageFault):
        edit(roster, ash, coins=1)
    back_up_to(roster.database, tmp_path / "rescued.sqlite")
    assert coins(open_roster(tmp_path / "rescued.sqlite"), ash) == 100


@pytest.mark.parametrize("hold", ["BEGIN EXCLUSIVE", "BEGIN IMMEDIATE", "BEGIN"])
def test_a_lock_held_by_another_program(roster, ash, path, open_roster, monkeypatch, hold):
    monkeypatch.setattr(database, "PATIENCE_MS", 10)
    hasty = open_roster()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(hold)
        other.execute("SELECT * FROM document").fetchall()
        hasty.poll()
        for _ in range(2):
            with pytest.raises(StorageFault, match="Another program"):
                edit(hasty, ash, coins=1)
    assert coins(hasty, ash) == 100
    edit(hasty, ash, coins=2)
    assert coins(roster, ash) == 2


def test_a_backup_does_not_wait_for_ever(roster, ash, path, open_roster, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_MS", 10)
    hasty = open_roster()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageFault, match="Another program"):
            back_up(hasty.database, "daily")
    assert backups_of(path) == []


def test_a_roster_that_cannot_be_made_says_why(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageFault, match="file"):
        Roster.open(tmp_path / "file" / "roster.sqlite")


def test_a_roster_is_made_on_a_disk_with_no_hard_links(open_roster, path, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EPERM, os.strerror(errno.EPERM))

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert (open_roster().characters(), list(path.parent.iterdir())) == ({}, [path])
