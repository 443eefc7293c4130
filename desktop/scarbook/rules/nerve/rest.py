"""The four rests. Each can say beforehand what it will return, and why."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.events import Clamped
from scarbook.rules.limits import MOST_DAYS
from scarbook.rules.nerve.character import Characteristic, NerveCharacter, fitted
from scarbook.rules.nerve.harm import injury_save
from scarbook.rules.nerve.load import load_news, load_of
from scarbook.rules.outcome import Line, Outcome, PartyOutcome, Refusal, Tone
from scarbook.rules.passing import time_passes

Rest = Literal["break", "wild", "safe", "recovery"]
Healing = Mapping[Characteristic, int]

RESTS: dict[Rest, str] = {
    "break": "Short break",
    "wild": "Night in the wild",
    "safe": "Night in a safe place",
    "recovery": "Long recovery",
}
NIGHTS = ("wild", "safe")


class Forecast(Struct, frozen=True):
    regained: int
    why: str
    saves: tuple[Characteristic, ...] = ()  # The undressed injuries that force a save.
    possible: bool = True


def forecast(character: NerveCharacter, rest: Rest) -> Forecast:
    if rest == "break" and (load := load_of(character)).strained:
        why = f"Strained, carrying {load} burdens, so a break restores no nerve."
        return Forecast(0, f"{why} Set something down first.", possible=False)
    saves = _saves_tonight(character) if rest in NIGHTS else ()
    regained, why = _regained(character, rest)
    if rest == "recovery" and (character.injured or character.critical):
        why += " Injuries heal, with no save."
    return Forecast(regained, why, saves)


def _regained(character: NerveCharacter, rest: Rest) -> tuple[int, str]:
    if not character.missing_nerve:
        return 0, "Nerve is already full."
    if rest == "break":
        if lost := character.lost_since_break:
            return 1, f"Restores {_share(1, lost)} nerve lost since the last break."
        return 0, "No nerve was lost since the last break."
    if rest == "wild":
        if lost := character.lost_today:
            regained = min(2, lost)
            return regained, f"Restores {_share(regained, lost)} nerve lost today."
        return 0, "No nerve was lost today. Older losses wait for a safe night."
    return character.missing_nerve, "Restores all nerve."


def _share(regained: int, lost: int) -> str:
    return f"the {lost}" if regained == lost else f"{regained} of the {lost}"


def _saves_tonight(character: NerveCharacter) -> tuple[Characteristic, ...]:
    """An undressed injury forces a save on the 2nd, 4th, 6th… night since it was taken."""
    return tuple(
        name
        for name, rating in character.ratings.items()
        if rating.injury and rating.active and not rating.dressed and rating.nights % 2 == 1
    )


def outlook(character: NerveCharacter) -> str:
    """What the shortest rest that helps would do."""
    if not character.missing_nerve:
        return "Full. Hits wear it down before they injure"
    rest = next(rest for rest in RESTS if forecast(character, rest).regained)
    return f"A {RESTS[rest].lower()} restores {forecast(character, rest).regained} nerve"


def take_rest(
    character: NerveCharacter, rest: Rest, dice: Dice, healing: Healing | None = None
) -> Outcome[NerveCharacter]:
    """A long recovery heals every injury, or only the points in `healing`."""
    expected = forecast(character, rest)
    if not expected.possible:
        raise Refusal(expected.why)
    after = character.with_nerve(character.nerve + expected.regained)
    after = replace(after, lost_since_break=0, round=None)
    lines: list[Line] = [
        f"Nerve {character.nerve} → {after.nerve}" if expected.regained else expected.why
    ]
    tone: Tone = "plain"
    if rest in ("safe", "recovery"):
        dice.tell(Clamped("nerve"), character.id)
    if rest != "break":
        after = replace(after, lost_today=0)
    if rest in NIGHTS:
        after = _a_night_older(after)
        for where in expected.saves:
            after, saved, line = injury_save(after, where, dice)
            lines += [f"The injury to {where.title()} is not dressed.", line]
            tone = tone if saved else "harm"
        lines.append(f"Day {after.day:,} begins.")
    if rest == "recovery":
        after, healed = _healed(after, healing)
        lines += healed
    after, passed = _later(after, rest)
    return Outcome(after, RESTS[rest], (*lines, *passed), tone)


def _later(character: NerveCharacter, rest: Rest) -> tuple[NerveCharacter, tuple[Line, ...]]:
    """A long recovery outlasts every condition that has a duration."""
    days = {"break": 0, "recovery": MOST_DAYS}.get(rest, 1)
    later = time_passes(character, "break" if rest == "break" else "night", days)
    after = fitted(later.character)
    if rest in ("safe", "recovery"):
        after = after.with_nerve(after.maximum_nerve.value)
    return after, (*later.lines, *load_news(character, after))


def _a_night_older(character: NerveCharacter) -> NerveCharacter:
    for where in character.injured:
        rating = character.ratings[where]
        character = character.rated(
            where, replace(rating, nights=min(rating.nights + 1, MOST_DAYS))
        )
    return replace(character, day=min(character.day + 1, MOST_DAYS))


def _healed(character: NerveCharacter, healing: Healing | None) -> tuple[NerveCharacter, list[str]]:
    after, lines = character, []
    for where in character.injured:
        rating = character.ratings[where]
        points = rating.injury if healing is None else healing.get(where, 0)
        if in_range(points, f"The {where.title()} to heal", 0, rating.injury):
            after = after.rated(where, rating.with_injury(rating.injury - points))
            lines.append(f"{where.title()} heals: {rating.active} → {rating.active + points}.")
    if after.critical and after.injured:
        lines.append("Still critically injured, until every injury has healed.")
    elif after.critical:
        after = replace(after, critical=False)
        lines.append("No longer critically injured.")
    return after, [*lines, *load_news(character, after)]


def rest_party(
    members: Iterable[NerveCharacter], rest: Rest, dice: Dice
) -> PartyOutcome[NerveCharacter]:
    """One who is too strained for a break does not hold up the others."""

    def rested(member: NerveCharacter) -> Outcome[NerveCharacter]:
        expected = forecast(member, rest)
        if expected.possible:
            return take_rest(member, rest, dice)
        return Outcome(member, RESTS[rest], (expected.why,))

    return PartyOutcome(tuple(map(rested, members)))
