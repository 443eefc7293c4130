import pytest

from scarbook.importing import clash_of
from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.maintenance import lost_work
from scarbook.roster.removal import purge
from scarbook.roster.restoring import crossed_by, listings_in, restore
from scarbook.roster.values import Restored
from scarbook.rules import membership
from scarbook.rules.outcome import Refusal
from tests.roster.support import (
    DIGEST,
    PICTURE,
    coins,
    commit,
    company,
    dump,
    edit,
    form,
    give,
    newcomer,
    shelve,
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


def test_restoring_or_updating_past_an_undone_gift_warns_of_it(roster, ash, bran):
    give(roster, ash, bran)
    backup, file = back_up(roster.database, "daily"), roster.bundle(bran)
    roster.undo(ash)
    assert crossed_by(roster, backup.path, [bran]) == {bran: ("Got 10 coins from Ash",)}
    assert "“Got 10 coins from Ash”" in clash_of(roster, file).warnings[-1]


def test_undo_takes_the_whole_restore_back(roster, ash):
    for text in ("Removed", "Old words"):
        roster.write_entry(ash, text)
    backup = back_up(roster.database, "daily")
    reworded, removed, _ = roster.journal(ash)
    roster.remove_entry(removed.id)
    roster.edit_entry(reworded.id, "New words")
    restore_all(roster, backup)
    restored = titles(roster, ash)
    assert {"Removed", "Old words", "New words"} < set(restored)
    roster.undo(ash)
    assert (titles(roster, ash)[1:], lost_work(roster.path)) == (["New words", "Created"], [])
    roster.redo(ash)
    assert titles(roster, ash) == restored


def test_every_kind_of_document_is_restored_to_a_new_computer(
    roster, ash, bran, open_roster, tmp_path
):
    crew, idol = form(roster, "Crew", ash, bran), shelve(roster)
    edit(roster, crew, notes="We owe the ferryman.")
    give(roster, ash, bran)
    fresh = open_roster(tmp_path / "new computer.sqlite")
    restore_all(fresh, back_up(roster.database, "daily"))
    for key in (ash, bran, crew, idol):
        assert fresh.load_document(key).document == roster.load_document(key).document
    assert (list(fresh.parties()), titles(fresh, crew)[3:]) == ([crew], titles(roster, crew))


def test_restoring_a_member_leaves_the_party_and_a_party_takes_its_members_along(roster, ash, bran):
    crew = form(roster, "Crew", ash, bran)
    backup = back_up(roster.database, "daily")
    edit(roster, crew, notes="Later")
    edit(roster, ash, coins=1)
    restore(roster, backup.path, backup.when, [ash])
    assert company(roster, crew).party.notes == "Later"
    commit(roster, membership.rename(company(roster, crew), "Band", ()))
    restore(roster, backup.path, backup.when, [crew])
    assert [member.party for member in company(roster, crew).members] == ["Crew", "Crew"]
