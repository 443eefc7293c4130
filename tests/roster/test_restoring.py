import pytest

from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.removal import purge
from scarbook.roster.restoring import crossed_by, listings_in, restore
from scarbook.roster.values import Restored
from scarbook.rules.outcome import Refusal
from tests.roster.support import (
    DIGEST,
    PICTURE,
    coins,
    dump,
    edit,
    give,
    newcomer,
    spoil,
    titles,
    zero_table,
)


def restore_all(roster, backup):
    return restore(roster, backup.path, backup.when, listings_in(backup.path))


def test_restoring_one_character_leaves_the_rest_and_can_be_undone(roster, ash, bran, path):
    backup = back_up(roster.database, "daily")
    give(roster, ash, bran)
    before = dump(path)
    assert [listing.name for listing in listings_in(backup.path).values()] == ["Ash", "Bran"]
    assert crossed_by(roster, backup.path, [ash]) == {ash: ("Gave 10 coins to Bran",)}
    assert restore(roster, backup.path, backup.when, [ash]) == Restored(("Ash",), (), ())
    assert (coins(roster, ash), coins(roster, bran)) == (100, 110)
    safety = backups_of(path)[0]
    assert (safety.reason, dump(safety.path)) == ("restore", before)
    assert roster.undo(ash).startswith("Restored from the backup of")
    assert coins(roster, ash) == 90


def test_restoring_all_keeps_newer_characters_and_skips_the_unchanged(roster, ash, bran):
    backup = back_up(roster.database, "daily")
    edit(roster, bran, coins=1)
    seo = roster.add(newcomer("Seo", "hit-dice"))
    assert restore_all(roster, backup) == Restored(("Bran",), ("Ash",), ())
    assert (list(roster.characters()), titles(roster, ash)) == ([ash, bran, seo], ["Created"])


def test_a_purged_character_returns_with_portrait_and_journal(roster, path):
    key = roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    roster.write_entry(key, "Mine")
    edit(roster, key, "Binned", binned=True)
    before = roster.load(key).character
    purge(roster, [key])
    restore_all(roster, backups_of(path)[0])
    assert (roster.load(key).character, roster.portrait(DIGEST)) == (before, PICTURE)
    assert titles(roster, key)[1:] == ["Binned", "Mine", "Created"]


def test_a_removed_entry_returns(roster, ash):
    roster.write_entry(ash, "Mine")
    backup = back_up(roster.database, "daily")
    roster.remove_entry(roster.journal(ash)[0].id)
    restore_all(roster, backup)
    assert titles(roster, ash)[1:] == ["Mine", "Created"]


def test_a_restore_mends_an_unreadable_character(roster, ash):
    backup = back_up(roster.database, "daily")
    spoil(roster, ash)
    restore_all(roster, backup)
    assert coins(roster, ash) == 100


def test_an_unreadable_character_in_a_backup_stops_no_other(
    roster, ash, bran, open_roster, tmp_path
):
    edit(roster, bran, coins=1)
    spoil(roster, ash)
    spoil(roster, bran)
    fresh = open_roster(tmp_path / "new computer.sqlite")
    assert restore_all(fresh, back_up(roster.database, "daily")) == Restored(
        ("Bran",), (), ("Ash",)
    )
    assert coins(fresh, bran) == 100


def test_a_damaged_backup_is_named_and_changes_nothing(roster, ash, path):
    backup = back_up(roster.database, "daily")
    edit(roster, ash, coins=1)
    zero_table(backup.path, "entry")
    before = dump(path)
    with pytest.raises(Refusal, match=r"The backup .* is damaged"):
        restore_all(roster, backup)
    assert (dump(path), roster.damaged) == (before, False)


def test_the_open_roster_is_not_a_backup_of_itself(roster, ash, path):
    with pytest.raises(Refusal, match="which is open"):
        restore(roster, path, roster.bundle(ash).changed, [ash])
