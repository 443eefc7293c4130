"""Nerve's shopping and treasure. The game has no prices and no XP."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.limits import COIN
from scarbook.rules.market import Market
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_items
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.pasted import pasted_item
from scarbook.rules.nerve.placing import whereabouts
from scarbook.rules.outcome import Outcome
from scarbook.rules.store import annotated, weight_of_one
from scarbook.rules.text import capitalised, listed, shortened

# An item has no field for its value, which is a line of its note that the player may change.
_WORTH = re.compile(r"^worth (?:about )?(\d[\d,]{0,12})(?: coins?)?(?: each)?\.?$", re.I | re.M)
_LINE_LENGTH = 200


def _details(item: Item) -> str:
    return " · ".join(
        filter(None, ("" if item.is_pack else weight_of_one(item), *properties(item)))
    )


def _valued(item: Item, value: int) -> Item:
    each = " each" * (item.quantity > 1)
    about = "about " * bool(value % PLAIN_COINS.smallest)
    return annotated(item, f"Worth {about}{PLAIN_COINS.words(value)}{each}")


def _worth(item: Item) -> int | None:
    noted = _WORTH.search(item.note)
    return int(noted[1].replace(",", "")) * COIN * item.quantity if noted else None


def _bought(character: NerveCharacter, items: Sequence[Item]) -> Outcome[NerveCharacter]:
    """With where each thing went, and the load unless the news of strain gives it."""
    added = add_items(character, items)
    after, had = added.character, set(character.gear)
    places: dict[str, list[str]] = {}
    for item in after.gear:
        if item not in had and item.place != "down":
            places.setdefault(whereabouts(after.gear, item), []).append(item.name)
    lines = [
        shortened(f"{capitalised(place)}: {listed(names)}.", _LINE_LENGTH)
        for place, names in places.items()
    ]
    was, now = load_of(character), load_of(after)
    lines += [f"Load: {now} burdens."] * (was.strained == now.strained)
    return replace(added, lines=(*lines, *added.lines))


MARKET = Market[NerveCharacter, Item](
    wares=listings,
    item_for=item_for,
    pasted_item=pasted_item,
    details=_details,
    pieces=lambda item: [replace(item, quantity=1)] * item.quantity if item.is_pack else [item],
    add=_bought,
    valued=_valued,
    price=_worth,
    fetches=_worth,
)
