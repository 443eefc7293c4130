from fractions import Fraction
from functools import partial

import pytest

from scarbook.rules.document import storable
from scarbook.rules.nerve import skills
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import Round, Skill
from scarbook.rules.nerve.checks import Check, check_total
from scarbook.rules.nerve.items import UNARMED
from scarbook.rules.outcome import Refusal
from tests.dice import chance_that, played
from tests.rules.nerve.people import aldith, person


def skilled(*ranks, used=True, **fields):
    known = (Skill(n, f"Skill {n}", rank, used) for n, rank in enumerate(ranks, start=1))
    return person(skills=tuple(known), **fields)


def test_training_brings_a_new_or_lesser_skill_to_three():
    assert skills.train(person(), " Lore ").character.skills == (Skill(1, "Lore", 3),)
    assert skills.train(skilled(1), "skill  1").character.skills == (Skill(1, "Skill 1", 3, True),)
    with pytest.raises(Refusal, match="already rank 4"):
        skills.train(skilled(4), "Skill 1")


@pytest.mark.parametrize(("faces", "rank"), [((3, 4), 7), ((4, 4), 8)])
def test_only_a_total_above_the_rank_adds_one(faces, rank):
    tam = skilled(7, 2, day=5, round=Round("bide"))
    after = played(partial(skills.end_adventure, tam, [1]), faces).character
    assert after == skilled(rank, 2, used=False)
    assert skills.chance_to_improve(7) == Fraction(15, 36)


@pytest.mark.parametrize("rank", range(14))
def test_the_chance_shown_is_that_of_the_rule(rank):
    rule = partial(skills.end_adventure, skilled(rank), [1])
    improves = chance_that(rule, lambda end: end.character.skills[0].rank > rank)
    assert skills.chance_to_improve(rank) == improves


@pytest.mark.parametrize(
    ("tam", "picks", "reason"),
    [
        (skilled(1, 1, 1, 1), [1, 2, 3, 4], "up to three"),
        (skilled(1), [1, 1], "different"),
        (skilled(1, used=False), [1], "not used"),
    ],
)
def test_picks_are_up_to_three_different_used_skills(tam, picks, reason):
    with pytest.raises(Refusal, match=reason):
        played(partial(skills.end_adventure, tam, picks))


def test_the_likeliest_used_skills_are_offered():
    assert skills.best_picks(skilled(9, 0, 4, 3)) == (2, 4, 3)


def test_the_adventure_ends_for_everyone():
    rule = partial(skills.end_party_adventure, [(skilled(3), [1]), (skilled(5, day=3), [])])
    first, second = played(rule, (2, 2)).outcomes
    assert (first.character, second.character) == (skilled(4, used=False), skilled(5, used=False))
    assert (first.tone, second.tone) == ("good", "plain")


def test_two_skills_cannot_share_a_name():
    with pytest.raises(Refusal, match="Skill 2 is already"):
        skills.correct_skill(skilled(1, 1), 1, 1, "SKILL 2")


def test_a_weapon_finds_the_skill_named_after_it():
    assert skills.weapon_skills(aldith(), CATALOGUE["Spear"]) == ("Spear",)
    assert skills.weapon_skills(aldith(), CATALOGUE["Knife"]) == ()
    hammer = CATALOGUE["Warhammer, one-handed"]
    assert skills.weapon_skills(person(trained=["warhammers"]), hammer) == ("warhammers",)


@pytest.mark.parametrize(
    ("known", "typed"),
    [("Lockpicking", "lock-picking"), ("Sword", "Swords"), ("Armour lore", "armor lore")],
)
def test_another_spelling_is_the_same_skill(known, typed):
    tam = person(trained=[known, typed])
    assert skills.marked(tam, [typed]).skills == (Skill(1, known, 3, True),)
    assert check_total(tam, Check(skills=(known, typed))).value == 9
    with pytest.raises(Refusal, match="already on the sheet"):
        skills.correct_skill(skills.train(tam, "Riding").character, 2, 3, typed)


def test_a_stored_sheet_with_two_spellings_opens_and_each_can_be_used_and_corrected():
    tam = storable(person(skills=(Skill(1, "Sword", 0), Skill(2, "Swords", 4))))
    assert [skill.used for skill in skills.marked(tam, ["Sword"]).skills] == [True, False]
    assert skills.correct_skill(tam, 1, 2).character.skills[0] == Skill(1, "Sword", 2)
    assert skills.weapon_skills(tam, CATALOGUE["Sword"]) == ("Swords",)


def test_skills_are_listed_as_a_person_would():
    tam = person(trained=["Zither", "Rune 10", "Épée", "Rune 2"])
    assert [s.name for s in skills.in_order(tam)] == ["Épée", "Rune 2", "Rune 10", "Zither"]


@pytest.mark.parametrize(
    ("skill", "weapon", "counts"),
    [
        ("Bill", "Daneaxe", True),
        ("Dane axes", "Bill", True),
        ("Cudgel", "Mace", True),
        ("Mace", "Warhammer, one-handed", True),
        ("Maul", "Warhammer, two-handed", True),
        ("War hammer", "Warhammer, two-handed", True),
        ("Knives", "Knife", True),
        ("Mace", "Warhammer, two-handed", False),
        ("Maul", "Warhammer, one-handed", False),
        ("Bill", "Halberd", False),
    ],
)
def test_a_weapon_takes_the_skill_of_the_one_it_is_treated_as(skill, weapon, counts):
    assert skills.weapon_skills(person(trained=[skill]), CATALOGUE[weapon]) == (skill,) * counts


@pytest.mark.parametrize(
    ("skill", "weapon"),
    [("Sword", CATALOGUE["Sword"]), ("Bill", CATALOGUE["Daneaxe"]), ("Brawling", UNARMED)],
)
def test_a_renamed_skill_keeps_its_weapons_unless_told_otherwise(skill, weapon):
    tam = person(trained=[skill])
    for name in ("Old school", "New school"):
        tam = storable(skills.correct_skill(tam, 1, 3, name).character)
        assert skills.weapon_skills(tam, weapon) == (name,)
    parted = skills.correct_skill(tam, 1, 3, same_weapons=False)
    assert skills.weapon_skills(parted.character, weapon) == ()
    assert parted.lines == (f"It no longer counts as {skill}.",)


@pytest.mark.parametrize(
    ("renamed", "rank", "name"), [(1, 4, "Sword"), (2, 0, "Swordsmanship")], ids=["to", "from"]
)
def test_a_skill_joins_the_attempt_that_an_attack_added(renamed, rank, name):
    tam = person("Sword", skills=(Skill(1, "Swordsmanship", 4), Skill(2, "Sword", 0, True)))
    joined = skills.correct_skill(tam, renamed, rank, name).character
    assert [(each.name, each.rank, each.used) for each in joined.skills] == [(name, 4, True)]
    assert skills.weapon_skills(joined, joined.gear[0]) == (name,)


def test_two_skills_with_ranks_are_not_joined_unasked():
    tam = person(skills=(Skill(1, "Swordsmanship", 2), Skill(2, "Sword", 3)))
    with pytest.raises(Refusal, match="To join the two, set the rank here to 0"):
        skills.correct_skill(tam, 1, 2, "Sword")
