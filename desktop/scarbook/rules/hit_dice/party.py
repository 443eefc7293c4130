"""What a party does together away from the fight board: initiative and rest."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.attack import new_fight
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.hit_dice.rest import rest
from scarbook.rules.outcome import Line, Outcome, PartyOutcome, Refusal, told

Members = Sequence[HitDiceCharacter]
Side = Literal["party", "foes"]

FIRST = {"party": "the party acts first", "foes": "the foes act first", "tied": "tied"}
TIE_WON = Fraction(15, 36)  # One d6 above another.


def toughest(party: Members) -> HitDiceCharacter:
    """By maximum HD, of those on their feet."""
    standing = [member for member in party if member.hd and not member.dead]
    if not standing:
        raise Refusal("Nobody is on their feet to fight.")
    return max(standing, key=lambda member: maximum_hd(member).value)


def first_side(
    party: Members, foe_hd: int, surprised: Side | None = None
) -> tuple[Side | None, str]:
    """Who acts first, and why. A tie has no side until the dice settle it."""
    champion = toughest(party)
    ours, theirs = maximum_hd(champion).value, in_range(foe_hd, "The foe's HD", 1, MOST_HD)
    if surprised:
        why = "The party is surprised." if surprised == "party" else "The foes are surprised."
        return "foes" if surprised == "party" else "party", why
    why = f"{champion.name} has {ours} HD, and the toughest foe has {theirs}."
    return None if ours == theirs else "party" if ours > theirs else "foes", why


def roll_off(lines: list[Line], dice: Dice) -> Side | None:
    """A d6 a side settles a tie, unless those tie too."""
    ours, theirs = dice.roll("Initiative", 2, detail="The party's die, then the foes'.")
    lines.append(told("The party rolled ", ours, ", and the foes ", theirs, "."))
    if ours == theirs:
        lines.append("Act at the same time, or roll again.")
        return None
    return "party" if ours > theirs else "foes"


def initiative(
    party: Members, foe_hd: int, surprised: Side | None, dice: Dice, *, fresh: bool = True
) -> PartyOutcome[HitDiceCharacter]:
    """Settle who acts first. A `fresh` fight resets everyone, but for an ambusher's aim."""
    side, why = first_side(party, foe_hd, surprised)
    lines: list[Line] = [why]
    side = side or roll_off(lines, dice)
    verdict = FIRST[side or "tied"]
    starts = (
        new_fight(member, keep_aim=True) if fresh else Outcome(member, "") for member in party
    )
    return PartyOutcome(
        tuple(
            Outcome(start.character, f"Initiative: {verdict}", (*lines, *start.lines))
            for start in starts
        ),
        lines=tuple(lines),
    )


def rest_results(party: Members, days: int) -> list[Outcome[HitDiceCharacter] | Refusal]:
    """What the rest would bring each member, or why they cannot rest."""
    results: list[Outcome[HitDiceCharacter] | Refusal] = []
    for member in party:
        try:
            results.append(rest(member, days))
        except Refusal as refusal:
            results.append(refusal)
    return results


def rest_party(party: Members, days: int) -> PartyOutcome[HitDiceCharacter]:
    """Those who cannot rest are left as they are."""
    results = rest_results(party, days)
    rested = tuple(result for result in results if isinstance(result, Outcome))
    if not rested:
        raise Refusal(str(results[0]) if results else "There is nobody to rest.")
    return PartyOutcome(rested)
