"""What happened in an action, as data. Code reads these, and never the journal's English."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction

import msgspec
from msgspec import Struct

Stored = dict[str, object]  # An event as it is kept, which may be of a kind from a later release.


class Event(Struct, frozen=True, tag_field="kind"):
    """Each belongs to the document in whose journal it is."""


class Rolled(Event, frozen=True, tag="rolled"):
    purpose: str
    faces: tuple[int, ...]
    sides: int
    wins: tuple[int, ...] = ()  # The good faces. None for a roll such as damage.
    who: str = ""  # A character's id, where this roll is a test of their luck.
    feat: str = ""  # What they tried, after their name: "Fortitude save".

    @property
    def won(self) -> bool:
        return any(face in self.wins for face in self.faces)

    @property
    def chance(self) -> Fraction:
        """Of at least one good face."""
        return 1 - (1 - Fraction(len(self.wins), self.sides)) ** len(self.faces)


class Purpose(Event, frozen=True, tag="purpose"):
    """What a roll was for, in the player's words."""

    text: str


class Clamped(Event, frozen=True, tag="clamped"):
    """The result hung on a count's limit, so no earlier change to that can be taken back."""

    count: str  # The field's name.


class TrackMoved(Event, frozen=True, tag="track"):
    """Nerve or HD."""

    before: int
    after: int
    maximum: int


class Hurt(Event, frozen=True, tag="hurt"):
    """A brush with death: "injured" or "critical", or how a save at 0 HD ended."""

    how: str
    detail: str = ""


class DayPassed(Event, frozen=True, tag="day"):
    before: int
    after: int


class Ate(Event, frozen=True, tag="ate"):
    rations: int


class ChangedParty(Event, frozen=True, tag="changed party"):
    left: str  # The id of the party that they left, if any.
    newcomer: bool  # They joined one that had played without them.


class CoinsMoved(Event, frozen=True, tag="coins"):
    gained: int  # Whole coins, below 0 when spent.
    change: int = 0  # And so many hundredths of one, with the same sign.


class Hauled(Event, frozen=True, tag="haul"):
    """Treasure found. Its amounts, like those of the next two, are in hundredths of a coin."""

    coins: int
    valuables: int = 0
    items: tuple[str, ...] = ()
    where: str = ""


class SharedOut(Event, frozen=True, tag="shared out"):
    coins: int
    xp: int
    on_paper: int  # Those of the coins that went to companions.


class Traded(Event, frozen=True, tag="traded"):
    what: str
    gained: int  # Below 0 for a purchase.


class WanderedBy(Event, frozen=True, tag="wandered"):
    turn: int


class LightOut(Event, frozen=True, tag="light-out"):
    flame: str
    bearer: str


class Scarred(Event, frozen=True, tag="scarred"):
    scar: int  # Its id on the sheet, since it may be described later.
    who: str = ""  # As in `Died`.


class RankGained(Event, frozen=True, tag="rank"):
    skill: str
    rank: int


class SkillFailed(Event, frozen=True, tag="skill failed"):
    """A Hit Dice skill roll, which a skill declared straight after may still save."""

    skill: str
    faces: tuple[int, ...]
    needs: int


class MayCleave(Event, frozen=True, tag="may cleave"):
    """A Hit Dice character felled a foe in melee, and others still stand."""

    who: str


class XpEarned(Event, frozen=True, tag="xp earned"):
    """For the foes defeated in a fight. It is shared out later."""

    xp: int


class LevelGained(Event, frozen=True, tag="level"):
    level: int


class FightBegun(Event, frozen=True, tag="fight begun"):
    pass


class InRound(Event, frozen=True, tag="in round"):
    """It happened during this round of a fight."""

    round: int


class FoeFelled(Event, frozen=True, tag="foe felled"):
    name: str
    by: str = ""  # A name, since it may be a companion's.


class FightEnded(Event, frozen=True, tag="fight ended"):
    rounds: int
    foes: int
    felled: int
    against: str = ""  # "Ogre and Goblin × 6"


class LeftFight(Event, frozen=True, tag="left fight"):
    """A member's, when the fight ends. `FightEnded` is told once, and is the party's."""


class Died(Event, frozen=True, tag="died"):
    who: str = ""  # The character's id, since a party's journal tells everyone's events as one.


class Mourned(Event, frozen=True, tag="mourned"):
    """A death's cause and epitaph. It replaces any earlier one for that death."""

    cause: str
    epitaph: str


class HeirNamed(Event, frozen=True, tag="heir"):
    heir: str


class Hired(Event, frozen=True, tag="hired"):
    """The employer's."""

    hireling: str


class Promoted(Event, frozen=True, tag="promoted"):
    """A hireling became a player's character."""


_KINDS = {kind.__struct_config__.tag: kind for kind in Event.__subclasses__()}


def tags(*kinds: type[Event]) -> frozenset[str]:
    return frozenset(str(kind.__struct_config__.tag) for kind in kinds)


def stored(events: Iterable[Event]) -> tuple[Stored, ...]:
    return tuple(msgspec.json.decode(msgspec.json.encode(event)) for event in events)


def known(events: Iterable[Stored]) -> Iterator[Event]:
    """One of an unknown kind or shape is skipped. It stays in the journal."""
    for event in events:
        if kind := _KINDS.get(str(event.get("kind"))):
            with suppress(msgspec.ValidationError):
                yield msgspec.convert(event, kind)
