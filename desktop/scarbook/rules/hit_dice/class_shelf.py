"""Classes in the library, and what any class must hold to."""

from collections.abc import Iterator

from msgspec.structs import replace

from scarbook.rules.hit_dice import levels
from scarbook.rules.hit_dice.character import HitDiceCharacter, Options
from scarbook.rules.hit_dice.class_change import reclassed
from scarbook.rules.hit_dice.class_words import about
from scarbook.rules.hit_dice.classes import MOST_ROWS, Class
from scarbook.rules.hit_dice.level_lists import written_levels
from scarbook.rules.hit_dice.skills import EXPERTISES
from scarbook.rules.library import Shelf
from scarbook.rules.names import same_name
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_label, as_name, listed


def checked(table: Class) -> Class:
    """The class with its text tidied, or a refusal that says what is amiss."""
    skills = tuple(replace(each, name=as_name(each.name, "skill name")) for each in table.skills)
    for name in (*(each.name for each in skills), table.tough_skill):
        if any(same_name(name, each) for each in EXPERTISES.values()):
            raise Refusal("An expertise is not a skill. It comes from a perk, or from a level.")
    for steps in (table.choices, table.skill_chances):
        if len(set(steps)) < len(steps):
            raise Refusal("A level has at most one choice, and one chance of a new skill.")
    if max(map(len, (skills, table.armour_class, table.kit))) > MOST_ROWS:
        raise Refusal(f"A class has at most {MOST_ROWS} each of skills, AC bonuses and kit.")
    return replace(
        table,
        name=as_name(table.name, "class name"),
        blurb=as_label(table.blurb, "description"),
        skills=skills,
        tough_skill=as_label(table.tough_skill, "skill name"),
        kit=tuple(as_name(each, "line of the kit") for each in table.kit),
    )


def specimen(table: Class, level: int, *, slower: bool = False) -> HitDiceCharacter:
    """One who has nothing but the class, to read its table from."""
    return HitDiceCharacter(
        name=table.name,
        people=table.name,
        class_data=table,
        level=level,
        hd=1,
        options=Options(slower_hit_dice=slower),
    )


def _details(table: Class) -> Iterator[str]:
    yield about(table)
    someone, steps = specimen(table, 1), range(1, table.top_level + 1)
    yield "\n".join(f"Level {at}: {', '.join(levels.row(someone, at))}" for at in steps)
    if table.slower_hit_dice:
        yield f"With slower Hit Dice, the extra HD come at {written_levels(table.slower_hit_dice)}."
    if table.kit:
        yield f"Kit: {listed(table.kit)}."


CLASSES = Shelf[HitDiceCharacter, Class](
    id="class",
    kind=Class,
    describe=lambda table: f"To level {table.top_level}. {table.blurb}".strip(),
    details=lambda table: tuple(_details(table)),
    copies=lambda character: (character.table,),
    take=reclassed,
    updated=lambda character, _, newer: reclassed(character, newer).character,
    verify=checked,
)
