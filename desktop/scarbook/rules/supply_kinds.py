"""Which supply an item is: what the player has set, or else what its name says."""

import re
from functools import lru_cache

from scarbook.rules.names import name_key, words
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.store import Supply, Thing

SUPPLIES: dict[Supply, str] = {
    "none": "Not a supply",
    "food": "Food for a day",
    "drink": "Drink for a day",
    "waterskin": "A waterskin",
    "torch": "A torch",
    "candle": "A candle",
    "lantern": "A lantern",
    "oil": "Oil for a lantern",
    "arrows": "Arrows",
    "bolts": "Bolts",
    "stones": "Sling stones",
    "shot": "Other ammunition",
}


def _keyed(names: dict[Supply, str]) -> dict[str, Supply]:
    return {name_key(name): kind for kind, each in names.items() for name in each.split(", ")}


# Whatever comes before these: "Iron rations", "Silver arrows".
_ENDINGS = _keyed(
    {
        "food": "ration, food, provisions, bread, cheese, hardtack, jerky, biscuit, sausage, meat",
        "drink": "wine, ale, beer, mead, cider",
        "waterskin": "waterskin, wineskin, canteen",
        "torch": "torch",
        "candle": "candle",
        "lantern": "lantern, lamp",
        "arrows": "arrow",
        "bolts": "bolt, quarrel",
    }
)
# Only as the whole name, since holy water is no drink and a luck stone is not for slinging.
_WHOLE = _keyed(
    {
        "food": "apple, dried fruit, dried fish, salt fish, salt pork, loaf, meal",
        "drink": "water, fresh water, drinking water, drink",
        "waterskin": "waterskin, wineskin, water bottle, water flask",
        "oil": "oil, oil flask, lamp oil, lantern oil",
        "stones": "stone, sling stone, sling bullet, sling shot, bullet, lead bullet, pebble",
        "shot": "ammunition, ammo",
    }
)
_HELPINGS = set(words("flask bottle jug skin pint loaf wheel day"))  # As in "Flask of oil".


def supply_of(item: Thing) -> Supply:
    return item.supply or named_supply(item.name)


def supply_line(item: Thing) -> str:
    return f"Supply: {SUPPLIES[supply_of(item)].lower()}."


@lru_cache(maxsize=5_000)
def named_supply(name: str) -> Supply:
    """A name with a count in it, such as "Arrows (20)", is none: using one would lose them all."""
    if quantity_and_name(name)[0] is not None:
        return "none"
    said = name_words(name)
    if "of" in said:
        at = said.index("of")
        said = said[at + 1 :] if at and said[at - 1] in _HELPINGS else []
    if not said:
        return "none"
    return _WHOLE.get("".join(said)) or _ENDINGS.get(said[-1], "none")


def name_words(name: str) -> list[str]:
    """Without a bonus, or a remark after a comma or in brackets."""
    return [word for word in words(re.split(r"[,(\[:;]", name)[0]) if not word.isdigit()]


def plainness(item: Thing) -> int:
    """A sort key, so that "Arrows" are used before "Silver arrows" or "Arrows +1"."""
    return len(words(item.name))
