"""The parts that a trait, a magic item and a spell have in common."""

from typing import Annotated, Literal

from msgspec import Meta

from scarbook.rules.limits import LISTED, MOST_ADJUSTMENT, Label, ListId, Name, Note, Quantity
from scarbook.rules.parts import Part, Source

Refill = Literal["never", "break", "night", "fight", "adventure"]


class Effect(Part, frozen=True):
    """A term of a derived number. With a condition, it is a tick on the rolls that it names."""

    target: Name
    amount: Annotated[int, Meta(ge=-MOST_ADJUSTMENT, le=MOST_ADJUSTMENT)]
    condition: Label = ""


class Uses(Part, frozen=True):
    most: Quantity
    left: Quantity
    refill: Refill = "never"


class Duration(Part, frozen=True):
    left: Quantity
    unit: Literal["rounds", "turns", "days"]


class Cost(Part, frozen=True):
    action: Literal["none", "leg", "arm", "round"] = "none"
    nerve: Quantity = 0
    opening: bool = False


class Check(Part, frozen=True):
    """A roll that must succeed first."""

    rating: Label = ""
    skill: Label = ""


class Amount(Part, frozen=True):
    """What is rolled for the result."""

    dice: Label  # Such as "1d6+1", or the grade of a blow.
    does: Literal["count", "harm", "heal"] = "count"
    per_level: bool = False
    hit_points: bool = False  # It is in B/X hit points, and is converted to HD.
    half_on_save: bool = False


class Power(Part, frozen=True):
    effects: Annotated[tuple[Effect, ...], LISTED] = ()
    uses: Uses | None = None
    cost: Cost | None = None
    check: Check | None = None
    amount: Amount | None = None
    duration: Duration | None = None


class Trait(Part, frozen=True, kw_only=True):
    """A feat, a class, a spell or a condition of the table's own."""

    id: ListId = 1
    name: Name
    text: Note = ""
    power: Power = Power()
    source: Source | None = None
