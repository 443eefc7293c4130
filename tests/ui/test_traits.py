import pytest
from msgspec.structs import replace

from scarbook.rules.library import LibraryEntry
from scarbook.rules.powers import Amount, Uses
from scarbook.ui.games import pages_of
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person
from tests.rules.traits import POISONED, WITCHFIRE, having, trait

BOTH = pytest.mark.parametrize("someone", [person, made])


@BOTH
def test_a_simple_trait_is_a_name_a_number_and_a_condition(player, someone):
    player.add(someone())
    player.click("Add a trait")
    player.type("Hates bandits")
    player.choose("Effect on", "Attack")
    player.fill("Condition", "against bandits")
    player.keys("Return")
    assert player.rows("Traits") == [("Hates bandits", "+1 to attack, against bandits", "")]
    assert player.journal()[0].startswith("New trait: Hates bandits")


def test_witchfire_is_written_in_the_form_and_cast_in_two_clicks(player):
    player.add(person(trained=["Sorcery"]))
    player.click("Add a trait")
    player.type("Witchfire")
    for part in ("Uses", "Cost", "Check", "Dice", "Leaves an opening"):
        player.click(part)
    player.fill("Uses", "2")
    player.choose("Needs", "a Willpower check")
    player.fill("With", "Sorcery")
    player.fill("Dice", "A deadly blow")
    player.go()
    player.activate()  # Offscreen, a list of suggestions does not give the window back.
    before = player.character
    assert before.traits == (WITCHFIRE,)

    player.click_row("Traits", "Witchfire", 2)
    player.go()
    assert player.journal()[0].startswith("Witchfire")
    assert player.rows("Traits")[0][2] == "●○ Use"
    player.keys("Ctrl+Z")
    assert player.character == before
    player.keys("Ctrl+Shift+Z", "Ctrl+2")
    assert player.rows("Traits")[0][2] == "●● Use"


def test_opening_and_closing_the_editor_changes_nothing(player):
    player.add(having(person(), WITCHFIRE, POISONED))
    entries = player.journal()
    for name in ("Witchfire", "Poisoned"):
        player.click_row("Traits", name)
        player.keys("Return")
        assert player.window.panel.title == "Edit a trait"
        player.keys("Return")
    assert player.journal() == entries


def test_poison_shows_on_the_rating_until_it_ends(player):
    player.add(having(person(), POISONED))
    why = player.find("Active Fortitude").accessibleDescription()
    assert why.startswith("Active Fortitude 5 = 6 − Poisoned 1")
    player.keys("Ctrl+2", "Ctrl+2", "Ctrl+2")
    assert "Poisoned" not in player.find("Active Fortitude").accessibleDescription()
    assert player.character.traits == ()


def test_healing_a_friend_is_one_step(player):
    bran = player.add(replace(made(level=3, name="Bran", party="Band"), hd=1))
    hands = trait("Hands", uses=Uses(1, 1, "night"), amount=Amount("1d4", "heal"))
    player.add(having(made(party="Band"), hands))
    player.click_row("Traits", "Hands", 2)
    player.choose("On", "Bran")
    player.dice(2)
    assert player.roster.load(bran).character.hd == 3
    player.click_row("Traits", "Hands", 2)
    assert "no uses left" in player.notice
    player.keys("Ctrl+Z")
    assert player.roster.load(bran).character.hd == 1
    assert player.character.traits[0].power.uses.left == 1


def test_a_saved_trait_is_offered_to_another_character_with_its_uses_full(player):
    spent = replace(WITCHFIRE, power=replace(WITCHFIRE.power, uses=Uses(2, 0, "night")))
    player.add(having(person(), spent))
    player.click_row("Traits", "Witchfire").open_menu()
    player.popup("Save to the library")
    assert player.character.traits[0].power == spent.power
    player.add(person(name="Bran"))
    player.click("Add a trait")
    player.choose("From the library", "Witchfire")
    player.go()
    (copy,) = player.character.traits
    assert copy.power == WITCHFIRE.power and copy.source


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_the_editor_needs_no_character(player, game):
    saved, blank = [], LibraryEntry(game=game, name="New", shelf="trait", content={})
    panel = pages_of(game).editors["trait"](player.session, blank, saved.append)
    panel.trait.name.value = "Lucky"
    panel.finish(panel.plan().rule(None))
    assert [entry.name for entry in saved] == ["Lucky"]
    panel.deleteLater()


@BOTH
def test_a_counter_refills_to_its_maximum(player, someone):
    player.add(someone())
    player.click("Add a counter")
    player.type("Luck")
    player.fill("Count", "3")
    player.click("It has a maximum")
    player.choose("Refills", "overnight")
    player.go()
    player.step("Counters", "Luck", -1)
    assert player.rows("Counters") == [("Luck", "", "2 of 3")]
    player.keys("Ctrl+2")
    assert player.rows("Counters") == [("Luck", "", "3 of 3")]


def test_the_unit_is_beside_the_dice_which_come_into_view_when_ticked(player):
    player.add(made())
    player.window.resize(683, 600)
    player.click("Add a trait")
    player.type("Leeches")
    for part in ("Uses", "Check", "Duration", "Dice"):
        player.click(part)
    dice = player.window.panel.trait.power.amount.dice
    assert dice.visibleRegion().boundingRect().height() == dice.height()
    assert player.find("The dice count").currentText() == "whole HD"
    player.fill("Dice", "2d6")
    player.choose("The dice count", "B/X hit points")
    player.go()
    assert player.character.traits[-1].power.amount.hit_points
