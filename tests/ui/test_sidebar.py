"""The roster list, and what is done to whole characters."""

import pytest

from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Outcome
from tests.people import sample


def names(player):
    return [row.partition(",")[0] for row in player.rows("Roster")]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_first_launch_offers_a_sample(player, game):
    player.click(f"Try the {game.title} sample")
    assert player.character.name == sample(game.id).name
    assert player.window.windowTitle() == f"{player.character.name} – Scarbook"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_character_takes_what_was_typed(player, game):
    player.add(sample(game.id, party="The Crew"))
    player.keys("Ctrl+N")
    assert all(each.blurb in player.reads() for each in GAMES.values())
    assert player.find("Party").text() == "The Crew"
    player.fill("Party", "the crew")
    player.click("Random character")
    assert (player.character.game, player.character.party) == (game.id, "The Crew")


def test_cancelling_a_new_character_goes_back(player):
    player.add(sample(name="Ash"))
    bran = player.add(sample(name="Bran"))
    player.keys("Ctrl+N")
    player.click("Create")
    assert player.notice == "Type a name first."
    player.click("Cancel")
    assert (player.session.selection.current, len(player.roster.characters())) == (bran, 2)


def test_it_groups_by_party_and_searches_names_and_parties(player):
    for name, party in (("Żółć", "Crew"), ("Bran", ""), ("ash", "Crew"), ("Seo", "Band")):
        player.add(sample(name=name, party=party))
    everyone = ["The party Band", "Seo", "The party Crew", "ash", "Żółć", "In no party", "Bran"]
    assert names(player) == everyone
    player.keys("Ctrl+F")
    player.type("zO")
    assert names(player) == ["The party Crew", "Żółć"]
    player.keys("Return")
    assert player.character.name == "Żółć"
    player.fill("Search the roster", "band")
    assert names(player) == ["The party Band", "Seo"]
    player.keys("Esc")
    assert names(player) == everyone


def test_a_long_roster_reaches_everyone(player):
    player.session.selection.unsubscribe()
    ids = [
        player.roster.add(Outcome(sample(name=f"No. {n:03}", party=""), "New")) for n in range(130)
    ]
    player.reopen()
    assert len(names(player)) < 130
    player.session.selection.select(ids[90])
    player.keys("Ctrl+PgDown")
    assert player.character.name == "No. 091"
    view = player.find("Roster")

    def in_view():
        room = view.visualRect(view.currentIndex())
        return view.viewport().rect().contains(room.center()) and player.character.name

    assert in_view() == "No. 091"
    player.fill("Search the roster", "07\n")
    player.keys("Esc")
    assert in_view() == "No. 007"
    player.keys("End")
    assert in_view() == "No. 129"
    player.keys("Home")
    player.menu("Edit", "Move to the bin")
    assert in_view() == "No. 000"
    player.keys("Ctrl+Z")
    player.session.selection.select(ids[90])
    for _ in range(4):
        view.scrollToBottom()
        player.wait()
        view.scrollToTop()
    assert names(player) == [f"No. {n:03}" for n in range(130)]


def test_rename_duplicate_retire_bin_and_restore(player):
    player.add(sample(party=""))
    player.keys("F2")
    player.type("Salt & <Ash>\n")
    player.menu("Edit", "Duplicate")
    player.menu("Edit", "Retire")
    assert names(player) == ["Salt & <Ash>", "Retired and fallen (1)", "Salt & <Ash> (copy)"]
    player.select("Salt & <Ash>,")
    player.menu("Edit", "Move to the bin")
    player.reopen()
    assert "Salt & <Ash> is in the bin" in player.reads()
    player.click("Restore")
    assert names(player) == ["Salt & <Ash>", "Retired and fallen (1)"]
    assert player.journal()[-2].startswith("Renamed")


def test_a_fold_opens_by_click_and_by_key(player):
    player.add(sample(name="Old", standing="dead", party=""))
    player.add(sample(name="Ash", party=""))
    player.select("Retired and fallen")
    assert names(player) == ["Ash", "Retired and fallen (1)"]
    player.keys("Space", "Down")
    assert player.character.name == "Old"


def test_a_half_made_character_waits_while_another_is_played(player):
    player.add(sample(name="Ash"))
    player.keys("Ctrl+N")
    player.type("Bran")
    player.select("Ash")
    player.keys("Ctrl+N")
    player.click("Random character")
    assert player.character.name == "Bran"
    player.keys("Ctrl+N")
    assert player.focus.text() == ""


def test_names_are_sorted_and_found_as_a_person_would(player):
    ordered = ["Émile", "Guard 2", "Guard 10", "Łucja", "Ødger", "O’Dowd", "Zora"]
    for name in reversed(ordered):
        player.add(sample(name=name, party=""))
    assert names(player) == ordered
    for typed, name in (("lucja", "Łucja"), ("odger", "Ødger"), ("o'dowd", "O’Dowd")):
        player.fill("Search the roster", typed)
        assert names(player) == [name]


def test_the_rail_leads_to_characters_parties_and_the_whole_roster(player, qtbot):
    player.add(sample(name="Ash", party="Crew"))
    player.add(sample(name="Bran", party="Crew"))
    sidebar = player.window.sidebar
    player.fill("Search the roster", "bran")
    sidebar.set_compact(True)
    assert player.reads(sidebar).split("\n") == ["Show the roster", "Roster"]
    player.select("Ash")
    assert player.character.name == "Ash"
    player.select("The party Crew")
    assert player.session.selection.shown.name == "Crew"
    with qtbot.waitSignal(sidebar.expand_wanted):
        player.click("Show the roster")
    sidebar.set_compact(False)
    assert player.reads(sidebar).split("\n") == ["Search the roster", "Roster", "New character"]
