"""Undo, Take back and Return to this point, from the window."""

import pytest

from scarbook.rules.nerve.character import Rating
from scarbook.share.contents import packed
from scarbook.share.formats import FORMATS
from scarbook.share.print.paper import PAPERS
from tests.people import sample
from tests.roster.support import coins, edit, give


@pytest.fixture
def pair(player):
    sturdy = dict.fromkeys(("fortitude", "reflex", "willpower"), Rating(9, 3))
    whole = {"nerve": 9, "lost_today": 0, "lost_since_break": 0, "coins": 100, **sturdy}
    return [player.add(sample(name=name, party="Crew", **whole)) for name in ("Bran", "Ash")]


def take_a_hit(player, damage):
    player.click("Take a hit")
    player.fill("Damage", str(damage))
    player.go()


def entry_menu(player, entry, choice):
    player.click_row("Journal", entry)
    player.keys("Return")
    player.popup(choice)


def rations(player):
    return next(item.quantity for item in player.character.gear if item.name == "Rations")


def test_undo_after_a_mistyped_attack_strikes_the_attack_and_heals_nothing(player):
    player.add(sample("hit-dice", hd=5))
    edit(player.roster, player.character.id, "Hit for 2", hd=3)
    player.click("Attack")
    player.dice("6 6")
    assert len(player.journal()) == 3
    player.keys("Ctrl+Z")
    assert player.character.hd == 3
    assert [row.startswith("Undone: ") for row in player.rows("Journal")[1:3]] == [True, False]


def test_a_wrong_hit_is_taken_back_and_the_rest_stays(player, pair):
    bran, ash = pair
    take_a_hit(player, 4)
    before = rations(player)
    player.step("Gear", "Rations", -1)
    give(player.roster, ash, bran)
    player.click("Check")
    player.dice(3)
    entry_menu(player, "Hit for 4", "Take back")
    assert "Nerve: 5 of 9 → 9 of 9" in player.reads(player.window.host)
    assert player.character.nerve == 5
    player.go()
    assert (player.character.nerve, rations(player), player.character.coins) == (9, before - 1, 90)
    assert any(row.startswith("Taken back: Hit for 4") for row in player.rows("Journal"))
    assert player.find("Undo “Took back ‘Hit").isVisible()
    player.reopen()
    player.keys("Ctrl+Z")
    assert player.character.nerve == 5


def test_a_take_back_that_cannot_be_done_names_what_is_in_the_way(player, pair):
    take_a_hit(player, 4)
    player.keys("Ctrl+3")
    entry_menu(player, "Hit for 4", "Take back")
    assert "“Night in a safe place” is in the way" in player.reads(player.window.host)
    player.click("Go to what is in the way")
    assert player.journal()[0].startswith("Night in a safe place")
    assert "Nerve: 9 of 9 → 5 of 9" in player.reads(player.window.host)
    player.go()
    assert player.character.nerve == 5
    assert "“Hit for 4, edged”" in player.reads(player.window.host)
    player.go()
    assert (player.character.nerve, player.window.panel) == (9, None)


def test_a_gift_is_taken_back_from_the_partys_journal(player, pair):
    bran, ash = pair
    give(player.roster, ash, bran)
    edit(player.roster, bran, coins=150)
    player.select("The party Crew")
    entry_menu(player, "Ash: Gave", "Take back")
    assert "Bran · Coins: 150 → 140" in player.reads(player.window.host)
    player.go()
    assert (coins(player.roster, ash), coins(player.roster, bran)) == (100, 140)


def test_returning_is_previewed_and_strikes_out_what_it_cancels(player, pair):
    bran, ash = pair
    take_a_hit(player, 4)
    give(player.roster, ash, bran)
    entry_menu(player, "Hit for 4", "Return to this point")
    words = player.reads(player.window.host)
    assert "1 entry is struck out: “Gave 10 coins to Bran”" in words
    assert "could be doubled or lost" in words
    player.go()
    assert player.character.coins == 100
    assert player.rows("Journal")[2].startswith("Taken back: Gave 10 coins")
    export = packed([player.roster.bundle(ash, journal=True)], journal=True)
    assert b"~~Gave 10 coins to Bran~~" in FORMATS["md"].render(export, PAPERS["a4"])


def test_returning_to_a_mistake_offers_to_take_it_back(player, pair):
    take_a_hit(player, 4)
    edit(player.roster, pair[1], coins=1)
    entry_menu(player, "Hit for 4", "Return to this point")
    player.click("Take back only that")
    player.go()
    assert (player.character.nerve, player.character.coins) == (9, 1)


def test_an_entry_written_on_the_party_page_is_the_partys(player, pair):
    player.select("The party Crew")
    player.keys("Ctrl+J")
    player.type("We owe the ferryman\n")
    player.fill("Write in the journal", "Half typed")
    player.select("Ash")
    assert player.journal() == ["Created"]
    player.select("The party Crew")
    assert player.rows("Journal")[1:3] == ["Half typed", "We owe the ferryman"]


def test_a_members_entry_is_reworded_from_the_party_page_without_their_name(player, pair):
    player.roster.write_entry(pair[0], "A troll")
    player.select("The party Crew")
    entry_menu(player, "Bran: A troll", "Edit")
    assert player.find("Entry").toPlainText() == "A troll"
