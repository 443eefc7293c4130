"""Arms and ordinary gear to pick from. An item takes a copy, so it needs nothing from here."""

from collections.abc import Iterable

from msgspec.structs import replace

from scarbook.rules.catalogue import Wanted, Wares
from scarbook.rules.hit_dice.character import Item
from scarbook.rules.library import LibraryEntry, copied
from scarbook.rules.shipped import shipped

_SHIPPED = shipped("hit-dice", "item")
CATALOGUE = {entry.name: copied(entry, Item) for entry in _SHIPPED}


def listings(own: Iterable[LibraryEntry] = ()) -> Wares[Item]:
    """With the player's `own` items, which come first."""
    return Wares(Item, (*own, *_SHIPPED), lambda i: type(i.arms).__name__ if i.arms else "")


def item_for(wanted: Wanted, wares: Wares[Item]) -> Item:
    """An unlisted thing is ordinary gear."""
    item = wares.items[wanted.name] if wanted.listed else Item(1, wanted.name)
    return replace(item, quantity=wanted.quantity)
