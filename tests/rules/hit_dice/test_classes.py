from pathlib import Path

import pytest
from msgspec.structs import replace

from scarbook.rules.dice import Roll, run
from scarbook.rules.document import storable
from scarbook.rules.hit_dice import class_words, skills, spells
from scarbook.rules.hit_dice.class_change import change_class, owed, reclassed, settle
from scarbook.rules.hit_dice.class_shelf import checked
from scarbook.rules.hit_dice.classes import ClassAC, ClassSkill, shipped_classes, source_classes
from scarbook.rules.hit_dice.defence import conditional_classes
from scarbook.rules.hit_dice.level_lists import read_levels, written_levels
from scarbook.rules.outcome import Refusal
from tests.rules.hit_dice.class_numbers import TOPS, built, lines
from tests.rules.hit_dice.people import learn, made

RECORDED = Path(__file__).with_name("class_numbers.txt").read_text("utf-8").splitlines()
TROW, HOBBIT, WIZARD, ELF, COMMONER, DWARF = shipped_classes().values()


def recorded(name):
    return [line for line in RECORDED if line.startswith(name)]


@pytest.mark.parametrize("name", TOPS)
def test_the_four_give_the_numbers_of_release_1_under_any_name(name):
    renamed = replace(source_classes()[name], name="Gnoll", source=None)
    assert [line.replace("Gnoll", name) for line in lines(name, renamed)] == recorded(name)


@pytest.mark.parametrize("name", TOPS)
def test_a_character_with_only_its_class_name_gives_them_too(name):
    assert list(lines(name, name, lambda c: storable(replace(c, class_data=None)))) == recorded(
        name
    )


def test_what_is_not_the_sources_says_so():
    ours = [it.name for it in shipped_classes().values() if "Scarbook's own" in it.blurb]
    assert (ours, list(source_classes())) == (["Commoner", "Dwarf"], list(TOPS))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"people": "Gnoll", "class_data": None}, "must be Trow, Hobbit, Wizard or Elf"),
        ({"people": "Elf"}, "data is for “Trow”"),
    ],
)
def test_a_name_that_does_not_go_with_the_data_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        storable(replace(made(), **fields))


def test_a_class_skill_of_any_name_adds_to_one_of_that_name():
    taught = (ClassSkill("stone-work", (1, 1)), ClassSkill("Runes", (3,)), ClassSkill("stealth"))
    gorm = made(
        replace(DWARF, skills=taught, tough_skill="Ale"), background="Stonework", perk=["tough"]
    )
    dice = {name: skills.skill_dice(gorm, name).value for name in skills.known_skills(gorm)}
    assert dice == {"Stealth": 2, "Force Doors": 1, "Tracking": 1, "stone-work": 4, "Ale": 2}


def test_an_ac_penalty_against_one_harm_is_shown():
    brittle = made(replace(TROW, armour_class=(ClassAC(-1, 1, "crushing"), ClassAC(2))))
    assert {harm: ac.value for harm, ac in conditional_classes(brittle).items()} == {"crushing": 5}


@pytest.mark.parametrize(
    "typed",
    ["2 3 5 6 7 8", "2,3,5-8", "Levels 2, 3 and 5 to 8.", "8 – 5; 3/2", "２ 3 5—8"],
)
def test_levels_as_they_are_typed(typed):
    assert read_levels(typed, "HD") == (2, 3, 5, 6, 7, 8)
    assert written_levels(read_levels(typed, "HD")) == "2, 3, 5-8"


@pytest.mark.parametrize(
    ("typed", "cause"), [("15", "14"), ("odd", "“odd” is not a level"), ("all " * 5, "at most 56")]
)
def test_levels_that_cannot_be_read(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_levels(typed, "HD")


def test_a_level_has_one_choice():
    with pytest.raises(Refusal, match="at most one choice"):
        checked(replace(ELF, choices=(2, 2)))


def changed(character, table, *answers):
    return run(lambda dice: change_class(character, table, dice), answers)


def test_a_roll_is_kept_and_read_against_the_new_chance():
    hobbit = changed(built("Trow", 4, face=3), HOBBIT, 1).character
    assert (hobbit.advances[-1].chance, hobbit.gains[-1].level, hobbit.hd) == (3, 4, 5)
    hobbit = replace(hobbit, gains=(*hobbit.gains[:-1], replace(hobbit.gains[-1], skill="Mining")))
    back = changed(storable(hobbit), TROW)
    assert "The skill from level 4 is lost: Mining." in back.lines
    assert storable(back.character).advances == hobbit.advances


def test_choices_and_rolls_move_to_the_levels_that_need_them():
    elf = built("Elf", 5, boons=(1, 0), face=1)
    moved = changed(elf, replace(ELF, choices=(2, 4), skill_chances=(5,)))
    after = storable(moved.character)
    assert [(a.boon, a.chance) for a in after.advances] == [
        ("magic", None),
        (None, None),
        ("hd", None),
        (None, 1),
    ]
    assert after.gains[-1] == replace(elf.gains[-1], level=5)
    assert moved.lines[:3] == (
        "The choice of +1 HD at level 3 moves to level 4.",
        "The choice of +1 caster level at level 5 is lost.",
        "The 1 rolled at level 4 moves to level 5.",
    )


def test_only_what_is_newly_owed_is_rolled():
    wizard = made("Wizard", 4)
    assert isinstance(changed(wizard, TROW), Roll)
    waiting = storable(reclassed(wizard, ELF).character)
    assert len(owed(waiting)) == 3
    settled = run(lambda dice: settle(waiting, dice), (0, 1, (6,))).character
    assert settled == changed(wizard, ELF, 0, 1, (6,)).character == storable(settled)
    assert not owed(settled)


def test_nothing_is_lost_in_silence():
    wizard = learn(made("Wizard", 12, has=["Battle axe"]), "Bless", 1, True).character
    wizard = spells.prepare(wizard, 1).character
    outcome = changed(wizard, HOBBIT, (6,), (6,), (6,))
    after = storable(outcome.character)
    assert (after.level, after.xp, len(after.spells), len(after.gear)) == (10, wizard.xp, 1, 1)
    told = "\n".join(line for line in outcome.lines if isinstance(line, str))
    for words in ("Level 12 → 10", "Battle axe is put away", "unprepared: Bless", "level 12 → 0"):
        assert words in told


def test_a_blurb_ends_as_a_sentence_does():
    table = replace(made("Wizard").table, blurb="Marsh hexer")
    assert class_words.about(table).startswith("Marsh hexer. No armour")
