from collections import Counter
from fractions import Fraction

import pytest

from scarbook.rules.dice import paths
from scarbook.rules.hit_dice import corrections, harm, party, rest, saves, spells
from scarbook.rules.hit_dice.chances import best_reaches
from scarbook.rules.hit_dice.corrections import health
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that, played
from tests.rules.hit_dice.people import learn, made


def felled(character):
    return lambda dice: harm.take_damage(character, 50, "other", harm.Threat(), dice)


def test_two_save_dice_at_0_hd():
    hobbit, ends = made("Hobbit"), Counter()
    for chance, end in paths(felled(hobbit)):
        ends[health(end.character), end.character.hd] += chance * 36
    assert ends == {("well", 1): 11, ("wounded", 1): 9, ("unconscious", 0): 7, ("dead", 0): 9}
    assert [chance * 36 for chance in saves.fate_odds(hobbit).values()] == [11, 9, 7, 9]


def test_the_wounded_die_at_the_next_drop():
    wounded = played(felled(made()), 5).character
    assert played(felled(wounded)).character.standing == "dead"
    assert saves.fate_odds(wounded)["dead"] == 1


def test_the_unconscious_must_be_tended_or_healed():
    down = played(felled(made("Trow", 2)), 4).character
    for action in (lambda: rest.rest(down, 1), lambda: played(felled(down))):
        with pytest.raises(Refusal, match="unconscious"):
            action()
    ends = (rest.tend(down).character, rest.heal(down, 9).character)
    assert [(c.hd, health(c)) for c in ends] == [(1, "wounded"), (4, "wounded")]


def test_the_dead_are_not_healed_but_can_be_corrected():
    dead = played(felled(made()), 3).character
    with pytest.raises(Refusal, match="is dead"):
        rest.heal(dead, 1)
    back = corrections.set_health(dead, "well").character
    assert (back.standing, back.hd) == ("active", 1)


def test_one_put_on_0_hd_by_hand_can_save():
    down = corrections.set_hd(made(), 0).character
    assert played(lambda dice: saves.save_at_zero(down, dice), 6).character.hd == 1
    with pytest.raises(Refusal):
        played(lambda dice: saves.save_at_zero(made(), dice))


def test_a_wound_clears_when_a_days_rest_ends_at_full_hd():
    wounded = played(felled(made("Trow", 2)), 5).character
    after = [rest.rest(wounded, days).character for days in (0, 1, 2, 3, 30)]
    assert [c.hd for c in after] == [1, 2, 3, 4, 4]
    assert [c.wounded for c in after] == [True, True, True, False, False]
    healed = rest.heal(wounded, 3).character
    assert [rest.rest(healed, days).character.wounded for days in (0, 1)] == [True, False]


@pytest.mark.parametrize(("level", "count"), [(1, 2), (4, 3)])
@pytest.mark.parametrize(("hard", "needs"), [(False, 5), (True, 6)])
def test_the_chance_of_a_save(level, count, hard, needs):
    hobbit = made("Hobbit", level)
    made_it = chance_that(lambda d: saves.save(hobbit, hard, d), lambda end: end.tone == "good")
    assert made_it == best_reaches(count, needs)


@pytest.mark.parametrize(
    ("damage", "answers", "left"),
    [(5, [6], 4), (5, [5], 1), (5, [4], 1), (9, [5], 1), (20, [6], 1), (1, [6], 6), (6, [4, 4], 0)],
)
def test_breath(damage, answers, left):
    trow = made("Trow", 3)
    assert played(lambda d: saves.breath_save(trow, damage, d), *answers).character.hd == left


def test_a_party_rests_as_it_was_shown_and_passes_over_the_fallen():
    hurt = corrections.set_hd(made("Trow", 3), 2).character
    wizard = spells.prepare(learn(made("Wizard"), "Sleep", 1).character, 1).character
    members = [hurt, spells.spend(wizard, 1).character, played(felled(made()), 4).character]
    *shown, refusal = party.rest_results(members, 2)
    assert party.rest_party(members, 2).outcomes == tuple(shown)
    assert (shown[0].character.hd, shown[1].character) == (4, wizard)
    assert "needs tending" in str(refusal)


def test_initiative_goes_by_maximum_hd_barring_surprise():
    members = [made("Wizard"), corrections.set_hd(made("Trow", 3, perk=["sword"]), 1).character]
    assert [party.first_side(members, hd)[0] for hd in (6, 7, 8)] == ["party", None, "foes"]
    assert party.first_side(members, 20, "foes")[0] == "party"
    assert party.first_side(members, 1, "party")[0] == "foes"
    won = chance_that(
        lambda dice: party.initiative(members, 7, None, dice),
        lambda end: "party acts first" in end.outcomes[0].title,
    )
    assert won == party.TIE_WON == Fraction(5, 12)
