import random

import pytest

from scarbook.rules.dice import throw
from scarbook.rules.document import storable
from scarbook.rules.nerve.character import Rating
from scarbook.rules.nerve.creation import create, random_character
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Refusal, plain
from tests.rules.nerve.people import WORKED_DICE


def test_nine_dice_make_the_ratings():
    outcome = create("Tam", WORKED_DICE, skills=["Lore", " lore", ""])
    tam = outcome.character
    assert ([(rating.active, rating.passive) for rating in tam.ratings.values()], tam.nerve) == (
        [(6, 3), (5, 2), (4, 1)],
        6,
    )
    assert [skill.rank for skill in tam.skills] == [3]
    assert plain(outcome.lines[0]) == "Fortitude: active 6, passive 3 [6][4][3]"


def test_a_paper_character_keeps_its_ratings():
    assert create("Tam", [Rating(11, 6), Rating(2, 4), Rating(5, 1)]).character.nerve == 11


def test_a_name_is_needed():
    with pytest.raises(Refusal, match="Type a name"):
        create("  ", WORKED_DICE)


@pytest.mark.parametrize(
    "below", [lambda n: 0, lambda n: n - 1, *(random.Random(seed).randrange for seed in range(25))]
)
def test_a_random_character_is_armed_and_skilled_but_never_strained(below):
    tam = storable(throw(random_character, below).character)
    assert not load_of(tam).strained
    assert len(tam.skills) == 3
    assert any(item.weapon and item.place == "hand" for item in tam.gear)
    assert all(item.place != "down" for item in tam.gear)
    assert "Archery" not in [skill.name for skill in tam.skills]
