"""Dungeon turns: lights burn down, spells end, and something may wander by."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.events import LightOut, WanderedBy
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal, told
from scarbook.rules.party import Party
from scarbook.rules.passing import turns_pass

MOST_TURNS = 48  # At a time: eight hours.


def pass_turns(
    party: Party,
    people: Sequence[HitDiceCharacter],
    turns: int,
    dice: Dice,
    *,
    wandering: bool = True,
) -> PartyOutcome[HitDiceCharacter]:
    """Time stops early when something wanders by, or when the last light fails.

    With no `wandering`, that roll is left to the referee.
    """
    start = party.dungeon_turn or 0
    in_range(turns, "The turns", 1, MOST_TURNS)
    if start + turns > MOST_QUANTITY:
        raise Refusal(f"At most {MOST_QUANTITY:,} turns are counted. Leave the dungeon first.")
    light = max((each.left for each in party.lights if each.lit), default=turns)
    faces: list[int] = []
    for turn in range(start + 1, start + min(turns, light) + 1):
        if wandering and turn % 2 == 0:
            detail = f"Turn {turn:,}. On a 1, something wanders by."
            faces.append(dice.one("Wandering", wins=(1,), detail=detail, theirs=True))
            if faces[-1] == 1:
                break
    met, passed = 1 in faces, turn - start
    lines: list[Line] = []
    if faces:
        lines.append(told("Something wanders by: " if met else "Nothing wanders by: ", faces, "."))
    if met:
        dice.tell(WanderedBy(turn))
    lights = []
    for each in party.lights:
        left = each.left - passed * each.lit
        if left > 0:
            lights.append(replace(each, left=left))
            lines += [f"{each.words}: {left} of {each.most} turns left."] * each.lit
        else:
            lines.append(f"{each.words} burns out.")
            dice.tell(LightOut(each.flame, each.bearer))
    if len(lights) < len(party.lights) and not any(each.lit for each in lights):
        lines.append("Nothing else is lit.")
    title = f"Turn {turn:,}" if passed == 1 else f"Turns {start + 1:,} to {turn:,}"
    title += ": something wanders by" * met
    after = replace(party, turn=turn, lights=tuple(lights))
    later = (_later(person, passed, title) for person in people)
    edit = Edit(after, title, tuple(lines), "harm" if met else "plain")
    return PartyOutcome(tuple(each for each in later if each.lines), (edit,))


def _later(person: HitDiceCharacter, turns: int, title: str) -> Outcome[HitDiceCharacter]:
    later = turns_pass(person, turns)
    return growth(person, later.character, title, *later.lines) if later.lines else later


def leave_dungeon(party: Party) -> Edit[Party]:
    """What is left of each light is kept for next time."""
    lights = tuple(replace(each, lit=False) for each in party.lights)
    lines = ("The lights are put out.",) * (lights != party.lights)
    after = replace(party, turn=0, lights=lights, uses_light=False)
    return Edit(after, "Left the dungeon", ("Turns count from 1 again.", *lines))


def count_ended(
    party: Party, rest: Outcome[HitDiceCharacter] | PartyOutcome[HitDiceCharacter]
) -> Outcome[HitDiceCharacter] | PartyOutcome[HitDiceCharacter]:
    """A rest, after which turns count from 1 again. An edit in it is taken to be the party's."""
    if not party.dungeon_turn:
        return rest
    whole = rest if isinstance(rest, PartyOutcome) else PartyOutcome((rest,))
    first = whole.outcomes[0]
    edit, *others = whole.edits or (Edit(party, whole.title or first.title, tone=first.tone),)
    assert isinstance(edit.document, Party)
    return replace(whole, edits=(replace(edit, document=replace(edit.document, turn=0)), *others))
