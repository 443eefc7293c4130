from fractions import Fraction
from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.rules.amounts import read_pounds
from scarbook.rules.document import storable
from scarbook.rules.nerve import gear
from scarbook.rules.nerve.catalogue import CATALOGUE, SUPPLIES
from scarbook.rules.nerve.character import Options
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.nerve.items import UNARMED, Item, Weapon
from scarbook.rules.nerve.load import contents, load_of
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.nerve.people import BARREL, aldith, named, person
from tests.stores import gift


def moved(character, name, to):
    spot = Spot(to) if to.islower() else Spot("pack", named(character.gear, to).id)
    return gear.move_item(character, named(character.gear, name).id, spot).character


@pytest.mark.parametrize("full_limit", [False, True])
def test_thirds_add_up_exactly_and_an_injury_brings_strain(full_limit):
    kit = ("Halberd", "Knife", "Handaxe", "Cudgel")
    tam = person(*kit, fortitude=(3, 1), nerve=0, options=Options(full_limit=full_limit))
    assert (load_of(tam).burdens, load_of(tam).strained) == (3, False)
    hurt = played(partial(take_hit, tam, Hit(1)), 1)
    assert load_of(hurt.character).strained != full_limit
    assert (
        full_limit or hurt.lines[-1] == "Carrying limit 3 → 2. Now strained, with 3 of 2 burdens."
    )


@pytest.mark.parametrize(
    ("typed", "burdens"),
    [("1/3", "1/18"), ("⅓", "1/18"), ("1 1/2", "1/4"), ("1,5", "1/4"), (" 2 lb", "1/3")],
)
def test_a_typed_weight_is_kept_exactly(typed, burdens):
    tam = storable(person(Item(name="Thing", pounds=read_pounds(typed))))
    assert load_of(tam).burdens == Fraction(burdens)


def test_a_pack_is_one_burden_unless_empty_or_set_down():
    assert load_of(person("Travel pack")).burdens == 0
    tam = person("Travel pack", "Tent", "Lantern")
    assert load_of(tam).burdens == 1
    assert load_of(moved(tam, "Tent", "belt")).burdens == 1 + Fraction(10, 6)
    assert load_of(moved(tam, "Travel pack", "down")).burdens == 0


def test_bulk_counts_by_the_piece_wherever_it_is_carried():
    assert not load_of(person(BARREL)).encumbered
    tam = person("Loot sack", replace(BARREL, quantity=2))
    assert load_of(tam).encumbered
    outcome = gear.move_item(tam, named(tam.gear, "Loot sack").id, Spot("down"))
    assert outcome.lines[-1] == "No longer encumbered."


@pytest.mark.parametrize(
    ("name", "to", "rule"),
    [
        ("Travel pack", "Travel pack", "cannot go inside itself"),
        ("Travel pack", "Loot sack", "Packs do not nest"),
        ("Handaxe", "Travel pack", "longer than a knife"),
        ("Spear", "belt", "longer than a sword"),
        ("Silver candlesticks", "Travel pack", "holds 12 lb, so 16 lb will not fit"),
        ("Lantern", "hand", r"Two hands cannot hold Spear \(in two hands\) and Lantern"),
        ("Mail", "worn", "already worn"),
    ],
)
def test_an_illegal_placement_is_refused_with_the_rule(name, to, rule):
    with pytest.raises(Refusal, match=rule):
        moved(aldith(), name, to)


def test_a_second_layer_of_one_kind_cannot_be_worn():
    with pytest.raises(Refusal, match="One layer of each kind"):
        gear.add_item(person("Mail"), CATALOGUE["Mail"], Spot("worn"))


def test_a_pack_can_be_filled_exactly_and_its_capacity_edited():
    tam = moved(moved(aldith(), "Knife", "Travel pack"), "Lantern", "Travel pack")
    rations, pack = named(tam.gear, "Rations"), named(tam.gear, "Travel pack")
    with pytest.raises(Refusal, match="13 lb will not fit"):
        gear.set_quantity(tam, rations.id, 4)
    roomy = gear.edit_item(tam, replace(pack, capacity=Fraction(13))).character
    assert gear.set_quantity(roomy, rations.id, 4).lines == ("3 → 4",)


def test_a_removed_pack_has_its_contents_set_down():
    tam = aldith()
    after = gear.remove_item(tam, named(tam.gear, "Travel pack").id).character
    down = [item.name for item in after.gear if item.place == "down"]
    assert down == ["Rope, 50 ft", "Rations", "Bedroll"]
    assert load_of(after).burdens == load_of(tam).burdens - 1


def test_moving_a_stack_keeps_its_count():
    tam = person("Candles")
    tam = gear.add_item(gear.set_quantity(tam, 1, 3).character, CATALOGUE["Loot sack"]).character
    for to in ("Loot sack", "down", "belt"):
        tam = storable(moved(tam, "Candles", to))
        assert named(tam.gear, "Candles").quantity == 3


def test_twins_are_told_apart_and_the_note_stays_out_of_the_journal():
    tam = person("Knife", "Knife")
    noted = gear.edit_item(tam, replace(tam.gear[1], note="Father's"))
    assert noted.lines == ("Its note changed.",)
    (left,) = gear.remove_item(noted.character, tam.gear[0].id).character.gear
    assert left.note == "Father's"


def test_one_weapon_is_drawn_from_a_stack():
    tam = moved(person(replace(CATALOGUE["Handaxe"], quantity=3)), "Handaxe", "hand")
    assert [(item.place, item.quantity) for item in tam.gear] == [("belt", 2), ("hand", 1)]


def test_more_of_the_same_supply_joins_its_stack_and_a_stack_splits():
    tam = person("Rations", "Rations")
    assert [item.quantity for item in tam.gear] == [6]
    assert [item.quantity for item in gear.split_stack(tam, 1, 2).character.gear] == [4, 2]


def test_a_swap_puts_away_what_was_held():
    knife, spear = (named(aldith().gear, name).id for name in ("Knife", "Spear"))
    drawn = gear.swap_into_hand(aldith(), knife)
    assert (drawn.title, drawn.lines) == ("Swapped to Knife", ("Spear goes on the back.",))
    assert set(gear.swap_into_hand(drawn.character, spear).character.gear) == set(aldith().gear)


def test_a_change_of_grip_frees_a_hand():
    tam = aldith()
    eased = gear.set_grip(tam, named(tam.gear, "Spear").id, 1)
    assert eased.lines == ("Spear in one hand: serious.",)
    full = moved(eased.character, "Lantern", "hand")
    with pytest.raises(Refusal, match="Two hands cannot hold"):
        gear.set_grip(full, named(tam.gear, "Spear").id, 2)


@pytest.mark.parametrize(
    ("name", "burdens", "one_hand", "two_hands", "in_a_press"),
    [
        ("Dirk", "0", "awkward", "deadly", "deadly"),
        ("Knife", "1/3", "awkward", "deadly", "deadly"),
        ("Handaxe", "1/3", "serious", "serious", "serious"),
        ("Cudgel", "1/3", "serious", "serious", "serious"),
        ("Sword", "1", "serious", "serious", "serious"),
        ("Halberd", "2", "serious", "deadly", "deadly"),
        ("Maul", "2", "awkward", "deadly", "serious"),
        ("Bill", "1", "awkward", "deadly", "serious"),
        ("Spear", "1", "serious", "deadly", "serious"),
    ],
)
def test_the_listed_weapons(name, burdens, one_hand, two_hands, in_a_press):
    weapon = CATALOGUE[name].weapon
    assert load_of(person(name)).burdens == Fraction(burdens)
    grades = weapon.graded(1), weapon.graded(2), weapon.graded(2, press=True)
    assert grades == (one_hand, two_hands, in_a_press)


def test_maces_bare_hands_and_shortened_reach():
    mace, spear = CATALOGUE["Mace"].weapon, CATALOGUE["Spear"]
    assert (mace.graded(1), mace.graded(1, unarmoured=True)) == ("serious", "deadly")
    assert UNARMED.weapon.graded(1) == "awkward"
    assert CATALOGUE["Bill"].reach < replace(spear, hands=2).reach_as_held < spear.reach_as_held


def test_everything_in_the_catalogue_can_be_carried():
    assert len(SUPPLIES) >= 30
    for name in CATALOGUE:
        assert storable(person(name)).gear[0].place != "down"


def test_part_of_a_stack_is_given():
    giver = aldith()
    gave, got = gift(giver, person(), named(giver.gear, "Rations").id, 2).outcomes
    assert named(gave.character.gear, "Rations").quantity == 1
    assert got.character.gear[0].quantity == 2
    with pytest.raises(Refusal, match="from 1 to 3"):
        gift(giver, person(), named(giver.gear, "Rations").id, 4)


def test_a_pack_is_given_with_its_contents():
    giver = aldith()
    pack = named(giver.gear, "Travel pack")
    gave, got = gift(giver, person("Sword"), pack.id, 1).outcomes
    theirs = storable(got.character).gear
    inside = contents(theirs, named(theirs, "Travel pack"))
    assert [item.label for item in inside] == ["Rope, 50 ft", "Rations × 3"]
    assert len(storable(gave.character).gear) == len(giver.gear) - 3


def test_a_gift_with_nowhere_to_go_is_set_down():
    (_, got) = gift(person("Pole, 10 ft"), person("Bill"), 1, 1).outcomes
    assert got.lines == ("Pole, 10 ft: set down.",)


def test_a_long_weapon_with_no_hand_free_goes_on_the_back():
    (_, got) = gift(person("Spear"), person("Bill"), 1, 1).outcomes
    assert got.lines == ("Spear: on the back.",)


def rows(character):
    return [(item.label, item.place) for item in character.gear]


@pytest.mark.parametrize("name", ["Iron spikes", "Knife", "Hard helmet"])
def test_a_split_stack_is_one_again_when_joined_or_moved_back(name):
    tam = gear.add_item(person(), replace(CATALOGUE[name], quantity=6), Spot("belt")).character
    split = gear.split_stack(tam, 1, 2).character
    assert gear.join_stacks(split, 2, 1).character == tam
    away = gear.move_item(split, 2, Spot("down")).character
    assert gear.move_item(away, 2, Spot("belt")).character == tam


@pytest.mark.parametrize("change", [{"note": "Silver"}, {"name": "Spikes -1"}, {"bulky": True}])
def test_stacks_that_differ_stay_apart(change):
    spikes = Item(name="Spikes +1", quantity=2)
    tam = gear.add_item(person(spikes), replace(spikes, **change), Spot("down")).character
    assert len(gear.move_item(tam, 1, Spot("down")).character.gear) == 2
    with pytest.raises(Refusal, match="cannot be one stack"):
        gear.join_stacks(tam, 2, 1)


def test_one_of_a_stack_is_taken_in_hand_and_goes_back_to_it():
    tam = person("Torches")
    lit = moved(tam, "Torches", "hand")
    assert rows(lit) == [("Torches × 2", "belt"), ("Torches", "hand")]
    assert gear.move_item(lit, 2, Spot("belt")).character == tam
    armed = gear.add_item(lit, CATALOGUE["Sword"], Spot("belt")).character
    assert rows(gear.swap_into_hand(armed, 3).character) == [
        ("Torches × 3", "belt"),
        ("Sword", "hand"),
    ]


def test_weapons_given_one_by_one_stack_up_except_in_hand():
    giver, taker = person(replace(CATALOGUE["Handaxe"], quantity=3)), person()
    for _ in range(3):
        giver, taker = (each.character for each in gift(giver, taker, 1, 1).outcomes)
    assert rows(taker) == [("Handaxe", "hand"), ("Handaxe × 2", "belt")]


def test_a_two_handed_bow_takes_both_hands_whenever_they_are_free():
    bow = Item(name="Bow", weapon=Weapon("piercing", two_handed=True, missile=True))
    assert person(bow).gear[0].hands == 2

    plain = person(replace(bow, weapon=Weapon("piercing", missile=True)))
    edited = gear.edit_item(plain, replace(plain.gear[0], weapon=bow.weapon)).character
    assert edited.gear[0].hands == 2

    lit = gear.add_item(person(), CATALOGUE["Lantern"], Spot("hand")).character
    busy = gear.add_item(lit, bow).character
    assert named(busy.gear, "Bow").hands == 1
    freed = moved(busy, "Lantern", "down")
    assert named(freed.gear, "Bow").hands == 2
    by_choice = gear.set_grip(freed, 2, 1).character
    assert named(moved(by_choice, "Lantern", "belt").gear, "Bow").hands == 1
