"""What a Hit Dice character's story is told from."""

from collections.abc import Iterator

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.levels import can_level


def pending(character: HitDiceCharacter) -> Iterator[str]:
    if character.unconscious:
        yield "lies unconscious"
    elif character.wounded:
        yield "is still wounded"
    if can_level(character):
        yield f"can take level {character.level + 1}"
    if any(advance.owed for advance in character.taken):
        yield "is owed a choice or a roll by a change of class"
