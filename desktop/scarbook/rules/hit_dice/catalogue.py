"""Arms and ordinary gear to pick from. An item takes a copy, so it needs nothing from here."""

from collections.abc import Iterable

from msgspec.structs import replace

from scarbook.rules.catalogue import Wanted, Wares
from scarbook.rules.hit_dice.character import Item, Weapon
from scarbook.rules.hit_dice.unlisted import unlisted_item
from scarbook.rules.library import LibraryEntry, copied
from scarbook.rules.shipped import shipped

_SHIPPED = shipped("hit-dice", "item")
CATALOGUE = {entry.name: copied(entry, Item) for entry in _SHIPPED}


def _kind(item: Item) -> str:
    """As it is stored: "weapon", "armour" or "shield"."""
    return str(item.arms.__struct_config__.tag) if item.arms else ""


def listings(own: Iterable[LibraryEntry] = ()) -> Wares[Item]:
    """With the player's `own` items, which come first."""
    return Wares(Item, (*own, *_SHIPPED), _kind)


def item_for(wanted: Wanted, wares: Wares[Item], remarks: str = "") -> Item:
    """A listed thing with a bonus is no longer the library's."""
    if not wanted.listed:
        return unlisted_item(wanted.name, wanted.quantity, remarks)
    item = replace(wares.items[wanted.name], quantity=wanted.quantity)
    if (bonus := wanted.bonus) is None:
        return item
    arms = item.arms and replace(item.arms, magic=bonus.checked())
    effects = item.power.effects + (bonus.effects("attack") if isinstance(arms, Weapon) else ())
    power = replace(item.power, effects=effects)
    return replace(item, name=bonus.naming(item.name), arms=arms, power=power, source=None)
