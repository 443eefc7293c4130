from contextlib import closing

import pytest

from scarbook.roster.roster import Roster
from scarbook.rules import membership
from scarbook.rules.party import Party
from scarbook.share.reading import parcels_in
from tests.roster.support import commit, company, edit, form, newcomer, spoil, titles
from tests.share.exports import exported
from tests.share.parties import ENTRY, NOTES, PRIVATE, notes_of, parcel, places, played
from tests.ui.sharing.steps import save_as
from tests.ui.sharing.test_import import drop, news, question


@pytest.fixture
def friend(tmp_path):
    with closing(Roster.open(tmp_path / "friend.sqlite")) as roster:
        yield roster


def send(player, roster, key, **ticks):
    whole, path = parcel(roster, key), player.folder / "crew.scarbook"
    path.write_bytes(exported("scarbook", *whole.characters, party=whole.party, **ticks))
    player.activate()
    player.session.notices.clear()
    drop(player, path)


@pytest.fixture
def key(player, friend):
    """The friend's party, which the player has too."""
    key = played(friend)
    send(player, friend, key, private=True, journal=True)
    return key


def test_a_new_party_comes_whole_and_what_it_shared_is_one_entry(player, friend, key):
    assert news(player) == "Imported Ash, Bran and the party Crew."
    assert player.session.selection.current == key
    assert player.session.selection.company.party == friend.load_as(Party, key).document
    assert titles(player.roster, key)[3:] == titles(friend, key)


def test_an_update_keeps_private_notes_and_tells_new_entries_once(player, friend, key):
    edit(friend, key, notes="Paid")
    commit(friend, membership.rename(company(friend, key), "Band", ()))
    send(player, friend, key, journal=True)
    assert "The party Crew is already in your roster" in question(player)
    assert player.rows("What differs")[:2] == [("Name", "Crew", "Band"), ("Notes", NOTES, "Paid")]
    player.click("Do the same for the rest")
    player.click("Update mine")
    assert news(player) == "Updated Ash, Bran and the party Band."
    ours = player.session.selection.company.party
    assert (ours.id, ours.notes, ours.private_notes) == (key, "Paid", PRIVATE)
    assert places(player.roster) == [("Ash", "Band"), ("Bran", "Band")]
    assert sum("Renamed the party" in each for each in titles(player.roster, key)) == 1


def test_keep_mine_leaves_the_party_and_a_new_member_joins_it(player, friend, key):
    commit(player.roster, membership.rename(company(player.roster, key), "Ours", ()))
    edit(friend, key, notes="Paid")
    friend.add(newcomer("Cai", party="Crew"))
    send(player, friend, key)
    question(player)
    player.click("Keep mine")
    assert news(player) == "Imported Cai. Already here: Ash and Bran."
    assert notes_of(player.roster) == {"Ours": NOTES}
    assert places(player.roster) == [(name, "Ours") for name in ("Ash", "Bran", "Cai")]


def test_keep_both_copies_the_party_with_its_members(player, friend, key):
    send(player, friend, key)
    assert "Nothing differs" in question(player)
    player.click("Keep both")
    assert news(player) == "Imported Ash (copy), Bran (copy) and the party Crew (copy)."
    assert notes_of(player.roster) == {"Crew": NOTES, "Crew (copy)": NOTES}
    assert places(player.roster)[:2] == [("Ash", "Crew"), ("Ash (copy)", "Crew (copy)")]


def test_a_party_of_another_id_matches_by_game_and_name(player, friend):
    ours = form(player.roster, "CREW")
    send(player, friend, played(friend))
    question(player)
    player.click("Update mine")
    news(player)
    assert (list(player.roster.parties()), notes_of(player.roster)) == ([ours], {"CREW": NOTES})
    assert places(player.roster) == [("Ash", "CREW"), ("Bran", "CREW")]


def test_our_party_that_is_only_a_name_is_no_clash(player, friend):
    player.add(newcomer("Cai", party="Crew").character)
    send(player, friend, played(friend))
    assert news(player) == "Imported Ash and Bran. Updated the party Crew."
    assert notes_of(player.roster) == {"Crew": NOTES}
    assert len(player.session.selection.members()) == 3


def test_their_party_that_is_only_a_name_is_no_clash(player, friend):
    played(player.roster)
    friend.add(newcomer("Cai", party="Crew"))
    send(player, friend, friend.party_named("nerve", "Crew").id)
    assert (news(player), notes_of(player.roster)) == ("Imported Cai.", {"Crew": NOTES})


def test_a_party_that_cannot_be_read_is_left_alone(player, friend, key):
    spoil(player.roster, key)
    player.reopen()
    send(player, friend, key)
    assert news(player).endswith("the party Crew (copy).")
    assert player.roster.parties()[key].unreadable


def test_updating_one_character_leaves_the_party_alone(player, friend, key):
    ash, before = next(iter(friend.characters())), player.roster.parties()[key]
    edit(friend, key, notes="Paid")
    edit(friend, ash, coins=1)
    (player.folder / "ash.pdf").write_bytes(exported("pdf", friend.bundle(ash)))
    drop(player, player.folder / "ash.pdf")
    question(player)
    player.click("Update mine")
    player.qtbot.waitUntil(lambda: player.notice == "Updated Ash.")
    assert player.roster.parties()[key] == before


def test_the_ticks_decide_what_the_partys_file_holds(player, tmp_path):
    player.session.selection.select(played(player.roster))
    for name, ticks in (("a.pdf", ()), ("b.pdf", ("Include private", "Include the journal"))):
        player.keys("Ctrl+S")
        for tick in ticks:
            player.click(tick)
        save_as(player, tmp_path / name)
    usual, full = (parcels_in(tmp_path / name)[0].party for name in ("a.pdf", "b.pdf"))
    assert (usual.document.notes, usual.document.private_notes, usual.journal) == (NOTES, "", None)
    assert full.document.private_notes == PRIVATE
    assert ENTRY in [record.title for record in full.journal]
