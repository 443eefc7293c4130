import pytest
from msgspec.structs import replace

from scarbook.rules.hit_dice import attack, gear
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.character import Item, Weapon
from scarbook.rules.limits import MOST_QUANTITY
from tests.dice import played
from tests.rules.hit_dice.people import item, made, ware
from tests.stores import gift


def several(name, quantity):
    return replace(CATALOGUE[name], quantity=quantity)


def rows(character):
    return sorted((each.name, each.quantity, each.in_use) for each in character.gear)


ONE_IN_HAND = [("Dagger", 1, True), ("Dagger", 2, False)]


def test_one_of_three_daggers_is_in_hand_however_they_come():
    assert rows(made(has=[several("Dagger", 3)])) == ONE_IN_HAND
    assert rows(made(has=["Dagger"] * 3)) == ONE_IN_HAND
    assert rows(gear.set_quantity(made(has=["Dagger"]), 1, 3).character) == ONE_IN_HAND


def test_one_is_drawn_from_the_stack_and_goes_back_to_it():
    seo = made(has=["Sword", several("Dagger", 3)])
    stack = item(seo, "Dagger").id
    drawn = gear.use_item(seo, stack, True).character
    stabbed = played(lambda dice: attack.make_attack(seo, attack.Attack(stack), dice), 1).character
    again = gear.use_item(drawn, stack, True).character
    assert rows(drawn) == rows(stabbed) == rows(again) == [*ONE_IN_HAND, ("Sword", 1, False)]
    assert [each.name for each in gear.weapon_choices(drawn)] == ["Sword", "Dagger"]
    assert gear.use_item(drawn, item(seo, "Sword").id, True).character == seo


def test_a_spear_joins_its_stack_whatever_its_grip():
    seo = made(has=[several("Spear", 3)])
    seo = gear.set_grip(seo, gear.weapon_choices(seo)[0].id, True).character
    (held,) = gear.weapon_choices(seo)
    assert held.arms.two_hands
    assert rows(gear.use_item(seo, held.id, False).character) == [("Spear", 3, False)]


def test_a_whole_stack_stored_in_hand_loses_nothing():
    seo = replace(made(), gear=(Item(1, "Dagger", 3, arms=Weapon("small"), in_use=True),))
    assert rows(gear.use_item(seo, 1, True).character) == ONE_IN_HAND
    assert rows(gear.use_item(seo, 1, False).character) == [("Dagger", 3, False)]


def test_a_gift_and_a_renamed_thing_join_their_like():
    giver, taker = made(has=["Dagger"]), made(name="Bran", has=["Dagger", "Dagger"])
    assert rows(gift(giver, taker, 1, 1).outcomes[1].character) == ONE_IN_HAND
    seo = made(has=["Torches", ware("Brand")])
    renamed = gear.edit_item(seo, replace(item(seo, "Brand"), name="torch"))
    assert rows(renamed.character) == [("Torches", 7, False)]


@pytest.mark.parametrize(
    "wares",
    [
        (ware("Ring +1"), ware("Ring -1")),
        (ware("Potion"), ware("Potion?")),
        (ware("Gem 1.5"), ware("Gem 15")),
        (ware("Nails", quantity=MOST_QUANTITY), ware("Nails")),
    ],
)
def test_what_differs_or_does_not_fit_stays_apart(wares):
    assert len(made(has=wares).gear) == 2


def test_a_note_keeps_its_paragraphs_and_its_own_row():
    note = "Smells of almonds.\n\n" + "Do not drink. " * 20 + "Ever."
    seo = gear.add_item(made(has=[ware("Vial")]), ware("Vial", note=note)).character
    assert [each.note for each in seo.gear] == ["", note]
    assert gear.set_quantity(seo, 2, 3).character.gear[1].note == note
