"""What poison, paralysis and the like usually do in B/X. The referee has the last word."""

from msgspec import Struct

from scarbook.rules.names import name_key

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
