"""Nerve's gear as it passes between stores and people. In a store, all of it is set down."""

from msgspec.structs import replace

from scarbook.rules.lists import added, next_id
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import receive, regeared, split_off
from scarbook.rules.nerve.items import Gear, Item
from scarbook.rules.nerve.party_document import NerveStore
from scarbook.rules.nerve.placing import checked
from scarbook.rules.nerve.stacks import stacked
from scarbook.rules.store import Goods


def stow(gear: Gear, parcel: Gear, retired_id: int) -> Gear:
    item = replace(parcel[0], id=next_id(gear, retired_id), place="down", inside=None, hands=1)
    gear = stacked(gear, item)
    for thing in parcel[1:]:
        gear = added(gear, replace(thing, id=next_id(gear, retired_id), inside=item.id))
    return checked(gear)


GOODS = Goods[NerveCharacter, Item](
    store_type=NerveStore,
    gear=lambda character: character.gear,
    split=split_off,
    stow=stow,
    regear=lambda character, gear: regeared(character, gear, ""),
    receive=receive,
    verify=checked,
)
