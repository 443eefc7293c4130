"""What is stored of a Nerve party."""

from typing import Annotated

from msgspec import Meta

from scarbook.rules.fighters import FOES
from scarbook.rules.limits import LISTED, MOST_STORES
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import Item
from scarbook.rules.party import Party
from scarbook.rules.store import Store


class NerveStore(Store, frozen=True, kw_only=True):
    gear: Annotated[tuple[Item, ...], LISTED] = ()


class NerveParty(Party, frozen=True, kw_only=True, tag="nerve"):
    stores: Annotated[tuple[NerveStore, ...], Meta(max_length=MOST_STORES)] = ()
    foes: Annotated[tuple[NerveFoe, ...], FOES] = ()
    press: bool = False  # The fight is too close for reach, or for a hafted weapon.
