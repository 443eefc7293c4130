"""Arms and ordinary gear to pick from. An item takes a copy, so it needs nothing from here."""

from functools import cache

from msgspec import Struct

from scarbook.rules.catalogue import Catalogue, Listing, Wanted
from scarbook.rules.hit_dice.character import Armour, Arms, Shield, Weapon


class Ware(Struct, frozen=True):
    name: str
    arms: Arms | None = None
    quantity: int = 1


_WARES = (
    Ware("Dagger", Weapon("small")),
    Ware("Silver dagger", Weapon("small")),
    Ware("Cosh", Weapon("small")),
    Ware("Sling", Weapon("small")),
    Ware("Hatchet", Weapon("small", "axe")),
    Ware("Short sword", Weapon("one-handed", "sword")),
    Ware("Sword", Weapon("one-handed", "sword")),
    Ware("Bastard sword", Weapon("one-handed", "sword", big=True)),
    Ware("Axe", Weapon("one-handed", "axe")),
    Ware("Club", Weapon("one-handed")),
    Ware("Mace", Weapon("one-handed")),
    Ware("Staff", Weapon("one-handed")),
    Ware("War hammer", Weapon("one-handed")),
    Ware("Spear", Weapon("spear")),
    Ware("Lance", Weapon("spear", big=True)),
    Ware("Two-handed sword", Weapon("two-handed", "sword")),
    Ware("Battle axe", Weapon("two-handed", "axe")),
    Ware("Polearm", Weapon("two-handed")),
    Ware("Bow", Weapon("bow")),
    Ware("Crossbow", Weapon("bow")),
    Ware("Leather armour", Armour()),
    Ware("Chain mail", Armour(ward="slashing")),
    Ware("Scale armour", Armour(ward="arrows")),
    Ware("Plate armour", Armour(heavy=True)),
    Ware("Shield", Shield()),
    Ware("Arrows", quantity=20),
    Ware("Backpack"),
    Ware("Bandages", quantity=3),
    Ware("Bedroll"),
    Ware("Bolts", quantity=20),
    Ware("Candles", quantity=5),
    Ware("Chalk"),
    Ware("Cooking pot"),
    Ware("Crowbar"),
    Ware("Garlic"),
    Ware("Grappling hook"),
    Ware("Holy symbol"),
    Ware("Holy water"),
    Ware("Ink and quill"),
    Ware("Iron spikes", quantity=12),
    Ware("Lantern"),
    Ware("Lock picks"),
    Ware("Mallet"),
    Ware("Mirror"),
    Ware("Oil flask"),
    Ware("Pole, 10 ft"),
    Ware("Rations", quantity=7),
    Ware("Rope, 50 ft"),
    Ware("Sack"),
    Ware("Shovel"),
    Ware("Spell book"),
    Ware("Tinderbox"),
    Ware("Torches", quantity=6),
    Ware("Waterskin"),
    Ware("Wolfsbane"),
)
CATALOGUE = {ware.name: ware for ware in _WARES}

_OTHER_NAMES = {
    "Dagger": ("Knife", "Dirk"),
    "Silver dagger": ("Silvered dagger",),
    "Cosh": ("Blackjack", "Sap"),
    "Hatchet": ("Hand axe", "Throwing axe"),
    "Sword": ("Longsword", "Broadsword", "Normal sword"),
    "Club": ("Cudgel",),
    "Staff": ("Quarterstaff",),
    "Two-handed sword": ("Greatsword", "2-handed sword", "2H sword"),
    "Battle axe": ("Greataxe", "Two-handed axe"),
    "Polearm": ("Halberd",),
    "Bow": ("Long bow", "Short bow"),
    "Crossbow": ("Light crossbow", "Heavy crossbow"),
    "Leather armour": ("Armour", "Leather", "Light armour"),
    "Chain mail": ("Chain", "Mail", "Chain armour", "Chain mail armour"),
    "Scale armour": ("Scale", "Scale mail"),
    "Plate armour": ("Plate", "Plate mail", "Plate mail armour", "Full plate", "Heavy armour"),
    "Shield": ("Wooden shield", "Buckler"),
    "Backpack": ("Pack", "Rucksack"),
    "Bolts": ("Crossbow bolts", "Quarrels"),
    "Cooking pot": ("Pot",),
    "Grappling hook": ("Grapple", "Grapnel"),
    "Ink and quill": ("Ink", "Quill"),
    "Iron spikes": ("Spikes",),
    "Lock picks": ("Thieves' tools",),
    "Mirror": ("Hand mirror", "Steel mirror"),
    "Oil flask": ("Oil", "Lamp oil"),
    "Rations": ("Iron rations", "Standard rations"),
    "Shovel": ("Spade",),
    "Tinderbox": ("Flint and steel",),
    "Waterskin": ("Wineskin",),
}


@cache
def listings() -> Catalogue:
    return Catalogue(
        Listing(
            ware.name,
            ware.quantity,
            _OTHER_NAMES.get(ware.name, ()),
            type(ware.arms).__name__ if ware.arms else "",
        )
        for ware in _WARES
    )


def ware_for(wanted: Wanted) -> Ware:
    """An unlisted thing is ordinary gear."""
    arms = CATALOGUE[wanted.name].arms if wanted.listed else None
    return Ware(wanted.name, arms, wanted.quantity)
