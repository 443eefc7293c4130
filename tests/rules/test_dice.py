from fractions import Fraction

import pytest

from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Choice, Roll, paths, roll_on, run
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that


def six_again(dice):
    first = dice.one("First")
    if first == 6 and dice.choose("Again?", ["Yes", "No"]) == 0:
        return first + dice.one("Second")
    return first


def test_a_rule_asks_for_each_die_only_when_it_needs_it():
    assert run(six_again) == Roll("First")
    assert run(six_again, [(3,)]) == 3
    assert run(six_again, [(6,)]) == Choice("Again?", ("Yes", "No"))
    assert run(six_again, [(6,), 0]) == Roll("Second")
    assert run(six_again, [(6,), 0, (2,)]) == 8


@pytest.mark.parametrize(
    ("faces", "cause"), [((7,), "A d6 has no 7"), ((0,), "no 0"), ((1, 2), "one die, not 2")]
)
def test_dice_that_cannot_have_been_rolled_are_refused(faces, cause):
    with pytest.raises(Refusal, match=cause):
        run(six_again, [faces])


def test_the_paths_cover_every_fall_of_the_dice():
    assert sum(chance for chance, _ in paths(six_again)) == 1
    assert chance_that(six_again, lambda total: total > 9) == Fraction(3, 36)


def test_a_derived_number_explains_itself():
    obstacle = Derived("Obstacle", (Term("passive Fortitude", 5), Term("helmet", 1)))
    assert obstacle.why == "Obstacle 6 = passive Fortitude 5 + helmet 1"
    cursed = Derived("AC", (Term("base", 4), Term("curse", -9)), least=1)
    assert cursed.why == "AC 1 = base 4 − curse 9, but never below 1"


def test_rolling_on_keeps_the_answers_so_far_and_stops_at_a_choice():
    def rule(dice):
        return dice.one("A"), dice.one("B"), dice.choose("C", "xy"), dice.one("D")

    steps = [(run(rule), (6,))]
    choice = roll_on(rule, steps, lambda _: 1)
    assert (choice.purpose, [answer for _, answer in steps]) == ("C", [(6,), (2,)])
    assert roll_on(rule, [*steps, (choice, 1)], lambda _: 2) == (6, 2, 1, 3)
