import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from scarbook.app import maintenance
from scarbook.app.single_instance import InstanceLock
from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.maintenance import lost_work
from scarbook.roster.roster import Roster
from scarbook.ui.backups.upgrading import Upgrading
from tests.dialogs import asked, pick_file
from tests.people import sample_path
from tests.roster.support import FORMAT_1, dump, edit, newcomer, spoil, sql, zero_table


@pytest.fixture
def path(tmp_path):
    """A closed roster that holds Ash."""
    with closing(Roster.open(tmp_path / "data" / "roster.sqlite")) as roster:
        roster.add(newcomer("Ash"))
    return roster.path


@pytest.fixture
def backed_up(path):
    """Bran came after the backup."""
    with closing(Roster.open(path)) as roster:
        back_up(roster.database, "daily")
        roster.add(newcomer("Bran"))
    return path


@pytest.fixture
def prompt_maintenance(monkeypatch):
    monkeypatch.setattr(maintenance, "FIRST_MS", 0)


def names(visitor):
    return [listing.name for listing in visitor.roster.characters().values()]


def test_the_backup_comes_after_the_window_and_again_at_the_close(
    visitor, path, qtbot, prompt_maintenance
):
    visitor.controller.open(path)
    assert (visitor.window.isVisible(), backups_of(path)) == (True, [])
    qtbot.waitUntil(lambda: bool(backups_of(path)))
    edit(visitor.roster, visitor.session.selection.current, coins=1)
    visitor.menu("File", "Quit")
    qtbot.waitUntil(lambda: visitor.statuses == [0])
    assert [dump(backup.path) for backup in backups_of(path)] == [dump(path)]
    assert InstanceLock(path).take([])


def test_a_backup_that_fails_is_told(visitor, path, qtbot, prompt_maintenance):
    path.with_name("roster.sqlite.backups").touch()
    visitor.controller.open(path)
    qtbot.waitUntil(lambda: visitor.notice.startswith("The daily backup could not be made."))


def test_a_damaged_sheet_is_flagged_before_anyone_selects_it(
    visitor, path, qtbot, prompt_maintenance
):
    with closing(Roster.open(path)) as roster:
        bran = roster.add(newcomer("Bran"))
        spoil(roster, bran)
    visitor.controller.open(path)
    qtbot.waitUntil(lambda: visitor.roster.characters()[bran].unreadable)
    assert visitor.character.name == "Ash"


def test_a_second_launch_raises_the_window_and_its_file_comes_in(visitor, path, qtbot):
    visitor.controller.open(path)
    visitor.window.showMinimized()
    with ThreadPoolExecutor() as pool:
        second = pool.submit(InstanceLock(path).take, [sample_path("hit-dice")])
        qtbot.waitUntil(lambda: len(names(visitor)) == 2)
    assert (second.result(), visitor.window.isMinimized()) == (False, False)


@pytest.mark.parametrize("damage", [b"", bytes(9000)], ids=["cut", "zeros"])
def test_a_damaged_roster_is_kept_and_the_backup_offered(visitor, backed_up, damage):
    backed_up.write_bytes(damage)
    visitor.controller.open(backed_up)
    assert "It holds Ash." in asked(visitor)
    visitor.click("Use this backup")
    (kept,) = backed_up.parent.glob("roster-damaged-*")
    assert (names(visitor), kept.read_bytes(), visitor.statuses) == (["Ash"], damage, [])
    assert kept.name in visitor.notice


def test_quitting_leaves_a_damaged_roster_to_be_asked_about_again(visitor, backed_up):
    backed_up.write_bytes(b"")
    visitor.controller.open(backed_up)
    visitor.click("Quit")
    assert (visitor.statuses, backed_up.read_bytes()) == ([1], b"")
    assert InstanceLock(backed_up).take([])


def test_with_no_backup_a_new_roster_is_offered(visitor, path):
    path.write_bytes(b"")
    visitor.controller.open(path)
    assert "no good automatic backup" in asked(visitor)
    visitor.click("Start a new roster")
    assert (names(visitor), len(list(path.parent.glob("roster-damaged-*")))) == ([], 1)


def test_a_missing_roster_is_not_replaced_in_silence(visitor, backed_up):
    backed_up.unlink()
    visitor.controller.open(backed_up)
    assert "Your roster is missing" in asked(visitor)
    visitor.click("Use this backup")
    assert names(visitor) == ["Ash"]


def test_damage_that_the_daily_check_finds_is_mended_with_nothing_lost(
    visitor, path, qtbot, prompt_maintenance
):
    with closing(Roster.open(path)) as roster:
        back_up(roster.database, "purge")
        roster.add(newcomer("Bran"))
    zero_table(path, "revision_by_portrait")
    visitor.controller.open(path)
    qtbot.waitUntil(lambda: visitor.controller.dialog is not None)
    assert "Not now" in asked(visitor)
    visitor.click("Use this backup")
    assert (names(visitor), visitor.statuses) == (["Ash", "Bran"], [])
    assert visitor.notice.endswith("Rescued from it: Bran.")


@pytest.mark.parametrize(
    ("pragma", "words"),
    [("user_version = 999", "newer Scarbook"), ("application_id = 7", "not a Scarbook roster")],
)
def test_a_newer_or_foreign_file_is_refused_and_untouched(visitor, path, pragma, words):
    sql(path, f"PRAGMA {pragma}")
    before = path.read_bytes()
    visitor.controller.open(path)
    assert words in asked(visitor)
    visitor.click("Quit")
    assert (visitor.statuses, path.read_bytes()) == ([1], before)
    assert list(path.parent.iterdir()) == [path]


def test_after_a_refusal_another_roster_can_be_opened(visitor, path, tmp_path):
    visitor.controller.open(tmp_path)
    visitor.click("Open another roster")
    pick_file(visitor, path)
    assert (names(visitor), visitor.statuses) == (["Ash"], [])


def test_another_roster_takes_the_windows_place(visitor, path, tmp_path):
    first = tmp_path / "first.sqlite"
    visitor.controller.open(first)
    visitor.menu("File", "Open another roster")
    pick_file(visitor, path)
    assert (names(visitor), visitor.statuses) == (["Ash"], [])
    assert InstanceLock(first).take([])
    visitor.menu("File", "Open another roster")
    pick_file(visitor, path)
    assert visitor.notice == "That roster is the one which is open."


def test_the_open_roster_stays_when_another_is_refused(visitor, path, tmp_path):
    letter = tmp_path / "letter.sqlite"
    letter.write_text("Dear referee", encoding="utf-8")
    visitor.controller.open(path)
    visitor.menu("File", "Open another roster")
    pick_file(visitor, letter)
    visitor.click("Not now")
    assert (names(visitor), visitor.statuses) == (["Ash"], [])
    assert InstanceLock(letter).take([])


def test_a_long_evening_is_backed_up_as_it_goes(
    visitor, path, qtbot, prompt_maintenance, monkeypatch
):
    assert maintenance.EVERY_MS < 15 * 60_000
    monkeypatch.setattr(maintenance, "EVERY_MS", 100)
    visitor.controller.open(path)
    for amount in (1, 2):
        edit(visitor.roster, visitor.session.selection.current, coins=amount)
        qtbot.waitUntil(lambda n=amount: [each.serial >= n for each in backups_of(path)] == [True])
    qtbot.waitUntil(lambda: [dump(each.path) for each in backups_of(path)] == [dump(path)])


@pytest.fixture
def gone_back(path):
    """An evening was played and backed up, and then an older copy was put back."""
    old = path.read_bytes()
    with closing(Roster.open(path)) as roster:
        edit(roster, *roster.characters(), "The evening", coins=1)
        back_up(roster.database, "daily")
    path.write_bytes(old)
    return path


@pytest.mark.parametrize(
    ("answer", "coins", "asked_again"),
    [("Bring them back", 1, False), ("I don't need them", 100, False), ("Not now", 100, True)],
)
def test_a_roster_that_went_back_in_time_is_told(
    visitor, gone_back, qtbot, prompt_maintenance, answer, coins, asked_again
):
    (evening,) = backups_of(gone_back)
    visitor.controller.open(gone_back)
    qtbot.waitUntil(lambda: visitor.controller.dialog is not None)
    assert "gone back in time" in asked(visitor)
    assert "1 journal entry that this roster does not, for Ash" in asked(visitor)
    visitor.click(answer)
    assert visitor.character.coins == coins
    visitor.close()
    assert bool(lost_work(gone_back)) == asked_again
    assert evening.path.exists() == (coins == 100)


def test_backups_are_offered_to_an_empty_roster(visitor, backed_up, qtbot, prompt_maintenance):
    backed_up.unlink()
    Roster.open(backed_up).close()
    visitor.controller.open(backed_up)
    qtbot.waitUntil(lambda: visitor.controller.dialog is not None)
    visitor.click("Bring them back")
    assert (names(visitor), visitor.notice) == (["Ash"], "Restored Ash.")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open file fast")
@pytest.mark.parametrize("answer", ["Use this backup", "Bring them back"])
def test_a_roster_deleted_or_replaced_under_the_window_is_saved_and_told(
    visitor, path, tmp_path, qtbot, answer
):
    older = Path(shutil.copy(path, tmp_path))
    visitor.controller.open(path)
    edit(visitor.roster, visitor.session.selection.current, coins=1)
    path.unlink() if answer == "Use this backup" else older.replace(path)
    qtbot.waitUntil(lambda: visitor.controller.dialog is not None)
    visitor.click(answer)
    assert visitor.character.coins == 1


def test_a_release_1_roster_shows_its_progress_and_then_its_window(visitor, tmp_path, monkeypatch):
    told, tell = [], Upgrading.tell

    def watch(dialog, doing, done):
        tell(dialog, doing, done)
        dialog.close()
        told.append((dialog.doing.text(), dialog.isVisible(), visitor.controller.window))

    monkeypatch.setattr(Upgrading, "tell", watch)
    visitor.controller.open(Path(shutil.copyfile(FORMAT_1, tmp_path / "old.sqlite")))
    stages = ("Making a backup…", "Converting the journals…", "Checking the sheets…")
    assert list(dict.fromkeys(told)) == [(stage, True, None) for stage in stages]
    assert (len(names(visitor)), visitor.controller.dialog) == (16, None)
