"""Weapons, armour and shields: who may use them, and what they do in those hands."""

from typing import TypeVar

from scarbook.rules.amounts import signed
from scarbook.rules.hit_dice.character import Armour, Arms, HitDiceCharacter, Item, Shield, Weapon
from scarbook.rules.hit_dice.class_words import barred_weapons
from scarbook.rules.money import GOLD

A = TypeVar("A", Weapon, Armour, Shield)

SNEAK_CRITICAL = 3


def item_in_use(character: HitDiceCharacter, kind: type[Arms]) -> Item | None:
    return next((i for i in character.gear if i.in_use and isinstance(i.arms, kind)), None)


def in_use(character: HitDiceCharacter, kind: type[A]) -> A | None:
    item = item_in_use(character, kind)
    return item.arms if item and isinstance(item.arms, kind) else None


def forbidden(character: HitDiceCharacter, arms: Arms | None) -> str:
    """The rule that keeps the character from using these arms, if there is one."""
    table = character.table
    match arms:
        case Armour() if table.armour == "none":
            return f"{table.one} wears no armour."
        case Armour(heavy=True) if table.armour == "light":
            return f"{table.one} cannot wear plate."
        case Shield() if not table.shields:
            return f"{table.one} cannot use a shield."
        case Weapon(big=True) if not table.big_weapons:
            return f"{table.one} cannot use a {barred_weapons(table)} weapon."
        case Weapon(size="two-handed") if not table.two_handed_weapons:
            return f"{table.one} cannot use a {barred_weapons(table)} weapon."
        case Shield(broken=True):
            return "A broken shield stops nothing."
    return ""


def weapons(character: HitDiceCharacter) -> tuple[Item, ...]:
    """Those that the character has and may use."""
    return tuple(
        item
        for item in character.gear
        if isinstance(item.arms, Weapon) and item.quantity and not forbidden(character, item.arms)
    )


def grip_forbidden(character: HitDiceCharacter) -> str:
    """The rule that keeps the character from holding a spear in two hands, if there is one."""
    table = character.table
    return "" if table.two_handed_weapons else f"{table.one} holds a spear in one hand only."


def critical(character: HitDiceCharacter, weapon: Weapon | None) -> int:
    """The HD that a natural 6 takes."""
    if weapon is None or character.table.as_daggers:
        return 1
    if weapon.size == "spear":
        return 2 if character.fills_both_hands(weapon) else 1
    return {"small": 1, "one-handed": 2, "bow": 2, "two-handed": 3}[weapon.size]


def has_reach(character: HitDiceCharacter, weapon: Weapon | None) -> bool:
    """A spear does, unless it acts as a dagger."""
    return weapon is not None and weapon.size == "spear" and not character.table.as_daggers


def aimed_words(character: HitDiceCharacter) -> str:
    bonus = character.table.aim_bonus
    return f"1d6+{bonus}" if bonus else "1d6"


def raised_shield(character: HitDiceCharacter) -> Shield | None:
    """The shield, unless both hands hold a weapon."""
    weapon = in_use(character, Weapon)
    return None if weapon and character.fills_both_hands(weapon) else in_use(character, Shield)


def described(character: HitDiceCharacter, item: Item) -> str:
    """What the item does for this character, in a few words."""
    match item.arms:
        case Shield(broken=True):
            return "broken"
        case arms if forbidden(character, arms):
            return f"not for a{character.table.one[1:]}"
        case Weapon() as weapon:
            return _weapon_words(character, weapon)
        case Armour(heavy=heavy, ward=ward, magic=magic):
            against = f", {ward} {signed(2 + heavy + magic)}" if ward else ""
            return f"AC {signed(1 + heavy + magic)}{against}"
        case Shield() if item.in_use and not raised_shield(character):
            return "idle: both hands are full"
        case Shield(magic=magic, magic_parries=parries):
            on_ac = f", AC {signed(magic)}" if magic and not parries else ""
            return f"parries on {parry_words(magic if parries else 0)}{on_ac}"
    return ""


def parry_words(bonus: int) -> str:
    needs = 5 - bonus
    return "nothing" if needs > 6 else "6" if needs == 6 else f"{max(needs, 1)}+"


def _weapon_words(character: HitDiceCharacter, weapon: Weapon) -> str:
    plus = f"{signed(weapon.magic)} to attack" if weapon.magic else ""
    if character.table.as_daggers:
        return ", ".join(filter(None, (plus, "acts as a dagger")))
    takes = critical(character, weapon)
    words = (
        plus,
        "two hands" * character.fills_both_hands(weapon),
        f"critical {takes}" if takes > 1 else "no critical",
        "reach" * has_reach(character, weapon),
        "breaks shields" * (weapon.family == "axe"),
    )
    return ", ".join(filter(None, words))


def value_words(item: Item) -> str:
    return f"worth {GOLD.words(item.value)}{' each' * (item.quantity > 1)}" if item.value else ""
