from functools import partial

import pytest

from scarbook.rules.document import storable
from scarbook.rules.nerve import rounds, skills
from scarbook.rules.nerve.character import Round, Skill
from scarbook.rules.nerve.checks import Check, chance_of, check_total, winning_faces
from scarbook.rules.nerve.harm import Hit, save_total, take_hit
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that, played
from tests.rules.nerve.people import person, rested


@pytest.mark.parametrize(("die", "won"), [(8, True), (9, False)])
def test_initiative_is_a_reflex_check_with_brawling(die, won):
    brawler = person(trained=["brawling"])
    roll = partial(rounds.roll_initiative, brawler, rounds.initiative_skills(brawler), 0)
    after = played(roll, die).character
    assert after.round == Round("initiative", won)
    assert after.skills[0].used


@pytest.mark.parametrize("modifier", [-9, 0, 30])
def test_the_chance_of_the_initiative_is_that_of_the_rule(modifier):
    tam = person(round=Round("bide"))
    shown = chance_of(winning_faces(rounds.initiative_total(tam, (), modifier).value))
    roll = partial(rounds.roll_initiative, tam, (), modifier)
    assert shown == chance_that(roll, lambda end: end.character.round.won)


def test_biding_helps_checks_and_saves_but_not_the_next_initiative():
    biding = rounds.bide(person()).character
    assert check_total(biding, Check()).value == 8
    assert save_total(biding, "fortitude").value == 9
    assert rounds.initiative_total(biding, ()).value == 5


def test_biding_lasts_until_the_next_round_the_end_of_the_fight_or_a_rest():
    biding = rounds.bide(person()).character
    for later in (
        played(partial(rounds.roll_initiative, biding, (), 0), 20).character,
        rounds.end_fight(biding).character,
        rested(biding, "wild").character,
    ):
        assert check_total(later, Check()).value == 6


def test_a_new_round_gives_both_actions_back():
    spent = rounds.having_used(rounds.bide(person()).character, "leg", "arm")
    assert spent.round == Round("bide", leg_used=True, arm_used=True)
    assert rounds.set_action(spent, "leg", False).character.round == Round("bide", arm_used=True)
    assert rounds.bide(spent).character.round == Round("bide")


def test_outside_a_fight_there_is_nothing_to_use_up_or_end():
    assert rounds.having_used(person(), "arm") == person()
    with pytest.raises(Refusal, match="not in a fight"):
        rounds.end_fight(person())


@pytest.mark.parametrize(("die", "critical"), [(7, False), (8, True)])
def test_biding_helps_the_save_against_that_rounds_injury(die, critical):
    biding = rounds.bide(person(nerve=0)).character
    assert played(partial(take_hit, biding, Hit(2)), die).character.critical == critical


@pytest.mark.parametrize("name", ["Brawling", "fray", "Soldiering"])
def test_initiative_starts_with_the_best_fighting_skill(name):
    assert rounds.initiative_skills(person(trained=["Lore", name])) == (name,)
    tam = person(skills=(Skill(1, "Brawling", 1), Skill(2, "Soldiering", 4)))
    assert rounds.initiative_skills(tam) == ("Soldiering",)


def test_initiative_then_keeps_to_what_was_last_used():
    def after(tam, *used):
        return storable(played(partial(rounds.roll_initiative, tam, used, 0), 20).character)

    tam = after(person(trained=["Soldiering", "Ambush"]), "Ambush")
    assert rounds.initiative_skills(tam) == ("Ambush",)
    assert rounds.initiative_skills(skills.correct_skill(tam, 2, 3, "Wiles").character) == (
        "Wiles",
    )
    assert rounds.initiative_skills(skills.remove_skill(tam, 2).character) == ("Soldiering",)
    assert rounds.initiative_skills(after(tam)) == ()
    assert rounds.initiative_skills(skills.train(after(person()), "Fray").character) == ("Fray",)
