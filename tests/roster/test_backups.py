import os
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from scarbook.roster.backups import Backup, back_up, back_up_to, backups_of
from scarbook.roster.faults import Damaged, StorageFault
from scarbook.roster.files import backup_folder
from scarbook.roster.maintenance import back_up_daily
from scarbook.roster.retention import scheduled
from scarbook.rules.outcome import Refusal
from tests.roster.support import coins, dump, edit, give, newcomer, sql, zero_table

NOON = datetime(2027, 6, 16, 12).astimezone()  # A Wednesday.
DAY = timedelta(days=1)


def ages(backups):
    return sorted((NOON - backup.when).days for backup in backups)


def made(days, reason="daily"):
    return [Backup(Path(f"{reason}{day}"), NOON - day * DAY, reason) for day in days]


def test_a_daily_backup_is_made_only_when_something_changed(roster, path):
    assert back_up_daily(path, NOON) is None
    ash = roster.add(newcomer("Ash"))
    assert dump(back_up_daily(path, NOON).path) == dump(path)
    assert back_up_daily(path, NOON + DAY) is None
    roster.write_entry(ash, "Even this counts")
    assert back_up_daily(path, NOON + DAY).when == NOON + DAY


def test_the_days_last_backup_replaces_its_first(roster, ash, path):
    back_up_daily(path, NOON)
    edit(roster, ash, coins=1)
    evening = back_up_daily(path, NOON + timedelta(hours=9))
    assert (backups_of(path), dump(evening.path)) == ([evening], dump(path))


def test_a_fresh_start_does_not_thin_away_the_last_backup_of_the_old_roster(
    roster, ash, path, open_roster
):
    old = dump(back_up_daily(path, NOON).path)
    roster.close()
    path.unlink()
    open_roster().add(newcomer("Bran"))
    back_up_daily(path, NOON + timedelta(hours=1))
    assert [dump(backup.path) for backup in backups_of(path)] == [dump(path), old]


def test_a_ruined_backup_is_made_again(roster, ash, path):
    back_up_daily(path, NOON).path.write_bytes(b"")
    assert dump(back_up_daily(path, NOON + DAY).path) == dump(path)


def test_each_roster_has_its_own_backups(roster, ash, path, open_roster):
    other = open_roster(path.with_suffix(".db"))
    mine, theirs = back_up(roster.database, "daily"), back_up(other.database, "daily")
    assert (backups_of(path), backups_of(other.path)) == ([mine], [theirs])


def test_a_copy_of_a_damaged_roster_does_not_count(roster, ash, path):
    good = back_up_daily(path, NOON)
    edit(roster, ash, coins=1)
    zero_table(path, "entry")
    with pytest.raises(Damaged) as refusal:
        back_up_daily(path, NOON + DAY)
    assert (refusal.value.path, list(backup_folder(path).iterdir())) == (path, [good.path])


def test_play_goes_on_during_a_backup_and_none_of_it_is_half_copied(roster, ash, bran, path):
    for number in range(12):
        edit(roster, ash, notes=str(number % 10) * 200_000)
    edit(roster, ash, notes="")
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(back_up_daily, path, NOON)
        for _ in range(10):
            give(roster, ash, bran, 1)
    purses = "SELECT sum(json_extract(data, '$.coins')) FROM revision"
    heads = "WHERE id IN (SELECT head FROM document)"
    assert (coins(roster, ash), sql(backup.result().path, f"{purses} {heads}")) == (90, [(200,)])


def test_backups_thin_by_day_week_and_month():
    days, weeks = [0, 1, 2, 3, 4, 5, 6], [10, 17, 24]
    months = [16, 47, 77, 108, 136, 167, 198, 228, 259, 289, 320]
    assert ages(scheduled(made(range(800)), NOON)) == sorted(days + weeks + months)


def test_a_long_absence_thins_nothing():
    assert ages(scheduled(made(range(900, 905)), NOON)) == [900, 901, 902, 903, 904]


@pytest.mark.parametrize("reason", ["migration", "restore", "purge"])
def test_a_backup_before_a_risky_step_stays_ninety_days(reason):
    kept = scheduled(made([0, 1]) + made([2, 91, 92], reason), NOON)
    assert ages(backup for backup in kept if backup.reason == reason) == [2, 91]
    assert ages(scheduled(made([91, 92], reason), NOON)) == [91, 92]


def test_thinning_takes_old_drafts_and_leaves_strangers(roster, ash, path):
    folder = backup_folder(path)
    folder.mkdir()
    for name, age in (("notes.txt", 9), ("scarbook-old.part", 9), ("scarbook-new.part", 0)):
        (folder / name).touch()
        os.utime(folder / name, ((NOON - age * DAY).timestamp(),) * 2)
    backup = back_up_daily(path, NOON)
    names = {backup.path.name, "notes.txt", "scarbook-new.part"}
    assert {found.name for found in folder.iterdir()} == names


def test_a_backup_elsewhere_is_a_roster_with_its_undo(roster, ash, tmp_path, open_roster):
    target = tmp_path / "stick.sqlite"
    back_up_to(roster.database, target)
    edit(roster, ash, "Paid", coins=1)
    back_up_to(roster.database, target)
    assert open_roster(target).undo(ash) == "Paid"


def test_a_backup_never_replaces_a_roster_in_use(roster, ash, path, tmp_path, open_roster):
    other = open_roster(tmp_path / "other.sqlite")
    back_up(other.database, "daily")
    for target in (path, path.parent / ".." / path.parent.name / path.name, other.path):
        with pytest.raises(Refusal, match="in use"):
            back_up_to(roster.database, target)


def test_a_backup_to_a_missing_folder_says_so(roster, tmp_path):
    with pytest.raises(StorageFault, match="is not there"):
        back_up_to(roster.database, tmp_path / "unplugged" / "copy.sqlite")
