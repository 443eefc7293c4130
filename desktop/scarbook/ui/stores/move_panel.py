"""Moving an item or coins to anyone or to any store, and taking an item out to use it."""

from scarbook.rules.amounts import read_sum
from scarbook.rules.character import Character
from scarbook.rules.games import game_of
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.money import worth
from scarbook.rules.outcome import PartyOutcome, Refusal
from scarbook.rules.store import Holder, Lot
from scarbook.rules.store_words import foreseen
from scarbook.rules.stores import hand_to_companion
from scarbook.rules.text import shortened
from scarbook.rules.twins import hinted
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.powers.lazy import use_item_panel
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import carriers, holdings, moved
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
        """The party's stores, people and companions, and then the game's other characters."""
        held = holdings(self.session, self._from, *([to] if to else []))
        stores: list[tuple[Holder, str]] = [(each.id, each.name) for each in held.party.stores]
        people: list[tuple[Holder, str]] = [(each.id, each.name) for each in held.people.values()]
        others = (
            (each.id, f"{each.name} ({each.party})" if each.party else each.name)
            for each in self.session.parties.players(held.party.game)
            if each.id not in held.people
        )
        to_someone = self._giving or isinstance(self._from, int)
        near = (*people, *stores) if to_someone else (*stores, *people)
        on_paper = ((each.key, f"{each.name} (on paper)") for each in held.party.companions)
        return [place for place in (*near, *on_paper, *others) if place[0] != self._from]

    @property
    def _companion(self) -> int | None:
        companions = self.session.selection.home.party.companions
        return next((each.id for each in companions if each.key == self.to.value), None)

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
        return "Give" if self._is_gift or self._companion else "Move"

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
        companion = self._companion
        held = holdings(self.session, lot.holder, *[to] * (not companion))
        if lot.item:
            amount = read_sum(typed, "How many", 1, MOST_QUANTITY)
        else:
            amount = held.currency.read(typed, "How much")
        if companion:
            result = hand_to_companion(held.party, held.people.values(), lot, companion, amount)
        else:
            result = moved(held, lot, to, amount)
        leaves = ["It goes on their paper sheet, and only the journal keeps it."] * bool(companion)
        notes = (*foreseen(held, result), *leaves)
        return Plan(lambda _: result, self._verb, notes=notes, preview=False)


class TakeOut(Panel):
    """Only a character can use an item, so one goes to them first."""

    topic = "Stores"

    def __init__(self, session: Session, lot: Lot) -> None:
        super().__init__(session)
        people = [(each.id, each.name) for each in carriers(session)]
        if not people:
            raise Refusal("No one in this party is in play.")
        self._lot = lot
        self.title = (
            f"Use {shortened(found(holdings(session).gear(lot.holder), lot.item).name, 40)}"
        )
        self.who: Pick[str] = self.form.add("Who", Pick(people, session.selection.current))
        self.setFocusProxy(self.who)

    def plan(self) -> Plan:
        held = holdings(self.session)
        result = moved(held, self._lot, self.who.value, 1)
        return Plan(lambda _: result, "Take it out", notes=foreseen(held, result), preview=False)

    def finish(self, result: PartyOutcome[Character]) -> None:
        session, who = self.session, self.who.value
        before = holdings(session)
        name = found(before.gear(self._lot.holder), self._lot.item).name
        session.commands.commit(result)
        new = (item for item in holdings(session).gear(who) if item not in before.gear(who))
        if taken := next((item for item in new if item.name == name), None):
            session.open(use_item_panel, taken.id, who)
