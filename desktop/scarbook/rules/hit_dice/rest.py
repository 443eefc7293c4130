"""Tending, resting and healing."""

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.hit_dice.character import MOST_HD, Fight, HitDiceCharacter
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.hit_dice.saves import FATES
from scarbook.rules.hit_dice.spells import refreshed
from scarbook.rules.outcome import Line, Outcome, Refusal
from scarbook.rules.passing import time_passes
from scarbook.rules.text import counted

MOST_REST_DAYS = 365


def tend(character: HitDiceCharacter) -> Outcome[HitDiceCharacter]:
    character.check_alive()
    if not character.unconscious:
        raise Refusal(f"Tending is for the unconscious, and {character.name} is awake.")
    after = replace(character, hd=1, unconscious=False, wounded=True)
    return Outcome(after, "Tending", (FATES["wounded"],), "good")


def heal(character: HitDiceCharacter, amount: int) -> Outcome[HitDiceCharacter]:
    """Healing wakes the unconscious as tending does. Only rest clears a wound."""
    character.check_alive()
    hd = min(character.hd + in_range(amount, "Healing", 1, MOST_HD), maximum_hd(character).value)
    if hd == character.hd:
        raise Refusal(f"{character.name} is at full HD already.")
    wounded = character.wounded or character.unconscious
    lines = [f"HD {character.hd} → {hd}."]
    if wounded:
        state = "Awake, but wounded" if character.unconscious else "Still wounded"
        lines.append(f"{state}, until a day's rest ends at full HD.")
    after = replace(character, hd=hd, unconscious=False, wounded=wounded)
    return Outcome(after, f"Healed {hd - character.hd} HD", tuple(lines), "good")


def rest_name(days: int) -> str:
    return {0: "Night's rest", 1: "Day's rest"}.get(days, f"Rest of {days} days")


def days_to_recover(character: HitDiceCharacter) -> int:
    return max(maximum_hd(character).value - character.hd, int(character.wounded))


def rest(character: HitDiceCharacter, days: int) -> Outcome[HitDiceCharacter]:
    """Each whole day returns 1 HD. With none it is a night, which only refreshes spells."""
    character.check_standing()
    in_range(days, "The days of rest", 0, MOST_REST_DAYS)
    maximum = maximum_hd(character).value
    hd = min(character.hd + days, maximum)
    recovered = days > 0 and hd == maximum
    after = replace(
        refreshed(character), hd=hd, wounded=character.wounded and not recovered, fight=Fight()
    )
    lines: list[Line] = []
    if hd != character.hd:
        lines.append(f"HD {character.hd} → {hd}.")
    elif hd < maximum:
        lines.append("No HD: that takes a whole day.")
    if character.wounded:
        left = counted(days_to_recover(after), "more day")
        lines.append("No longer wounded." if recovered else f"Still wounded, for {left} of rest.")
    if spent := sum(spell.spent for spell in character.spells):
        lines.append(f"{counted(spent, 'spell')} refreshed.")
    if character.fight != after.fight:
        lines.append("Ready for a new fight.")
    later = time_passes(after, "night", max(days, 1))
    if later.lines:
        moved = growth(after, later.character, "", *later.lines)
        after, lines = moved.character, [*lines, *moved.lines]
    return Outcome(after, rest_name(days), tuple(lines) or ("Nothing to recover.",), "good")
