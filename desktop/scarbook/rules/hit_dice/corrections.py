"""Setting things by hand: HD, conditions, alignment, scores and house rules."""

from typing import Literal

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.character import Grave
from scarbook.rules.dice import Dice
from scarbook.rules.game import HouseRule
from scarbook.rules.hit_dice.abilities import rolled_alignment, rolled_scores, score
from scarbook.rules.hit_dice.character import (
    LOWEST_SCORE,
    TOP_SCORE,
    Ability,
    Alignment,
    HitDiceCharacter,
)
from scarbook.rules.hit_dice.growth import fitted, growth, what_moved
from scarbook.rules.hit_dice.ratings import maximum_hd, suspended
from scarbook.rules.outcome import Line, Outcome

Health = Literal["well", "wounded", "unconscious", "dead"]

HOUSE_RULES = (
    HouseRule(
        "best_die_only",
        "Only the best die counts",
        "With several attack dice, only the best can hit. Otherwise every die may.",
    ),
    HouseRule(
        "low_base_ac",
        "Base AC 3 below 3 HD",
        "Base AC is 3 until maximum HD reaches 3. Otherwise it is 4 from the start.",
    ),
    HouseRule(
        "ability_scores",
        "Ability scores",
        "An untested variant. Five scores of 3d6 give HD, skill dice and slots, and the chance of "
        "a new skill raises a score instead. Roll or type them on the sheet.",
    ),
    HouseRule(
        "slower_hit_dice",
        "Slower Hit Dice",
        "An untested variant. A Trow has 1½ HD a level, and a monster 1½ for each of its B/X Hit "
        "Dice, both rounded up.",
    ),
)


def set_option(character: HitDiceCharacter, key: str, on: bool) -> Outcome[HitDiceCharacter]:
    title = next(rule.title for rule in HOUSE_RULES if rule.key == key)
    after = replace(character, options=replace(character.options, **{key: on}))
    return growth(character, after, f"House rule {'on' if on else 'off'}: {title}")


def set_hd(character: HitDiceCharacter, hd: int) -> Outcome[HitDiceCharacter]:
    in_range(hd, "HD", 0, maximum_hd(character).value)
    after = replace(character, hd=hd, unconscious=character.unconscious and not hd)
    return Outcome(after, "HD correction", (f"HD {character.hd} → {hd}.",))


def health(character: HitDiceCharacter) -> Health:
    if character.dead:
        return "dead"
    return "unconscious" if character.unconscious else "wounded" if character.wounded else "well"


def set_health(character: HitDiceCharacter, state: Health) -> Outcome[HitDiceCharacter]:
    living = "active" if character.dead else character.standing
    after = replace(
        character,
        hd=0 if state in ("unconscious", "dead") else max(1, character.hd),
        wounded=state == "wounded",
        unconscious=state == "unconscious",
        standing="dead" if state == "dead" else living,
        grave=character.grave if state == "dead" else Grave(),
    )
    lines = (f"Was {health(character)}.", *what_moved(character, after))
    return Outcome(after, f"Marked as {state}", lines)


def set_alignment(
    character: HitDiceCharacter, alignment: Alignment, *lines: Line
) -> Outcome[HitDiceCharacter]:
    """A suspended perk that comes back raises the maximum alone."""
    after = fitted(replace(character, alignment=alignment))
    if suspended(after) != suspended(character):
        lines += (f"The Blessed perk is {'suspended' if suspended(after) else 'back'}.",)
    if after.has_cleric_spells != character.has_cleric_spells:
        lines += (f"Cleric spells are {'open' if after.has_cleric_spells else 'closed'}.",)
    return Outcome(after, f"Turned {alignment}", (*lines, *what_moved(character, after)))


def roll_alignment(character: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    return set_alignment(character, *rolled_alignment(dice))


def set_score(
    character: HitDiceCharacter, ability: Ability, value: int
) -> Outcome[HitDiceCharacter]:
    """The score as the sheet shows it. Points gained by level stay part of it."""
    raises = sum(advance.raised == ability for advance in character.taken)
    in_range(value, ability.title(), LOWEST_SCORE + raises, TOP_SCORE)
    after = replace(character, scores=replace(character.scores, **{ability: value - raises}))
    line = f"{ability.title()} {score(character, ability).value} → {value}."
    return growth(character, after, "Score correction", line)


def roll_scores(character: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    scores, lines = rolled_scores(dice)
    return growth(character, replace(character, scores=scores), "New ability scores", *lines)
