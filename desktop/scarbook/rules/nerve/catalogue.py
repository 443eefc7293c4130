"""The listed weapons and armour, and ordinary gear with weights of our own."""

from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import (
    PACK_POUNDS,
    POUNDS_PER_BURDEN,
    REACHES,
    Armour,
    Item,
    Weapon,
)

_THIRD = Fraction(1, 3)


def _weapon(name: str, burdens: Fraction | int, weapon: Weapon, like: str = "") -> Item:
    return Item(
        name=name,
        pounds=Fraction(burdens * POUNDS_PER_BURDEN),
        reach=REACHES.index(like or name.lower()),
        weapon=replace(weapon, skill=name.partition(",")[0]),
    )


def _armour(name: str, burdens: Fraction | int, armour: Armour) -> Item:
    return Item(name=name, pounds=Fraction(burdens * POUNDS_PER_BURDEN), armour=armour)


def _gear(name: str, pounds: str, quantity: int = 1, *, like: str = "unarmed") -> Item:
    return Item(name=name, pounds=Fraction(pounds), quantity=quantity, reach=REACHES.index(like))


_MACE = Weapon("blunt", crushing=True)
_MAUL = Weapon("blunt", hafted=True, two_handed=True)
_BILL = Weapon("edged", hafted=True, two_handed=True)

WEAPONS = (
    _weapon("Dirk", 0, Weapon("piercing", two_handed=True)),
    _weapon("Knife", _THIRD, Weapon("edged", two_handed=True)),
    _weapon("Handaxe", _THIRD, Weapon("edged")),
    _weapon("Cudgel", _THIRD, Weapon("blunt")),
    _weapon("Mace", 1, _MACE, like="cudgel"),
    _weapon("Warhammer, one-handed", 1, _MACE, like="cudgel"),
    _weapon("Sword", 1, Weapon("edged")),
    _weapon("Halberd", 2, Weapon("edged", versatile=True)),
    _weapon("Maul", 2, _MAUL),
    _weapon("Warhammer, two-handed", 2, _MAUL, like="maul"),
    _weapon("Bill", 1, _BILL),
    _weapon("Daneaxe", 1, _BILL, like="bill"),
    _weapon("Spear", 1, Weapon("piercing", hafted=True, versatile=True)),
)
ARMOUR = (
    _armour("Light armour", _THIRD, Armour("light", 2, edged=1)),
    _armour("Mail", 1, Armour("mail", 4, edged=2, piercing=1)),
    _armour("Plate", 2, Armour("plate", 6, edged=2, piercing=1, blunt=2)),
    Item(name="Hard helmet", pounds=_THIRD * POUNDS_PER_BURDEN, protection=1),
)
PACKS = tuple(Item(name=name, capacity=PACK_POUNDS) for name in ("Travel pack", "Loot sack"))
SUPPLIES = (
    _gear("Bandages", "1/4", 4),
    _gear("Bedroll", "4"),
    _gear("Blanket", "3"),
    _gear("Candles", "1/10", 5),
    _gear("Chain, 10 ft", "6"),
    _gear("Chalk", "1/10"),
    replace(_gear("Cloak", "2"), place="worn"),
    _gear("Cooking pot", "3"),
    _gear("Crowbar", "4", like="handaxe"),
    _gear("Fishing line and hooks", "1/4"),
    _gear("Flask of oil", "1"),
    _gear("Grappling hook", "3"),
    _gear("Hand mirror", "1/2"),
    _gear("Healing herbs", "1/4"),
    _gear("Ink and quill", "1/4"),
    _gear("Iron spikes", "1/2", 6),
    _gear("Lantern", "2"),
    _gear("Lockpicks", "1/4"),
    _gear("Mallet", "2"),
    _gear("Manacles", "2"),
    _gear("Needle and thread", "1/10"),
    _gear("Parchment", "1/20", 5),
    _gear("Pickaxe", "6", like="sword"),
    _gear("Pole, 10 ft", "6", like="longer than a spear"),
    _gear("Rations", "1", 3),
    _gear("Rope, 50 ft", "5"),
    _gear("Shovel", "4", like="sword"),
    _gear("Signal horn", "1"),
    _gear("Tent", "10"),
    _gear("Tinderbox", "1/2"),
    _gear("Torches", "1", 3),
    _gear("Waterskin", "3"),
    _gear("Whetstone", "1/2"),
)
CATALOGUE = {item.name: item for item in WEAPONS + ARMOUR + PACKS + SUPPLIES}

_KINDS = (("weapons", WEAPONS), ("armour armor", ARMOUR), ("packs", PACKS), ("supplies", SUPPLIES))


def matching(search: str) -> list[Item]:
    """What has every word in its name, kind or properties. The closest names come first."""
    typed = search.casefold().strip()
    items = [
        item
        for kind, listed in _KINDS
        for item in listed
        if all(
            word in " ".join((item.name, kind, *properties(item))).casefold()
            for word in typed.split()
        )
    ]
    return sorted(
        items,
        key=lambda i: (not i.name.casefold().startswith(typed), typed not in i.name.casefold()),
    )
