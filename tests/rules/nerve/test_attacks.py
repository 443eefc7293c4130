from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

import pytest
from msgspec.structs import replace

from scarbook.rules.dice import Roll, run
from scarbook.rules.nerve import attacks
from scarbook.rules.nerve.attacks import attack_odds, attack_total, foe_total, make_attack
from scarbook.rules.nerve.character import Round
from scarbook.rules.nerve.gear import move_item, set_grip
from scarbook.rules.nerve.items import Item, Weapon
from scarbook.rules.nerve.opponent import ARMS, Opponent, as_held
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Refusal, plain
from tests.dice import played
from tests.rules.nerve.people import aldith, named, person

BOW = Item(name="Bow", reach=5, weapon=Weapon("piercing", missile=True, skill="Archery"))


def wielding(weapon, hands=1, *gear, **fields):
    character = person(weapon, *gear, **fields)
    return set_grip(character, character.gear[0].id, hands).character


def attack_by(character, manner="duel", **foe):
    return replace(attacks.usual_attack(character, Opponent(**foe)), manner=manner)


def told(outcome):
    return " ".join(map(plain, outcome.lines))


def test_every_combination_of_modifiers_adds_up_on_both_sides():
    armours = {(): 0, ("Hard helmet",): 0, ("Light armour",): 2, ("Mail", "Hard helmet"): 5}
    reaches = {"Cudgel": (2, 0), "Sword": (0, 0), "Halberd in one hand": (0, 2)}
    for armour, trained, biding in product(armours, (0, 3), (0, 2)):
        character = wielding(
            "Sword",
            1,
            *armour,
            trained=["Sword"] * bool(trained),
            round=Round("bide" if biding else "initiative"),
        )
        for arms, press, size, modifier in product(reaches, (False, True), (-2, 0, 1), (-1, 0)):
            duel = attack_by(character, arms=ARMS[arms], press=press, size=size, total=9)
            duel = replace(duel, modifier=modifier)
            ours, theirs = (0, 0) if press else reaches[arms]
            always = biding + size + modifier
            totals = [
                attack_total(character, replace(duel, manner=manner)).value
                for manner in ("duel", "crowd", "missile")
            ]
            assert totals == [
                6 + max(trained, armours[armour]) + ours + always,
                6 + trained + always,
                5 + trained + always,
            ]
            assert foe_total(duel).value == 9 + theirs - size


def test_a_total_explains_itself():
    character = aldith()
    attack = attack_by(character, size=1)
    assert attack_total(character, attack).why == (
        "One on one 15 = Fortitude 7 + armour rating 4 + Hard helmet 1 + longer reach 2 + size 1"
    )


def test_the_player_may_pick_another_characteristic_and_more_skills():
    character = wielding("Sword", trained=("Sword", "Soldiering"))
    attack = replace(
        attack_by(character), characteristic="willpower", skills=("Sword", "Soldiering")
    )
    assert attack_total(character, attack).value == 4 + 3 + 3


@pytest.mark.parametrize(
    ("weapon", "hands", "foe", "grade"),
    [
        ("Sword", 1, {"press": True}, "serious"),
        ("Knife", 1, {}, "awkward"),
        ("Dirk", 2, {"press": True}, "deadly"),
        ("Halberd", 1, {}, "serious"),
        ("Halberd", 2, {"press": True}, "deadly"),
        ("Maul", 2, {}, "deadly"),
        ("Maul", 2, {"press": True}, "serious"),
        ("Bill", 1, {"press": True}, "awkward"),
        ("Spear", 1, {"press": True}, "awkward"),
        ("Spear", 2, {"press": True}, "serious"),
        ("Mace", 1, {"armoured": False}, "deadly"),
        ("Mace", 1, {"armoured": True}, "serious"),
        ("Cudgel", 1, {"armoured": False}, "serious"),
    ],
)
def test_the_blow_follows_the_weapon_the_grip_and_the_fight(weapon, hands, foe, grade):
    assert attack_by(wielding(weapon, hands), **foe).grade == grade


def test_a_thrown_spear_takes_one_hand_and_minds_no_press():
    assert attack_by(wielding("Spear", 2), "missile", press=True).grade == "serious"


@pytest.mark.parametrize(
    ("theirs", "one_hand", "two_hands"),
    [("Bill in two hands", 1, 1), ("Spear in two hands", 1, 0), ("Spear in one hand", 0, -1)],
)
def test_a_second_hand_on_a_spear_costs_a_little_reach(theirs, one_hand, two_hands):
    attack = attack_by(wielding("Spear", 1), arms=ARMS[theirs])
    assert (attack.reach, attacks.in_other_grip(attack).reach) == (one_hand, two_hands)


def test_a_foes_reach_can_be_overruled():
    assert attack_by(wielding("Spear"), arms=ARMS["Teeth and claws"], reach=10).reach == -1


def test_a_sword_has_no_other_grip():
    assert attacks.in_other_grip(attack_by(wielding("Sword"))) is None


def test_a_win_goes_on_to_the_damage_and_marks_the_skill_and_the_arm():
    character = wielding("Spear", 2, trained=["Spear"], round=Round("bide"))
    attack = attack_by(character, name="the troll", size=1)
    outcome = played(partial(make_attack, character, attack), 4, 5, (2, 6))
    assert outcome.title == "Duel won: 5 piercing damage"
    assert told(outcome).startswith("Spear in two hands, against the troll.")
    assert named(outcome.character.skills, "Spear").used
    assert outcome.character.round == Round("bide", arm_used=True)


@pytest.mark.parametrize(("size", "damage"), [(3, 0), (1, 1), (-2, 4)])
def test_size_changes_the_damage_but_not_below_nothing(size, damage):
    character = wielding("Sword")
    attack = attack_by(character, "crowd", size=size)
    outcome = played(partial(make_attack, character, attack), 4, 2)
    assert outcome.title == f"Attack hit: {damage} edged damage"


def test_a_lost_duel_goes_on_to_the_hit_and_its_scar():
    character = wielding("Sword")
    attack = attack_by(character, size=1)
    outcome = played(partial(make_attack, character, attack), 5, 2, 5, 5)
    assert outcome.title == "Duel lost: hit for 6, edged, and scarred"
    assert (outcome.character.nerve, str(outcome.character.fortitude)) == (0, "active 7, passive 5")


def test_a_lost_duels_injury_goes_where_the_player_says():
    character = wielding("Sword", nerve=0)
    attack = replace(attack_by(character), injured="reflex")
    after = played(partial(make_attack, character, attack), 5, 2, 3, 1).character
    assert (after.fortitude.injury, after.reflex.injury) == (0, 3)


@pytest.mark.parametrize("dice", [(4, 4), (20, 19)])
def test_a_tie_or_a_double_failure_is_drawn(dice):
    character = wielding("Sword")
    outcome = played(partial(make_attack, character, attack_by(character)), *dice)
    assert (outcome.title, outcome.character.nerve) == ("Duel drawn", 6)


def test_an_untrained_weapon_joins_the_skills_as_attempted():
    character = wielding("Sword")
    after = played(partial(make_attack, character, attack_by(character, "crowd")), 20).character
    assert [(s.name, s.rank, s.used) for s in after.skills] == [("Sword", 0, True)]


def test_a_used_arm_never_blocks():
    character = wielding("Sword", round=Round("initiative", arm_used=True))
    outcome = played(partial(make_attack, character, attack_by(character, "crowd")), 3)
    assert outcome.title == "Attack missed"


def test_one_with_only_a_bow_shoots_and_cannot_duel_with_it():
    character = wielding(BOW, 2, trained=["Archery"])
    attack = attacks.usual_attack(character, Opponent())
    assert (attack.manner, attack_total(character, attack).value) == ("missile", 8)
    assert played(partial(make_attack, character, attack), 8, 3).title.startswith("Shot hit: 3")
    with pytest.raises(Refusal, match="missile weapon"):
        attack_total(character, replace(attack, manner="duel"))


def test_empty_hands_are_awkward_and_cannot_shoot():
    attack = attack_by(person())
    assert (attack.grade, attack.skills) == ("awkward", ("Brawling",))
    with pytest.raises(Refusal, match="nothing to shoot"):
        attack_total(person(), replace(attack, manner="missile"))


def test_a_held_weapon_is_offered_only_in_grips_that_there_are_hands_for():
    character = wielding("Spear", 1, "Lantern")
    character = move_item(character, named(character.gear, "Lantern").id, Spot("hand")).character
    assert list(map(as_held, attacks.wieldable(character))) == ["Spear in one hand", "Unarmed"]


@pytest.mark.parametrize(
    ("spear_hands", "knife_hands", "spear_ends"), [(1, 1, "hand"), (1, 2, "worn"), (2, 1, "worn")]
)
def test_a_draw_puts_away_what_is_held_only_if_it_must(spear_hands, knife_hands, spear_ends):
    character = wielding("Spear", spear_hands, "Knife")
    knife = replace(named(character.gear, "Knife"), hands=knife_hands)
    assert knife in attacks.wieldable(character)
    after, put_away = attacks.wielding(character, knife)
    assert named(after.gear, "Knife").hands_taken == knife_hands
    assert named(after.gear, "Spear").place == spear_ends
    assert bool(put_away) == (spear_ends == "worn")


def test_an_attack_draws_one_weapon_of_a_stack_and_takes_the_grip():
    knives = replace(ARMS["Knife in one hand"], quantity=3)
    character = replace(person(), gear=(replace(knives, place="belt"),))
    attack = replace(attack_by(character, "crowd"), item=attacks.wieldable(character)[0])
    after = played(partial(make_attack, character, attack), 20).character
    assert [(i.place, i.quantity, i.hands_taken) for i in after.gear] == [
        ("belt", 2, 0),
        ("hand", 1, 2),
    ]


def ends_of(character, attack):
    """How the real rule goes on after its d20s: to our blow, to theirs, or to nothing."""
    count = 2 if attack.manner == "duel" else 1
    ends = Counter()
    for faces in product(range(1, 21), repeat=count):
        answers = [(face,) for face in faces]
        end = run(partial(make_attack, character, attack), answers)
        if isinstance(end, Roll):
            end = run(partial(make_attack, character, attack), [*answers, (1,) * end.count])
        ends[end.title.partition(":")[0].split()[-1]] += Fraction(1, 20**count)
    return ends["won"] + ends["hit"], ends["lost"], ends["drawn"] + ends["missed"]


@pytest.mark.parametrize("manner", ["duel", "crowd", "missile"])
@pytest.mark.parametrize(
    ("modifier", "foe"),
    [
        (0, {}),
        (0, {"size": 2, "press": True, "obstacle": 7}),
        (0, {"size": -1, "arms": ARMS["Spear in one hand"], "total": 19}),
        (15, {"total": 0, "obstacle": 0}),
        (-20, {"obstacle": 25}),
    ],
)
def test_the_odds_shown_are_those_of_the_rule(manner, modifier, foe):
    character = wielding("Spear", 2, "Mail", trained=["Spear"], round=Round("bide"))
    attack = replace(attack_by(character, manner, **foe), modifier=modifier)
    odds = attack_odds(character, attack)
    assert (odds.win, odds.lose, odds.draw) == ends_of(character, attack)


@pytest.mark.parametrize(
    ("dice", "asked"),
    [
        ([8], "They rolled 8, within their total of 8."),
        ([9], "They rolled 9, over their total of 8."),
        ([9, 1], "You hit. The damage you deal is one d6, −1 for size."),
        ([8, 1], "The damage you take is one d6, +1 for size."),
    ],
)
def test_each_request_of_a_duel_says_how_it_stands(dice, asked):
    character = person("Sword")
    duel = partial(make_attack, character, attack_by(character, total=9, size=1))
    assert run(duel, [(die,) for die in dice]).detail == asked


def test_a_throw_is_told_as_one_and_has_no_other_grip():
    character = person("Spear")
    throw = attack_by(character, "missile")
    outcome = played(partial(make_attack, character, throw), 20)
    assert (outcome.title, outcome.lines[0]) == ("Throw missed", "Spear, thrown at a foe.")
    assert attacks.in_other_grip(throw) is None
