"""A line of a hoard or a shopping list: some coins, or an item with its price."""

import re
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.money import Currency, Pieces
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.store import T, amount_of
from scarbook.rules.text import listed

_SAID = re.compile(r" ?(?:(?P<all>total|in all)|each|ea\.?|apiece|/ ?ea(?:ch)?)$", re.I)
_MOST_NAMED = 40


class Priced(Struct, Generic[T], frozen=True):
    item: T | None = None
    amount: int = 0  # The coins, or the price of all the item's pieces.
    pieces: Pieces | None = None  # The coins by metal, in a game that has several.


def price_is_unclear(entry: Entry, quantity: int) -> bool:
    """`3 gems, 50 gp` may give the price of one or of all."""
    return bool(entry.price) and quantity > 1 and not _SAID.search(entry.price)


def stated_price(entry: Entry, quantity: int, currency: Currency, *, of_all: bool) -> int:
    """Of all the pieces. `of_all` settles what the line leaves unclear."""
    price, times = _apart(entry.price, quantity, of_all=of_all)
    return currency.read(currency.as_pasted(price), "A price") * times


def typed_price(text: str, quantity: int, currency: Currency) -> int:
    """Of all the pieces, which is what was typed unless it ends in "each"."""
    price, times = _apart(text.strip(), quantity, of_all=True)
    return currency.read(price, "The price") * times


def _apart(price: str, quantity: int, *, of_all: bool) -> tuple[str, int]:
    """The amount, and how many times it is paid."""
    if said := _SAID.search(price):
        of_all = bool(said["all"])
    return _SAID.sub("", price), 1 if of_all else quantity


def unpriced(entry: Entry) -> Entry:
    if entry.quantity == 0:
        raise Refusal("A quantity must be at least 1.")
    return replace(entry, price="")


def named(lots: list[Priced[T]], *first: str) -> str:
    names = [*first, *(amount_of(lot.item) for lot in lots if lot.item)]
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], *[f"{more:,} more"] * (more > 0)])
