"""Refusing a character that no play or correction could have led to."""

from collections.abc import Iterator
from operator import le

from scarbook.rules.hit_dice.arms import forbidden
from scarbook.rules.hit_dice.character import Armour, HitDiceCharacter
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.hit_dice.skills import EXPERTISES, NO_BACKGROUNDS, objection
from scarbook.rules.hit_dice.spell_parts import checked_spell
from scarbook.rules.hit_dice.spells import free_slots
from scarbook.rules.magic_items import check_magic
from scarbook.rules.outcome import Refusal


def verify(character: HitDiceCharacter) -> None:
    for check in (_levels, _perks, _gains, _hit_dice, _gear, _spells):
        for fault in check(character):
            raise Refusal(fault)
    for item in character.gear:
        check_magic(item, POWERS)


def _levels(character: HitDiceCharacter) -> Iterator[str]:
    table = character.table
    if table.name != character.people:
        yield f"“people” is “{character.people}”, but the class's data is for “{table.name}”."
    levels = [advance.level for advance in character.advances]
    if max((character.level, *levels)) > table.top_level:
        yield f"The {character.people} table ends at level {table.top_level}."
    if levels != list(range(2, max(len(levels) + 1, character.level) + 1)):
        yield f"Level {character.level} needs one advance for each level from 2, in order."
    for advance in character.advances:
        has = (advance.boon is not None, advance.chance is not None)
        due = (advance.level in table.choices, advance.level in table.skill_chances)
        fits = all(map(le, has, due)) if advance.owed else has == due
        if not fits or (advance.raised and not advance.won(table)):
            yield f"The choices at level {advance.level} do not fit the {character.people} table."


def _perks(character: HitDiceCharacter) -> Iterator[str]:
    if len({perk.name for perk in character.perks}) < len(character.perks):
        yield "A perk is listed twice."
    if any((perk.boon is not None) != (perk.name == "blessed") for perk in character.perks):
        yield "The Blessed perk, and no other, has a choice of HD or magic."


def _gains(character: HitDiceCharacter) -> Iterator[str]:
    sources = [gain.source for gain in character.gains]
    if sources.count("background") != 1:
        yield "A character has exactly one background."
    if sources.count("perk") != bool(character.perk("skilled")):
        yield "The Skilled perk and its one skill die go together."
    won = {a.level for a in character.taken if a.won(character.table) and not a.raised}
    levels = [gain.level for gain in character.gains if gain.source == "level"]
    if len(set(levels)) < len(levels) or not won.issuperset(levels):
        yield "A skill comes from a level that gave none."
    expertises = [gain.expertise for gain in character.gains if gain.expertise]
    if len(set(expertises)) < len(expertises):
        yield "Each expertise is taken once."
    for gain in character.gains:
        if gain.source != "level" and (gain.level or gain.expertise):
            yield "Only a skill gained by level has a level, or may be an expertise."
        if gain.skill and gain.expertise:
            yield "A gain is a skill or an expertise, not both."
        # Only as the rules spell them: a name that merely counts as one of these may be stored.
        exact = gain.skill in (*NO_BACKGROUNDS, *EXPERTISES.values())
        if exact and (problem := objection(gain, gain.skill)):
            yield problem


def _hit_dice(character: HitDiceCharacter) -> Iterator[str]:
    if character.hd > (maximum := maximum_hd(character).value):
        yield f"It has {character.hd} HD, above its maximum of {maximum}."
    if character.unconscious and character.hd:
        yield "Only one at 0 HD is unconscious."


def _gear(character: HitDiceCharacter) -> Iterator[str]:
    used = [item for item in character.gear if item.in_use]
    if len({type(item.arms) for item in used if item.arms}) < sum(bool(it.arms) for it in used):
        yield "At most one weapon, one armour and one shield can be in use."
    for item in used:
        if not (item.wearable and item.quantity):
            yield f"{item.name} cannot be in use."
        if problem := forbidden(character, item.arms):
            yield problem
    if any(isinstance(i.arms, Armour) and i.arms.heavy and i.arms.ward for i in character.gear):
        yield "Only light armour adds more against one kind of harm."


def _spells(character: HitDiceCharacter) -> Iterator[str]:
    for spell in character.spells:
        checked_spell(spell)
    for level in sorted({spell.level for spell in character.spells}):
        if free_slots(character, level) < 0:
            yield f"More level {level} spells are prepared than there are slots."
