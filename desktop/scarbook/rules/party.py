"""What is stored of a party in every game.

A character names its party, so that its file stays whole. The party holds what is everyone's.
"""

from fractions import Fraction
from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.fighters import FOES, Fight, Foe
from scarbook.rules.limits import (
    LISTED,
    MOST_DAYS,
    DocumentId,
    Label,
    ListId,
    Moment,
    Name,
    Note,
    RetiredId,
)
from scarbook.rules.parts import Part
from scarbook.rules.store import Store

MOST_COMPANION_HD = 200
MOST_INITIATIVE = 99


class Companion(Part, frozen=True):
    """A friend who plays on paper, and counts for initiative, targets and shares."""

    id: ListId
    name: Name
    share: Fraction = Fraction(1)
    hd: Annotated[int, Meta(ge=1, le=MOST_COMPANION_HD)] | None = None
    initiative: Annotated[int, Meta(ge=0, le=MOST_INITIATIVE)] | None = None  # Where each rolls.

    @property
    def key(self) -> str:
        """Who they are in a fight."""
        return f"companion:{self.id}"


Flame = Literal["torch", "candle", "lantern"]


class Light(Part, frozen=True):
    """A torch, a candle or a lantern's flask of oil that has been begun."""

    id: ListId
    flame: Flame
    bearer: Name
    left: Annotated[int, Meta(ge=1, le=24)] = 1  # Turns, in a game that counts them.
    lit: bool = True

    @property
    def most(self) -> int:
        return 24 if self.flame == "lantern" else 6

    @property
    def words(self) -> str:
        return f"{self.bearer}'s {self.flame}"


NightEdge = Literal["gap", "split", "merged"]


class NightMark(Part, frozen=True):
    """What the player has said of the game night that holds a moment."""

    id: ListId
    at: Moment
    edge: NightEdge = "gap"  # A night begins just there, or the one there joins the one before.
    title: Label = ""
    words: Note = ""

    def __post_init__(self) -> None:
        if not 1971 <= self.at.year < 3000:
            raise ValueError(f"a game night cannot be in the year {self.at.year}")


class Party(Part, frozen=True, kw_only=True, tag_field="game"):
    """Each game's party extends this, with the game's id as its `tag`."""

    id: DocumentId = ""
    name: Name
    # A character in no party gets a hidden party of one on first use, and this is their id.
    owner: DocumentId = ""
    binned: bool = False
    formed: bool = False  # By the player. Otherwise it came of a character naming it.
    notes: Note = ""
    private_notes: Note = ""
    day: Annotated[int, Meta(ge=1, le=MOST_DAYS)] = 1  # As it was when someone last left.
    companions: Annotated[tuple[Companion, ...], LISTED] = ()
    stores: tuple[Store, ...] = ()  # Each game gives these its own type.
    fight: Fight | None = None
    foes: Annotated[tuple[Foe, ...], FOES] = ()  # Each game's party names its own kind.
    eats: bool = False  # Food is counted, and every rest eats and drinks.
    uses_light: bool = False
    lights: Annotated[tuple[Light, ...], LISTED] = ()
    nights: Annotated[tuple[NightMark, ...], LISTED] = ()
    retired_id: RetiredId = 0

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def dungeon_turn(self) -> int | None:
        """How many have passed, in a game that counts them."""
        return None

    @property
    def shows_light(self) -> bool:
        return bool(self.uses_light or self.dungeon_turn or any(each.lit for each in self.lights))

    def fighting_as(self, other: Self) -> Self:
        """With what the game itself keeps of the other's fight, such as who acts first."""
        return self

    @property
    def has_earnings(self) -> bool:
        """Whether it has XP that is not yet shared out."""
        return False

    def owed_to(self, other: Self) -> tuple[Self, Self]:
        """Both parties, once the other has whatever this one has earned and not shared out."""
        return self, other

    @property
    def has_content(self) -> bool:
        """Whether it is worth keeping in view with no one in it."""
        bare = type(self)(id=self.id, name=self.name, owner=self.owner)
        return replace(self, day=1, retired_id=0) != bare
