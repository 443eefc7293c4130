"""A pasted list, as Nerve gear."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.catalogue import Wares
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.bulk import as_suggested
from scarbook.rules.nerve.catalogue import item_for
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_items
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import note_for, pasted, pounds_of_one, wanted_by


def pasted_item(entry: Entry, wares: Wares[Item], of_all: bool = False) -> Item:
    """A pasted weight stands in place of the listed one. A pack has none, so it is noted."""
    item = item_for(wanted_by(entry, wares), wares)
    note = note_for(entry, f"Weight {entry.weight}" if entry.weight and item.is_pack else "")
    item = replace(item, note="\n".join(filter(None, (item.note, note))))
    pounds = None if item.is_pack else pounds_of_one(entry, item.quantity, of_all=of_all)
    return item if pounds is None else as_suggested(replace(item, pounds=pounds))


def add_pasted(
    character: NerveCharacter, things: Sequence[Item | int], spot: Spot | None = None
) -> Outcome[NerveCharacter]:
    """A number stands for an amount of money."""
    items = [each for each in things if isinstance(each, Item)]
    coins = sum(each for each in things if isinstance(each, int))
    return pasted(
        add_items(character, items, spot), [item.label for item in items], coins, PLAIN_COINS
    )
