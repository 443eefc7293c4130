"""The ammunition that an attack spends: one for each attack die."""

from scarbook.rules.ammunition import quivers, shoots, spend
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, Weapon
from scarbook.rules.hit_dice.gear import set_quantity
from scarbook.rules.outcome import Outcome


def ammunition(character: HitDiceCharacter, weapon_id: int | None) -> list[Item]:
    for item in character.gear:
        if item.id == weapon_id and isinstance(item.arms, Weapon):
            kind = shoots(item, "bow" if item.arms.size == "bow" else "")
            return quivers((each for each in character.gear if each.arms is None), kind)
    return []


def shoot(
    character: HitDiceCharacter, weapon_id: int | None, dice: int
) -> Outcome[HitDiceCharacter]:
    return spend(character, ammunition(character, weapon_id), dice, set_quantity)
