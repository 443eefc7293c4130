"""What a game supplies so that the one board can run its fights.

1. A foe: a subclass of `fighters.Foe`, and on the game's party
   `foes: Annotated[tuple[ItsFoe, ...], FOES] = ()`. Anything else that it keeps of a fight, such
   as who won the initiative, is a further field of its party.
2. Its rules for attacks, a round and the end, built on `fight.py`.
3. A `FightRules`, below: what the board draws, and the game's part in adding and hurting foes.
4. A `FightPages` (ui/session/fight.py): its panels and buttons.

The board itself adds, renames, removes and marks down foes, and keeps the companions.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Literal, cast

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.fight import F, P, Scene
from scarbook.rules.library import Shelved
from scarbook.rules.outcome import Line
from scarbook.rules.party import Companion


class Badge(Struct, frozen=True):
    words: str  # "Has initiative"
    tone: Literal["plain", "good", "warn", "harm"] = "plain"
    urgent: bool = False  # It shows even in place of "Has acted".


class Face(Struct, frozen=True):
    """A fighter's card. The board adds the name, "On Maud", "Has acted", "Down" and a foe's fate.

    For a foe with no `pips`, it adds the damage dealt too.
    """

    line: str = ""  # "Spear 10 · obstacle 6"
    pips: tuple[int, int] | None = None  # What is left, and out of how many.
    badge: Badge | None = None
    order: float = 0  # The lowest comes first, and ties keep their order. The fallen come last.
    why: str = ""  # The tooltip.
    out: bool = False  # A character who cannot fight on.
    stance: Badge | None = None  # How they stand in this round, until they have acted.


class Band(Struct, Generic[F], frozen=True):
    """Several foes alike, before they are numbered."""

    foe: F
    count: int = 1


class FightRules(ABC, Generic[C, P, F]):
    party_heading = "The party"  # Such as "The party, longest reach first".
    damage_unit = "damage"  # After a number: "3 damage dealt".
    companions_have_hd = False  # Whether a companion's form asks for it.

    @abstractmethod
    def named(self, name: str) -> F:
        """A foe of which only the name is known."""

    @abstractmethod
    def numbers(self, foe: F) -> str:
        """For the journal, as "1 HD, AC 5". Blank when none is known."""

    @abstractmethod
    def character_face(self, scene: Scene[C, P], character: C) -> Face: ...

    @abstractmethod
    def foe_face(self, foe: F) -> Face:
        """The board asks again only when the foe has changed."""

    def companion_face(self, scene: Scene[C, P], companion: Companion) -> Face:
        return Face("Plays on paper", order=float("inf"))

    def status(self, scene: Scene[C, P]) -> str:
        """A line under the round, such as who has the initiative."""
        return ""

    @abstractmethod
    def hurt(self, foe: F, amount: int, dice: Dice) -> tuple[F, Sequence[Line]]:
        """Damage typed straight onto a foe, which has `down` set if that fells it.

        The board then calls `fight.damaged`.
        """

    def saves(self, foe: F, dice: Dice) -> tuple[bool, Sequence[Line]]:
        """Against a power that a save halves. With no roll for that, the player says."""
        return bool(dice.choose(f"Does {foe.name} save?", ("It fails", "It saves, for half"))), ()

    def menacing(self, scene: Scene[C, P], character: C) -> Sequence[F]:
        """Those to whom an opening costs, in a game that has openings."""
        return ()

    def from_library(self, thing: Shelved) -> F:
        """Given a copy of what the game's "foe" shelf holds."""
        return cast(F, thing)

    def joining(self, scene: Scene[C, P], foe: F) -> F:
        """The foe as it is added to this fight, under the table's house rules."""
        return foe

    def read(self, text: str, dice: Dice) -> Sequence[Band[F]] | None:
        """Pasted stat lines. It asks what is ambiguous by `dice.choose`, or refuses.

        None if the text has no numbers of the game's, and the board then reads it as names.
        """
        return None
