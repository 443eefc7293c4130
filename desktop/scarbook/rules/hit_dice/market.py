"""Hit Dice's shopping and treasure. Treasure gives 1 XP a gp."""

from typing import cast

from msgspec.structs import replace

from scarbook.rules.derived import Term
from scarbook.rules.hit_dice import levels, prices
from scarbook.rules.hit_dice.catalogue import item_for, listings
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item
from scarbook.rules.hit_dice.gear import add_items
from scarbook.rules.hit_dice.item_shelf import properties
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.hit_dice.pasted import pasted_item
from scarbook.rules.limits import COIN, MOST_MONEY
from scarbook.rules.market import Experience, Market
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party


def _found(party: Party, coin: int, valuables: int) -> Party:
    own = cast(HitDiceParty, party)
    coin, valuables = own.coin_found + coin, own.valuables_found + valuables
    if max(coin, valuables) > MOST_MONEY:
        raise Refusal("That is more treasure than a party can keep count of. Share some out first.")
    return replace(own, coin_found=coin, valuables_found=valuables)


def _owed(party: Party) -> tuple[Term, ...]:
    own = cast(HitDiceParty, party)
    return (
        Term("coin", own.coin_found // COIN),
        Term("valuables", own.valuables_found // COIN),
        Term("foes", own.xp_unshared),
    )


def _settled(party: Party) -> Party:
    """What is short of a gp counts towards the next time."""
    own = cast(HitDiceParty, party)
    coin, valuables = own.coin_found % COIN, own.valuables_found % COIN
    return replace(own, coin_found=coin, valuables_found=valuables, xp_unshared=0)


MARKET = Market[HitDiceCharacter, Item](
    wares=listings,
    item_for=item_for,
    pasted_item=pasted_item,
    details=lambda item: " · ".join(filter(None, (properties(item), item.note))),
    add=add_items,
    valued=lambda item, value: replace(item, value=value),
    price=prices.price,
    fetches=prices.fetches,
    store_prices={"mule": 30 * COIN},
    experience=Experience(
        _found,
        _owed,
        _settled,
        lambda character, xp: levels.set_xp(character, character.xp + xp),
        lambda character: character.level + 1 if levels.can_level(character) else None,
    ),
)
