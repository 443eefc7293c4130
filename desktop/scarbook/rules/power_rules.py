"""What a game adds to powers: the numbers that effects name, and its own costs and checks."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Generic

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.outcome import Line, Outcome
from scarbook.rules.powers import Amount, Check, Cost, Refill, Unit


class Chance(Struct, frozen=True):
    """Of a power's check, before it is rolled."""

    label: str
    chance: Fraction
    why: str


class PowerRules(Struct, Generic[C], frozen=True, kw_only=True):
    targets: Mapping[str, str]  # Each key, and the words that follow "+1".
    rolled: frozenset[str]  # The targets that some roll offers as a tick.
    refills: tuple[Refill, ...]
    units: tuple[Unit, ...]
    costs: bool  # Whether the game has actions, nerve and openings to pay with.
    checks: Mapping[str, str]  # Each `Check.rating`, and its words: "a Willpower check".
    blows: tuple[str, ...]  # The amounts that have a name in place of dice.
    points: str  # What harm and healing are counted in.
    hit_points: bool  # Whether an amount may be in B/X hit points.
    skills: Callable[[C], Sequence[str]]
    level: Callable[[C], int]
    fitted: Callable[[C, C], Outcome[C]]  # Before and after, with a line for each number moved.
    pay: Callable[[C, Cost, int], Outcome[C]]  # Given the foes who menace. It refuses the unfit.
    check_targets: Callable[[Check], tuple[str, ...]]
    chance: Callable[[C, Check], Chance]
    check: Callable[[C, Check, Dice], Outcome[C]]  # Its tone is good when it passes.
    roll: Callable[[Amount, int, Dice], tuple[int, tuple[Line, ...]]]  # Given the level.
    heal: Callable[[C, int], Outcome[C]]
