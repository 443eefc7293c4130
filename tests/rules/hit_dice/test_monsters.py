import pytest

from scarbook.rules.hit_dice.monsters import (
    converted_hd,
    monster_dice,
    read_hit_dice,
)
from scarbook.rules.outcome import Refusal

CONVERTED = {
    "1": (1, 2),
    "1+1": (1, 2),
    "2": (2, 3),
    "2+1": (3, 3),
    "5": (8, 8),
    "7+2": (13, 11),
    "1-1": (1, 2),
    "1–1": (1, 2),
    "2 − 1": (2, 3),
    "½": (1, 1),
    "1/2": (1, 1),
    "0.5": (1, 1),
    "3*": (4, 5),
    "6+3**": (11, 9),
    "4*+1": (7, 6),
    " HD 4 + 1* (19hp) ": (7, 6),
    "1/2 (1d4 hit points) *": (1, 1),
    "3 (13hp)**": (4, 5),
    "4 [18 hp] + 1": (7, 6),
    "2 (2d8 (9) hp)": (2, 3),
    "1 hp": (1, 1),
    "1d4 hit points": (1, 1),
    "1-4 hp": (1, 1),
    "９ HD": (16, 14),
}


@pytest.mark.parametrize(("typed", "hd"), CONVERTED.items())
def test_hit_dice_as_books_print_them(typed, hd):
    printed = read_hit_dice(typed)
    assert (converted_hd(printed), converted_hd(printed, slower=True)) == hd


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "are needed"),
        ("ogre", "is not B/X Hit Dice"),
        ("-3", "is not B/X Hit Dice"),
        ("5-12", "is a range"),
        ("3 to 7", "is a range"),
        ("3 (13hp) to 7 (31hp)", "is a range"),
        ("3+1 to 5+1", "is a range"),
        ("3 (13hp) or 5 (22hp)", "Which is this monster: 3 or 5"),
        ("3* (or 5*)", "Which is this monster: 3 or 5"),
        ("6, 8, or 10**", "Which is this monster: 6, 8 or 10"),
        ("3/4/5", "Which is this monster: 3, 4 or 5"),
        ("½ or 1", "Which is this monster: 1/2 or 1"),
        ("101", "to 100"),
        ("9" * 5000, "at most 200"),
    ],
)
def test_other_text_is_refused_with_the_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_hit_dice(typed)


def test_attack_dice_by_hd():
    assert [monster_dice(hd) for hd in (1, 6, 7, 13, 14, 20, 21, 99)] == [1, 1, 2, 2, 3, 3, 4, 4]
