"""What is stored of a party in every game.

A character names its party, so that its file stays whole. The party holds what is everyone's.
"""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.fighters import FOES, Fight, Foe
from scarbook.rules.limits import LISTED, MOST_DAYS, DocumentId, ListId, Name, Note, RetiredId
from scarbook.rules.parts import Part
from scarbook.rules.store import Store

MOST_COMPANION_HD = 200


class Companion(Part, frozen=True):
    """A friend who plays on paper, and counts for initiative, targets and shares."""

    id: ListId
    name: Name
    share: Fraction = Fraction(1)
    hd: Annotated[int, Meta(ge=1, le=MOST_COMPANION_HD)] | None = None

    @property
    def key(self) -> str:
        """Who they are in a fight."""
        return f"companion:{self.id}"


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
    retired_id: RetiredId = 0

    @property
    def game(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def has_content(self) -> bool:
        """Whether it is worth keeping in view with no one in it."""
        bare = type(self)(id=self.id, name=self.name, owner=self.owner)
        return replace(self, day=1, retired_id=0) != bare
