"""Leaving an opening, which costs a nerve for each menacing foe in reach."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.harm import spend_nerve
from scarbook.rules.nerve.items import UNARMED
from scarbook.rules.nerve.opponent import Opponent
from scarbook.rules.nerve.rounds import Limb, having_used
from scarbook.rules.outcome import Outcome
from scarbook.rules.text import counted

Deed = Literal["withdraw", "shoot", "trick", "spell"]
Threat = Literal["large", "armed", "unarmed", "small"]  # The middle two are near your own size.

DEEDS: dict[Deed, str] = {
    "withdraw": "withdraw",
    "shoot": "shoot",
    "trick": "try a trick",
    "spell": "cast a spell",
}
# A shot takes its arm action when it is rolled.
_TAKES: dict[Deed, tuple[Limb, ...]] = {"withdraw": ("leg",), "spell": ("leg", "arm")}


def threat_of(foe: Opponent) -> Threat:
    if foe.size:
        return "large" if foe.size > 0 else "small"
    return "unarmed" if foe.arms == UNARMED else "armed"


def menaces(threat: Threat, armed: bool) -> bool:
    """Twice your size always does and half never does. Otherwise the armed menace the unarmed."""
    return threat == "large" or (threat == "armed" and not armed)


def opening_cost(in_reach: Mapping[Threat, int], armed: bool) -> int:
    return sum(count for threat, count in in_reach.items() if menaces(threat, armed))


def pay_opening(character: NerveCharacter, menacing: int, more: int = 0) -> Outcome[NerveCharacter]:
    """Within a shot, a spell or a withdrawal. A power may cost `more` nerve of its own."""
    if not menacing + more:
        return Outcome(character, "")
    paid = spend_nerve(character, menacing + more)
    lines = (f"An opening to {counted(menacing, 'menacing foe')}.",) * bool(menacing)
    return replace(paid, lines=(*lines, *paid.lines))


def leave_opening(
    character: NerveCharacter, deed: Deed, in_reach: Mapping[Threat, int], armed: bool
) -> Outcome[NerveCharacter]:
    after = having_used(character, *_TAKES.get(deed, ()))
    title = f"Opening to {DEEDS[deed]}"
    lines = tuple(_verdict(threat, count, armed) for threat, count in in_reach.items() if count)
    if cost := opening_cost(in_reach, armed):
        paid = spend_nerve(after, cost, title)
        return replace(paid, lines=lines + paid.lines)
    return Outcome(after, title, (*lines, "It costs no nerve."))


def _verdict(threat: Threat, count: int, armed: bool) -> str:
    foes = counted(count, f"{threat} foe")
    if threat == "armed":
        foes += f", and you are {'armed too' if armed else 'not'}"
    return f"{foes}: {'menacing' if menaces(threat, armed) else 'no menace'}."
