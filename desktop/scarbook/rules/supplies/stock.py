"""The supplies within a party's reach, and using some up."""

from collections import Counter
from collections.abc import Iterable
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.holdings import Holdings
from scarbook.rules.lists import swapped
from scarbook.rules.party import Party
from scarbook.rules.store import Holder, Supply, Thing
from scarbook.rules.supply_kinds import plainness, supply_of


class Pile(Struct, eq=False):
    holder: Holder
    item: Thing
    left: int


class Stock(Generic[C]):
    """What people carry and what travels with them. `draw` from it, and then `settle` once."""

    def __init__(self, party: Party, people: Iterable[C]) -> None:
        self.held = Holdings(party, people)
        holders: list[Holder] = [store.id for store in party.stores if store.travelling]
        self._piles: dict[Supply, list[Pile]] = {}
        for holder in (*holders, *self.held.people):
            for item in sorted(self.held.gear(holder), key=plainness):
                pile = Pile(holder, item, item.quantity)
                self._piles.setdefault(supply_of(item), []).append(pile)

    def count(self, kind: Supply) -> int:
        return sum(pile.left for pile in self._piles.get(kind, ()))

    def find(self, kind: Supply, who: str, *, own: bool = False) -> Pile | None:
        """Their own, or else a store's, or else a friend's."""
        piles = [pile for pile in self._piles.get(kind, ()) if pile.left]
        theirs = [pile for pile in piles if pile.holder == who]
        return next(iter(theirs if theirs or own else piles), None)

    def draw(self, kind: Supply, who: str, *, own: bool = False) -> Pile | None:
        if pile := self.find(kind, who, own=own):
            pile.left -= 1
        return pile

    def used_words(self, used: Counter[Pile], who: str) -> list[str]:
        """Such as "Rations × 2 from Mule"."""
        return [
            pile.item.name
            + f" × {count:,}" * (count > 1)
            + f" from {self.held[pile.holder].name}" * (pile.holder != who)
            for pile, count in used.items()
        ]

    def settle(self) -> None:
        """A sheet keeps the row of what has run out, as it does when one is used by hand."""
        held = self.held
        for pile in (pile for piles in self._piles.values() for pile in piles):
            item, holder = pile.item, pile.holder
            if pile.left == item.quantity:
                continue
            if pile.left or isinstance(holder, int) or item.in_use:
                held.take(holder, item.id, item.quantity - pile.left)
            else:
                person = held.people[holder]
                goods = game_of(person).goods
                empty = goods.corrected(item, item.name, 0, item.pounds)
                held.change(goods.regear(person, swapped(held.gear(holder), empty)))

    def change_party(self, **fields: object) -> None:
        self.held.party = replace(self.held.party, **fields)
