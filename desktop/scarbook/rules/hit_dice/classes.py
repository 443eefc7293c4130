"""What a class is made of, the classes that ship, and the tables that all classes share."""

from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.limits import Label, Name
from scarbook.rules.outcome import Refusal
from scarbook.rules.parts import Part, Source
from scarbook.rules.shipped import shipped
from scarbook.rules.text import listed

STEALTH = "Stealth"
FORCE_DOORS = "Force Doors"
TRACKING = "Tracking"

TOP_LEVEL = 14
MOST_STEPS = 56  # In one list of levels.
MOST_ROWS = 40  # Of a class's skills, AC bonuses or kit.
MOST_BONUS = 5
_FROM_THE_SOURCE = ("class-trow", "class-hobbit", "class-wizard", "class-elf")
_THOUSAND_XP = (0, 2, 4, 8, 16, 32, 64, 120, 240, 360, 480, 600, 720, 840)

# By caster level, the slots of spell levels 1 to 6.
SLOTS: tuple[tuple[int, ...], ...] = (
    (),
    (1,),
    (2,),
    (2, 1),
    (2, 2),
    (2, 2, 1),
    (2, 2, 2),
    (2, 2, 2, 1),
    (2, 2, 2, 2),
    (2, 2, 2, 2, 1),
    (2, 2, 2, 2, 2),
    (2, 2, 2, 2, 2, 1),
    (3, 3, 2, 2, 2, 1),
    (3, 3, 3, 2, 2, 1),
    (3, 3, 3, 2, 2, 2),
)


Harm = Literal["slashing", "piercing", "crushing", "arrows"]
When = Literal["always", "unencumbered", Harm]
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
# The levels at which something is gained. One that is listed twice gains it twice.
Levels = Annotated[tuple[Level, ...], Meta(max_length=MOST_STEPS)]
# The first level asks for no choice and no roll.
LaterLevels = Annotated[
    tuple[Annotated[int, Meta(ge=2, le=TOP_LEVEL)], ...], Meta(max_length=MOST_STEPS)
]
_ROWS = Meta(max_length=MOST_ROWS)


class ClassSkill(Part, frozen=True):
    name: Name
    levels: Levels = (1,)


class ClassAC(Part, frozen=True):
    amount: Annotated[int, Meta(ge=-MOST_BONUS, le=MOST_BONUS)] = 1
    level: Level = 1  # From this one on.
    when: When = "always"


class Class(Part, frozen=True, kw_only=True):
    """Whatever is listed for a level above the top one does not count."""

    name: Name
    blurb: Label = ""
    top_level: Level = TOP_LEVEL
    hit_dice: Levels = ()  # Beyond the one that every level gives.
    slower_hit_dice: Levels = ()  # If there are any, they replace those under that house rule.
    save_dice: Annotated[int, Meta(ge=1, le=MOST_BONUS)] = 1
    save_levels: Levels = (4, 7, 10, 13)
    caster_levels: Levels = ()
    choices: LaterLevels = ()  # +1 HD or +1 caster level.
    cleric_spells: Literal["never", "lawful", "always"] = "never"
    skills: Annotated[tuple[ClassSkill, ...], _ROWS] = ()
    skill_chances: LaterLevels = ()
    skill_chance: Annotated[int, Meta(ge=1, le=6)] = 2  # In 6.
    tough_skill: Label = ""  # It gains a die with the Tough perk.
    armour: Literal["none", "light", "any"] = "any"
    shields: bool = True
    big_weapons: bool = True
    two_handed_weapons: bool = True  # A spear in two hands too, but not a bow.
    as_daggers: bool = False  # Any weapon acts as one.
    aim_bonus: Annotated[int, Meta(ge=0, le=MOST_BONUS)] = 0  # On the d6 of an aimed hit.
    armour_class: Annotated[tuple[ClassAC, ...], _ROWS] = ()
    kit: Annotated[tuple[Name, ...], _ROWS] = ()
    source: Source | None = None

    @property
    def one(self) -> str:
        """To start a sentence: "An Elf"."""
        return f"{'An' if self.name[0].upper() in 'AEIOU' else 'A'} {self.name}"


@cache
def shipped_classes() -> dict[str, Class]:
    copies = (
        replace(msgspec.convert(entry.content, Class), source=entry.source)
        for entry in shipped("hit-dice", "class")
    )
    return {table.name: table for table in copies}


@cache
def source_classes() -> dict[str, Class]:
    """The four that are the game's author's."""
    every = shipped_classes().items()
    return {name: it for name, it in every if it.source and it.source.entry in _FROM_THE_SOURCE}


def class_called(name: str) -> Class:
    """For a character of format 1, which has only its class's name."""
    if name not in source_classes():
        known = listed(tuple(source_classes()), "or")
        raise Refusal(f"“people” is “{name}”. Without the class's data, it must be {known}.")
    return source_classes()[name]


def reached(steps: tuple[int, ...], height: int) -> int:
    """How many of the steps lie at or below this height."""
    return sum(step <= height for step in steps)


def xp_for(level: int) -> int:
    return _THOUSAND_XP[level - 1] * 1000


def extra_attack_dice(hit_dice: int) -> int:
    return reached((7, 14, 21), hit_dice)
