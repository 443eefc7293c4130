import pytest

from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person

SEARCH = "Search the catalogue"


@pytest.fixture(params=[made, person])
def adding(player, request):
    player.add(request.param())
    player.click("Add gear")


def gear(player):
    return [(item.name, item.quantity) for item in player.character.gear]


@pytest.mark.parametrize(("typed", "added"), [("Ale", ("Ale", 1)), ("3 Water", ("Water", 3))])
def test_part_of_a_listed_name_is_added_as_typed(player, adding, typed, added):
    player.type(typed)
    assert player.rows("Catalogue")[0] == (f"“{added[0]}”", "not listed")
    player.keys("Return", "Return")
    assert gear(player) == [added]


def test_the_arrow_keys_take_a_near_match_in_the_typed_quantity(player, adding):
    player.type("2 water")
    player.keys("Down", "Return")
    assert gear(player) == [("Waterskin", 2)]


def test_quantities_and_measures(player, adding):
    for typed in ("6 Torches", "Candles (2)", "10 ft pole", "50' rope"):
        player.type(f"{typed}\n")
    assert gear(player) == [("Torches", 6), ("Candles", 2), ("Pole, 10 ft", 1), ("Rope, 50 ft", 1)]


def test_enter_with_nothing_typed_adds_nothing(player, adding):
    player.keys("Return")
    player.type("Plate mail\n\n")
    assert [item.name[:5] for item in player.character.gear] == ["Plate"]
    assert "Pick something, or type its name." in player.reads()


@pytest.mark.parametrize("typed", ["0 torches", "10000 torches"])
def test_a_quantity_past_the_limits_is_refused(player, adding, typed):
    player.type(f"{typed}\n")
    assert "must be from 1 to 9,999" in player.reads()
    assert gear(player) == []


def test_a_new_nerve_characters_gear(player):
    player.keys("Ctrl+N")
    player.type("Tam")
    player.fill(SEARCH, "0 torches\n")
    assert "must be from 1 to 9,999" in player.notice
    for typed in ("Chainmail", "6x torch", "ale", "Jade idol", ""):
        player.fill(SEARCH, f"{typed}\n")
    player.click_row("Starting gear", "Jade idol", 2)
    player.click("Roll the nine dice")
    player.click("Create")
    assert gear(player) == [("Mail", 1), ("Torches", 6), ("Ale", 1)]
