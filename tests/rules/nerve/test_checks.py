from fractions import Fraction
from functools import partial

import pytest

from scarbook.rules.dice import run
from scarbook.rules.nerve.character import Round
from scarbook.rules.nerve.checks import (
    Check,
    chance_of,
    check_total,
    make_check,
    opposed_odds,
    winning_faces,
)
from scarbook.rules.outcome import Refusal, plain
from tests.dice import chance_that, played
from tests.rules.nerve.people import named, person


def chance_to_end(word, character, check):
    return chance_that(partial(make_check, character, check), lambda end: end.title.endswith(word))


def test_total_8_against_obstacle_2():
    rule = partial(make_check, person(trained=["Climbing"]), Check("reflex", ("Climbing",), 0, 2))
    assert run(rule).wins == (3, 4, 5, 6, 7, 8)
    assert chance_of(winning_faces(8, 2)) == Fraction(3, 10)
    assert played(rule, 3).title == "Climbing check passed"
    assert played(rule, 2).title == "Climbing check failed"


def test_the_total_adds_injury_every_skill_once_the_modifier_and_biding():
    tam = person(fortitude=(6, 3, 2), trained=["Spear", "Lore"], round=Round("bide"))
    total = check_total(tam, Check(skills=("Spear", "lore", "SPEAR"), modifier=-1))
    assert total.why == "Total 11 = Fortitude 4 + Spear 3 + Lore 3 − modifier 1 + biding 2"


def test_an_attempt_names_a_new_skill_and_marks_it():
    outcome = played(partial(make_check, person(), Check(skills=("Swimming",))), 14)
    assert (
        plain(outcome.lines[0])
        == "Rolled [14], needed 1 to 6. Swimming may improve when the adventure ends."
    )
    swimming = named(outcome.character.skills, "Swimming")
    assert (swimming.rank, swimming.used) == (0, True)


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(Refusal, match="A d20 has no 21"):
        played(partial(make_check, person(), Check()), 21)


@pytest.mark.parametrize(
    ("theirs", "ours", "end"),
    [
        (10, 1, "won"),
        (3, 4, "won"),
        (4, 3, "lost"),
        (4, 7, "lost"),
        (4, 4, "drawn"),
        (10, 7, "drawn"),
    ],
)
def test_an_opposed_check(theirs, ours, end):
    outcome = played(partial(make_check, person(), Check(opponent=9)), theirs, ours)
    assert outcome.title == f"Fortitude check {end}"


@pytest.mark.parametrize("modifier", [-9, -5, 0, 14, 20])
@pytest.mark.parametrize("obstacle", [0, 2, 6, 25])
def test_the_chance_shown_is_that_of_the_rule(modifier, obstacle):
    tam, check = person(), Check(modifier=modifier, obstacle=obstacle)
    shown = chance_of(winning_faces(check_total(tam, check).value, obstacle))
    assert shown == chance_to_end("passed", tam, check)


@pytest.mark.parametrize(("modifier", "opponent"), [(0, 0), (0, 9), (-6, 4), (17, 22)])
def test_the_opposed_odds_shown_are_those_of_the_rule(modifier, opponent):
    tam, check = person(), Check(modifier=modifier, opponent=opponent)
    odds = opposed_odds(6 + modifier, opponent)
    assert [odds.win, odds.lose, odds.draw] == [
        chance_to_end(word, tam, check) for word in ("won", "lost", "drawn")
    ]
    rule = partial(make_check, tam, check)
    for theirs in range(1, 21):
        wins = [die for die in range(1, 21) if played(rule, theirs, die).title.endswith("won")]
        assert list(run(rule, [(theirs,)]).wins) == wins
