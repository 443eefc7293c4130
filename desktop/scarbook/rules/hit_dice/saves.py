"""Saves, and the loss of HD that ends in the save at 0."""

from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.events import Clamped
from scarbook.rules.hit_dice.chances import EASY, HARD, best_is, faces_from, needing
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.ratings import save_dice
from scarbook.rules.outcome import Line, Outcome, Refusal, told

Fate = Literal["unharmed", "wounded", "unconscious", "dead"]

FATES: dict[Fate, str] = {
    "unharmed": "Unharmed, on 1 HD.",
    "wounded": "Wounded, on 1 HD. The next drop to 0 kills.",
    "unconscious": "Unconscious, and may die if left alone. Tending gives 1 HD.",
    "dead": "Dead.",
}
FATE_RULE = "6 unharmed, 5 wounded, 4 unconscious, 1 to 3 dead."


def save(character: HitDiceCharacter, hard: bool, dice: Dice) -> Outcome[HitDiceCharacter]:
    character.check_alive()
    needs, kind = (HARD, "Hard") if hard else (EASY, "Easy")
    faces = dice.roll("Save", save_dice(character).value, wins=faces_from(needs))
    lines = [told("Rolled ", faces, f", needed {needing(needs)}.")]
    if hard and max(faces) == EASY:
        lines.append("A 5 is sometimes a partial success: ask the referee.")
    made = max(faces) >= needs
    title = f"{kind} save {'made' if made else 'failed'}"
    return Outcome(character, title, tuple(lines), "good" if made else "harm")


def breath_loss(character: HitDiceCharacter, damage: int, best: int) -> int:
    """A 6 halves the damage, and a 5 or a 6 leaves at least 1 HD."""
    taken = damage // 2 if best == 6 else damage
    return min(taken, character.hd - 1 if best >= EASY else character.hd)


def breath_save(character: HitDiceCharacter, damage: int, dice: Dice) -> Outcome[HitDiceCharacter]:
    character.check_standing()
    in_range(damage, "The damage", 1, MOST_HD)
    faces = dice.roll("Save against breath", save_dice(character).value, wins=faces_from(EASY))
    best = max(faces)
    verdict = {6: "half, leaving at least 1 HD", 5: "all, leaving at least 1 HD"}.get(best, "all")
    line = told("Save ", faces, f" takes {verdict}.")
    if damage >= character.hd:
        dice.tell(Clamped("hd"), character.id)
    return losing(
        character, breath_loss(character, damage, best), f"Breath of {damage}", [line], dice
    )


def losing(
    character: HitDiceCharacter, damage: int, title: str, lines: list[Line], dice: Dice
) -> Outcome[HitDiceCharacter]:
    """HD stop at 0, and there is one save."""
    if not damage:
        return Outcome(character, title, tuple(lines), "good")
    after = replace(character, hd=max(0, character.hd - damage))
    lines = [*lines, f"HD {character.hd} → {after.hd}."]
    if after.hd:
        return Outcome(after, title, tuple(lines), "harm")
    after, fate, story = _at_zero(after, dice)
    return Outcome(after, f"{title}: {fate}", (*lines, *story), "harm")


def save_at_zero(character: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    """For one who was put on 0 HD by hand."""
    character.check_alive()
    if character.hd or character.unconscious:
        raise Refusal("This save is made once, on dropping to 0 HD.")
    after, fate, story = _at_zero(character, dice)
    return Outcome(after, f"Save at 0 HD: {fate}", story, "good" if fate == "unharmed" else "harm")


def fate_of(best: int) -> Fate:
    return (
        "unharmed"
        if best == 6
        else "wounded"
        if best == 5
        else "unconscious"
        if best == 4
        else "dead"
    )


def fate_odds(character: HitDiceCharacter) -> dict[Fate, Fraction]:
    """What a drop to 0 HD would bring."""
    odds = dict.fromkeys(FATES, Fraction(0))
    for face in range(1, 7):
        fate = "dead" if character.wounded else fate_of(face)
        odds[fate] += best_is(save_dice(character).value, face)
    return odds


def _at_zero(
    character: HitDiceCharacter, dice: Dice
) -> tuple[HitDiceCharacter, Fate, tuple[Line, ...]]:
    dice.tell(Clamped("hd"), character.id)
    if character.wounded:
        return replace(character, standing="dead"), "dead", ("Already wounded, so no save. Dead.",)
    count = save_dice(character).value
    faces = dice.roll("Save at 0 HD", count, wins=faces_from(EASY), detail=FATE_RULE)
    fate = fate_of(max(faces))
    after = {
        "unharmed": replace(character, hd=1),
        "wounded": replace(character, hd=1, wounded=True),
        "unconscious": replace(character, unconscious=True),
        "dead": replace(character, standing="dead"),
    }[fate]
    return after, fate, (told("Save at 0 HD ", faces, f". {FATES[fate]}"),)
