"""Nerve's gear as it passes between stores and people. In a store, all of it is set down."""

from collections.abc import Collection
from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.lists import next_id
from scarbook.rules.nerve.bulk import as_suggested, seems_bulky
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import item_use, receive, regeared, split_off, with_contents
from scarbook.rules.nerve.inventory import item_hints
from scarbook.rules.nerve.items import Gear, Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.party_document import NerveStore
from scarbook.rules.nerve.placing import checked, whereabouts
from scarbook.rules.nerve.stacks import stacked
from scarbook.rules.store import Goods, Store


def stow(gear: Gear, parcel: Gear, retired_id: int) -> Gear:
    item = replace(parcel[0], id=next_id(gear, retired_id), place="down", inside=None, hands=1)
    return checked(with_contents(stacked(gear, item), item, parcel[1:], retired_id))


def _places(gear: Gear, stored: bool) -> dict[int, str]:
    def words(item: Item) -> str:
        where = "" if stored and not item.inside else whereabouts(gear, item)
        return ", ".join(filter(None, (where, "bulky" * item.bulky)))

    return {item.id: words(item) for item in gear}


def _corrected(item: Item, name: str, quantity: int, pounds: Fraction | None) -> Item:
    changed = replace(item, name=name, quantity=quantity, pounds=pounds or Fraction(0))
    return changed if seems_bulky(item) else as_suggested(changed)


def _minted(store: Store, people: Collection[NerveCharacter]) -> Store:
    weigh = any(each.options.coins_weigh for each in people)
    return replace(store, coins_weigh=weigh) if people and isinstance(store, NerveStore) else store


GOODS = Goods[NerveCharacter, Item](
    store_type=NerveStore,
    gear=lambda character: character.gear,
    hints=lambda who: item_hints(who.gear, tuple(item for item in who.gear if item.quantity)),
    split=split_off,
    stow=stow,
    regear=lambda character, gear: regeared(character, gear, ""),
    use=item_use,
    receive=receive,
    places=_places,
    corrected=_corrected,
    load=lambda character: f"{load_of(character)} burdens",
    hampered=lambda character: load_of(character).hampered,
    minted=_minted,
    verify=checked,
)
