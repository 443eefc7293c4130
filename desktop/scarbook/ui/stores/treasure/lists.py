"""A hoard or a shopping list, typed or pasted."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.character import Character
from scarbook.rules.games import GAMES
from scarbook.rules.money import is_money
from scarbook.rules.outcome import PartyOutcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import wanted_by, weight_is_unclear
from scarbook.rules.pasting.shopping import read_shopping
from scarbook.rules.store import Holder, Thing, amount_of
from scarbook.rules.stores import for_sale
from scarbook.rules.text import counted
from scarbook.rules.treasure.hoard import add_loot, read_hoard
from scarbook.rules.treasure.priced import Priced, price_is_unclear, stated_price, unpriced
from scarbook.rules.treasure.trade import buy
from scarbook.ui.panels.base import Plan
from scarbook.ui.panels.paste import PastePanel, Reading
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import holdings
from scarbook.ui.stores.showing import show_stores
from scarbook.ui.stores.treasure.holders import Holders
from scarbook.ui.widgets.controls import Chips, TextField

_OF_ALL = ((False, "Each one"), (True, "The whole line"))


class _Goods(PastePanel[Character, Priced[Thing]]):
    topic = "Money"

    def __init__(self, session: Session, text: str, hint: str, *, of_all: bool) -> None:
        super().__init__(session, text, hint)
        game = GAMES[session.selection.game_id]
        self.currency, self.market = game.currency, game.market()
        self.stock = self.market.stock(session.library.own(game.id, "item"))
        self.price_of_all, self.weight_of_all = Chips(_OF_ALL, of_all), Chips(_OF_ALL)
        for chips, what in ((self.price_of_all, "price"), (self.weight_of_all, "weight")):
            chips.changed.connect(self.read_again)
            self.form.add_under(f"A {what} beside a quantity is for", chips)

    def known(self, name: str) -> bool:
        return self.stock.catalogue.lists(name)

    def refresh(self) -> None:
        super().refresh()
        entries = [entry for entry in self.entries if not entry.aside]
        prices = (
            price_is_unclear(each, wanted_by(each, self.stock.catalogue).quantity)
            for each in entries
        )
        self.form.reveal(self.price_of_all, any(prices))
        weights = (weight_is_unclear(each, self.stock.catalogue) for each in entries)
        self.form.reveal(self.weight_of_all, any(weights))

    def priced(self, entry: Entry) -> tuple[Thing, int | None]:
        """The item, and the price that the line gives for all of it."""
        item = self.stock.pasted(unpriced(entry), self.weight_of_all.value)
        if not entry.price:
            return item, None
        of_all = self.price_of_all.value
        return item, stated_price(entry, item.quantity, self.currency, of_all=of_all)


class AddLoot(_Goods):
    title = "Add loot"

    def __init__(self, session: Session) -> None:
        metals = GAMES[session.selection.game_id].currency.metals
        hint = "20 pp, 750 gp, emerald 500 gp, sword +1" if metals else "300 coins, bell 40 lb"
        super().__init__(session, "", f"Type or paste the hoard: {hint}…", of_all=False)
        self.where = self.form.add("Found in", TextField(hint="If you like"))

    def parse(self, text: str) -> tuple[Entry, ...]:
        return read_hoard(text, self.known)

    def read(self, entry: Entry) -> Reading[Priced[Thing]]:
        words = self.currency.words
        if is_money(entry.name) or entry.text.replace(",", "").strip().isdecimal():
            typed = self.currency.as_pasted(entry.name if is_money(entry.name) else entry.text)
            coins = self.currency.read(typed, "Coins")
            lot = Priced[Thing](None, coins, self.currency.pieces(typed))
            counted_as = f"counts as {words(coins)}" if words(coins) != entry.name else "money"
            return Reading(lot, entry.name, (counted_as,))
        item, value = self.priced(entry)
        if value:
            item = self.market.valued(item, value // item.quantity)
        worth = f"worth {words(value)}{' in all' * (item.quantity > 1)}" if value else ""
        details = (worth, self.market.details(item), *entry.notes)
        return Reading(Priced(item, value or 0), amount_of(item), details)

    def accept(self, things: Sequence[Priced[Thing]]) -> PartyOutcome[Character]:
        home = self.session.selection.home
        return add_loot(home.party, things, self.where.value, home.members)

    def plan(self) -> Plan:
        return replace(super().plan(), verb="Add to the loot")

    def finish(self, result: PartyOutcome[Character]) -> None:
        super().finish(result)
        show_stores(self.session)


class ShoppingList(_Goods):
    title = "Buy a list"

    def __init__(
        self,
        session: Session,
        text: str = "",
        holder: Holder | None = None,
        payer: Holder | None = None,
    ) -> None:
        super().__init__(session, text, "Gear to buy: spear for 10, 7 rations 2 each…", of_all=True)
        self.holders = Holders(session, self.form, holder)
        self.holders.money.value = payer or self.holders.goods.value

    def refresh(self) -> None:
        super().refresh()
        self.holders.refresh()

    def parse(self, text: str) -> tuple[Entry, ...]:
        return read_shopping(text, self.known)

    def read(self, entry: Entry) -> Reading[Priced[Thing]]:
        if is_money(entry.name):
            return Reading(Priced(), entry.name, ("coins, which are not bought",), wanted=False)
        if for_sale(entry.name):
            return Reading(Priced(), entry.name, ("a store: buy it by itself",), wanted=False)
        item, stated = self.priced(entry)
        price = self.market.price(item) if stated is None else stated
        cost = "no price" if price is None else self.currency.words(price)
        usual = ", as usual" * (stated is None and price is not None)
        details = (cost + usual, self.market.details(item), *entry.notes)
        return Reading(Priced(item, price or 0), amount_of(item), details)

    def accept(self, things: Sequence[Priced[Thing]]) -> PartyOutcome[Character]:
        held, holders = holdings(self.session), self.holders
        people = held.people.values()
        return buy(held.party, people, holders.goods.value, holders.money.value, things)

    def plan(self) -> Plan:
        plan, lots = super().plan(), [lot for lot in self.ticked() if lot.item]
        free = sum(not lot.amount for lot in lots)
        notes = [f"{counted(free, 'line has', 'lines have')} no price, and will be free."]
        verb = f"Buy for {self.currency.words(sum(lot.amount for lot in lots))}"
        return replace(plan, verb=verb, notes=(*notes * bool(free), *plan.notes))
