"""What the characters of every game share."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from scarbook.rules.derived import Term
from scarbook.rules.limits import (
    LISTED,
    MOST_ADJUSTMENT,
    MOST_COINS,
    DocumentId,
    Label,
    ListId,
    Name,
    Note,
    Quantity,
    RetiredId,
)
from scarbook.rules.parts import Part

Standing = Literal["active", "retired", "dead"]


class Follower(Part, frozen=True):
    id: ListId
    name: Name
    role: Label = ""
    stats: Label = ""


class Counter(Part, frozen=True):
    id: ListId
    name: Name
    count: Quantity = 0


class Adjustment(Part, frozen=True):
    """The referee's labelled change to a derived number, named by a key of `Game.adjustable`."""

    id: ListId
    target: Name
    amount: Annotated[int, Meta(ge=-MOST_ADJUSTMENT, le=MOST_ADJUSTMENT)]
    label: Name


class Character(Part, frozen=True, kw_only=True, tag_field="game"):
    """Each game's character extends this, with the game's id as its `tag`."""

    id: DocumentId = ""
    name: Name
    tagline: Label = ""
    party: Label = ""  # Its name, so that the character's file stays whole.
    standing: Standing = "active"
    binned: bool = False
    portrait: Annotated[str, Meta(pattern=r"^([0-9a-f]{64})?$")] = ""  # The picture's SHA-256.
    coins: Annotated[int, Meta(ge=0, le=MOST_COINS)] = 0
    description: Note = ""
    notes: Note = ""
    private_notes: Note = ""
    followers: Annotated[tuple[Follower, ...], LISTED] = ()
    counters: Annotated[tuple[Counter, ...], LISTED] = ()
    adjustments: Annotated[tuple[Adjustment, ...], LISTED] = ()
    retired_id: RetiredId = 0

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    def adjusting(self, target: str) -> tuple[Term, ...]:
        """The referee's terms for one derived number."""
        return tuple(Term(a.label, a.amount) for a in self.adjustments if a.target == target)


C = TypeVar("C", bound=Character)
