"""Nerve's shopping and treasure. The game has no prices and no XP."""

from collections.abc import Iterable

from msgspec.structs import replace

from scarbook.rules.amounts import written_pounds
from scarbook.rules.library import LibraryEntry
from scarbook.rules.market import Market, Stock
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_items
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.pasted import pasted_item


def _stock(own: Iterable[LibraryEntry]) -> Stock[Item]:
    wares = listings(own)
    return Stock(
        wares,
        lambda wanted: item_for(wanted, wares),
        lambda entry, of_all: pasted_item(entry, wares, of_all=of_all),
    )


def _details(item: Item) -> str:
    weight = (
        "" if item.is_pack else f"{written_pounds(item.pounds)} lb{' each' * (item.quantity > 1)}"
    )
    return " · ".join(filter(None, (weight, *properties(item))))


def _valued(item: Item, value: int) -> Item:
    each = " each" * (item.quantity > 1)
    about = "about " * bool(value % PLAIN_COINS.smallest)
    worth = f"Worth {about}{PLAIN_COINS.words(value)}{each}"
    return replace(item, note="\n".join(filter(None, (item.note, worth))))


MARKET = Market[NerveCharacter, Item](
    stock=_stock,
    details=_details,
    counted=lambda item, quantity: replace(item, quantity=quantity),
    pieces=lambda item: [replace(item, quantity=1)] * item.quantity if item.is_pack else [item],
    add=add_items,
    valued=_valued,
    price=lambda _: None,
    fetches=lambda _: None,
)
