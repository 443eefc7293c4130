"""Hit Dice's gear as it passes between stores and people. In a store, none of it is in use."""

from msgspec.structs import replace

from scarbook.rules.hit_dice.arms import value_words
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, Shield
from scarbook.rules.hit_dice.gear import item_hints, item_use, receive, regeared, split_off
from scarbook.rules.hit_dice.party_document import HitDiceStore
from scarbook.rules.hit_dice.stacks import Gear, stacked
from scarbook.rules.lists import next_id
from scarbook.rules.outcome import Refusal
from scarbook.rules.store import Goods


def stow(gear: Gear, parcel: Gear, retired_id: int) -> Gear:
    (item,) = parcel
    return stacked(gear, replace(item, id=next_id(gear, retired_id), in_use=False), retired_id)


def _state(item: Item) -> str:
    broken = isinstance(item.arms, Shield) and item.arms.broken
    return " · ".join(filter(None, ("broken" * broken, "in use" * item.in_use, value_words(item))))


def _verify(gear: Gear) -> None:
    for item in gear:
        if item.in_use:
            raise Refusal(f"{item.name} is in a store, so it cannot be in use.")


GOODS = Goods[HitDiceCharacter, Item](
    store_type=HitDiceStore,
    gear=lambda character: character.gear,
    hints=item_hints,
    split=split_off,
    stow=stow,
    regear=regeared,
    use=item_use,
    receive=receive,
    places=lambda gear, _: {item.id: _state(item) for item in gear},
    corrected=lambda item, name, count, lb: replace(item, name=name, quantity=count, pounds=lb),
    verify=_verify,
)
