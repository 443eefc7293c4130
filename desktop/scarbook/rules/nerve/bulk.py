"""Telling heavy or awkward loot, which is suggested as bulky and hangs on no belt."""

import re

from msgspec.structs import replace

from scarbook.rules.names import words
from scarbook.rules.nerve.items import PACK_POUNDS, Item

_AWKWARD = frozenset(
    words(
        "amphora anvil barrel body carcass carpet cask cauldron chair chest coffer coffin corpse "
        "crate door harp keg ladder painting rug sarcophagus statue tapestry throne trunk"
    )
)
_AFTER_THE_NOUN = re.compile(r"[,(]| (?:of|with|from|full|in|for|to) ", re.IGNORECASE)


def is_unwieldy(item: Item) -> bool:
    """Bulky, or loot of which one piece is more than a pack holds."""
    return item.bulky or (_is_plain(item) and item.pounds > PACK_POUNDS)


def seems_bulky(item: Item) -> bool:
    """An "Oak chest of silver" does, and a "Chest key" does not."""
    noun = words(_AFTER_THE_NOUN.split(item.name)[0])[-1:]
    return is_unwieldy(item) or (_is_plain(item) and not _AWKWARD.isdisjoint(noun))


def as_suggested(item: Item) -> Item:
    return replace(item, bulky=seems_bulky(item))


def _is_plain(item: Item) -> bool:
    return not (item.is_arms or item.is_pack)
