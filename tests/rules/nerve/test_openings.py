import pytest

from scarbook.rules.nerve.character import Round
from scarbook.rules.nerve.openings import leave_opening, menaces, threat_of
from scarbook.rules.nerve.opponent import ARMS, Opponent
from scarbook.rules.outcome import Refusal
from tests.rules.nerve.people import BARREL, person

MOB = {"large": 1, "armed": 2, "unarmed": 4, "small": 8}


@pytest.mark.parametrize(
    ("size", "arms", "to_the_armed", "to_the_unarmed"),
    [
        (1, "Unarmed", True, True),
        (0, "Sword", False, True),
        (0, "Teeth and claws", False, True),
        (0, "Unarmed", False, False),
        (-1, "Sword", False, False),
    ],
)
def test_who_menaces(size, arms, to_the_armed, to_the_unarmed):
    threat = threat_of(Opponent(size=size, arms=ARMS[arms]))
    assert (menaces(threat, True), menaces(threat, False)) == (to_the_armed, to_the_unarmed)


@pytest.mark.parametrize(("armed", "left"), [(True, 2), (False, 0)])
def test_each_menacing_foe_costs_one_nerve_and_never_a_scar(armed, left):
    after = leave_opening(person(nerve=3), "shoot", MOB, armed).character
    assert (after.nerve, after.scars) == (left, ())


def test_a_cost_that_cannot_be_paid_is_refused():
    with pytest.raises(Refusal, match="costs 3 nerve"):
        leave_opening(person(nerve=2), "trick", MOB, False)
    with pytest.raises(Refusal, match="encumbered"):
        leave_opening(person(BARREL, BARREL), "trick", MOB, True)


def test_with_no_menace_it_is_free_even_with_no_nerve():
    outcome = leave_opening(person(nerve=0), "withdraw", {"armed": 2, "large": 0}, True)
    assert outcome.lines == (
        "2 armed foes, and you are armed too: no menace.",
        "It costs no nerve.",
    )


@pytest.mark.parametrize(
    ("deed", "leg", "arm"),
    [("withdraw", True, False), ("spell", True, True), ("shoot", False, False)],
)
def test_withdrawing_takes_the_leg_action_and_a_spell_both(deed, leg, arm):
    after = leave_opening(person(round=Round("bide")), deed, MOB, True).character
    assert (after.round.leg_used, after.round.arm_used) == (leg, arm)
