import pytest

from scarbook.rules.document import storable
from scarbook.rules.nerve.character import Rating
from scarbook.rules.nerve.corrections import NUMBERS, Number, correct, dress, set_option
from scarbook.rules.nerve.rest import forecast
from scarbook.rules.outcome import Refusal
from tests.rules.nerve.people import person


def worn_out():
    hurt = Rating(6, 3, injury=2, dressed=True, nights=3)
    return person(reflex=hurt, willpower=hurt, nerve=9).rated("fortitude", hurt).with_nerve(4)


@pytest.mark.parametrize("number", NUMBERS, ids=lambda number: number.name)
def test_every_stored_number_can_be_set_to_either_bound_and_no_further(number):
    tam = worn_out()
    least, most = number.bounds(tam)
    for value in {least, most} - {number.value(tam)}:
        outcome = correct(tam, {number: value})
        assert number.value(storable(outcome.character)) == value
        assert f"{number.name} {number.value(tam)} → {value:,}" in outcome.lines
    for value in (least - 1, most + 1):
        with pytest.raises(Refusal, match=number.name):
            correct(tam, {number: value})


def test_a_lower_passive_rating_takes_nerve_down_with_it():
    outcome = correct(person(), {Number("passive", "fortitude"): 1})
    assert outcome.lines == ("Passive Fortitude 3 → 1", "Nerve 6 → 4")


def test_nerve_lowered_by_hand_counts_as_lost_and_leaves_no_scar():
    tam = correct(person(), {Number("nerve"): 0}).character
    assert (forecast(tam, "break").regained, tam.scars) == (1, ())


def test_numbers_set_together_take_each_other_into_account():
    tam = correct(person(), {Number("nerve"): 9, Number("passive", "reflex"): 5}).character
    assert (tam.nerve, tam.maximum_nerve.value) == (9, 9)


def test_only_an_injury_can_be_dressed():
    with pytest.raises(Refusal, match="no injury"):
        dress(person(), "reflex", True)


def test_an_option_tells_what_it_changed():
    outcome = set_option(person("Plate", fortitude=(6, 3, 5)), "full_limit", True)
    assert outcome.lines[-1] == "Carrying limit 1 → 6. No longer strained, with 2 of 6 burdens."
