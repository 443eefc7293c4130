"""Saves, and the loss of HD that ends in the save at 0."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.events import Clamped, Hurt
from scarbook.rules.hit_dice.chances import EASY, HARD, best_is, faces_from, needing
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.ratings import save_dice
from scarbook.rules.outcome import Line, Outcome, Refusal, told

Fate = Literal["unharmed", "wounded", "unconscious", "dead"]

FATES: dict[Fate, str] = {
    "unharmed": "Still standing, on 1 HD, with no wound.",
    "wounded": "Wounded, on 1 HD. The next drop to 0 kills.",
    "unconscious": "Unconscious, and may die if left alone. Tending gives 1 HD.",
    "dead": "Dead.",
}
FATE_NAMES: dict[Fate, str] = {**{fate: fate for fate in FATES}, "unharmed": "still standing"}
_BREATH_VERDICTS = {
    6: "made: half damage, which cannot take the last HD",
    5: "partly made: full damage, but it cannot take the last HD",
}
_FATES_BY_FACE: dict[int, Fate] = {6: "unharmed", 5: "wounded", 4: "unconscious"}
FATE_RULE = "6 still standing, 5 wounded, 4 unconscious, 1 to 3 dead."


class Vitals(Struct, frozen=True):
    """What a loss of HD needs to know, of a character or a foe."""

    hd: int
    save_dice: int  # A lesser monster has none.
    wounded: bool


class Loss(Struct, frozen=True):
    hd: int
    fate: Fate | None  # Where it came to 0 HD.
    lines: tuple[Line, ...]


def save(character: HitDiceCharacter, hard: bool, dice: Dice) -> Outcome[HitDiceCharacter]:
    character.check_alive()
    needs, kind = (HARD, "Hard") if hard else (EASY, "Easy")
    dice = dice.by(character.id, f"{kind.lower()} save")
    faces = dice.roll("Save", save_dice(character).value, wins=faces_from(needs))
    lines = [told("Rolled ", faces, f", needed {needing(needs)}.")]
    if hard and max(faces) == EASY:
        lines.append("A 5 is sometimes a partial success: ask the referee.")
    made = max(faces) >= needs
    title = f"{kind} save {'made' if made else 'failed'}"
    return Outcome(character, title, tuple(lines), "good" if made else "harm")


def breath_loss(hd: int, damage: int, best: int) -> int:
    """A 6 halves the damage, and a 5 or a 6 leaves at least 1 HD."""
    taken = damage // 2 if best == 6 else damage
    return min(taken, hd - 1 if best >= EASY else hd)


def breath_save(character: HitDiceCharacter, damage: int, dice: Dice) -> Outcome[HitDiceCharacter]:
    character.check_standing()
    in_range(damage, "The damage", 1, MOST_HD)
    dice = dice.by(character.id, "save against breath")
    faces = dice.roll("Save against breath", save_dice(character).value, wins=faces_from(EASY))
    best = max(faces)
    line = told("Save ", faces, f" {_BREATH_VERDICTS.get(best, 'failed: full damage')}.")
    if damage >= character.hd:
        dice.tell(Clamped("hd"), character.id)
    return losing(
        character,
        breath_loss(character.hd, damage, best),
        f"Breath for {damage} damage",
        [line],
        dice,
    )


def lose(vitals: Vitals, damage: int, dice: Dice, *, ours: bool = True) -> Loss:
    """HD stop at 0, and there is one save. On a foe's, the player hopes for low dice."""
    hd = max(0, vitals.hd - damage)
    lines: tuple[Line, ...] = (f"HD {vitals.hd} → {hd}.",) if damage else ()
    if hd:
        return Loss(hd, None, lines)
    if vitals.wounded:
        return Loss(0, "dead", (*lines, "Already wounded, so no save. Dead."))
    if not vitals.save_dice:
        return Loss(0, "dead", lines)
    faces = dice.roll(
        "Save at 0 HD", vitals.save_dice, wins=faces_from(EASY), detail=FATE_RULE, theirs=not ours
    )
    fate = fate_of(max(faces))
    line = told("Save at 0 HD ", faces, f". {FATES[fate]}")
    return Loss(int(fate in ("unharmed", "wounded")), fate, (*lines, line))


def losing(
    character: HitDiceCharacter, damage: int, title: str, lines: list[Line], dice: Dice
) -> Outcome[HitDiceCharacter]:
    if not damage:
        return Outcome(character, title, tuple(lines), "good")
    after, loss = _after_loss(character, damage, dice)
    title += f": {FATE_NAMES[loss.fate]}" if loss.fate else ""
    return Outcome(after, title, (*lines, *loss.lines), "harm")


def owes_save(character: HitDiceCharacter) -> bool:
    """They were put on 0 HD by hand, and have yet to save."""
    return not (character.hd or character.unconscious or character.dead)


def save_at_zero(character: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    character.check_alive()
    if not owes_save(character):
        raise Refusal("This save is made once, on dropping to 0 HD.")
    after, loss = _after_loss(character, 0, dice)
    assert loss.fate
    title = f"Save at 0 HD: {FATE_NAMES[loss.fate]}"
    return Outcome(after, title, loss.lines, "good" if loss.fate == "unharmed" else "harm")


def fate_of(best: int) -> Fate:
    return _FATES_BY_FACE.get(best, "dead")


def fate_odds(character: HitDiceCharacter) -> dict[Fate, Fraction]:
    """What a drop to 0 HD would bring."""
    odds = dict.fromkeys(FATES, Fraction(0))
    for face in range(1, 7):
        fate = "dead" if character.wounded else fate_of(face)
        odds[fate] += best_is(save_dice(character).value, face)
    return odds


def _after_loss(
    character: HitDiceCharacter, damage: int, dice: Dice
) -> tuple[HitDiceCharacter, Loss]:
    vitals = Vitals(character.hd, save_dice(character).value, character.wounded)
    loss = lose(vitals, damage, dice.by(character.id, "save at 0 HD"))
    if loss.fate:
        dice.tell(Clamped("hd"), character.id)
    if loss.fate and loss.fate != "dead":
        dice.tell(Hurt(loss.fate), character.id)
    after = replace(
        character,
        hd=loss.hd,
        wounded=character.wounded or loss.fate == "wounded",
        unconscious=character.unconscious or loss.fate == "unconscious",
        standing="dead" if loss.fate == "dead" else character.standing,
    )
    return after, loss
