from fractions import Fraction

import pytest
from msgspec.structs import replace

from scarbook.rules.hit_dice import attack, gear, rest
from scarbook.rules.hit_dice import catalogue as hit_dice_catalogue
from scarbook.rules.hit_dice.character import Item
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.item_shelf import ITEMS
from scarbook.rules.hit_dice.odds import strike_odds
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.strikes import Guard
from scarbook.rules.magic_items import check_magic
from scarbook.rules.nerve import attacks, defence, items
from scarbook.rules.nerve import catalogue as nerve_catalogue
from scarbook.rules.nerve import gear as nerve_gear
from scarbook.rules.nerve.opponent import Opponent
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Refusal
from scarbook.rules.powers import Amount, Duration, Effect, Power, Uses
from scarbook.rules.using import use_power
from tests.dice import chance_that, played
from tests.rules.hit_dice.people import item, made
from tests.rules.nerve.people import named, person


def typed(line, catalogue=hit_dice_catalogue):
    wares = catalogue.listings()
    return catalogue.item_for(wares.read(line), wares)


def carrying(*things):
    return gear.add_items(made(), [typed(t) if isinstance(t, str) else t for t in things]).character


def in_nerve(*lines):
    things = [typed(line, nerve_catalogue) for line in lines]
    return nerve_gear.add_items(person(trained=("Sword",)), things).character


def used(character, name, *dice):
    use = gear.item_use(character, item(character, name).id)
    return played(lambda dice: use_power(use, POWERS, dice), *dice).character


@pytest.mark.parametrize(
    "line", ["Sword +1", "+1 sword", "sword+1", "Sword (+1)", "Longsword, + 1", "Magic sword +1"]
)
def test_a_bonus_in_the_name_makes_a_magic_sword_in_both_games(line):
    assert (typed(line).name, typed(line).arms.magic) == ("Sword +1", 1)
    sword = typed(line, nerve_catalogue)
    assert (sword.name, sword.magic, sword.weapon.skill) == ("Sword +1", 1, "Sword")


def test_quantities_curses_and_limits():
    assert gear.amount_of(typed("2 daggers +1")) == "Dagger +1 × 2"
    assert typed("Cursed sword -1").arms.magic == -1
    assert typed("Potion of flying").used_up
    assert not typed("Scroll case").used_up
    with pytest.raises(Refusal, match="from -5 to 5"):
        typed("Sword +6")


@pytest.mark.parametrize(
    ("name", "ac", "faces"),
    [
        ("Sword +1", 5, 3),
        ("Sword +5", 4, 5),
        ("Sword +2", 7, 2),
        ("Sword −1", 4, 2),
        ("Mace", 5, 2),
    ],
)
def test_only_the_weapon_that_attacks_adds_its_bonus(name, ac, faces):
    trow = carrying("Axe +3", name)
    swing = attack.Attack(item(trow, name).id, Guard(ac), share=1)
    shown = strike_odds(attack.strike_for(trow, swing), swing.guard).hurts
    rolled = chance_that(lambda d: attack.make_attack(trow, swing, d), lambda o: o.tone == "good")
    assert shown == rolled == Fraction(faces, 6)


def test_a_raised_die_is_no_critical():
    trow = carrying("Sword +1")
    swing = attack.Attack(trow.gear[0].id, Guard(6), share=1)
    assert played(lambda dice: attack.make_attack(trow, swing, dice), 5).title.endswith(" 1 damage")


def test_magic_armour_and_shields():
    plain, magic = ("Mail", "Shield"), ("+2 mail", "Shield +1")
    assert armour_class(carrying(*magic)).value == armour_class(carrying(*plain)).value + 3
    assert defence.obstacle(in_nerve(*magic)).value == defence.obstacle(in_nerve(*plain)).value + 3


@pytest.mark.parametrize("manner", ["duel", "crowd"])
def test_in_nerve_a_weapon_adds_to_its_own_total_and_damage(manner):
    tam = in_nerve("Sword +1", "Sword", "Sword +2")
    swings = [attacks.Attack(each, Opponent(), manner, ("Sword",)) for each in tam.gear]
    totals = [attacks.attack_total(tam, swing).value for swing in swings]
    damage = [sum(t.amount for t in attacks.damage_effects(tam, swing)) for swing in swings]
    assert [total - totals[1] for total in totals] == damage == [1, 0, 2]


def test_a_ring_counts_while_worn_and_never_heals():
    trow = carrying(Item(1, "Ring", power=Power((Effect("maximum_hd", 2),))))
    worn = gear.use_item(trow, trow.gear[0].id, True).character
    assert worn.hd == trow.hd
    healed = rest.heal(worn, 2).character
    assert healed.hd == trow.hd + 2
    assert gear.use_item(healed, trow.gear[0].id, False).character.hd == trow.hd


def test_in_nerve_a_charm_is_worn_and_its_nerve_goes_with_it():
    torc = items.Item(name="Torc", power=Power((Effect("nerve", 2),)))
    tam = nerve_gear.add_item(person(), torc).character
    tam = replace(tam, nerve=tam.maximum_nerve.value)
    assert tam.nerve == person().nerve + 2
    off = nerve_gear.move_item(tam, named(tam.gear, "Torc").id, Spot("belt")).character
    assert off.nerve == person().nerve


def test_each_wand_has_its_own_charges_and_they_refill():
    wand = Item(1, "Wand", 2, power=Power(uses=Uses(1, 1, "night"), amount=Amount("1d6", "harm")))
    trow = used(carrying(wand), "Wand", 4)
    assert [(each.quantity, each.power.uses.left) for each in trow.gear] == [(1, 1), (1, 0)]
    with pytest.raises(Refusal, match="no uses left"):
        gear.item_use(trow, trow.gear[1].id)
    assert ITEMS.bare(trow.gear[1]).power == wand.power
    assert rest.rest(trow, 0).character.gear[1].power == wand.power


def test_a_potion_gives_nothing_until_it_is_drunk():
    power = Power((Effect("armour_class", 2),), duration=Duration(6, "turns"))
    potion = Item(1, "Potion", power=power, used_up=True)
    before = carrying(potion)
    after = used(before, "Potion")
    assert (armour_class(before).value, armour_class(after).value, after.gear) == (4, 6, ())
    with pytest.raises(Refusal, match="need a duration"):
        check_magic(replace(potion, power=Power(power.effects)), POWERS)
