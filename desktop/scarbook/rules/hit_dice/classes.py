"""The four classes, and the tables that they share."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

People = Literal["Trow", "Hobbit", "Wizard", "Elf"]

STEALTH = "Stealth"
FORCE_DOORS = "Force Doors"
TRACKING = "Tracking"

TOP_LEVEL = 14
SAVE_LEVELS = (4, 7, 10, 13)
ELF_GRACE_LEVEL = 7  # From here an unencumbered Elf has +1 AC.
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


class Class(Struct, frozen=True, kw_only=True):
    """Each tuple lists the levels at which the class gains that thing."""

    blurb: str
    arms: str
    top_level: int
    save_dice: int = 1
    hit_dice: tuple[int, ...] = ()
    choices: tuple[int, ...] = ()  # +1 HD or +1 caster level.
    skill_dice: Mapping[str, tuple[int, ...]] = {}
    skill_chances: tuple[int, ...] = ()
    skill_chance: int = 0  # In 6.


CLASSES: dict[People, Class] = {
    "Trow": Class(
        blurb="A fighter, with the most Hit Dice by far.",
        arms="Any weapon and armour.",
        top_level=14,
        hit_dice=(1, 2, 3, 5, 6, 8, 9, 11, 12, 14),
        skill_chances=(4, 7, 10, 13),
        skill_chance=2,
    ),
    "Hobbit": Class(
        blurb="Stealthy, lucky and hard to shoot.",
        arms="No plate, and no big or two-handed weapons.",
        top_level=10,
        save_dice=2,
        hit_dice=(2, 6, 8, 9),
        skill_dice={STEALTH: (1, 3, 5)},
        skill_chances=(4, 7, 10),
        skill_chance=3,
    ),
    "Wizard": Class(
        blurb="Casts spells, and a cleric's too while lawful.",
        arms="No armour or shield. Weapons act as daggers.",
        top_level=14,
    ),
    "Elf": Class(
        blurb="A tracker who chooses Hit Dice or magic.",
        arms="Any weapon and armour.",
        top_level=10,
        hit_dice=(1,),
        choices=(2, 3, 5, 6, 8, 9),
        skill_dice={STEALTH: (1,), TRACKING: (1,)},
        skill_chances=(4, 7, 10),
        skill_chance=2,
    ),
}


def reached(steps: tuple[int, ...], height: int) -> int:
    """How many of the steps lie at or below this height."""
    return sum(step <= height for step in steps)


def xp_for(level: int) -> int:
    return _THOUSAND_XP[level - 1] * 1000


def extra_attack_dice(hit_dice: int) -> int:
    return reached((7, 14, 21), hit_dice)
