import pytest

from scarbook.rules.dice import paths
from scarbook.rules.hit_dice.monsters import (
    Monster,
    converted_hd,
    monster_attacks,
    monster_dice,
    monster_save,
    monster_strikes,
    read_hit_dice,
)
from scarbook.rules.hit_dice.odds import volley_odds
from scarbook.rules.hit_dice.strikes import Guard
from scarbook.rules.outcome import Refusal
from tests.dice import played
from tests.rules.hit_dice.people import made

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


def test_each_attack_rolls_the_dice_and_a_lesser_one_rolls_one():
    trow, troll = made(), Monster(11, (3, 3), lesser_attacks=(1,))
    rolled = played(lambda dice: monster_attacks(trow, troll, 5, dice), (6, 5), (4, 1), 6)
    assert (rolled.title, rolled.character) == ("Monster's attack: 5 HD", trow)


def test_each_attack_has_its_own_critical():
    bear = Monster(5, (1, 3), lesser_attacks=(2, 4))
    rolled = played(lambda dice: monster_attacks(made(), bear, 5, dice), 6, 6, 6, 6)
    assert rolled.title == "Monster's attack: 10 HD"


def test_the_odds_of_several_attacks_are_those_of_the_rule():
    trow, ogre = made(), Monster(8, (3,), lesser_attacks=(2,))
    ends = paths(lambda dice: monster_attacks(trow, ogre, 5, dice))
    taken = [
        (chance, int(end.title.split()[-2])) for chance, end in ends if "missed" not in end.title
    ]
    odds = volley_odds(monster_strikes(trow, ogre), Guard(5))
    assert odds.hurts == sum(chance for chance, _ in taken)
    assert odds.damage == sum(chance * damage for chance, damage in taken)


def test_a_monster_with_save_dice():
    saved = played(lambda dice: monster_save(made(), 8, 2, dice), (4, 2))
    assert saved.title == "Monster's save: unconscious"
