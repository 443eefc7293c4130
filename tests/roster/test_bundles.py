import pytest
from msgspec.structs import replace

from scarbook.roster.faults import Stale
from scarbook.roster.removal import purge
from scarbook.rules.outcome import Refusal
from tests.roster.support import DIGEST, PICTURE, coins, edit, newcomer, titles


@pytest.fixture
def friend(open_roster, tmp_path):
    return open_roster(tmp_path / "friend.sqlite")


def test_a_bundle_crosses_to_another_roster_whole(roster, friend):
    key = roster.add(newcomer("Ash", portrait=DIGEST, private_notes="secret"), PICTURE)
    edit(roster, key, coins=1)
    roster.undo(key)
    roster.write_entry(key, "Mine")
    sent = roster.bundle(key, journal=True)
    assert friend.bring_in(sent) == key
    got = friend.bundle(key, journal=True)
    assert replace(got, journal=got.journal[:-1]) == sent
    assert [record.undone for record in sent.journal] == [False, True, False]
    assert roster.bundle(key).journal is None


def test_bringing_in_never_overwrites(roster, ash):
    bundle = roster.bundle(ash)
    edit(roster, ash, coins=1)
    copy = roster.bring_in(bundle)
    assert (copy != ash, coins(roster, ash), coins(roster, copy)) == (True, 1, 100)


def test_a_copy_or_a_character_with_no_id_gets_a_fresh_one(roster, ash, friend):
    bundle = roster.bundle(ash)
    nameless = replace(bundle, document=replace(bundle.character, id=""))
    assert not {friend.bring_in(bundle, as_copy=True), friend.bring_in(nameless)} & {ash, ""}


def test_an_import_does_not_land_in_the_bin(roster, ash, friend):
    edit(roster, ash, binned=True)
    assert not friend.characters()[friend.bring_in(roster.bundle(ash))].binned


def test_a_copy_is_whole_after_its_original_is_purged(roster, open_roster):
    original = roster.add(newcomer("Ash", portrait=DIGEST), PICTURE)
    copy = roster.bring_in(roster.bundle(original, journal=True))
    edit(roster, copy, coins=7)
    edit(roster, original, binned=True)
    purge(roster, [original])
    again = open_roster()
    assert (list(again.characters()), coins(again, copy)) == ([copy], 7)
    assert again.bundle(copy).portrait == PICTURE
    assert titles(again, copy)[-1] == "Created"


def test_an_update_keeps_what_the_file_left_out_and_can_be_undone(roster, ash, friend):
    friend.bring_in(roster.bundle(ash))
    edit(friend, ash, coins=5)
    edit(roster, ash, private_notes="secret", party="Crew")
    before = roster.load(ash)
    sent = replace(friend.bundle(ash), has_private_notes=False)
    roster.update_from(sent, before.revision)
    assert roster.load(ash).character == replace(before.character, coins=5)
    assert titles(roster, ash) == ["Updated from a file", "Edited", "Created"]
    assert roster.bundle(ash).changed == sent.changed
    roster.undo(ash)
    assert roster.load(ash) == before


def test_an_update_takes_what_the_file_has_and_repeats_no_entry(roster, ash, friend):
    edit(roster, ash, private_notes="old", party="Crew")
    friend.bring_in(roster.bundle(ash, journal=True))
    edit(friend, ash, "Theirs", private_notes="", party="Band")
    roster.update_from(friend.bundle(ash, journal=True), roster.load(ash).revision)
    updated = roster.load(ash).character
    assert (updated.private_notes, updated.party) == ("", "Band")
    assert [titles(roster, ash).count(title) for title in ("Created", "Theirs")] == [1, 1]


def test_a_stale_update_or_one_from_another_game_is_refused(roster, ash):
    bundle, base = roster.bundle(ash), roster.load(ash).revision
    stranger = newcomer("Seo", "hit-dice", id=ash).character
    with pytest.raises(Refusal, match="another game"):
        roster.update_from(replace(bundle, document=stranger), base)
    edit(roster, ash, coins=1)
    with pytest.raises(Stale):
        roster.update_from(bundle, base)
