"""What is stored of a fight in every game. `fight.py` has its rules."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from scarbook.rules.limits import LISTED, MOST_FOES, MOST_ROUNDS, Label, ListId, Name
from scarbook.rules.parts import Part, Source

# Anyone in a fight: a character's id, or the `key` of a foe or a companion. Blank is no one.
Who = Annotated[str, Meta(pattern=r"^[0-9a-zA-Z :-]{0,64}$")]
FOES = Meta(max_length=MOST_FOES)  # For `foes: Annotated[tuple[NerveFoe, ...], FOES]`.
MOST_DEALT = 999_999
BROKE = "Broke"  # The fate of a foe whose morale failed.
PaperStance = Literal["", "won", "missed", "bide"]


class Foe(Part, frozen=True, kw_only=True):
    """Each game's foe extends this with its numbers, any of which may be unknown."""

    id: ListId = 1
    name: Name  # With its number, where there are several: "Goblin 2".
    source: Source | None = None
    down: bool = False  # Out of the fight, whether dead, fled or yielded.
    fate: Label = ""  # How it went down: "Felled by Bran, round 2".
    dealt: Annotated[int, Meta(ge=0, le=MOST_DEALT)] = 0  # The damage that it has taken.

    @property
    def key(self) -> str:
        return f"foe:{self.id}"

    @property
    def fled(self) -> bool:
        return self.down and self.fate == BROKE


class Turn(Part, frozen=True):
    """How one fighter stands. One who has done nothing yet has none."""

    id: ListId
    who: Who
    on: Who = ""  # Their target, which lasts from round to round.
    acted: bool = False  # In this round.
    down: bool = False  # A companion has no sheet to say so. For a character, they stay out.
    stance: PaperStance = ""  # A companion's in this round, in a game where each has their own.


class Fight(Part, frozen=True, dict=True):
    round: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0  # 0 until the first round or blow.
    turns: Annotated[tuple[Turn, ...], LISTED] = ()

    @cached_property
    def by_fighter(self) -> dict[str, Turn]:
        return {turn.who: turn for turn in self.turns}
