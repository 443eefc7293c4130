from fractions import Fraction

import pytest

from scarbook.rules.nerve import defence
from scarbook.rules.nerve.gear import move_item
from scarbook.rules.nerve.items import DAMAGE_TYPES, Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.placing import Spot
from tests.rules.nerve.people import aldith, person


def test_layers_take_the_best_rating_and_add_their_reductions():
    tam = person("Light armour", "Mail", "Plate", "Hard helmet")
    assert (defence.armour_rating(tam).value, defence.obstacle(tam).value) == (6, 7)
    assert [defence.reduction(tam, damage).value for damage in DAMAGE_TYPES] == [5, 2, 2]
    assert load_of(tam).burdens == Fraction(11, 3)


def test_the_numbers_explain_themselves():
    assert defence.obstacle(aldith()).why == "Obstacle 6 = passive Fortitude 5 + Hard helmet 1"
    assert defence.one_on_one(aldith()).why == (
        "One on one 12 = Fortitude 7 + armour rating 4 + Hard helmet 1"
    )


def test_only_worn_armour_protects():
    tam = move_item(person("Mail"), 1, Spot("hand")).character
    assert (defence.armour_rating(tam).value, defence.reduction(tam, "edged").value) == (0, 0)


def test_a_helmet_alone_is_not_armour():
    tam = person("Hard helmet")
    assert (defence.obstacle(tam).value, defence.one_on_one(tam).value) == (4, 6)


def test_only_the_best_protection_counts_and_a_shield_only_in_hand():
    tam = person("Hard helmet", Item(name="Shield", protection=2, shield=True))
    assert defence.obstacle(tam).value == 5
    assert defence.obstacle(move_item(tam, 2, Spot("worn")).character).value == 4


def test_skill_stands_when_it_beats_armour():
    tam = person("Light armour", "Sword", trained=["Sword"])
    assert defence.one_on_one(tam).why == "One on one 9 = Fortitude 6 + Sword 3"


@pytest.mark.parametrize(
    ("armour", "used", "terms"),
    [
        ("Mail", ("Sword", "Soldiering"), "13 = Fortitude 6 + armour rating 4 + Soldiering 3"),
        ("Mail", ("Soldiering",), "13 = Fortitude 6 + armour rating 4 + Soldiering 3"),
        ("Light armour", ("Sword", "Soldiering"), "12 = Fortitude 6 + Sword 3 + Soldiering 3"),
    ],
)
def test_armour_replaces_only_the_weapons_own_skill(armour, used, terms):
    tam = person(armour, "Sword", trained=["Sword", "Soldiering"])
    assert defence.one_on_one(tam, skills=used).why == f"One on one {terms}"


def test_armour_and_a_helmet_are_no_help_against_what_is_not_physical():
    tam = person("Plate", "Hard helmet")
    assert defence.obstacle(tam, "willpower").why == "Obstacle 1 = passive Willpower 1"
    assert defence.obstacle(tam, "willpower", physical=True).value == 7
    assert defence.obstacle(tam, "fortitude", physical=False).value == 3
    assert defence.one_on_one(tam, physical=False).value == 6
