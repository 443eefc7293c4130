"""The sheet's list of attacks: each weapon that is at hand, with its total and its damage."""

from functools import lru_cache

from scarbook.rules.amounts import signed
from scarbook.rules.nerve import attacks
from scarbook.rules.nerve.character import NerveCharacter, Rating
from scarbook.rules.nerve.harm import BLOWS
from scarbook.rules.nerve.items import UNARMED, Item
from scarbook.rules.nerve.opponent import Opponent, weapon_of
from scarbook.rules.sheet import AttackLine


def attack_lines(character: NerveCharacter) -> dict[AttackLine, Item]:
    """Each in its likelier grip, and twins once. Bare hands are listed only for want of more."""
    lines: dict[AttackLine, Item] = {}
    for item in _likeliest(character.gear) or [UNARMED]:
        lines.setdefault(_line(character, item), item)
    return lines


@lru_cache(maxsize=8)  # Trying a grip is slow, and most changes leave the gear alone.
def _likeliest(gear: tuple[Item, ...]) -> tuple[Item, ...]:
    """What can be gripped hangs on the gear alone, so anyone will do to try it."""
    one = Rating(1, 1)
    anyone = NerveCharacter(name="", fortitude=one, reflex=one, willpower=one, nerve=1, gear=gear)
    weapons = attacks.grips_at_hand(anyone)
    return tuple(filter(None, (next(grips, None) for grips in weapons)))


def _line(character: NerveCharacter, item: Item) -> AttackLine:
    weapon, skills = weapon_of(item), attacks.skills_for(character, item)
    manner: attacks.Manner = "missile" if weapon.missile else "crowd"
    attack = attacks.Attack(item, Opponent(armoured=True), manner, skills)
    total = attacks.attack_total(character, attack)
    extra = sum(term.amount for term in attacks.damage_effects(character, attack))
    damage = f"{attack.grade}{f' {signed(extra)}' if extra else ''}, {weapon.damage}"
    means = f"The damage of a blow that is {attack.grade} is {BLOWS[attack.grade]}."
    return AttackLine(item.name, damage, str(total.value), total.why, means)
