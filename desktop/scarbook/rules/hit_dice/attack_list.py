"""The sheet's list of attacks: each weapon, with its dice and its damage."""

from scarbook.rules.amounts import signed
from scarbook.rules.hit_dice.attack import Attack, as_wielding, dice_for, effects_on
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, Weapon
from scarbook.rules.hit_dice.gear import weapon_choices
from scarbook.rules.hit_dice.ratings import blows
from scarbook.rules.hit_dice.strikes import damage_words
from scarbook.rules.sheet import AttackLine
from scarbook.rules.text import counted


def attack_lines(character: HitDiceCharacter) -> dict[AttackLine, int]:
    """With each weapon's id, the one in hand first. Bare hands are 0, and only for want of more."""
    lines: dict[AttackLine, int] = {}
    for item in sorted(weapon_choices(character), key=lambda item: not item.in_use):
        lines.setdefault(_line(character, item), item.id)
    return lines or {_line(character, None): 0}


def _line(character: HitDiceCharacter, item: Item | None) -> AttackLine:
    key = item.id if item else None
    armed, dice = as_wielding(character, key), dice_for(character, Attack(key))
    bonus = effects_on(armed, "attack")
    total = counted(dice.value, "die", "dice") + f" {signed(bonus)}" * bool(bonus)
    if not (item and isinstance(item.arms, Weapon)):
        return AttackLine("Bare hands", "1 damage, on a Force Doors roll", total, dice.why)
    hit, six = blows(armed)
    damage = f"{hit} damage" + f", {six} if critical" * (six > hit)
    return AttackLine(item.name, damage, total, dice.why, damage_words(hit, six))
