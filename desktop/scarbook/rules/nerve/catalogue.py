"""The listed weapons and armour, and ordinary gear with weights of our own."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from scarbook.rules.catalogue import Catalogue, Listing, Wanted
from scarbook.rules.nerve.inventory import opening, properties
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

_KINDS = (("weapons", WEAPONS), ("armour", ARMOUR), ("packs", PACKS), ("supplies", SUPPLIES))
_OTHER_NAMES = {
    "Dirk": ("Dagger",),
    "Handaxe": ("Axe", "Hatchet"),
    "Cudgel": ("Club",),
    "Sword": ("Longsword", "Broadsword", "Arming sword"),
    "Bill": ("Billhook",),
    "Light armour": ("Armour", "Leather", "Leather armour", "Padded armour", "Gambeson"),
    "Mail": ("Chain mail", "Chain armour", "Mail armour", "Mail shirt", "Hauberk"),
    "Plate": ("Plate mail", "Plate armour", "Full plate"),
    "Hard helmet": ("Helmet", "Helm"),
    "Travel pack": ("Travel", "Pack", "Backpack", "Rucksack"),
    "Loot sack": ("Sack",),
    "Cooking pot": ("Pot",),
    "Fishing line and hooks": ("Fishing line",),
    "Flask of oil": ("Oil", "Lamp oil"),
    "Grappling hook": ("Grapple", "Grapnel"),
    "Hand mirror": ("Mirror",),
    "Healing herbs": ("Herbs",),
    "Ink and quill": ("Ink", "Quill"),
    "Iron spikes": ("Spikes",),
    "Lockpicks": ("Thieves' tools",),
    "Needle and thread": ("Needle",),
    "Rations": ("Iron rations", "Trail rations"),
    "Shovel": ("Spade",),
    "Signal horn": ("Horn",),
    "Tinderbox": ("Flint and steel",),
    "Waterskin": ("Wineskin",),
}


@cache
def listings() -> Catalogue:
    return Catalogue(
        Listing(
            item.name,
            item.quantity,
            _OTHER_NAMES.get(item.name, ()),
            " ".join((kind, *properties(item))),
        )
        for kind, listed in _KINDS
        for item in listed
    )


def item_for(wanted: Wanted) -> Item:
    """An unlisted thing weighs a pound until the player says otherwise."""
    if wanted.listed:
        return replace(CATALOGUE[wanted.name], quantity=wanted.quantity)
    return Item(name=opening(wanted.name), pounds=Fraction(1), quantity=wanted.quantity)
