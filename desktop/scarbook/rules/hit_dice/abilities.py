"""The ability scores variant."""

from typing import get_args

from msgspec import Struct

from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.character import (
    TOP_SCORE,
    Ability,
    Alignment,
    HitDiceCharacter,
    Scores,
)
from scarbook.rules.hit_dice.classes import reached
from scarbook.rules.outcome import Line, told

ABILITIES: tuple[Ability, ...] = get_args(Ability)
GIVES: dict[Ability, str] = {
    "strength": "Each point of bonus gives 1 HD and a Force Doors die.",
    "dexterity": "Each point of bonus gives a Stealth die.",
    "wisdom": "Each point of bonus gives a first-level slot, to one who has any.",
    "intelligence": "Each point of bonus gives a background die.",
    "charisma": "It sets reactions, and the number and loyalty of retainers.",
}


class Presence(Struct, frozen=True):
    reactions: int
    retainers: int
    loyalty: int


def score(character: HitDiceCharacter, ability: Ability) -> Derived:
    rolled: int = getattr(character.scores, ability)
    levels = [advance.level for advance in character.taken if advance.raised == ability]
    raises = (Term(f"level {level}", 1) for level in levels[: TOP_SCORE - rolled])
    return Derived(ability.title(), (Term("rolled", rolled), *raises))


def bonus(character: HitDiceCharacter, ability: Ability) -> int:
    """Penalties are ignored, and so is everything while the variant is off."""
    if not character.options.ability_scores:
        return 0
    return reached((13, 16, 18), score(character, ability).value)


def presence(character: HitDiceCharacter) -> Presence:
    band = reached((4, 6, 9, 13, 16, 18), score(character, "charisma").value)
    return Presence((-2, -1, -1, 0, 1, 1, 2)[band], retainers=band + 1, loyalty=band + 4)


def rolled_scores(dice: Dice) -> tuple[Scores, tuple[Line, ...]]:
    rolls = {ability: dice.roll(ability.title(), 3) for ability in ABILITIES}
    lines = (told(f"{name.title()} {sum(faces)}: ", faces) for name, faces in rolls.items())
    return Scores(*map(sum, rolls.values())), tuple(lines)


def rolled_alignment(dice: Dice) -> tuple[Alignment, Line]:
    faces = dice.roll("Alignment", 3, detail="13 or more is lawful, and 8 or less chaotic.")
    total = sum(faces)
    alignment: Alignment = "lawful" if total >= 13 else "chaotic" if total <= 8 else "neutral"
    return alignment, told(f"Alignment {total}, {alignment}: ", faces)
