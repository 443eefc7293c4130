"""Conditional effects, which the player ticks on a roll.

A rule needs to know nothing of them: it is given the character with the ticked effects switched
on, as traits of an id that cannot be stored, and they are taken off its result.
"""

from collections.abc import Collection, Iterable
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C, Character
from scarbook.rules.outcome import Outcome, PartyOutcome
from scarbook.rules.powers import SKILL, Effect, Power, Trait

T = TypeVar("T")
_TICKED = 0


class Offer(Struct, frozen=True):
    """The effects of one trait, item or spell that hang on one condition."""

    name: str
    condition: str
    effects: tuple[Effect, ...]


def offers(
    character: Character, targets: Collection[str], skills: Collection[str] = ()
) -> tuple[Offer, ...]:
    """The ticks for a roll that takes in these numbers and skills."""
    found: dict[tuple[str, str], list[Effect]] = {}
    for name, effect in character.effects():
        if effect.target == SKILL:
            named = any(effect.names(SKILL, skill) for skill in skills)
        else:
            named = effect.target in targets
        if effect.condition and named:
            found.setdefault((name, effect.condition), []).append(effect)
    return tuple(Offer(*key, tuple(effects)) for key, effects in found.items())


def ticked(character: C, chosen: Iterable[Offer]) -> C:
    traits = tuple(
        Trait(
            id=_TICKED,
            name=offer.name,
            text=offer.condition,
            power=Power(tuple(replace(effect, condition="") for effect in offer.effects)),
        )
        for offer in chosen
    )
    return replace(character, traits=character.traits + traits) if traits else character


def unticked(result: T) -> T:
    """A rule's result as it is stored, with a line that says what was ticked."""
    if isinstance(result, PartyOutcome):
        return cast(T, replace(result, outcomes=tuple(map(unticked, result.outcomes))))
    if not isinstance(result, Outcome):
        return result
    traits = result.character.traits
    lines = (f"With {trait.name}, {trait.text}." for trait in traits if trait.id == _TICKED)
    character = replace(result.character, traits=tuple(t for t in traits if t.id != _TICKED))
    return cast(T, replace(result, character=character, lines=(*lines, *result.lines)))
