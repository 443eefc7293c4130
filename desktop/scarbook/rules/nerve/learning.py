"""Keeping what the referee has let on about a foe."""

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.fight import kind_of
from scarbook.rules.nerve.foe_lines import numbers
from scarbook.rules.nerve.foe_numbers import Need, unknown
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import MOST_POINTS, Gear, Item
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.outcome import Line


class Facts(Struct, frozen=True):
    total: int | None = None
    obstacle: int | None = None
    fortitude: int | None = None
    weapon: Item | None = None
    armour: Gear = ()

    @property
    def given(self) -> tuple[Need, ...]:
        told: dict[Need, object] = {
            "total": self.total,
            "obstacle": self.obstacle,
            "fortitude": self.fortitude,
            "weapon": self.weapon,
            "armour": self.armour or None,
        }
        return tuple(need for need, value in told.items() if value is not None)


def learned(party: NerveParty, kind: str, facts: Facts) -> tuple[NerveParty, tuple[Line, ...]]:
    """The facts go to every foe of that name who lacks them: Bandit 2 as well as Bandit 1."""
    foes = tuple(_told(foe, facts) if kind_of(foe.name) == kind else foe for foe in party.foes)
    changed = next((new for new, old in zip(foes, party.foes, strict=True) if new != old), None)
    return replace(party, foes=foes), (f"{kind}: {numbers(changed)}.",) if changed else ()


def _told(foe: NerveFoe, facts: Facts) -> NerveFoe:
    """The referee gives a number as it is now, and it is kept as it was before any injury."""
    armed = replace(foe, weapon=foe.weapon or facts.weapon)
    for need in unknown(foe, *facts.given):
        if need == "fortitude" and facts.fortitude is not None:
            full = min(facts.fortitude + foe.fortitude.injury, MOST_POINTS)
            foe = replace(foe, fortitude=replace(foe.fortitude, full=full))
        elif need == "total" and facts.total is not None:
            foe = replace(foe, total=min(facts.total + armed.attacks_with.injury, MOST_POINTS))
        else:
            foe = replace(foe, **{need: getattr(facts, need)})
    return foe
