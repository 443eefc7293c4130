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
from scarbook.rules.nerve.load import load_news
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import BULKY, Entry
from scarbook.rules.pasting.gear import note_for, pasted, pounds_of_one, wanted_by
from scarbook.rules.store import annotated


def pasted_item(entry: Entry, wares: Wares[Item], of_all: bool = False) -> Item:
    """A pasted weight stands in place of the listed one. A pack has none, so it is noted."""
    item = item_for(wanted_by(entry, wares), wares)
    note = note_for(entry, f"Weight {entry.weight}" if entry.weight and item.is_pack else "")
    item = annotated(item, note)
    pounds = None if item.is_pack else pounds_of_one(entry, item.quantity, of_all=of_all)
    item = item if pounds is None else as_suggested(replace(item, pounds=pounds))
    return replace(item, bulky=True) if BULKY in entry.notes and not item.is_pack else item


def add_pasted(
    character: NerveCharacter, things: Sequence[Item | int], spot: Spot | None = None
) -> Outcome[NerveCharacter]:
    return pasted(things, lambda items: add_items(character, items, spot), PLAIN_COINS, load_news)
