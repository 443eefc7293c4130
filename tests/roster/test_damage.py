"""Files that are damaged, foreign or too new, and single documents that cannot be read."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from scarbook.roster import maintenance
from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.faults import Damaged, Foreign, NewerRoster, Unreadable
from scarbook.roster.recovery import newest_good, recover, rescue
from scarbook.roster.removal import purge
from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Refusal
from tests.roster.support import coins, edit, newcomer, spoil, sql, zero_table

WRECKS = {
    "cut to nothing": lambda data: b"",
    "cut in the magic": lambda data: data[:9],
    "cut in the header": lambda data: data[:50],
    "cut to a page": lambda data: data[:4096],
    "cut in half": lambda data: data[: len(data) // 2],
    "one byte short": lambda data: data[:-1],
    "all zeros": lambda data: bytes(len(data)),
    "zeros after the magic": lambda data: data[:16].ljust(len(data), b"\0"),
    "zeros after the header": lambda data: data[:100].ljust(len(data), b"\0"),
    "zeros after a page": lambda data: data[:4096].ljust(len(data), b"\0"),
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("wreck", WRECKS.values(), ids=WRECKS)
def test_a_damaged_roster_is_refused_and_untouched(roster, ash, path, wreck):
    roster.close()
    path.write_bytes(wreck(path.read_bytes()))
    before = contents(path.parent)
    with pytest.raises(Damaged):
        Roster.open(path)
    assert contents(path.parent) == before


def test_recovery_keeps_the_damaged_file_and_uses_the_newest_good_backup(
    roster, ash, path, open_roster
):
    for amount in (1, 2, 3):
        edit(roster, ash, coins=amount)
        last = back_up(roster.database, "daily")
    roster.close()
    zero_table(last.path, "entry")
    path.write_bytes(b"noise" * 99)
    path.with_name("roster.sqlite-journal").write_bytes(b"its journal")
    with pytest.raises(Damaged):
        Roster.open(path)
    aside = recover(path, newest_good(path).path)
    assert aside.read_bytes() == b"noise" * 99
    assert aside.with_name(f"{aside.name}-journal").read_bytes() == b"its journal"
    assert (coins(open_roster(), ash), len(backups_of(path))) == (2, 3)


@pytest.mark.parametrize("harm", ["journal", "tail"])
def test_what_is_newer_than_the_backup_is_rescued(roster, ash, bran, path, open_roster, harm):
    backup = back_up(roster.database, "daily")
    edit(roster, ash, coins=1)
    seo = roster.add(newcomer("Seo", "hit-dice"))
    edit(roster, bran, notes="long " * 9_000)
    roster.close()
    if harm == "journal":
        zero_table(path, "entry")
    path.write_bytes(path.read_bytes()[:-9_000])
    aside = recover(path, backup.path)
    before, again = aside.read_bytes(), open_roster()
    assert rescue(again, aside) == ["Ash", "Seo"]
    assert [coins(again, key) for key in (ash, bran, seo)] == [1, 100, 100]
    assert (rescue(again, aside), aside.read_bytes()) == ([], before)


@pytest.mark.parametrize("wreck", WRECKS.values(), ids=WRECKS)
def test_no_wreck_upsets_a_rescue(roster, ash, path, wreck):
    aside = path.with_name("wreck")
    aside.write_bytes(wreck(path.read_bytes()))
    assert rescue(roster, aside) == []


def test_a_second_damaged_roster_does_not_replace_the_first(path, open_roster):
    path.parent.mkdir()
    kept = []
    for data in (b"\0", b"\0\0"):
        path.write_bytes(data)
        kept.append(recover(path, None))
    assert [aside.read_bytes() for aside in kept] == [b"\0", b"\0\0"]
    assert (newest_good(path), open_roster().characters()) == (None, {})


def test_a_failed_recovery_leaves_the_damaged_roster_in_place(roster, ash, path):
    backup = back_up(roster.database, "daily")
    roster.close()
    zero_table(backup.path, "entry")
    path.write_bytes(b"")
    with pytest.raises(Refusal):
        recover(path, backup.path)
    assert contents(path.parent) == {"roster.sqlite": b""}


def test_a_lost_rosters_journal_is_not_played_into_a_new_one(roster, ash, path, open_roster):
    fresh = path.with_name("fresh.sqlite")
    with closing(sqlite3.connect(path, isolation_level=None)) as writer:
        for statement in ("PRAGMA synchronous = OFF", "BEGIN", "DELETE FROM document"):
            writer.execute(statement)
        shutil.copy(f"{path}-journal", f"{fresh}-journal")
    assert open_roster(fresh).characters() == {}


def test_deep_damage_is_caught_when_it_is_reached(roster, ash, path, open_roster):
    roster.close()
    zero_table(path, "entry")
    again = open_roster()
    with pytest.raises(Damaged):
        again.journal(ash)
    assert again.damaged


def test_a_list_that_makes_no_sense_is_damage_and_is_not_backed_up(roster, ash, path):
    sql(path, "UPDATE document SET game = 'nerv3'")
    with pytest.raises(Damaged):
        Roster.open(path)
    with pytest.raises(Damaged):
        back_up(roster.database, "daily")


def test_another_programs_file_is_refused_and_untouched(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear referee", encoding="utf-8")
    (tmp_path / "folder").mkdir()
    sql(tmp_path / "plain.db", "CREATE TABLE character (id)")
    with closing(sqlite3.connect(tmp_path / "logged.db")) as other:
        other.executescript("PRAGMA journal_mode = WAL; CREATE TABLE song (name)")
    before = contents(tmp_path)
    for path in list(tmp_path.iterdir()):
        with pytest.raises(Foreign, match="not a Scarbook roster"):
            Roster.open(path)
    assert contents(tmp_path) == before


def test_a_newer_roster_is_refused_and_untouched(roster, ash, path):
    sql(path, "PRAGMA user_version = 999")
    before = contents(path.parent)
    with pytest.raises(NewerRoster, match="format 999"):
        Roster.open(path)
    with pytest.raises(NewerRoster):
        edit(roster, ash, coins=1)
    assert contents(path.parent) == before


def test_an_automatic_backup_is_not_opened_for_play(roster, ash):
    with pytest.raises(Refusal, match="Use Restore"):
        Roster.open(back_up(roster.database, "daily").path)


@pytest.mark.parametrize(
    "document", ['{"game": "ner', b"\xff\xfe", "", "[]", '{"game": "nerve"}', "[" * 5000]
)
def test_one_unreadable_character_stops_no_other(roster, ash, bran, path, open_roster, document):
    seo = roster.add(newcomer("Seo", "hit-dice"))
    edit(roster, bran, "Last good", coins=1)
    edit(roster, bran, coins=2)
    spoil(roster, bran, document)
    again = open_roster()
    assert (coins(again, ash), coins(again, seo), maintenance.suspects(path)) == (100, 100, [bran])
    with pytest.raises(Unreadable, match="Bran"):
        again.load(bran)
    again.write_entry(bran, "Still flagged after this")
    assert [listing.unreadable for listing in again.characters().values()] == [False, True, False]
    offer = again.last_good(bran)
    assert offer.record.title == "Last good"
    again.return_to(offer.id)
    assert (coins(again, bran), again.characters()[bran].unreadable) == (1, False)


def test_a_missing_head_falls_back_on_the_newest_revision(roster, ash, path):
    edit(roster, ash, coins=1)
    sql(path, "DELETE FROM revision WHERE id = 2")
    with pytest.raises(Unreadable):
        roster.load(ash)
    assert roster.last_good(ash).record.title == "Created"


def test_a_newer_document_says_so(roster, ash, path):
    sql(path, "UPDATE revision SET version = 999")
    with pytest.raises(Unreadable, match="newer Scarbook") as refusal:
        roster.load(ash)
    assert refusal.value.newer


def test_undo_into_a_damaged_revision_is_refused(roster, ash):
    edit(roster, ash, coins=1)
    sql(roster.path, "UPDATE revision SET data = '' WHERE id = 1")
    with pytest.raises(Unreadable):
        roster.undo(ash)
    assert (coins(roster, ash), roster.characters()[ash].unreadable) == (1, False)


def test_a_character_with_no_good_revision_can_be_updated_or_purged(roster, ash, bran):
    bundle = roster.bundle(ash)
    spoil(roster, ash)
    spoil(roster, bran)
    assert roster.last_good(ash) is None
    roster.update_from(bundle, roster.characters()[ash].revision)
    purge(roster, [bran])
    assert (coins(roster, ash), list(roster.characters())) == (100, [ash])
