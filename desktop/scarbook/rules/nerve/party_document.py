"""What is stored of a Nerve party."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.fighters import FOES
from scarbook.rules.limits import LISTED, MOST_STORES
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import COINS_PER_POUND, Item
from scarbook.rules.party import Party
from scarbook.rules.store import Store


class NerveStore(Store, frozen=True, kw_only=True):
    gear: Annotated[tuple[Item, ...], LISTED] = ()
    coins_weigh: bool = True  # For anyone in its party. It is set as coins move or options change.

    @property
    def weighs_coins(self) -> bool:
        return self.coins_weigh

    @property
    def coin_pounds(self) -> int:
        return self.coins // COINS_PER_POUND * self.coins_weigh


class NerveParty(Party, frozen=True, kw_only=True, tag="nerve"):
    stores: Annotated[tuple[NerveStore, ...], Meta(max_length=MOST_STORES)] = ()
    foes: Annotated[tuple[NerveFoe, ...], FOES] = ()
    press: bool = False  # The fight is too close for reach, or for a hafted weapon.

    def fighting_as(self, other: Self) -> Self:
        return replace(self, press=other.press)
