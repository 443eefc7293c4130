import pytest

from scarbook.rules.catalogue import Wanted
from scarbook.rules.hit_dice import catalogue as hit_dice
from scarbook.rules.nerve import catalogue as nerve
from scarbook.rules.quantities import quantity_and_name


@pytest.mark.parametrize(
    "line",
    [
        *("6 Torches", "6x Torches", "6 X Torches", "6×Torches", "6xTorches", "x6 Torches"),
        *("Torches x6", "Torches × 6", "Torches (6)", "Torches(x6)", "Torches [6]", "Torches 6x"),
        *("Torches, 6", "Torches: 6", "Torches 6", "(6) Torches", " ６\u00a0 Torches\t"),
    ],
)
def test_a_quantity_in_its_usual_spellings(line):
    assert quantity_and_name(line) == (6, "Torches")


@pytest.mark.parametrize(
    "line",
    [
        *("10 ft pole", "50' rope", "50 ’ rope", "10-foot pole", "50 feet of rope", "Rope, 50 ft"),
        *("2 handed sword", "+1 sword", "Sword +1", "Sword (+1)", "50 gp gem", "7 day candle"),
        *("2x4 plank", "Key 2", "Box 6", "Compass 2", "1/2 loaf", "Gem (50 gp)", "6", "6 7", ""),
    ],
)
def test_a_number_that_describes_the_thing_is_no_quantity(line):
    assert quantity_and_name(line) == (None, line)


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("2 10 ft poles", (2, "10 ft poles")),
        ("2 x 50' rope", (2, "50' rope")),
        ("Rope, 50 ft x2", (2, "Rope, 50 ft")),
        ("6 xylophones", (6, "xylophones")),
        ("3 maces", (3, "maces")),
        ("2 hand axes", (2, "hand axes")),
        ("1,000 nails", (1000, "nails")),
        ("Nails x1,000", (1000, "Nails")),
        ("0 torches", (0, "torches")),
    ],
)
def test_the_name_is_what_the_quantity_leaves(line, read):
    assert quantity_and_name(line) == read


@pytest.mark.parametrize(
    ("typed", "in_hit_dice", "in_nerve"),
    [
        ("Leather Armor", "Leather armour", "Light armour"),
        ("Chainmail", "Chain mail", "Mail"),
        ("Plate mail", "Plate armour", "Plate"),
        ("platemail", "Plate armour", "Plate"),
        ("Warhammer", "War hammer", "Warhammer, one-handed"),
        ("two handed war hammer", None, "Warhammer, two-handed"),
        ("Long bow", "Long bow", "Bow"),
        ("longbow", "Long bow", "Bow"),
        ("hand ax", "Hatchet", "Handaxe"),
        ("torch", "Torches", "Torches"),
        ("rope", "Rope, 50 ft", "Rope, 50 ft"),
        ("50' rope", "Rope, 50 ft", "Rope, 50 ft"),
        ("50 feet of rope", "Rope, 50 ft", "Rope, 50 ft"),
        ("10ft pole", "Pole, 10 ft", "Pole, 10 ft"),
        ("flasks of oil", "Oil flask", "Flask of oil"),
        *((typed, None, None) for typed in ("Ale", "Water", "Silver", "Ring", "Pear", "Ring +1")),
        *((typed, None, None) for typed in ("100 ft rope", "edged", "a", "?", "x" * 300)),
    ],
)
def test_only_the_whole_of_a_name_is_the_listed_thing(typed, in_hit_dice, in_nerve):
    for game, name in ((hit_dice, in_hit_dice), (nerve, in_nerve)):
        wanted = game.listings().read(typed)
        assert (wanted.name, wanted.listed) == (name or typed, bool(name))
        assert not name or game.listings().search(typed)[0] == name


@pytest.mark.parametrize("game", [hit_dice, nerve])
def test_every_name_finds_its_own_thing(game):
    for name, thing in game.CATALOGUE.items():
        assert game.listings().read(name) == Wanted(name, thing.quantity, listed=True)
    wares = game.listings()
    for entry in game._SHIPPED:
        assert all(wares.read(other).name == entry.name for other in entry.other_names)
    assert game.listings().search(" ") == list(game.CATALOGUE)
    assert game.listings().read(" ") is None


def test_a_search_reads_parts_of_names_and_kinds():
    assert hit_dice.listings().search("2 water") == ["Waterskin", "Holy water"]
    assert hit_dice.listings().read("2 water", "Holy water") == Wanted("Holy water", 2, listed=True)
    assert "Mace" in hit_dice.listings().search("weapons")
    assert "Sword" in nerve.listings().search("edged weapon")
