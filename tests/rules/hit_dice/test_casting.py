from collections import Counter

import pytest
from msgspec.structs import replace

from scarbook.rules.dice import paths
from scarbook.rules.document import storable
from scarbook.rules.hit_dice import casting, spells
from scarbook.rules.hit_dice.character import Span, Spell
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.spell_list import learn_several
from scarbook.rules.loyalty import loyalty
from scarbook.rules.outcome import Refusal, plain
from scarbook.rules.powers import Amount, Duration, Effect, Power
from tests.dice import played
from tests.rules.hit_dice.people import made, spell

WARD = Spell(1, "Ward", lasts=Span(0, "1d4", 1), power=Power((Effect("armour_class", 1),)))


def caster(*known, level=5):
    book = [spell(each) if isinstance(each, str) else each for each in known]
    wizard = replace(made("Wizard", level, name="Orrin"), id="orrin")
    return learn_several(wizard, book, prepare=True).character


def cast(wizard, *answers, **target):
    return played(lambda dice: casting.cast(wizard, 1, dice, **target), *answers)


def test_a_fire_ball_that_rolls_17_takes_6_hd():
    outcome = cast(caster("Fire Ball"), (6, 5, 3, 2, 1))
    assert outcome.title == "Casting Fire Ball: 6 damage"
    assert "Half on a save: 3." in outcome.lines
    assert outcome.character.spells[0].spent == 1


def test_dice_go_by_caster_level_and_not_by_level():
    elf = made("Elf", 9, magic=True)
    elf = learn_several(elf, [spell("Fire Ball")], prepare=True).character
    assert cast(elf, (1,) * 6).title == "Casting Fire Ball: 2 damage"


@pytest.mark.parametrize(("level", "darts"), [(5, 1), (6, 3), (10, 3), (11, 5)])
def test_magic_missile_gains_darts(level, darts):
    wizard = storable(caster("Magic Missile", level=level))
    assert cast(wizard, (2,) * darts).title == f"Casting Magic Missile: {darts} damage"
    assert sum(casting.results(wizard, wizard.spells[0]).values()) == 1


def test_a_duration_is_worked_out():
    assert "It lasts 11 turns." in cast(caster("Light")).lines
    assert plain(cast(caster("Fly"), 2).lines[0]) == "It lasts 7 turns: [2], and 5 more."
    sleep = cast(caster("Sleep"), (8, 1), (1, 2, 3, 4))
    assert sleep.title == "Casting Sleep: 9"
    assert plain(sleep.lines[1]) == "It lasts 10 turns: [1][2][3][4] = 10."


def test_healing_lands_on_the_caster_a_friend_or_paper():
    wizard = replace(caster("Cure Light Wounds"), hd=1)
    friend = replace(made(), id="seo", hd=0, unconscious=True)
    assert cast(wizard, 4).character.hd == 3
    mine, theirs = (each.character for each in cast(wizard, 1, friend=friend).outcomes)
    assert (mine.hd, mine.spells[0].spent, theirs.hd, theirs.unconscious) == (1, 1, 1, False)
    elsewhere = cast(wizard, 6, on_paper=True)
    assert (elsewhere.title, elsewhere.character.hd) == (
        "Casting Cure Light Wounds: 2 HD",
        1,
    )


def test_effects_start_when_cast_and_last_as_rolled():
    wizard = caster(WARD)
    after = storable(cast(wizard, 3).character)
    assert armour_class(after).value == armour_class(wizard).value + 1
    assert after.traits[0].running == Duration(8, "turns")
    with pytest.raises(Refusal, match="must last"):
        storable(caster(replace(WARD, lasts=Span(words="permanent"))))


@pytest.mark.parametrize(
    "amount",
    [
        spell("Cure Serious Wounds").power.amount,
        spell("Fire Ball").power.amount,
        spell("Sleep").power.amount,
        Amount("1d4-2", per_level=True),
    ],
)
def test_the_odds_are_those_of_the_rule(amount):
    wizard = caster(Spell(1, "Test", power=Power(amount=amount)), level=3)
    seen = Counter()
    for chance, outcome in paths(lambda dice: casting.cast(wizard, 1, dice)):
        seen[int(outcome.title.split(": ")[1].split()[0])] += chance
    assert casting.results(wizard, wizard.spells[0]) == seen


def test_several_are_prepared_at_once_within_the_slots():
    wizard = caster("Sleep", "Light", "Shield", "Fly", "Polymorph Self")
    outcome = spells.prepare_several(wizard, {1: 0, 2: 0, 3: 2})
    assert outcome.lines == ("Prepared Shield × 2.", "Unprepared Sleep and Light.")
    with pytest.raises(Refusal, match="comes back with a night's rest"):
        spells.prepare_several(spells.spend(wizard, 1).character, {3: 1})
    with pytest.raises(Refusal, match="no slots of level 4"):
        spells.prepare_several(wizard, {5: 1})


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("Shield", "+2 AC for 2 turns."),
        ("Bless", "+1 to attack; +1 loyalty for 6 turns."),
        ("Striking", "+1 damage for 1 turn."),
        ("Resist Fire", "+1 save dice, against fire for 2 turns."),
    ],
)
def test_a_listed_spell_that_changes_a_number_puts_it_on_the_sheet(name, line):
    outcome = cast(caster(name))
    assert outcome.lines[0] == line
    assert [effect for _, effect in outcome.character.effects()] == list(spell(name).power.effects)


def test_bless_on_a_hireling_and_their_employer_counts_once():
    wizard, porter = caster("Bless"), made(name="Wat")
    blessed = played(lambda dice: casting.cast_on_all(wizard, 1, dice, [porter]))
    wizard, porter = (each.character for each in blessed.outcomes)
    assert loyalty(porter, wizard).why == "Loyalty 8 = 7 + Bless 1"


@pytest.mark.parametrize(("rounds", "running"), [(3, ["Leeches (spell cast)"]), (1, [])])
def test_a_spell_of_several_rounds_is_counted_down(rounds, running):
    wizard = caster(Spell(1, "Leeches", lasts=Span(rounds, unit="rounds")))
    assert [trait.name for trait in cast(wizard).character.traits] == running
