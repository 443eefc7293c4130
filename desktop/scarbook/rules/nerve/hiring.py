"""Nerve's hirelings. The source has none, so all of this is a ruling."""

from msgspec.structs import replace

from scarbook.rules.derived import Term
from scarbook.rules.dice import Dice
from scarbook.rules.game import Hiring
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.checks import total_of
from scarbook.rules.nerve.creation import create, equipped, random_name, roll_scores
from scarbook.rules.nerve.load import load_of
from scarbook.rules.outcome import Outcome

_KIT = ("Cudgel", "Travel pack", "Rations", "Torches", "Waterskin")
_USUAL_WILLPOWER = 5


def _recruit(employer: NerveCharacter, dice: Dice) -> Outcome[NerveCharacter]:
    """Untrained, and with as much of the kit as brings no strain."""
    made = create(random_name(dice), roll_scores(dice))
    character = replace(made.character, options=employer.options)
    for name in _KIT:
        laden = equipped(character, [CATALOGUE[name]])
        character = character if load_of(laden).strained else laden
    return replace(made, character=character)


def _loyalty(hireling: NerveCharacter, employer: NerveCharacter | None) -> tuple[Term, ...]:
    if employer is None:
        led = Term("the usual employer's Willpower", _USUAL_WILLPOWER)
    else:
        led = Term(f"{employer.name}'s Willpower", employer.active("willpower").value)
    return total_of(hireling, "willpower", led).terms


HIRING = Hiring(
    recruit=_recruit,
    most=lambda _: None,
    loyalty=_loyalty,
    targets=("willpower", "checks"),
    count=1,
    sides=20,
)
