from collections import Counter

import pytest
from msgspec.structs import replace

from scarbook.rules.document import storable
from scarbook.rules.hit_dice import spell_list, spells
from scarbook.rules.hit_dice.character import Span
from scarbook.rules.hit_dice.spell_list import SPELLS, learn_several, shipped_spells
from scarbook.rules.hit_dice.spell_parts import checked_spell, list_name, read_span, written_span
from scarbook.rules.outcome import Refusal
from scarbook.rules.shipped import shipped
from tests.rules.hit_dice.people import learn, made, spell


def test_the_lists_are_whole():
    counts = Counter(map(list_name, shipped_spells()))
    assert [counts[f"Magic {level}"] for level in range(1, 7)] == [12] * 6
    assert [counts[f"Cleric {level}"] for level in range(1, 6)] == [8, 8, 6, 6, 6]
    assert len({entry.id for entry in shipped("hit-dice", "spell")}) == 106
    for each in shipped_spells():
        assert each.range
        assert (checked_spell(each), read_span(written_span(each.lasts))) == (each, each.lasts)
        assert 20 < len(each.text) < 160
        assert each.lasts.counts or each.lasts.words.replace(" ", "").isalpha()


@pytest.mark.parametrize(
    ("name", "span", "words"),
    [
        ("Light", Span(6, per_level=1), "6 turns +1 per level"),
        ("Fly", Span(dice="1d6", per_level=1), "1d6 turns +1 per level"),
        ("Hold Person", Span(per_level=1), "1 turn per level"),
        ("Knock", Span(1, unit="rounds"), "1 round"),
        ("Transmute Rock to Mud", Span(dice="3d6", unit="days"), "3d6 days"),
        ("Geas", Span(words="permanent"), "permanent"),
    ],
)
def test_a_duration_is_data(name, span, words):
    assert spell(name).lasts == span
    assert written_span(span) == words


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("fireball", "Fire Ball"),
        ("MAGIC MISSILES", "Magic Missile"),
        ("Passwall", "Pass-Wall"),
        ("Neutralise poison", "Neutralize Poison"),
        ("Purify food & water", "Purify Food and Water"),
        ("Silence, 15' radius", "Silence 15 ft Radius"),
        ("Invisibility 10’ r.", "Invisibility 10 ft Radius"),
        ("Protection from evil (10-foot radius)", "Protection from Evil 10 ft Radius"),
    ],
)
def test_names_match_as_books_write_them(typed, name):
    assert spell_list.matching(made("Wizard"), typed, shipped_spells()).name == name


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("1 Day/level", Span(per_level=1, unit="days")),
        ("d4 + 1 rounds.", Span(1, "1d4", unit="rounds")),
        ("1d6-1 turns", Span(dice="1d6−1")),
        ("6 turns + 2 turns per caster level", Span(6, per_level=2)),
        ("6 turns +1 round per level", Span(words="6 turns +1 round per level")),
        ("1d4 turns per level", Span(words="1d4 turns per level")),
        ("2 hours", Span(words="2 hours")),
        ("", Span()),
    ],
)
def test_a_typed_duration_is_read_or_else_kept_as_words(typed, span):
    assert read_span(typed) == span


def test_a_name_on_both_lists_is_the_one_that_can_be_cast():
    def cleric(people, level):
        return spell_list.matching(made(people, level), "Hold Person", shipped_spells()).cleric

    assert (cleric("Wizard", 3), cleric("Wizard", 5), cleric("Elf", 3)) == (True, False, False)


def test_several_are_learnt_and_prepared_at_once_and_none_twice():
    wizard = learn(made("Wizard", 3), "light", 1).character
    wanted = [spell(name) for name in ("Light", "Sleep", "Shield", "Read Magic", "Web", "Fly")]
    outcome = learn_several(wizard, wanted, prepare=True)
    assert [each.ready for each in storable(outcome.character).spells] == [0, 1, 1, 0, 1, 0]
    assert outcome.title == "5 new spells"
    assert outcome.lines[-1] == "Light is in the spell book already."
    with pytest.raises(Refusal, match="already"):
        learn_several(outcome.character, wanted)


def test_a_typed_spell_takes_the_listed_details_and_keeps_its_own():
    wizard = learn(made("Wizard", 3), "fireball", 2, note="From Orrin").character
    wizard = learn(wizard, "Light", 1, cleric=True).character
    wizard = spells.prepare(learn(wizard, "Witchfire", 1).character, 1).character
    pairs = spell_list.details_for(wizard, shipped_spells())
    after = spell_list.take_details(wizard, pairs).character
    ball, light, own = after.spells
    assert (ball.name, ball.level, ball.note, ball.ready) == ("fireball", 2, "From Orrin", 1)
    assert (ball.power, light.lasts, own) == (spell("Fire Ball").power, Span(12), wizard.spells[2])
    assert not spell_list.details_for(after, shipped_spells())


def test_an_update_keeps_the_note_and_the_slot():
    wizard = learn_several(made("Wizard"), [replace(spell("Sleep"), note="Mine")], prepare=True)
    old = wizard.character.spells[0]
    newer = replace(SPELLS.bare(old), range="10 ft")
    assert (newer.note, newer.ready) == ("", 0)
    assert SPELLS.updated(wizard.character, old, newer).spells == (replace(old, range="10 ft"),)
