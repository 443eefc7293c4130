"""What gear usually costs. These are B/X's prices, and the player can type over any of them."""

from scarbook.rules.hit_dice.catalogue import CATALOGUE
from scarbook.rules.hit_dice.character import Item, Shield
from scarbook.rules.limits import COIN
from scarbook.rules.names import name_key

# In gp, by the catalogue's name.
PRICES = {
    "Dagger": 3,
    "Silver dagger": 30,
    "Club": 3,
    "Staff": 2,
    "Sling": 2,
    "Hatchet": 4,
    "Battle axe": 7,
    "Mace": 5,
    "War hammer": 5,
    "Short sword": 7,
    "Sword": 10,
    "Spear": 3,
    "Two-handed sword": 15,
    "Lance": 5,
    "Polearm": 7,
    "Javelin": 1,
    "Bow": 25,
    "Long bow": 40,
    "Crossbow": 30,
    "Arrows": 5,
    "Bolts": 10,
    "Leather armour": 20,
    "Chain mail": 40,
    "Plate armour": 60,
    "Shield": 10,
    "Backpack": 5,
    "Crowbar": 10,
    "Garlic": 5,
    "Grappling hook": 25,
    "Mallet": 2,
    "Holy symbol": 25,
    "Holy water": 25,
    "Iron spikes": 1,
    "Lantern": 10,
    "Mirror": 5,
    "Oil flask": 2,
    "Pole, 10 ft": 1,
    "Rations": 5,
    "Iron rations": 15,
    "Rope, 50 ft": 1,
    "Sack": 1,
    "Large sack": 2,
    "Lock picks": 25,
    "Tinderbox": 3,
    "Torches": 1,
    "Waterskin": 1,
    "Wine": 1,
    "Wolfsbane": 10,
    # B/X has none of these, so each is priced beside its nearest like.
    "Cosh": 2,
    "Axe": 5,
    "Bastard sword": 12,
    "Scale armour": 30,
    "Bandages": 1,
    "Bedroll": 1,
    "Candles": 1,
    "Chalk": 1,
    "Cooking pot": 2,
    "Ink and quill": 2,
    "Shovel": 3,
    "Spell book": 50,
}
_FOR_SO_MANY = {"Bolts": 30}  # Where that is not how many the catalogue gives.
_NAMES = {name_key(name): name for name in PRICES}


def price(item: Item) -> int | None:
    """Of all its pieces, in copper. Part of a bundle is rounded up."""
    if item.value:
        return item.value * item.quantity
    name = _NAMES.get(name_key(item.name))
    magic = getattr(item.arms, "magic", 0) or item.power != Item(1, item.name).power
    if name is None or magic:
        return None
    bundle = _FOR_SO_MANY.get(name, CATALOGUE[name].quantity)
    return -(-PRICES[name] * COIN * item.quantity // bundle)


def fetches(item: Item) -> int | None:
    """A valuable sells for its value, and gear for half its price."""
    usual = price(item)
    if item.value or usual is None:
        return usual
    return None if isinstance(item.arms, Shield) and item.arms.broken else usual // 2
