"""What is stored of a Hit Dice party."""

from typing import Annotated

from msgspec import Meta

from scarbook.rules.hit_dice.character import Item
from scarbook.rules.limits import LISTED, MOST_STORES
from scarbook.rules.party import Party
from scarbook.rules.store import Store


class HitDiceStore(Store, frozen=True, kw_only=True):
    gear: Annotated[tuple[Item, ...], LISTED] = ()


class HitDiceParty(Party, frozen=True, kw_only=True, tag="hit-dice"):
    stores: Annotated[tuple[HitDiceStore, ...], Meta(max_length=MOST_STORES)] = ()
