"""The sheet's list of attacks: each weapon that is at hand, with its total and its damage."""

from scarbook.rules.amounts import signed
from scarbook.rules.nerve import attacks
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.harm import BLOWS
from scarbook.rules.nerve.items import UNARMED, Item
from scarbook.rules.nerve.opponent import Opponent, weapon_of
from scarbook.rules.sheet import AttackLine


def attack_lines(character: NerveCharacter) -> dict[AttackLine, Item]:
    """Each in its likelier grip, and twins once. Bare hands are listed only for want of more."""
    firsts = (next(grips, None) for grips in attacks.grips_at_hand(character))
    lines: dict[AttackLine, Item] = {}
    for item in [each for each in firsts if each] or [UNARMED]:
        lines.setdefault(_line(character, item), item)
    return lines


def _line(character: NerveCharacter, item: Item) -> AttackLine:
    weapon, skills = weapon_of(item), attacks.skills_for(character, item)
    manner: attacks.Manner = "missile" if weapon.missile else "crowd"
    attack = attacks.Attack(item, Opponent(armoured=True), manner, skills)
    total = attacks.attack_total(character, attack)
    extra = sum(term.amount for term in attacks.damage_effects(character, attack))
    damage = f"{attack.grade}{f' {signed(extra)}' if extra else ''}, {weapon.damage}"
    means = f"The damage of a blow that is {attack.grade} is {BLOWS[attack.grade]}."
    return AttackLine(item.name, damage, str(total.value), total.why, means)
