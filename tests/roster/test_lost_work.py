"""No backup goes while it alone holds work that the player did not mean to lose."""

import random
import shutil
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from scarbook.roster import clock
from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.faults import Damaged
from scarbook.roster.files import backup_folder
from scarbook.roster.lost_work import dismiss
from scarbook.roster.maintenance import back_up_daily, lost_work
from scarbook.roster.recovery import newest_good, recover, rescue
from scarbook.roster.removal import purge
from scarbook.roster.restoring import restore
from scarbook.roster.roster import Roster
from tests.roster.support import FORMAT_1, coins, dump, edit, newcomer, sql, titles, zero_table

NOON = datetime(2027, 6, 16, 12).astimezone()
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open file fast")


def play_for(days, roster, key, start):
    for day in range(days):
        edit(roster, key, f"Day {day}", coins=1_000 + day)
        back_up_daily(roster.path, start + day * DAY)


def test_the_only_backup_outlasts_an_absence_and_a_new_roster(roster, ash, path, open_roster):
    only = back_up_daily(path, NOON)
    roster.close()
    path.unlink()
    fresh = open_roster()
    assert back_up_daily(path, NOON + 120 * DAY) is None
    bran = fresh.add(newcomer("Bran"))
    for month in range(14):
        play_for(1, fresh, bran, NOON + (120 + 31 * month) * DAY)
        edit(fresh, bran, coins=0)
    (lost,) = lost_work(path)
    assert (lost.backup, lost.names) == (only, {ash: "Ash"})
    restore(fresh, only.path, only.when, lost.names)
    back_up_daily(path, NOON + 600 * DAY)
    assert (lost_work(path), only.path.exists(), coins(fresh, ash)) == ([], False, 100)


def test_an_evening_survives_an_older_copy_put_back_the_same_day(roster, ash, path, open_roster):
    old = path.read_bytes()
    edit(roster, ash, "The evening", coins=1)
    evening = back_up_daily(path, NOON)
    roster.close()
    path.write_bytes(old)
    edit(open_roster(), ash, "Takes the same id", coins=2)
    back_up_daily(path, NOON + HOUR)
    assert [(lost.backup, len(lost.entries)) for lost in lost_work(path)] == [(evening, 1)]


def test_what_is_dismissed_is_not_asked_again_and_keeps_ninety_days(roster, ash, path, open_roster):
    now = datetime.now().astimezone()
    only = back_up_daily(path, now)
    roster.close()
    path.unlink()
    fresh = open_roster()
    dismiss(fresh, *lost_work(path))
    bran = fresh.add(newcomer("Bran"))
    back_up_daily(path, now)
    play_for(2, fresh, bran, now + 88 * DAY)
    assert (lost_work(path), only.path.exists()) == ([], True)
    play_for(2, fresh, bran, now + 92 * DAY)
    assert not only.path.exists()


def test_typing_and_rewording_through_an_evening_leave_one_backup(roster, ash, path):
    roster.write_entry(ash, "0")
    for number in range(1, 9):
        roster.edit_entry(roster.journal(ash)[-2].id, str(number))
        for text in ("a", "b"):
            edit(roster, ash, merge_key="notes", notes=text * number)
            back_up_daily(path, NOON)
    assert (len(backups_of(path)), lost_work(path)) == (1, [])


@pytest.mark.parametrize("wrong", [365 * DAY, -12 * 365 * DAY], ids=["ahead", "behind"])
def test_a_wrong_clock_neither_reorders_nor_expires_backups(roster, ash, path, wrong):
    play_for(3, roster, ash, NOON)
    before_a_purge = back_up(roster.database, "purge", NOON + 2 * DAY)
    during = back_up(roster.database, "purge", NOON + wrong)
    edit(roster, ash, coins=1)
    misdated = back_up_daily(path, NOON + wrong)
    assert newest_good(path) == misdated
    play_for(3, roster, ash, NOON + 3 * DAY)
    assert dump(newest_good(path).path) == dump(path)
    assert {before_a_purge, during} < set(backups_of(path))


def old_backup(path, name):
    backup_folder(path).mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(FORMAT_1, backup_folder(path) / f"{name}.sqlite"))


def test_backups_of_format_1_are_ordered_by_what_they_hold(path):
    stale = old_backup(path, "2031-01-01-120000.000000Z-daily")
    fuller = old_backup(path, "2027-01-01-120000.000000Z-daily")
    sql(fuller, "INSERT INTO entry (character_id, record) SELECT character_id, record FROM entry")
    assert [backup.path for backup in backups_of(path)] == [fuller, stale]


def test_what_format_1_deleted_on_purpose_is_not_called_lost(path, open_roster):
    old_backup(path, "2027-01-01-120000.000000Z-daily")
    old_backup(path, "2027-01-02-120000.000000Z-purge")
    shutil.copy(FORMAT_1, path)
    for table, column in (("revision", "character_id"), ("entry", "character_id")):
        sql(path, f"DELETE FROM {table} WHERE {column} = 'nerve-3'")
    sql(path, "DELETE FROM character WHERE id = 'nerve-3'")
    sql(path, "UPDATE entry SET record = replace(record, 'the barrow', 'a barrow')")
    sql(path, "DELETE FROM entry WHERE record LIKE '%ferryman%'")
    sql(path, "UPDATE character SET stamp = 1")
    open_roster()
    assert lost_work(path) == []


@posix_only
@pytest.mark.parametrize("fate", ["deleted", "folder deleted", "replaced"])
def test_the_open_copy_is_saved_when_its_file_goes(roster, ash, path, tmp_path, fate):
    older = Path(shutil.copy(path, tmp_path))
    edit(roster, ash, "The evening", coins=1)
    evening = dump(path)
    if fate == "replaced":
        older.replace(path)
        roster.poll()
        assert coins(roster, ash) == 100
    else:
        path.unlink() if fate == "deleted" else shutil.rmtree(path.parent)
    roster.close()
    assert [dump(backup.path) for backup in backups_of(path)] == [evening]


def test_an_entry_alone_is_rescued(roster, ash, path, open_roster):
    backup = back_up(roster.database, "daily")
    roster.write_entry(ash, "Only this")
    roster.close()
    zero_table(path, "portrait")
    wreck = recover(path, backup.path)
    again = open_roster()
    assert (rescue(again, wreck), titles(again, ash)) == (["Ash"], ["Only this", "Created"])


@pytest.mark.parametrize("span", [(60, 660), (60, 64), (68, 72)])
def test_a_spoilt_header_beside_backups_is_damage(roster, ash, path, span):
    back_up(roster.database, "daily")
    roster.close()
    data = bytearray(path.read_bytes())
    data[slice(*span)] = b"\xa5" * (span[1] - span[0])
    path.write_bytes(data)
    with pytest.raises(Damaged):
        Roster.open(path)


class Years(RuleBasedStateMachine):
    """Every entry has a title of its own. Once backed up, it is somewhere until it is given up."""

    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name, "roster.sqlite")
        self.today, self.error = NOON, timedelta()
        self.owed = set()
        self.deleted = {}  # Titles that a backup held, with the true day of their deletion.
        self.copies, self.count, self.accidents, self.wrong_days = [], 0, 0, 0
        self.read = {}
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(clock, "now", lambda: self.clock)

    def teardown(self):
        self.patch.undo()
        self.folder.cleanup()

    @property
    def clock(self):
        self.today += timedelta(seconds=1)
        return self.today + self.error

    def title(self):
        self.count += 1
        return f"#{self.count}"

    def titles_in(self, path):
        found = sql(path, "SELECT json_extract(record, '$.title') FROM entry WHERE state != 4")
        return {title for (title,) in found if title.startswith("#")}

    def launch(self):
        return closing(Roster.open(self.path))

    def back_up(self):
        back_up_daily(self.path, self.clock)
        self.owed |= self.titles_in(self.path)

    def give_up(self, gone):
        if not self.error:
            self.deleted |= dict.fromkeys(gone & self.owed, self.today)
        self.owed -= gone

    @rule(seed=st.integers(0, 99), error=st.sampled_from([0, 0, 0, 0, 365, -4_000]))
    def play(self, seed, error):
        rng = random.Random(seed)
        self.error, self.wrong_days = error * DAY, self.wrong_days + bool(error)
        with self.launch() as roster:
            if not roster.characters() or rng.random() < 0.2:
                roster.add(newcomer("Ash", seed=seed))
            for _ in range(rng.randint(1, 3)):
                key = rng.choice(list(roster.characters()))
                edit(roster, key, self.title(), coins=self.count)
                roster.write_entry(key, self.title())
                self.back_up()
                if rng.random() < 0.3:
                    self.owed.remove(f"#{self.count}")
                    roster.edit_entry(roster.journal(key)[0].id, self.title())
                    self.back_up()
        self.error = timedelta()

    @rule(days=st.sampled_from([1, 1, 7, 40, 120, 400]))
    def stay_away(self, days):
        self.today += days * DAY

    @precondition(lambda self: self.path.exists())
    @rule()
    def copy_the_roster(self):
        self.copies.append(self.path.read_bytes())

    @rule(number=st.integers(0, 3))
    def lose_the_roster_or_put_back_a_copy(self, number):
        self.accidents += 1
        self.path.unlink(missing_ok=True)
        if number < len(self.copies):
            self.path.write_bytes(self.copies[number])

    @rule(whole=st.booleans())
    def delete_on_purpose(self, whole):
        with self.launch() as roster:
            before = self.titles_in(self.path)
            for key in list(roster.characters())[:1]:
                own = [entry for entry in roster.journal(key) if entry.record.own]
                if whole:
                    edit(roster, key, binned=True)
                    purge(roster, [key])
                elif own:
                    roster.remove_entry(own[0].id)
        self.give_up(before - self.titles_in(self.path))
        self.back_up()

    @rule(wanted=st.booleans())
    def answer_the_offer(self, wanted):
        with self.launch() as roster:
            for lost in lost_work(self.path):
                if wanted:
                    restore(roster, lost.backup.path, lost.backup.when, lost.names)
                else:
                    dismiss(roster, lost)
                    self.give_up(self.titles_in(lost.backup.path) - self.titles_in(self.path))
        assert lost_work(self.path) == []
        self.back_up()

    @invariant()
    def nothing_is_lost_and_the_folder_is_bounded(self):
        backups = backups_of(self.path)
        for backup in backups:
            self.read.setdefault(backup, self.titles_in(backup.path))
        held = set().union(*map(self.read.get, backups))
        held |= self.titles_in(self.path) if self.path.exists() else set()
        assert self.owed <= held
        if self.wrong_days < 2:
            assert {t for t, day in self.deleted.items() if self.today - day < 90 * DAY} <= held
        dailies = [backup for backup in backups if backup.reason == "daily"]
        days = {backup.when.astimezone().date() for backup in dailies}
        assert len(dailies) <= min(len(days), 24) + self.accidents + len(self.deleted)


TestYears = Years.TestCase
TestYears.settings = settings(max_examples=25, stateful_step_count=25)
