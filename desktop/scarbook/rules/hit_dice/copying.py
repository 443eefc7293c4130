"""A character who has already been played, copied from a paper sheet. Nothing is rolled."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.hit_dice.character import (
    MOST_XP,
    Advance,
    Boon,
    Gain,
    HitDiceCharacter,
    Item,
    Perk,
    Spell,
)
from scarbook.rules.hit_dice.classes import xp_for
from scarbook.rules.hit_dice.creation import Concept, begun
from scarbook.rules.hit_dice.gear import add_items
from scarbook.rules.hit_dice.growth import written_hd
from scarbook.rules.hit_dice.perks import add_perk
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.hit_dice.skills import declared, grant_skill
from scarbook.rules.hit_dice.spell_list import identity, learn_several
from scarbook.rules.lists import added, next_id
from scarbook.rules.money import GOLD, holding
from scarbook.rules.outcome import Outcome

UNNAMED = "?"  # A skill that has been gained, and is still undeclared.
# A level keeps its die for a new skill, which a paper sheet does not. These stand in for it.
_WON, _MISSED = 1, 6


class Paper(Struct, frozen=True):
    xp: int | None = None  # None is the least for the level.
    hd: int | None = None  # None is full.
    wounded: bool = False
    money: int = 0
    boons: Mapping[int, Boon] = {}  # By level. One that is left out is HD.
    level_skills: Mapping[int, str] = {}  # By level, for those that gave one.
    perks: Sequence[Perk] = ()
    perk_skill: str = ""
    granted: Sequence[str] = ()  # A name for each other skill die.
    gear: Sequence[Item] = ()
    spells: Sequence[Spell] = ()


def copied(concept: Concept, paper: Paper) -> Outcome[HitDiceCharacter]:
    character = _at_level(begun(concept), concept.level, paper)
    for perk in paper.perks:
        character = add_perk(character, perk.name, perk.boon or "hd").character
        if perk.name == "skilled":
            character = _named(character, paper.perk_skill)
    for skill in paper.granted:
        character = grant_skill(character, "" if skill == UNNAMED else skill).character
    character = add_items(character, paper.gear).character
    if spells := list({identity(spell): spell for spell in paper.spells}.values()):
        character = learn_several(character, spells, prepare=True).character
    most = maximum_hd(character).value
    character = replace(
        holding(character, paper.money),
        xp=xp_for(concept.level) if paper.xp is None else in_range(paper.xp, "XP", 0, MOST_XP),
        hd=most if paper.hd is None else in_range(paper.hd, "Current HD", 0, most),
        wounded=paper.wounded,
    )
    lines = (
        f"A {character.alignment} {character.people} of level {character.level}.",
        f"{written_hd(character)} HD, {character.xp:,} XP, {GOLD.words(paper.money)}.",
    )
    return Outcome(character, "Copied from a paper sheet", lines)


def _at_level(character: HitDiceCharacter, top: int, paper: Paper) -> HitDiceCharacter:
    table = character.table
    for level in range(2, top + 1):
        rolls = level in table.skill_chances
        skill = paper.level_skills.get(level, "").strip() * rolls
        boon = paper.boons.get(level, "hd") if level in table.choices else None
        advance = Advance(level, boon, (_WON if skill else _MISSED) if rolls else None)
        character = replace(character, level=level, advances=(*character.advances, advance))
        if skill:
            gain = Gain(next_id(character.gains, character.retired_id), "level", level)
            character = _named(replace(character, gains=added(character.gains, gain)), skill)
    return character


def _named(character: HitDiceCharacter, skill: str) -> HitDiceCharacter:
    """With its newest skill die under that name."""
    return declared(character, character.gains[-1].id, "" if skill.strip() == UNNAMED else skill)
