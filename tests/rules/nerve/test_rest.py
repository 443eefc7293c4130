from functools import partial

import pytest
from msgspec.structs import replace

from scarbook.rules.nerve.character import Rating, Round
from scarbook.rules.nerve.corrections import dress
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.nerve.rest import RESTS, forecast, outlook, rest_party
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.nerve.people import aldith, person, rested


def wounded(character, points=1):
    return played(partial(take_hit, character.with_nerve(0), Hit(points)), 1).character


def nights_with_a_save(character, nights):
    saves = []
    for night in range(1, nights + 1):
        due = forecast(character, "wild").saves
        character = rested(character, "wild", *[1] * len(due)).character
        saves += [night] * len(due)
    return saves


def test_each_rest_returns_what_it_forecast():
    tam, seen = person(fortitude=(7, 5)).with_nerve(3), []
    for rest in ("break", "break", "wild", "wild", "safe"):
        expected, outcome = forecast(tam, rest), rested(tam, rest)
        assert outcome.character.nerve == tam.nerve + expected.regained
        assert expected.regained or outcome.lines[0] == expected.why
        tam = outcome.character
        seen.append(tam.nerve)
    assert (seen, tam.day) == ([4, 4, 6, 6, 8], 4)


def test_what_a_break_returns_is_not_returned_again_at_night():
    tam = rested(person().with_nerve(4), "break").character
    assert forecast(tam, "wild").regained == 1


def test_the_outlook():
    assert outlook(aldith()) == "A night in the wild restores 2 nerve"
    assert outlook(person()) == "Full. Hits wear it down before they injure"


def test_strain_refuses_a_break_but_not_a_night():
    tam = person("Plate", fortitude=(1, 3)).with_nerve(2)
    with pytest.raises(Refusal, match="Strained, carrying 2 of 1 burdens"):
        rested(tam, "break")
    assert rested(tam, "wild").character.nerve == 4


@pytest.mark.parametrize("rest", RESTS)
def test_a_rest_ends_the_round(rest):
    assert rested(person(round=Round("bide")), rest).character.round is None


def test_an_undressed_injury_forces_a_save_every_other_night():
    tam = wounded(person())
    assert nights_with_a_save(tam, 6) == [2, 4, 6]
    assert nights_with_a_save(dress(tam, "fortitude", True).character, 6) == []
    failed = rested(rested(tam, "safe").character, "safe", 7)
    assert (failed.character.critical, failed.tone) == (True, "harm")


def test_a_new_injury_restarts_the_count_only_under_a_dressing():
    tam = rested(wounded(person()), "wild").character
    assert nights_with_a_save(wounded(tam), 3) == [1, 3]
    assert nights_with_a_save(wounded(dress(tam, "fortitude", True).character), 3) == [2]


def test_each_injured_rating_above_zero_saves():
    tam = person(fortitude=(6, 3, 6), reflex=Rating(5, 2, 1), willpower=Rating(4, 1, 1))
    assert nights_with_a_save(tam, 2) == [2, 2]


def test_a_long_recovery_heals_all_or_some_and_rolls_no_save():
    tam = replace(rested(wounded(person(), 3), "wild").character, critical=True)
    whole = rested(tam, "recovery").character
    assert (whole.fortitude, whole.critical, whole.nerve) == (Rating(6, 3), False, 6)
    partly = rested(tam, "recovery", fortitude=2).character
    assert (partly.fortitude.active, partly.critical) == (5, True)
    with pytest.raises(Refusal, match="from 0 to 3"):
        rested(tam, "recovery", fortitude=4)


def test_one_strained_member_does_not_stop_the_party_resting():
    laden, light = person("Plate", fortitude=(1, 3)).with_nerve(2), person().with_nerve(2)
    first, second = played(partial(rest_party, (laden, light), "break")).outcomes
    assert (first.character, second.character.nerve) == (laden, 3)
    assert "Strained" in first.lines[0]


@pytest.mark.parametrize(
    ("rest", "lost", "why"),
    [
        ("wild", 1, "Restores the 1 nerve lost today."),
        ("wild", 3, "Restores 2 of the 3 nerve lost today."),
        ("break", 1, "Restores the 1 nerve lost since the last break."),
    ],
)
def test_a_rest_never_promises_more_than_was_lost(rest, lost, why):
    assert forecast(person().with_nerve(6 - lost), rest).why == why
