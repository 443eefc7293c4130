"""What poison, paralysis and the like usually do in B/X. The referee has the last word."""

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.casting import rolled_duration
from scarbook.rules.hit_dice.character import HitDiceCharacter, Span
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.names import name_key, same_name
from scarbook.rules.outcome import Outcome
from scarbook.rules.powers import Power
from scarbook.rules.using import started

_USUAL = {
    "poison": "save or die",
    "paralysis": "save, or be helpless for 2d4 turns",
    "petrification": "save, or be turned to stone",
    "disease": "save, or heal no HD by rest until cured",
    "charm": "save, or obey it until it is dead",
    "energy drain": "lose a level, with no save",
    "strength drain": "be weaker for 8 turns",
    "blood sucking": "lose 1 HD a round until it is dead",
}
_BY_KEY = {name_key(special): words for special, words in _USUAL.items()}
_NO_SAVE = frozenset(map(name_key, ("energy drain", "strength drain", "blood sucking")))


class SaveDue(Struct, frozen=True):
    who: str  # A member's id.
    against: str


def allows_a_save(special: str) -> bool:
    return name_key(special) not in _NO_SAVE


def brings(special: str) -> str:
    """What follows "It brings"."""
    usual = _BY_KEY.get(name_key(special))
    return f"{special}. Usually: {usual}." if usual else f"{special}: ask the referee."


def paralyses(special: str) -> bool:
    return same_name(special, "paralysis")


def paralysed_by(failed: Outcome[HitDiceCharacter], dice: Dice) -> Outcome[HitDiceCharacter]:
    """A failed save, with the usual time of helplessness running on the sheet."""
    duration, rolled = rolled_duration(Span(dice="2d4"), 0, dice)
    helpless = started(failed.character, "Paralysed", Power(duration=duration), POWERS)
    return replace(failed, character=helpless.character, lines=(*failed.lines, *rolled))
