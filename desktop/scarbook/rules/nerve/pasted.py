"""A pasted list, as Nerve gear."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import checked_pounds
from scarbook.rules.catalogue import Wares
from scarbook.rules.nerve.catalogue import item_for
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_items
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import note_for, pasted, wanted_by


def weight_is_unclear(entry: Entry, wares: Wares[Item]) -> bool:
    """`6 torches, 6 lb` may give the weight of one or of all."""
    return bool(entry.pounds) and entry.weighs is None and wanted_by(entry, wares).quantity > 1


def pasted_item(entry: Entry, wares: Wares[Item], *, of_all: bool = False) -> Item:
    """A pasted weight stands in place of the listed one. A pack has none, so it is noted."""
    item = item_for(wanted_by(entry, wares), wares)
    note = note_for(entry, f"Weight {entry.weight}" if entry.weight and item.is_pack else "")
    item = replace(item, note="\n".join(filter(None, (item.note, note))))
    if entry.pounds is None or item.is_pack:
        return item
    shared = entry.weighs == "all" or (of_all and entry.weighs is None)
    pounds = entry.pounds / (item.quantity or 1) if shared else entry.pounds
    return replace(item, pounds=checked_pounds(pounds))


def add_pasted(
    character: NerveCharacter, things: Sequence[Item | int], spot: Spot | None = None
) -> Outcome[NerveCharacter]:
    """A number stands for so many coins."""
    items = [each for each in things if isinstance(each, Item)]
    coins = sum(each for each in things if isinstance(each, int))
    return pasted(add_items(character, items, spot), [item.label for item in items], coins)
