"""What is stored of a kind of foe. A number that the player does not know is None."""

from typing import Annotated, Literal

from msgspec import Meta

from scarbook.rules.hit_dice.character import MOST_DICE, MOST_HD
from scarbook.rules.hit_dice.strikes import MOST_AC, MOST_CRITICAL
from scarbook.rules.limits import Label, Name, Note
from scarbook.rules.parts import Part, Source

MOST_ATTACKS = 12
MOST_FOE_XP = 999_999
LEAST_MORALE, MOST_MORALE = 2, 12

Armed = Literal[
    "other", "slashing", "axe", "piercing", "crushing", "long", "arrows", "missile", "unarmed"
]


class MonsterAttack(Part, frozen=True):
    name: Label = ""
    count: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    critical: Annotated[int, Meta(ge=1, le=MOST_CRITICAL)] | None = None
    # None goes by the monster's HD. A gaze or a breath has 0, since it is not rolled.
    dice: Annotated[int, Meta(ge=0, le=MOST_DICE)] | None = None
    armed: Armed = "other"
    special: Label = ""  # Such as poison.
    instead: bool = False  # It and those after it are made in place of those before.


class Monster(Part, frozen=True, kw_only=True):
    name: Name
    bx_hd: Label = ""  # As the book prints them.
    hd: Annotated[int, Meta(ge=1, le=MOST_HD)] | None = None  # If not converted from those.
    ac: Annotated[int, Meta(ge=1, le=MOST_AC)] | None = None
    attacks: Annotated[tuple[MonsterAttack, ...], Meta(min_length=1, max_length=MOST_ATTACKS)] = (
        MonsterAttack(),
    )
    shield: bool = False
    strength_tiers: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0
    save_dice: Annotated[int, Meta(ge=0, le=MOST_DICE)] = 0  # With none it gets no save.
    morale: Annotated[int, Meta(ge=LEAST_MORALE, le=MOST_MORALE)] | None = None
    xp: Annotated[int, Meta(ge=0, le=MOST_FOE_XP)] | None = None
    note: Note = ""
    source: Source | None = None

    @property
    def routines(self) -> tuple[tuple[MonsterAttack, ...], ...]:
        """The sets of attacks that it picks from each round."""
        sets: list[list[MonsterAttack]] = []
        for attack in self.attacks:
            if attack.instead or not sets:
                sets.append([])
            sets[-1].append(attack)
        return tuple(map(tuple, sets))
