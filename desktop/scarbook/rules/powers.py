"""The parts that a trait, a magic item and a spell have in common."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.limits import LISTED, MOST_ADJUSTMENT, Label, ListId, Name, Note, Quantity
from scarbook.rules.names import same_name
from scarbook.rules.parts import Part, Source

Refill = Literal["never", "break", "night", "fight", "adventure"]
Unit = Literal["rounds", "turns", "days"]
Action = Literal["none", "leg", "arm", "round"]
Does = Literal["count", "harm", "heal"]

SKILL = "skill"  # The target of an effect on one skill.


class Effect(Part, frozen=True):
    """A term of a derived number. With a condition, it is a tick on the rolls that it names."""

    target: Name  # A key of the game's `PowerRules.targets`.
    amount: Annotated[int, Meta(ge=-MOST_ADJUSTMENT, le=MOST_ADJUSTMENT)]
    condition: Label = ""
    skill: Label = ""

    def names(self, target: str, skill: str = "") -> bool:
        return self.target == target and (target != SKILL or same_name(self.skill, skill))


class Uses(Part, frozen=True):
    most: Quantity
    left: Quantity
    refill: Refill = "never"


class Duration(Part, frozen=True):
    left: Quantity
    unit: Unit


class Cost(Part, frozen=True):
    action: Action = "none"
    nerve: Quantity = 0
    opening: bool = False


class Check(Part, frozen=True):
    """A roll that must succeed first."""

    rating: Label = ""
    skill: Label = ""


_Step = Annotated[int, Meta(ge=1, le=99)]


class Amount(Part, frozen=True):
    """What is rolled for the result."""

    dice: Label  # Such as "1d6+1", or the grade of a blow.
    does: Does = "count"
    per_level: bool = False
    hit_points: bool = False  # It is in B/X hit points, and is converted to HD.
    half_on_save: bool = False
    steps: Annotated[
        tuple[tuple[_Step, _Step], ...], LISTED
    ] = ()  # From this level, so many times.

    def times(self, level: int) -> int:
        """How often the dice are rolled."""
        if self.per_level:
            return max(level, 1)
        return max((step for step in self.steps if step[0] <= level), default=(1, 1))[1]


class Power(Part, frozen=True):
    effects: Annotated[tuple[Effect, ...], LISTED] = ()
    uses: Uses | None = None
    cost: Cost | None = None
    check: Check | None = None
    amount: Amount | None = None
    duration: Duration | None = None

    @property
    def usable(self) -> bool:
        return bool(self.uses or self.cost or self.check or self.amount)

    @property
    def constant(self) -> tuple[Effect, ...]:
        """The effects that need no use. Those with a duration start when the power is used."""
        return () if self.duration else self.effects

    def refilled(self) -> "Power":
        return replace(self, uses=replace(self.uses, left=self.uses.most)) if self.uses else self

    def spent_like(self, other: "Power") -> "Power":
        """With as many uses spent as the other has, where both count them."""
        if not (self.uses and other.uses):
            return self
        left = max(self.uses.most - (other.uses.most - other.uses.left), 0)
        return replace(self, uses=replace(self.uses, left=left))


class Trait(Part, frozen=True, kw_only=True):
    """A feat, a class, a spell or a condition of the table's own."""

    id: ListId = 1
    name: Name
    text: Note = ""
    power: Power = Power()
    source: Source | None = None

    @property
    def running(self) -> Duration | None:
        """What is left of a condition. With nothing to use, its time runs from when it is added."""
        return None if self.power.usable else self.power.duration

    @property
    def effects(self) -> tuple[Effect, ...]:
        return self.power.effects if self.running else self.power.constant
