"""What the characters of every game share."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Annotated, Literal, Self, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.derived import Term
from scarbook.rules.limits import (
    LISTED,
    MOST_ADJUSTMENT,
    MOST_COINS,
    MOST_QUANTITY,
    Change,
    DocumentId,
    Label,
    ListId,
    Name,
    Note,
    Quantity,
    RetiredId,
)
from scarbook.rules.parts import Part
from scarbook.rules.powers import Effect, Power, Refill, Trait

Standing = Literal["active", "retired", "dead"]


class Follower(Part, frozen=True):
    id: ListId
    name: Name
    role: Label = ""
    stats: Label = ""

    @property
    def words(self) -> str:
        return " · ".join(filter(None, (self.name, self.role, self.stats)))


class Counter(Part, frozen=True):
    id: ListId
    name: Name
    count: Quantity = 0
    most: Quantity | None = None
    refill: Refill = "never"  # To `most`.

    @property
    def limit(self) -> int:
        return MOST_QUANTITY if self.most is None else self.most


class Adjustment(Part, frozen=True):
    """The referee's labelled change to a derived number, named by a key of `Game.adjustable`."""

    id: ListId
    target: Name
    amount: Annotated[int, Meta(ge=-MOST_ADJUSTMENT, le=MOST_ADJUSTMENT)]
    label: Name


class Grave(Part, frozen=True):
    """What is remembered of a death."""

    cause: Label = ""
    epitaph: Label = ""
    heir: Label = ""


class Character(Part, frozen=True, kw_only=True, tag_field="game"):
    """Each game's character extends this, with the game's id as its `tag`."""

    id: DocumentId = ""
    name: Name
    tagline: Label = ""
    party: Label = ""  # Its name, so that the character's file stays whole.
    standing: Standing = "active"
    grave: Grave = Grave()
    binned: bool = False
    portrait: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?$")] = ""  # The picture's SHA-256.
    coins: Annotated[int, Meta(ge=0, le=MOST_COINS)] = 0
    change: Change = 0
    employer: DocumentId = ""  # A hireling's.
    employer_name: Label = ""  # Kept beside the id, for a roster that lacks the employer.
    share: Fraction = Fraction(1)  # Of treasure and XP.
    description: Note = ""
    notes: Note = ""
    private_notes: Note = ""
    followers: Annotated[tuple[Follower, ...], LISTED] = ()
    counters: Annotated[tuple[Counter, ...], LISTED] = ()
    adjustments: Annotated[tuple[Adjustment, ...], LISTED] = ()
    traits: Annotated[tuple[Trait, ...], LISTED] = ()
    retired_id: RetiredId = 0

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def is_hireling(self) -> bool:
        return bool(self.employer or self.employer_name)

    def effects(self) -> Iterator[tuple[str, Effect]]:
        """Every effect in force, with its source's name. A game adds those of gear in use."""
        return ((trait.name, effect) for trait in self.traits for effect in trait.effects)

    def skills_helped(self) -> Iterator[str]:
        """The skills that effects name, which the sheet may not have otherwise."""
        return (effect.skill for _, effect in self.effects() if effect.skill)

    def with_powers(self, change: Callable[[str, Power], Power]) -> Self:
        """Each power changed, given its name, as when uses refill. A game adds its items'."""
        traits = (replace(trait, power=change(trait.name, trait.power)) for trait in self.traits)
        return replace(self, traits=tuple(traits))

    def adjusting(self, target: str, skill: str = "") -> tuple[Term, ...]:
        """The terms that effects and the referee add to one derived number."""
        effects = (
            Term(name, effect.amount)
            for name, effect in self.effects()
            if not effect.condition and effect.names(target, skill)
        )
        return (
            *effects,
            *(Term(a.label, a.amount) for a in self.adjustments if a.target == target),
        )


C = TypeVar("C", bound=Character)
