import pytest
from msgspec.structs import replace

from scarbook.rules.dice import run
from scarbook.rules.events import SkillFailed
from scarbook.rules.hit_dice import corrections, gear, rest, skills, spells
from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.chances import best_reaches
from scarbook.rules.hit_dice.character import Armour, Weapon
from scarbook.rules.hit_dice.skills import Task, skill_dice, tokens
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that, played
from tests.rules.hit_dice.people import item, learn, made, ware
from tests.stores import gift


def rolled(character, task, *answers):
    return played(lambda dice: skills.roll_skill(character, task, dice), *answers)


@pytest.mark.parametrize(
    ("task", "count"),
    [
        (Task(), 1),
        (Task("Sailing", hard=True), 2),
        (Task("Stealth"), 3),
        (Task("stealth", token=2), 4),
    ],
)
def test_the_chance_of_a_skill_roll(task, count):
    hobbit = made("Hobbit", 3, perk=["skilled"])
    assert skills.task_dice(hobbit, task).value == count
    passed = chance_that(lambda d: skills.roll_skill(hobbit, task, d), lambda e: e.tone == "good")
    assert passed == best_reaches(count, task.needs)


def test_a_token_is_named_straight_after_a_failed_roll():
    trow = made(background="")
    failure = run(lambda dice: skills.roll_skill(trow, Task(), dice), [(2,)])
    assert (failure.character, failure.events[-1]) == (trow, SkillFailed("", (2,), 5))
    saved = played(lambda d: skills.declare_late(trow, failure.events[-1], 1, "Etiquette", d), 6)
    assert saved.title == "Etiquette roll passed"
    assert (tokens(saved.character), skill_dice(saved.character, "etiquette").value) == ((), 2)


def test_a_background_is_never_stealth_or_combat():
    trow = made(background="")
    for name in (" STEALTH ", "combat", "Sword expertise"):
        with pytest.raises(Refusal):
            skills.declare(trow, 1, name)
    assert skills.tokens_for(trow, "Stealth") == ()


def test_an_elfs_tracking_is_extra():
    assert len(tokens(made("Elf", background=""))) == 1
    assert skill_dice(made("Elf", background="Tracking"), "Tracking").value == 3


def test_the_perks_skill_die_is_not_an_expertise():
    with pytest.raises(Refusal, match="gained by level"):
        skills.declare(made(perk=["skilled"]), 2, "bow expertise")


def test_skill_dice_by_hand():
    taught = skills.grant_skill(made(), "force  doors").character
    assert skill_dice(taught, "Force Doors").value == 2
    assert skills.remove_gain(taught, 2).character == made()
    with pytest.raises(Refusal, match="Every character has a background"):
        skills.remove_gain(taught, 1)


def book(character, *levels, cleric=False):
    for level in levels:
        character = learn(character, f"Spell {level}", level, cleric).character
    return character


def test_a_spell_is_prepared_spent_and_refreshed():
    wizard = book(made("Wizard", 2), 1, 2)
    ready = spells.prepare(spells.prepare(wizard, 1).character, 1).character
    spent = spells.spend(spells.spend(ready, 1).character, 1).character
    for action, cause in ((spells.spend, "has been cast"), (spells.prepare, "only 2 slots")):
        with pytest.raises(Refusal, match=cause):
            action(spent, 1)
    assert rest.rest(spent, 0).character == ready
    assert spells.free_slots(spells.unprepare(ready, 1).character, 1) == 1
    with pytest.raises(Refusal, match="no slots of level 2"):
        spells.prepare(wizard, 2)


def test_cleric_spells_are_for_a_lawful_wizard():
    ready = spells.prepare(book(made("Wizard"), 1, cleric=True), 1).character
    assert spells.spend(ready, 1).character.spells[0].spent == 1
    with pytest.raises(Refusal, match="lawful Wizard"):
        spells.spend(corrections.set_alignment(ready, "neutral").character, 1)
    with pytest.raises(Refusal, match="An Elf has no cleric spells"):
        book(made("Elf", 2, magic=True), 1, cleric=True)


def test_a_suspended_caster_level_takes_its_slot_and_leaves_the_book():
    ready = spells.prepare(book(made(perk=["blessed"], magic=True), 1), 1).character
    fallen = corrections.set_alignment(ready, "chaotic")
    assert [(spell.name, spell.ready) for spell in fallen.character.spells] == [("Spell 1", 0)]
    assert "Spell 1 lost its slot." in fallen.lines


def test_a_spell_corrected_by_hand_stays_within_the_slots():
    wizard = book(made("Wizard"), 1)
    assert spells.rewrite(wizard, replace(wizard.spells[0], spent=1)).character.spells[0].spent == 1
    with pytest.raises(Refusal, match="only 1 slot"):
        spells.rewrite(wizard, replace(wizard.spells[0], ready=1, spent=1))


@pytest.mark.parametrize(
    ("people", "name", "rule"),
    [
        ("Hobbit", "Plate armour", "cannot wear plate"),
        ("Hobbit", "Battle axe", "big or two-handed"),
        ("Hobbit", "Bastard sword", "big or two-handed"),
        ("Wizard", "Leather armour", "no armour"),
        ("Wizard", "Shield", "cannot use a shield"),
    ],
)
def test_a_class_may_carry_what_it_may_not_use(people, name, rule):
    added = gear.add_item(made(people), CATALOGUE[name])
    assert rule in added.lines[0]
    assert not added.character.gear[0].in_use
    with pytest.raises(Refusal, match=rule):
        gear.use_item(added.character, 1, True)


def test_a_hobbit_can_use_a_bow_and_an_elf_anything():
    assert made("Hobbit", has=["Bow"]).gear[0].in_use
    assert all(each.in_use for each in made("Elf", has=["Polearm", "Plate armour"]).gear)


def test_armour_takes_the_place_of_other_armour():
    changed = gear.use_item(made(has=["Leather armour", "Plate armour"]), 2, True)
    assert [each.in_use for each in changed.character.gear] == [False, True]
    assert changed.lines == ("AC 5 → 6.",)


def test_an_item_edited_into_a_forbidden_one_is_put_away():
    hobbit = made("Hobbit", has=["Leather armour"])
    plated = gear.edit_item(hobbit, replace(hobbit.gear[0], arms=Armour(heavy=True))).character
    assert not plated.gear[0].in_use


def test_twins_stay_apart_and_notes_stay_out_of_the_journal():
    noted = gear.add_item(made(has=["Dagger"]), ware("Dagger", Weapon("small"), note="poisoned"))
    assert [each.note for each in gear.remove_item(noted.character, 1).character.gear] == [
        "poisoned"
    ]
    edited = gear.edit_item(noted.character, replace(noted.character.gear[1], note="cursed"))
    assert (noted.lines, edited.lines) == ((), ())


def test_giving_splits_a_stack_and_joins_another():
    giver, receiver = made(has=["Torches", "Plate armour"]), made("Wizard", has=["Torches"])
    gave, got = gift(giver, receiver, 1, 2).outcomes
    assert [item(end.character, "Torches").quantity for end in (gave, got)] == [4, 8]
    gave, got = gift(giver, receiver, 2, 1).outcomes
    assert (gave.lines, item(got.character, "Plate armour").in_use) == (("AC 6 → 4.",), False)
    with pytest.raises(Refusal, match="from 1 to 6"):
        gift(giver, receiver, 1, 7)
