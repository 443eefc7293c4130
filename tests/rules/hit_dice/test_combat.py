from fractions import Fraction
from itertools import product

import pytest

from scarbook.rules.dice import paths
from scarbook.rules.hit_dice import attack, gear, harm
from scarbook.rules.hit_dice.attack import Attack
from scarbook.rules.hit_dice.character import Armour, Shield
from scarbook.rules.hit_dice.defence import armour_class, conditional_classes
from scarbook.rules.hit_dice.harm import Threat
from scarbook.rules.hit_dice.odds import strike_odds
from scarbook.rules.hit_dice.strikes import Guard, Strike, strike_at
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.hit_dice.people import item, made, ware


def swing(character, *answers, ac=4, shield=None, weapon=1, **how):
    """An attack with the character's first item."""
    plan = Attack(weapon, Guard(ac, shield), **how)
    return played(lambda dice: attack.make_attack(character, plan, dice), *answers)


def result(outcome):
    return outcome.title.partition(": ")[2]


def struck(character, foe, *answers):
    return played(lambda dice: harm.be_attacked(character, foe, dice), *answers).character


@pytest.mark.parametrize(
    ("weapon", "takes"),
    [("Dagger", 1), ("Spear", 1), ("Sword", 2), ("Bow", 2), ("Two-handed sword", 3)],
)
def test_criticals_by_weapon(weapon, takes):
    trow = made(has=[weapon])
    assert result(swing(trow, 6)) == f"{'critical ' * (takes > 1)}hit for {takes} damage"
    assert [result(swing(trow, face)) for face in (3, 4, 5)] == [
        "missed",
        "hit for 1 damage",
        "hit for 1 damage",
    ]
    assert result(swing(trow, (6, 4), sneak=True)) == "critical hit for 4 damage"
    assert result(swing(made("Wizard", has=[weapon]), 6)) == "hit for 1 damage"
    assert (
        result(swing(made("Wizard", has=[weapon]), (6, 1), sneak=True))
        == "critical hit for 3 damage"
    )


def test_a_spear_in_two_hands():
    assert (
        result(swing(gear.set_grip(made(has=["Spear"]), 1, True).character, 6))
        == "critical hit for 2 damage"
    )


def test_a_six_always_hits_and_high_ac_takes_only_one_off_it():
    assert result(swing(made(has=["Polearm"]), 6, ac=9)) == "critical hit for 2 damage"
    assert result(swing(made(has=["Dagger"]), 6, ac=9)) == "hit for 1 damage"


def test_each_die_hits_unless_only_the_best_counts():
    assert result(swing(made("Trow", 8, has=["Sword"]), (4, 6, 2))) == "critical hit for 3 damage"
    best = made("Trow", 8, has=["Sword"], best_die_only=True)
    assert result(swing(best, (4, 6, 2))) == "critical hit for 2 damage"
    assert struck(best, Threat(3), (4, 5, 5)).hd == 13


def test_weak_drops_the_best_die():
    assert result(swing(made(has=["Sword"], perk=["weak"]), (6, 3))) == "missed"
    assert (
        result(swing(made("Trow", 4, has=["Sword"], perk=["weak"]), (4, 6, 5)))
        == "hit for 2 damage"
    )


def test_the_sword_reroll_comes_once_a_fight():
    trow = made(has=["Sword", "Mace"], perk=["sword"])
    assert swing(trow, 2, 0).character == trow
    assert result(swing(trow, 2, weapon=2)) == "missed"
    rerolled = swing(trow, 2, 1, 6)
    assert result(rerolled) == "critical hit for 2 damage"
    assert result(swing(rerolled.character, 2)) == "missed"
    assert attack.new_fight(rerolled.character).character == trow


@pytest.mark.parametrize(
    ("people", "face", "aimed", "ac", "takes"),
    [
        ("Trow", 4, 5, 4, 5),
        ("Elf", 4, 5, 4, 6),
        ("Trow", 5, 1, 4, 1),
        ("Trow", 6, 1, 4, 2),
        ("Trow", 6, 5, 7, 4),
        ("Trow", 6, 1, 7, 1),
    ],
)
def test_an_aimed_hit(people, face, aimed, ac, takes):
    aiming = attack.aim(made(people, has=["Bow"], perk=["bow"])).character
    shot = swing(aiming, face, aimed, ac=ac)
    assert result(shot).endswith(f"hit for {takes} damage")
    assert not shot.character.fight.aiming


def test_an_aim_outlasts_a_miss_but_not_a_change_of_weapon():
    archer = made("Trow", 4, has=["Sword", "Bow"], perk=["bow"])
    aiming = attack.aim(archer).character
    assert item(aiming, "Bow").in_use
    assert swing(aiming, (1, 2), weapon=2).character.fight.aiming
    assert result(swing(aiming, (5, 4), 3, weapon=2)) == "hit for 4 damage"
    assert not swing(aiming, (1, 2), weapon=1).character.fight.aiming
    with pytest.raises(Refusal, match="needs bow expertise"):
        attack.aim(made(has=["Bow"]))


def test_unarmed_needs_force_doors():
    tough = made(perk=["tough"])
    assert result(swing(tough, 6, (4, 4), weapon=None)) == "no harm"
    assert result(swing(tough, 6, (1, 5), weapon=None)) == "hit for 1 damage"


def test_a_cleave_is_one_die():
    assert (
        swing(made("Trow", 14, has=["Axe"]), 5, cleave=True).title
        == "Cleave with Axe: hit for 1 damage"
    )


def test_an_axe_breaks_a_foes_shield_by_strength():
    def broke(character, face):
        return "The axe broke the shield." in swing(character, 5, face, shield=0).lines

    assert [broke(made(has=["Axe"]), face) for face in (1, 2)] == [True, False]
    assert [broke(made(has=["Axe"], perk=["tough"]), face) for face in (2, 3)] == [True, False]
    assert not broke(made(has=["Sword"]), 1)


def test_a_wizards_axe_is_a_dagger_and_breaks_no_shield():
    wizard = made("Wizard", has=["Axe"])
    lines = [line for face in range(1, 7) for line in swing(wizard, 5, face, shield=0).lines]
    assert "The axe broke the shield." in swing(made(has=["Axe"]), 5, 1, shield=0).lines
    assert "The axe broke the shield." not in lines


def test_a_forbidden_weapon_cannot_attack():
    with pytest.raises(Refusal, match="A Hobbit cannot use"):
        swing(made("Hobbit", has=["Polearm"]))


def test_armour_class_and_its_conditions():
    def better(character):
        return {against: ac.value for against, ac in conditional_classes(character).items()}

    assert [armour_class(made(has=[a])).value for a in ("Leather armour", "Plate armour")] == [5, 6]
    assert better(made(has=["Chain mail", "Spear"])) == {"slashing": 6, "shorter reach": 6}
    assert better(made("Hobbit", has=["Scale armour"])) == {"arrows": 7}
    assert better(made("Wizard", has=["Spear"])) == {}
    assert armour_class(made(has=["Spear"]), "arrows", shorter_reach=True).value == 4
    assert armour_class(made(has=[ware("Elven mail", Armour(magic=2))])).value == 7


def test_plate_and_reach_take_one_off_a_two_handed_critical():
    trow = made("Trow", 3, has=["Spear", "Plate armour"])
    after = struck(trow, Threat(critical=3), 6)
    assert (after.hd, after.fight.reach_lost) == (4, True)
    assert struck(after, Threat(critical=3), 6).hd == 1
    assert played(lambda d: harm.take_damage(trow, 3, "critical", Threat(), d)).character == after


def test_all_the_dice_meet_the_ac_as_it_was():
    assert struck(made("Trow", 3, has=["Spear"]), Threat(2), (5, 4)).hd == 5


def test_a_spear_that_lost_its_reach_cannot_attack_until_it_is_regained():
    hit = struck(made(has=["Spear", "Dagger"]), Threat(), 5)
    with pytest.raises(Refusal, match="lost its reach"):
        swing(hit)
    assert result(swing(hit, 4, weapon=2)) == "hit for 1 damage"
    assert result(swing(attack.regain_reach(hit).character, 4)) == "hit for 1 damage"


def test_a_parry_cancels_its_own_hit_and_keeps_the_reach():
    trow = made("Trow", 3, has=["Spear", "Shield"])
    assert struck(trow, Threat(), 6, 5) == trow
    assert struck(trow, Threat(2), (5, 6), (5, 4)).hd == 5
    assert struck(trow, Threat(2), (5, 6), (4, 5)).hd == 4


@pytest.mark.parametrize("weapon", ["Polearm", "Bow"])
def test_no_shield_while_both_hands_hold_a_weapon(weapon):
    trow = made(has=[weapon, ware("Bright shield", Shield(magic=1))])
    assert struck(trow, Threat(), 4).hd == 1


def test_a_magic_shield_adds_to_ac_or_to_its_roll():
    on_ac = made(has=[ware("Shield", Shield(magic=1))])
    on_roll = made(has=[ware("Shield", Shield(magic=1, magic_parries=True))])
    assert (armour_class(on_ac).value, struck(on_ac, Threat(), 5, 4).hd) == (5, 1)
    assert (armour_class(on_roll).value, struck(on_roll, Threat(), 5, 4).hd) == (4, 2)


@pytest.mark.parametrize(
    ("tiers", "face", "broken"), [(0, 1, True), (0, 2, False), (2, 3, True), (5, 4, False)]
)
def test_breaking_uses_the_natural_die_and_never_a_parry(tiers, face, broken):
    trow = made(has=[ware("Shield", Shield(magic=1, magic_parries=True))])
    shield = struck(trow, Threat(axe=True, strength_tiers=tiers), 5, face).gear[0]
    assert (shield.arms.broken, shield.in_use) == (broken, not broken)


def test_one_shield_of_a_stack_breaks():
    after = struck(made(has=[ware("Shield", Shield(), 3)]), Threat(axe=True), 5, 1)
    assert [(each.quantity, each.arms.broken) for each in after.gear] == [(2, False), (1, True)]


def test_typed_damage():
    trow = made("Trow", 3, has=["Spear", "Shield", "Plate armour"])

    def typed(damage, blow, *answers):
        after = played(
            lambda d: harm.take_damage(trow, damage, blow, Threat(), d), *answers
        ).character
        return after.hd, after.fight.reach_lost

    assert typed(3, "hit", 5) == (6, False)
    assert typed(3, "hit", 4) == (3, True)
    assert typed(1, "critical", 4) == (5, True)
    assert typed(3, "other") == (3, False)


def test_damage_is_added_up_and_there_is_one_save():
    assert struck(made(), Threat(3, 3), (6, 6, 6), 6).hd == 1


STRIKES = [
    *(
        Strike(dice, 2, weak, best_only, reroll)
        for dice, weak, best_only, reroll in product((1, 2), *[(False, True)] * 3)
    ),
    Strike(3, 3),
    Strike(2, 2, aimed=0),
    Strike(1, 3, weak=True, aimed=1),
    Strike(1, 1, unarmed=True, strength_tiers=1),
    Strike(2, 3, unarmed=True),
]


@pytest.mark.parametrize("strike", STRIKES)
@pytest.mark.parametrize("guard", [Guard(4), Guard(7, 0), Guard(5, 1)])
def test_the_odds_shown_are_those_of_the_rule(strike, guard):
    ends = list(paths(lambda dice: strike_at(strike, guard, "", dice), choose=lambda _: 1))
    odds = strike_odds(strike, guard)
    assert odds.hurts == sum(chance for chance, blows in ends if blows.damage)
    assert odds.damage == sum(chance * blows.damage for chance, blows in ends)


def test_the_odds_of_a_plain_sword():
    odds = strike_odds(attack.strike_for(made(has=["Sword"]), Attack(1)), Guard(4))
    assert (odds.hurts, odds.damage) == (Fraction(1, 2), Fraction(2, 3))
