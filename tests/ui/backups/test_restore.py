from contextlib import closing
from datetime import datetime

import pytest
from PySide6.QtGui import QDesktopServices

from scarbook.roster.backups import back_up, back_up_to
from scarbook.roster.roster import Roster
from tests.dialogs import asked, pick_file
from tests.roster.support import coins, dump, edit, give, newcomer


@pytest.fixture
def pair(player):
    """Ash alone is in the older backup, and both are in the newer."""
    roster = player.roster
    ash = player.add(newcomer("Ash").character)
    back_up(roster.database, "daily", datetime(2026, 5, 3, 20, 15))
    bran = roster.add(newcomer("Bran"))
    back_up(roster.database, "purge", datetime(2026, 5, 9, 8, 5))
    return ash, bran


def test_each_backup_is_listed_with_its_date_and_characters(player, pair):
    player.menu("File", "Restore from a backup")
    assert player.rows("Backups") == [
        ("9 May 2026 at 08:05", "Before a removal", "Ash and Bran"),
        ("3 May 2026 at 20:15", "Daily", "Ash"),
    ]
    player.click_row("Backups", "3 May")
    assert [row[0] for row in player.rows("Characters in the backup")] == ["Ash"]
    player.click("Cancel")


def test_one_character_is_restored_and_undone(player, pair):
    for key in pair:
        edit(player.roster, key, coins=1)
    player.menu("File", "Restore from a backup")
    player.click_row("Characters in the backup", "Bran")
    player.click("Restore Bran")
    assert [coins(player.roster, key) for key in pair] == [1, 100]
    assert (player.character.name, player.notice) == ("Bran", "Restored Bran.")
    player.menu("Edit", "Undo")
    assert player.character.coins == 1


def test_restoring_all_names_gifts_and_keeps_newer_characters(player, pair):
    give(player.roster, *pair)
    player.menu("File", "Restore from a backup")
    player.click_row("Backups", "3 May")
    player.click("Restore all")
    assert "Ash: Gave 10 coins to Bran" in asked(player)
    player.click("Restore")
    assert [coins(player.roster, key) for key in pair] == [100, 110]


def test_a_backup_file_brings_a_roster_to_a_new_computer(player, tmp_path):
    with closing(Roster.open(tmp_path / "old.sqlite")) as old:
        for name in ("Ash", "Bran"):
            old.add(newcomer(name))
        back_up_to(old.database, tmp_path / "stick.sqlite")
    player.menu("File", "Restore from a backup")
    assert not player.find("Restore all").isEnabled()
    player.click("Open a backup file")
    pick_file(player, tmp_path / "stick.sqlite")
    player.click("Restore all")
    assert (player.notice, player.character.name) == ("Restored Ash and Bran.", "Ash")


def test_a_file_that_is_no_backup_is_explained(player, pair, tmp_path):
    (tmp_path / "letter.sqlite").write_text("Dear referee", encoding="utf-8")
    player.menu("File", "Restore from a backup")
    player.click("Open a backup file")
    pick_file(player, tmp_path / "letter.sqlite")
    assert "is not a Scarbook roster" in asked(player)
    assert not player.find("Restore all").isEnabled()
    player.click("Cancel")


def test_back_up_now_writes_a_checked_copy(player, pair, tmp_path):
    player.keys("Ctrl+B")
    pick_file(player, tmp_path / "mine")
    assert dump(tmp_path / "mine.sqlite") == dump(player.roster.path)
    assert player.notice.startswith("Backed up the whole roster")


def test_the_data_folder_is_shown_or_else_named(player, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    player.menu("File", "Show the data folder")
    assert tmp_path.samefile(opened[0].toLocalFile())
    assert str(player.roster.path.parent) in player.notice
