from collections import Counter
from fractions import Fraction

import pytest

from scarbook.rules.dice import paths
from scarbook.rules.expression import read_expression
from scarbook.rules.outcome import Refusal, plain
from tests.dice import played

SPELLINGS = {
    "2d8": ("2D8", " 2 d 8 ", "２d８", "/roll 2d8", "/r 2d8", "roll 2d8.", "(2d8)", "2d8s"),
    "1d100": ("d100", "D%", "d00"),
    "3d6+1": ("3d6 + 1", "1+3d6", "3d6+2-1"),
    "1d4−1": ("1d4-1", "d4 – 1"),
    "3d6×10": ("3d6x10", "3d6 X 10", "3d6*10", "10 × 3d6"),
    "1d6×1000": ("1d6 × 1,000",),
    "(1d4+1)×10": ("(1d4 + 1) x 10", "10*(d4+1)"),
    "4d6kh3": ("4d6k3", "4d6dl1", "4d6d1", "4d6 drop lowest", "4d6, keep the 3 highest"),
    "2d20kl1": ("2d20kl", "2d20dh1", "2d20 keep worst"),
    "1d8+2d6−1d4+3": ("d8 + 3 + 2d6 - d4",),
    "7": ("3+4",),
}


@pytest.mark.parametrize("written", SPELLINGS)
def test_the_usual_spellings_are_one_roll(written):
    assert str(read_expression(written)) == written
    assert {str(read_expression(each)) for each in SPELLINGS[written]} == {written}


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "Type the dice"),
        ("fireball", "is not a roll"),
        ("2d6+", "is not a roll"),
        ("2d6!", "is not a roll"),
        ("2d6 1", "needs a sign"),
        ("1d4+1x10", r"type \(1d4\+1\)×10"),
        ("0d6", "at least one die"),
        ("d1", "from 2 to 1,000 sides"),
        ("101d6", "at most 100 dice, and this has 101"),
        ("60d6+60d8", "at most 100 dice"),
        ("999999999999d6", "at most 100 dice"),
        ("4d6kh5", "cannot keep 5"),
        ("4d6dl4", "cannot drop 4"),
        ("d6x0", "from 1 to"),
        ("9" * 5000, "too long"),
    ],
)
def test_a_refusal_names_its_cause(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_expression(typed)


@pytest.mark.parametrize(
    "typed",
    ["d100", "2d8", "3d6+1", "3d6×10", "4d6kh3", "5d4kl2", "2d20kh1", "(d6-2d4x3+1)x5", "5"],
)
def test_the_distribution_is_the_enumeration_of_the_roll(typed):
    expression, chances = read_expression(typed), Counter()
    for chance, result in paths(lambda dice: expression.roll(dice, "Luck")):
        chances[result.total] += chance
    spread = expression.distribution()
    assert {total: spread.chance(total) for total in spread.totals} == chances
    assert (expression.least, expression.most) == (min(chances), max(chances))
    assert spread.mean == sum(total * chance for total, chance in chances.items())


def test_a_hundred_dice_have_odds_unless_they_would_take_too_long():
    assert read_expression("100d100").distribution().at_least(10_000) == Fraction(1, 100**100)
    assert sum(read_expression("100d6kh50").distribution().ways) == 6**100
    assert read_expression("100d1000kh50").distribution() is None


@pytest.mark.parametrize(
    ("typed", "faces", "line"),
    [
        ("d20", [17], "Rolled [17]."),
        ("2d6-9", [(4, 2)], "Rolled [4][2] − 9 = −3."),
        ("4d6kh3", [(3, 1, 6, 3)], "Rolled [3][6][3] (dropped [1]) = 12."),
        ("(d4+d6+1)x1000", [2, 5], "Rolled ([2] + [5] + 1) × 1,000 = 8,000."),
    ],
)
def test_a_roll_shows_its_working(typed, faces, line):
    result = played(lambda dice: read_expression(typed).roll(dice, "Luck"), *faces)
    assert plain(result.line()) == line


def test_dice_for_each_level():
    assert str(read_expression("1d6+1").repeated(3)) == "3d6+3"
    with pytest.raises(Refusal, match="at most 100 dice"):
        read_expression("10d6").repeated(11)
