"""The one panel that moves an item or coins, to anyone or to any store."""

from scarbook.rules.amounts import read_sum
from scarbook.rules.games import game_of
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.money import worth
from scarbook.rules.outcome import Refusal
from scarbook.rules.store import Holder, Lot
from scarbook.rules.store_words import foreseen
from scarbook.rules.text import shortened
from scarbook.rules.twins import hinted
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import holdings, moved
from scarbook.ui.widgets.controls import Pick, TextField


class MoveGoods(Panel):
    """From a sheet it is `giving`: it offers all that they have, and starts at a friend."""

    topic = "Stores"

    def __init__(
        self, session: Session, lot: Lot, to: Holder | None, *, giving: bool = False
    ) -> None:
        super().__init__(session)
        self._from, self._giving = lot.holder, giving
        self._started: tuple[int, str] = (-1, "")  # The item, and the amount that it started at.
        places = self._places(to)
        if not places:
            raise Refusal("There is no one to give it to, and no store. Add a store first.")
        things = self._belongings() if giving else [(lot.item, "")]
        if not things:
            raise Refusal(f"{session.character.name} has nothing to give.")
        self.what: Pick[int] = self.form.add("What", Pick(things, lot.item))
        self.form.reveal(self.what, giving)
        self.to = self.form.add("To", Pick(places, to))
        self.amount = self.form.add("How many" if lot.item or giving else "How much", TextField())
        self.refresh()
        typing = (to or (giving and not lot.item)) and self.amount.isVisibleTo(self)
        self.setFocusProxy(self.amount if typing else self.to)

    def _places(self, to: Holder | None) -> list[tuple[Holder, str]]:
        """The party's stores and people, and then the game's other characters."""
        held = holdings(self.session, self._from, *([to] if to else []))
        stores: list[tuple[Holder, str]] = [(each.id, each.name) for each in held.party.stores]
        people: list[tuple[Holder, str]] = [(each.id, each.name) for each in held.people.values()]
        others = (
            (each.id, f"{each.name} ({each.party})" if each.party else each.name)
            for each in self.session.parties.players(held.party.game)
            if each.id not in held.people
        )
        to_someone = self._giving or isinstance(self._from, int)
        places = (*people, *stores, *others) if to_someone else (*stores, *people, *others)
        return [place for place in places if place[0] != self._from]

    def _belongings(self) -> list[tuple[int, str]]:
        giver = self.session.character
        game = game_of(giver)
        items = [
            (i.id, hinted(i.name if i.quantity == 1 else f"{i.name} × {i.quantity:,}", i.hint))
            for i in game.belongings(giver)
        ]
        coins = game.currency.figure(worth(giver))
        return [(0, f"Coins ({coins})"), *items] if worth(giver) else items

    @property
    def _is_gift(self) -> bool:
        return self._giving and isinstance(self.to.value, str)

    @property
    def _verb(self) -> str:
        return "Give" if self._is_gift else "Move"

    def refresh(self) -> None:
        if self._giving:
            self.what.offer(self._belongings() or [(0, "Nothing")])
        held, item_id = holdings(self.session, self._from), self.what.value
        if item_id:
            item = found(held.gear(self._from), item_id)
            what, whole = item.name, f"{item.quantity:,}"
        else:
            what, whole = "coins", held.currency.figure(worth(held[self._from]))
        self.title = f"{self._verb} {shortened(what, 40)}"
        start = "1" if self._is_gift else whole
        if item_id != self._started[0] or self.amount.value == self._started[1] != start:
            self._started, self.amount.value = (item_id, start), start
        self.form.reveal(self.amount, whole != "1" or self.amount.value != "1")

    def plan(self) -> Plan:
        lot, to, typed = Lot(self._from, self.what.value), self.to.value, self.amount.value
        held = holdings(self.session, lot.holder, to)
        if lot.item:
            amount = read_sum(typed, "How many", 1, MOST_QUANTITY)
        else:
            amount = held.currency.read(typed, "How much")
        result = moved(held, lot, to, amount)
        return Plan(lambda _: result, self._verb, notes=foreseen(held, result), preview=False)
