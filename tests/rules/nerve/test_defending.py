from fractions import Fraction
from functools import partial

import pytest

from scarbook.rules.dice import paths
from scarbook.rules.nerve.checks import chance_of
from scarbook.rules.nerve.defending import defence_risks, defend, striking_faces
from scarbook.rules.nerve.opponent import ARMS, Opponent, size_words
from tests.dice import played
from tests.rules.nerve.people import BARREL, person


@pytest.mark.parametrize(
    ("gear", "foe", "faces"),
    [
        ((), Opponent(), range(4, 9)),
        (("Light armour",), Opponent(), range(4, 9)),
        (("Plate", "Hard helmet"), Opponent(), range(8, 9)),
        ((), Opponent(attacks="reflex"), range(3, 9)),
        ((), Opponent(size=2), range(4, 7)),
        ((), Opponent(size=-1, arms=ARMS["Spear in one hand"]), range(4, 10)),
    ],
)
def test_the_foe_must_beat_the_obstacle_within_its_total(gear, foe, faces):
    assert striking_faces(person(*gear), foe) == faces


def test_a_miss_changes_nothing_and_a_hit_goes_on_to_the_blow():
    attacked = partial(defend, person(), Opponent(size=1), None)
    assert played(attacked, 3).character == person()
    hit = played(attacked, 4, 2)
    assert (hit.title, hit.character.nerve) == ("Hit for 3, edged", 3)


@pytest.mark.parametrize(
    ("gear", "foe", "blow"),
    [
        (("Hard helmet",), Opponent(arms=ARMS["Mace"]), "deadly"),
        (("Light armour",), Opponent(arms=ARMS["Mace"]), "serious"),
        ((), Opponent(arms=ARMS["Maul in two hands"], press=True), "serious"),
        ((), Opponent(arms=ARMS["Teeth and claws"], blow="lethal"), "lethal"),
    ],
)
def test_the_foes_blow_follows_its_weapon(gear, foe, blow):
    assert foe.hit_on(person(*gear)).damage == blow


@pytest.mark.parametrize(
    ("character", "foe"),
    [
        (person("Mail", nerve=2), Opponent(total=6)),
        (person(BARREL, BARREL), Opponent(total=4, size=-1)),
        (person(), Opponent(total=5, size=1, arms=ARMS["Dirk in two hands"])),
    ],
)
def test_the_odds_shown_are_those_of_the_rule(character, foe):
    ends = list(paths(partial(defend, character, foe, None)))

    def chance(happens):
        return sum((share for share, end in ends if happens(end)), Fraction(0))

    risks = defence_risks(character, foe, None)
    assert chance_of(striking_faces(character, foe)) == chance(lambda e: "Hit" in e.title)
    assert risks.injury == chance(lambda end: end.character.injured)
    assert risks.scar == chance(lambda end: end.character.scars)
    assert risks.critical == chance(lambda end: end.character.critical)


def test_sizes_in_words():
    assert [size_words(size) for size in (-3, -1, 0, 2)] == [
        "1/8 of your size",
        "Half your size",
        "About your size",
        "4 times your size",
    ]


@pytest.mark.parametrize(("physical", "injury"), [(None, 3), (True, 1)])
def test_armour_stops_none_of_an_attack_that_is_not_physical(physical, injury):
    foe = Opponent(attacks="willpower", physical=physical)
    after = played(partial(defend, person("Plate", nerve=0), foe, None), 8, 3, 1).character
    assert after.willpower.injury == injury
