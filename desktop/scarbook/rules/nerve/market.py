"""Nerve's shopping and treasure. The game has no prices and no XP."""

from msgspec.structs import replace

from scarbook.rules.market import Market
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_items
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.pasted import pasted_item
from scarbook.rules.store import annotated, weight_of_one


def _details(item: Item) -> str:
    return " · ".join(
        filter(None, ("" if item.is_pack else weight_of_one(item), *properties(item)))
    )


def _valued(item: Item, value: int) -> Item:
    each = " each" * (item.quantity > 1)
    about = "about " * bool(value % PLAIN_COINS.smallest)
    return annotated(item, f"Worth {about}{PLAIN_COINS.words(value)}{each}")


MARKET = Market[NerveCharacter, Item](
    wares=listings,
    item_for=item_for,
    pasted_item=pasted_item,
    details=_details,
    pieces=lambda item: [replace(item, quantity=1)] * item.quantity if item.is_pack else [item],
    add=add_items,
    valued=_valued,
)
