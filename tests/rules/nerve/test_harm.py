from fractions import Fraction
from functools import partial
from itertools import product

import pytest
from msgspec.structs import replace

from scarbook.rules.dice import Roll, paths, run
from scarbook.rules.nerve import corrections
from scarbook.rules.nerve.character import Options, Rating
from scarbook.rules.nerve.harm import BLOWS, Hit, risks, spend_nerve, take_hit
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Refusal, plain
from tests.dice import played
from tests.rules.nerve.people import BARREL, person


def struck(character, hit, *dice):
    return played(partial(take_hit, character, hit), *dice)


def test_a_blow_to_exactly_no_nerve_scars():
    outcome = struck(person("Mail", "Light armour", nerve=5), Hit(6), 5)
    after = outcome.character
    assert (after.nerve, after.maximum_nerve.value, after.fortitude) == (0, 8, Rating(7, 5))
    assert outcome.title == "Hit for 6, edged, and scarred"
    assert [plain(line) for line in outcome.lines] == [
        "Nerve 5 → 0. Armour stopped the last 1.",
        "Scar die [5] beats passive Fortitude 3.",
        "Fortitude: active 6 → 7, passive 3 → 5. Maximum nerve is now 8.",
    ]
    (scar,) = after.scars
    assert (scar.description, scar.detail) == ("", "Day 1 · Fortitude: active 6 → 7, passive 3 → 5")


def test_a_scar_that_raises_nothing_is_recorded_and_described_later():
    rule = partial(take_hit, person(), Hit(6))
    after = played(rule, 3).character
    assert after.fortitude == Rating(6, 3)
    assert after.scars[0].detail == "Day 1 · Fortitude: no gain"
    assert corrections.describe_scar(after, 1, "A nick").character.scars[0].name == "A nick"


def test_a_scar_raises_an_injured_rating_and_its_full_value_alike():
    after = struck(person(fortitude=(6, 1, 2)), Hit(4), 6).character
    assert (after.fortitude.active, after.fortitude.full) == (6, 8)


@pytest.mark.parametrize(("strict", "faces"), [(False, (1, 2)), (True, (1,))])
def test_an_injury_lowers_the_limit_and_forces_a_save(strict, faces):
    tam = person("Light armour", fortitude=(5, 3), nerve=0, options=Options(strict_save=strict))
    assert run(partial(take_hit, tam, Hit(5))).wins == faces
    for die in range(1, 21):
        after = struck(tam, Hit(5), die).character
        assert after.critical == (die not in faces)
        assert (after.fortitude.active, load_of(after).limit.value, after.scars) == (1, 1, ())
    assert "Carrying limit 5 → 1." in struck(tam, Hit(5), 1).lines


def test_a_blow_that_armour_stops_at_no_nerve_does_nothing():
    tam = person("Light armour", nerve=0)
    outcome = struck(tam, Hit(1))
    assert outcome.character == tam
    assert outcome.lines == ("No nerve was left to take it. Armour stopped it all.",)


def test_the_encumbered_keep_their_nerve_and_are_injured():
    tam = person("Mail", replace(BARREL, quantity=2))
    assert isinstance(run(partial(take_hit, tam, Hit(5))), Roll)
    after = struck(tam, Hit(5), 1).character
    assert (after.nerve, after.fortitude.injury) == (6, 3)


def test_a_rating_at_zero_is_critical_with_no_roll():
    after = struck(person(nerve=0), Hit(50, attacked="reflex", injured="willpower")).character
    assert (after.critical, after.willpower, after.reflex) == (True, Rating(4, 1, 4), Rating(5, 2))
    assert after.maximum_nerve.value == 6


def test_a_fall_ignores_armour_and_never_scars():
    tam = person("Plate")
    assert struck(tam, Hit(6, attack=False)).character.scars == ()
    assert struck(tam, Hit(7, attack=False), 1).character.fortitude.injury == 1


@pytest.mark.parametrize(
    ("hit", "faces", "damage"),
    [
        (Hit("awkward"), (2, 5), 2),
        (Hit("serious"), (4,), 4),
        (Hit("deadly"), (2, 5), 5),
        (Hit("lethal", lethal_dice=3), (1, 2, 2), 5),
        (Hit("serious", modifier=-2), (1,), 0),
        (Hit("serious", modifier=2), (1,), 3),
    ],
)
def test_damage_by_grade(hit, faces, damage):
    assert struck(person(), hit, faces).character.nerve == 6 - damage


@pytest.mark.parametrize(("armour", "stops"), [((), 0), (("Mail", "Light armour"), 3)])
@pytest.mark.parametrize("encumbered", [False, True])
@pytest.mark.parametrize("attack", [False, True])
def test_the_whole_chain_over_all_dice(armour, stops, encumbered, attack):
    """Against a second reading of the rule, which deals the damage one point at a time."""
    for nerve, damage in product(range(0, 7, 2), range(13)):
        tam = person(*armour, *[BARREL] * 2 * encumbered, nerve=nerve)
        left, padding, injury = nerve, stops * attack, 0
        for _ in range(damage):
            if left and not encumbered:
                left -= 1
            elif padding:
                padding -= 1
            else:
                injury += 1
        rating = max(6 - injury, 0)
        ends = [
            end.character for _, end in paths(partial(take_hit, tam, Hit(damage, attack=attack)))
        ]
        assert {end.nerve for end in ends} == {left}
        if injury:
            saves = [die > rating + 1 for die in range(1, 21)] if rating else [True]
            assert [end.critical for end in ends] == saves
            assert {(end.fortitude.active, end.scars) for end in ends} == {(rating, ())}
        elif attack and nerve and not left:
            ratings = [(end.fortitude.active, end.fortitude.passive) for end in ends]
            assert ratings == [(6, 3)] * 3 + [(6, 4), (7, 5), (7, 6)]
            assert [end.maximum_nerve.value for end in ends] == [6, 6, 6, 7, 8, 9]
            assert all(len(end.scars) == 1 and not end.critical for end in ends)
        else:
            assert ends == [tam.with_nerve(left)]


@pytest.mark.parametrize("damage", [*BLOWS, 2, 3, 7])
@pytest.mark.parametrize(("modifier", "injured"), [(0, None), (-1, "willpower")])
def test_the_risks_shown_are_those_of_the_rule(damage, modifier, injured):
    tam = person("Light armour", nerve=2)
    hit = Hit(damage, modifier=modifier, injured=injured)
    ends = [(chance, end.character) for chance, end in paths(partial(take_hit, tam, hit))]
    shown = risks(tam, hit)
    assert shown.scar == sum((chance for chance, end in ends if end.scars), Fraction(0))
    assert shown.injury == sum(chance for chance, end in ends if end.injured)
    assert shown.critical == sum(chance for chance, end in ends if end.critical)


def test_a_lie_spends_nerve_and_never_scars():
    outcome = spend_nerve(person(nerve=1), 1, "told a lie")
    assert (outcome.title, outcome.lines) == ("Told a lie", ("Nerve 1 → 0",))
    assert (outcome.character.scars, outcome.character.lost_today) == ((), 1)


@pytest.mark.parametrize(
    ("tam", "reason"),
    [(person(nerve=1), "costs 2 nerve, and Tam has 1"), (person(BARREL, BARREL), "encumbered")],
)
def test_a_cost_that_cannot_be_paid_in_full_is_refused(tam, reason):
    with pytest.raises(Refusal, match=reason):
        spend_nerve(tam, 2)
