"""Time passing: uses and counters refill, and what lasts a while runs out."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.outcome import Outcome
from scarbook.rules.power_text import duration_words
from scarbook.rules.powers import Duration, Power

Occasion = Literal["fight", "break", "night", "adventure"]

# Each also refills what an earlier one would.
_OCCASIONS: tuple[Occasion, ...] = ("fight", "break", "night", "adventure")


def refilled(character: C, occasion: Occasion) -> Outcome[C]:
    due = _OCCASIONS[: _OCCASIONS.index(occasion) + 1]
    lines = []

    def refill(name: str, power: Power) -> Power:
        uses = power.uses
        if not (uses and uses.refill in due and uses.left < uses.most):
            return power
        lines.append(f"{name} refills: {uses.left:,} → {uses.most:,}.")
        return power.refilled()

    after = character.with_powers(refill)
    counters = []
    for counter in after.counters:
        if counter.refill in due and counter.most is not None and counter.count < counter.most:
            lines.append(f"{counter.name} refills: {counter.count:,} → {counter.most:,}.")
            counter = replace(counter, count=counter.most)
        counters.append(counter)
    return Outcome(replace(after, counters=tuple(counters)), "", tuple(lines))


def time_passes(character: C, occasion: Occasion, days: int = 0) -> Outcome[C]:
    """The game must then follow any maximum that has moved."""
    refill = refilled(character, occasion)
    later = _run_down(refill.character, lambda duration: _left(duration, occasion, days))
    return replace(later, lines=(*refill.lines, *later.lines))


def round_passes(character: C) -> Outcome[C]:
    """As `time_passes`, for one round of a fight."""
    return _run_down(character, lambda duration: duration.left - (duration.unit == "rounds"))


def turns_pass(character: C, turns: int) -> Outcome[C]:
    """As `time_passes`, for dungeon turns. Nothing that lasts for rounds outlasts one."""

    def left(duration: Duration) -> int:
        return {"rounds": 0, "turns": duration.left - turns, "days": duration.left}[duration.unit]

    return _run_down(character, left)


def _run_down(character: C, left_of: Callable[[Duration], int]) -> Outcome[C]:
    traits, lines = [], []
    for trait in character.traits:
        duration = trait.running
        if duration is None or (left := left_of(duration)) == duration.left > 0:
            traits.append(trait)
        elif left > 0:
            duration = replace(duration, left=left)
            traits.append(replace(trait, power=replace(trait.power, duration=duration)))
            lines.append(f"{trait.name}: {duration_words(duration)} left.")
        else:
            lines.append(f"{trait.name} ends.")
    return Outcome(replace(character, traits=tuple(traits)), "", tuple(lines))


def _left(duration: Duration, occasion: Occasion, days: int) -> int:
    """Rounds do not outlast a fight, nor turns a night."""
    if duration.unit == "days":
        return duration.left - days
    return duration.left if duration.unit == "turns" and occasion in ("fight", "break") else 0
