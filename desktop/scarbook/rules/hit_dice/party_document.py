"""What is stored of a Hit Dice party."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.fighters import FOES
from scarbook.rules.hit_dice.character import MOST_XP, Item
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.limits import LISTED, MOST_STORES, Money, Quantity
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
    foes: Annotated[tuple[HitDiceFoe, ...], FOES] = ()
    first: Literal["party", "foes", "tied", ""] = ""  # Who has the initiative in this round.
    surprise: bool = False  # Whether they have it by surprise.
    morale_checks: Annotated[int, Meta(ge=0, le=2)] = 0  # At the first death, and at half down.
    turn: Quantity = 0  # Since entering the dungeon.

    @property
    def dungeon_turn(self) -> int:
        return self.turn

    def fighting_as(self, other: Self) -> Self:
        checks = other.morale_checks
        return replace(self, first=other.first, surprise=other.surprise, morale_checks=checks)

    @property
    def has_earnings(self) -> bool:
        return bool(self.coin_found or self.valuables_found or self.xp_unshared)

    def owed_to(self, other: Self) -> tuple[Self, Self]:
        return replace(self, coin_found=0, valuables_found=0, xp_unshared=0), replace(
            other,
            coin_found=other.coin_found + self.coin_found,
            valuables_found=other.valuables_found + self.valuables_found,
            xp_unshared=other.xp_unshared + self.xp_unshared,
        )
