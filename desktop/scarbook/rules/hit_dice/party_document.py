"""What is stored of a Hit Dice party."""

from typing import Annotated

from msgspec import Meta

from scarbook.rules.hit_dice.character import MOST_XP, Item
from scarbook.rules.limits import LISTED, MOST_STORES, Money
from scarbook.rules.party import Party
from scarbook.rules.store import Store


class HitDiceStore(Store, frozen=True, kw_only=True):
    gear: Annotated[tuple[Item, ...], LISTED] = ()


class HitDiceParty(Party, frozen=True, kw_only=True, tag="hit-dice"):
    stores: Annotated[tuple[HitDiceStore, ...], Meta(max_length=MOST_STORES)] = ()
    # Treasure that has not given its XP yet.
    coin_found: Money = 0
    valuables_found: Money = 0
    xp_unshared: Annotated[int, Meta(ge=0, le=MOST_XP)] = 0  # For defeated foes.
