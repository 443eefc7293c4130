"""What the player or the referee sets by hand: numbers, dressings, scars and options."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.game import HouseRule
from scarbook.rules.limits import MOST_DAYS
from scarbook.rules.lists import added, found, next_id, swapped, without
from scarbook.rules.nerve.character import (
    CHARACTERISTICS,
    Characteristic,
    NerveCharacter,
    Scar,
    fitted,
)
from scarbook.rules.nerve.items import MOST_POINTS
from scarbook.rules.nerve.load import load_news
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.text import as_label, as_name, uncapitalised

HOUSE_RULES = {
    rule.key: rule
    for rule in (
        HouseRule(
            "strict_save",
            "Injury saves must roll strictly under",
            "The source says both “under” and “under or equal”. While this is off, a die equal "
            "to the rating + level saves too.",
        ),
        HouseRule(
            "full_limit",
            "Injury does not lower the carrying limit",
            "While this is off, the limit is Fortitude as it stands, so a wound can leave a "
            "character strained.",
        ),
        HouseRule(
            "coins_weigh",
            "Coins have weight",
            "Each full 50 coins weigh 1 lb, so 300 are a burden. While this is off, they weigh "
            "nothing.",
        ),
    )
}


class Number(Struct, frozen=True):
    """A stored number: a field of the character, or of one of its ratings."""

    field: Literal[
        "full",
        "passive",
        "injury",
        "nights",
        "nerve",
        "lost_today",
        "lost_since_break",
        "level",
        "day",
    ]
    of: Characteristic | None = None

    @property
    def name(self) -> str:
        return _NAMES[self.field].format((self.of or "").title())

    def value(self, character: NerveCharacter) -> int:
        return int(getattr(character.ratings[self.of] if self.of else character, self.field))

    def bounds(self, character: NerveCharacter) -> tuple[int, int]:
        rating = character.ratings[self.of or "fortitude"]
        return {
            "injury": (0, rating.full),
            "nights": (0, MOST_DAYS if rating.injury else 0),
            "nerve": (0, character.maximum_nerve.value),
            "lost_today": (0, character.missing_nerve),
            "lost_since_break": (0, character.lost_today),
            "level": (1, MOST_POINTS),
            "day": (1, MOST_DAYS),
        }.get(self.field, (0, MOST_POINTS))


_NAMES = {
    "full": "Active {}",
    "passive": "Passive {}",
    "injury": "Injury to {}",
    "nights": "Nights since the injury to {}",
    "nerve": "Nerve",
    "lost_today": "Nerve lost today",
    "lost_since_break": "Nerve lost since the last break",
    "level": "Level",
    "day": "Day of the adventure",
}

# Each number's bounds depend only on those before it.
NUMBERS = (
    *(
        number
        for of in CHARACTERISTICS
        for number in (
            Number("full", of),
            Number("passive", of),
            Number("injury", of),
            Number("nights", of),
        )
    ),
    Number("nerve"),
    Number("lost_today"),
    Number("lost_since_break"),
    Number("level"),
    Number("day"),
)


def correct(character: NerveCharacter, values: Mapping[Number, int]) -> Outcome[NerveCharacter]:
    """Set stored numbers. Nerve that is lowered here counts as lost, but never scars."""
    after = character
    for number in NUMBERS:
        if number in values:
            value = in_range(values[number], number.name, *number.bounds(after))
            after = fitted(_with_number(after, number, value))
    # The counts of lost nerve follow nerve by themselves, which needs no line.
    changed = [
        number
        for number in NUMBERS
        if number.value(character) != number.value(after)
        and (number in values or number.field in ("nerve", "injury"))
    ]
    if not changed:
        raise Refusal("The sheet already says that.")
    lines = tuple(f"{n.name} {n.value(character):,} → {n.value(after):,}" for n in changed)
    what = changed[0].name if len(changed) == 1 else "The sheet"
    title = f"Correction to {uncapitalised(what)}"
    return Outcome(after, title, lines + load_news(character, after))


def _with_number(character: NerveCharacter, number: Number, value: int) -> NerveCharacter:
    if number.field == "nerve":
        return character.with_nerve(value)
    if number.of is None:
        return replace(character, **{number.field: value})
    rating = character.ratings[number.of]
    if number.field == "injury":
        return character.rated(number.of, rating.with_injury(value))
    rating = replace(rating, **{number.field: value})
    return character.rated(number.of, rating.with_injury(rating.injury))


def dress(
    character: NerveCharacter, where: Characteristic, dressed: bool
) -> Outcome[NerveCharacter]:
    rating = character.ratings[where]
    if not rating.injury:
        raise Refusal(f"{where.title()} has no injury to dress.")
    after = character.rated(where, replace(rating, dressed=dressed))
    if dressed:
        line = f"The injury to {where.title()} forces no more saves at night."
        return Outcome(after, "Field dressing", (line,), "good")
    line = f"The injury to {where.title()} forces a save every other night."
    return Outcome(after, "Removed a dressing", (line,))


def set_critical(character: NerveCharacter, critical: bool) -> Outcome[NerveCharacter]:
    after = replace(character, critical=critical)
    if critical:
        return Outcome(after, "Critical injury", ("Marked by hand.",), "harm")
    return Outcome(after, "End of the critical injury", ("Cleared by hand.",), "good")


def add_scar(character: NerveCharacter, description: str) -> Outcome[NerveCharacter]:
    """A scar from before the sheet, whose gains are already in the ratings."""
    scar = Scar(next_id(character.scars, character.retired_id), as_name(description, "description"))
    return Outcome(replace(character, scars=added(character.scars, scar)), "Old scar", (scar.name,))


def describe_scar(character: NerveCharacter, scar_id: int, text: str) -> Outcome[NerveCharacter]:
    scar = replace(found(character.scars, scar_id), description=as_label(text, "description"))
    after = replace(character, scars=swapped(character.scars, scar))
    return Outcome(after, "Description of a scar", (scar.name,))


def remove_scar(character: NerveCharacter, scar_id: int) -> Outcome[NerveCharacter]:
    scar = found(character.scars, scar_id)
    after = replace(character, scars=without(character.scars, scar_id))
    return Outcome(after, "Removed a scar", (scar.name, "The ratings stay as they are."))


def set_option(character: NerveCharacter, key: str, on: bool) -> Outcome[NerveCharacter]:
    after = replace(character, options=replace(character.options, **{key: on}))
    line = f"{HOUSE_RULES[key].title}: {'on' if on else 'off'}."
    return Outcome(after, "Change of house rule", (line, *load_news(character, after)))
