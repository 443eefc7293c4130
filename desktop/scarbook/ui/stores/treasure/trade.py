"""Buying or selling one thing, or selling all the valuables, for anyone or any store."""

from msgspec.structs import replace
from PySide6.QtGui import QKeyEvent

from scarbook.rules.character import Character
from scarbook.rules.games import GAMES
from scarbook.rules.lists import found
from scarbook.rules.outcome import PartyOutcome, Refusal, plain
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.store import Holder, Thing, amount_of
from scarbook.rules.stores import StoreLabel, for_sale
from scarbook.rules.text import excerpt
from scarbook.rules.treasure.priced import Priced, named, typed_price
from scarbook.rules.treasure.trade import buy, buy_store, sell, sell_valuables, valuables
from scarbook.rules.twins import hinted, hints
from scarbook.ui.models.rows import Cell, Column
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.paste import leads_to_paste
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import holdings
from scarbook.ui.stores.treasure.holders import Holders
from scarbook.ui.stores.treasure.lists import ShoppingList
from scarbook.ui.widgets.controls import ENTER, Chips, Pick, TextField
from scarbook.ui.widgets.picker import HowMany, Picker

_VALUABLES = -1  # Among the ids of what there is to sell.


class Trade(Panel):
    title = "Buy or sell"
    topic = "Money"
    stays_open = True
    grows = True

    def __init__(self, session: Session, holder: Holder | None = None, item_id: int = 0) -> None:
        super().__init__(session)
        game = GAMES[session.selection.game_id]
        self._currency, self._market = game.currency, game.market()
        self._stock = self._market.stock(session.library.own(game.id, "item"))
        self._counted: object = None  # What the count, and then the price, was last set for.
        self._priced: object = None
        add, bare = self.form.add, self.form.add_bare
        self.selling = bare(Chips([(False, "Buy"), (True, "Sell")], bool(item_id)), "Buy or sell")
        self.holders = Holders(session, self.form, holder)
        self._holder = self.holders.goods.value
        columns = (Column("Item", 1), Column("Price", right=True))
        self._search: TextField | None = None  # The picker asks for its rows as it is built.
        self.picker = bare(Picker(self._stock.catalogue, columns, self._cells, tall=5))
        self._search = self.picker.search
        self.what: Pick[int] = add("What", Pick(self._for_sale(), item_id))
        self.count = add("How many", HowMany())
        self.price = add("Price in all", TextField(hint=f"{self._currency.example}, or 5 each"))
        self.paste = self.form.add_link("Paste a list", lambda: self._paste(""))
        leads_to_paste(self.picker.search, self._paste)
        self.setFocusProxy(self.price if item_id else self.picker)

    def _paste(self, text: str) -> None:
        self.session.open(ShoppingList, text, self.holders.goods.value, self.holders.money.value)

    def _cells(self, name: str) -> tuple[Cell, Cell]:
        item = self._stock.item(self._stock.catalogue.named(name, name))
        if self._search and (typed := quantity_and_name(self._search.value)[0]):
            item = self._market.counted(item, typed)
        usual = self._market.price(item)
        price = "" if usual is None else self._currency.words(usual)
        many = f" × {item.quantity:,}" * (item.quantity > 1)
        return Cell(name + many, why=self._market.details(item)), Cell(price, "muted")

    def _gear(self) -> list[Thing]:
        gear = holdings(self.session).gear(self.holders.goods.value)
        return [item for item in gear if item.quantity]

    def _for_sale(self) -> list[tuple[int, str]]:
        gear, market = self._gear(), self._market

        def value(item: Thing) -> str:
            usual = market.fetches(market.counted(item, 1))
            return "" if usual is None else self._currency.words(usual)

        hint = hints({i.id: (i.name, i.note, market.details(i), value(i)) for i in gear})
        together = [(_VALUABLES, "All the valuables")] * (len(self._valuables()) > 1)
        each = ((item.id, hinted(amount_of(item), hint[item.id])) for item in gear)
        return [(0, "Nothing yet"), *together, *each]

    def _valuables(self) -> list[Priced[Thing]]:
        return valuables(self.session.selection.game_id, self._gear())

    @property
    def _selling_all(self) -> bool:
        return self.selling.value and self.what.value == _VALUABLES

    @property
    def _typed_list(self) -> str:
        return "" if self.selling.value else self.picker.typed_list

    def _item(self) -> Thing:
        """As many as are asked for."""
        if not self.selling.value:
            item = self._stock.item(self.picker.required())
        elif self.what.value:
            item = found(self._gear(), self.what.value)
        else:
            raise Refusal("Pick what to sell.")
        return self._market.counted(item, self.count.value)

    def _store(self) -> StoreLabel | None:
        """A mule or a cart is bought as a store, since it is not carried."""
        wanted = None if self.selling.value else self.picker.wanted
        one = wanted and not wanted.listed and wanted.quantity == 1
        return for_sale(wanted.name) if wanted and one else None

    def refresh(self) -> None:
        selling = self.selling.value
        self.holders.refresh()
        # Another holder's item may have the same id.
        other, self._holder = self._holder != self.holders.goods.value, self.holders.goods.value
        self.what.offer(self._for_sale(), 0 if other else None)
        for control, shown in ((self.what, selling), (self.picker, not selling)):
            self.form.reveal(control, shown)
        self.form.reveal(self.paste, not selling)
        self.form.reveal(self.price, not self._typed_list)
        self.form.reveal(self.count, not (self._typed_list or self._selling_all or self._store()))
        if self._selling_all:
            self._suggest(_VALUABLES, sum(lot.amount for lot in self._valuables()))
        else:
            self._follow_item()

    def _follow_item(self) -> None:
        selling, wanted = self.selling.value, self.picker.wanted
        if selling:
            thing: object = (self.holders.goods.value, self.what.value)
            quantity = found(self._gear(), self.what.value).quantity if self.what.value else 1
        else:
            thing = wanted.label if wanted and wanted.listed else None
            quantity = wanted.quantity if wanted else 1
        if (thing, quantity) != self._counted:
            self._counted, self.count.value = (thing, quantity), quantity
        item = self._item()
        usual = (self._market.fetches if selling else self._market.price)(item)
        if store := self._store():
            usual = self._market.store_prices.get(store.kind)
        self._suggest(thing, usual)

    def _suggest(self, thing: object, usual: int | None) -> None:
        """A price that was typed stays until the thing or its usual price changes."""
        if (thing, usual) != self._priced:
            self._priced = (thing, usual)
            self.price.value = "" if usual is None else self._currency.words(usual)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on to a price that is still to be typed."""
        chosen = self.what.value if self.selling.value else self.picker.wanted
        waits = chosen and self.price.isVisible() and not self.price.value.strip()
        if event.key() in ENTER and waits and not self.price.hasFocus():
            self.price.setFocus()
        else:
            super().keyPressEvent(event)

    def plan(self) -> Plan:
        if self._typed_list:
            return Plan(lambda _: None, "Check the list")
        held = holdings(self.session)
        party, people = held.party, held.people.values()
        goods, money = self.holders.goods.value, self.holders.money.value
        if self._selling_all:
            price = self._currency.read(self.price.value, "The price")
            plan = self._sale(sell_valuables(party, people, goods, money, price), price)
            notes = (f"{named(self._valuables())}.", *plan.notes)
            return replace(plan, notes=tuple(dict.fromkeys(notes)))  # A long sale lists them too.
        item = self._item()
        price = typed_price(self.price.value, item.quantity, self._currency)
        cost = self._currency.words(price)
        if self.selling.value:
            sale = sell(party, people, goods, money, item.id, item.quantity, price)
            return self._sale(sale, price)
        if store := self._store():
            bought = buy_store(party, people, store, money, price)
            return Plan(lambda _: bought, f"Buy for {cost}", notes=_party_lines(bought))
        purchase = buy(party, people, goods, money, [Priced(item, price)])
        details = excerpt(self._market.details(item))
        notes = (*[f"{item.name}: {details}."] * bool(details), *_party_lines(purchase))
        return Plan(lambda _: purchase, f"Buy for {cost}", notes=notes)

    def _sale(self, sale: PartyOutcome[Character], price: int) -> Plan:
        verb = f"Sell for {self._currency.words(price)}"
        return Plan(lambda _: sale, verb, notes=_party_lines(sale))

    def finish(self, result: PartyOutcome[Character] | None) -> None:
        if result is None:
            self._paste(self._typed_list)
            return
        self.session.commands.commit(result)
        self._priced, self.price.value = None, ""
        self.what.value = 0  # So that a second Enter sells nothing more.
        if not self.selling.value:
            self.picker.ready_for_next()


def _party_lines(result: PartyOutcome[Character]) -> tuple[str, ...]:
    return tuple(plain(line) for edit in result.edits for line in edit.lines)
