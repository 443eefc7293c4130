"""Panels that describe a store, and correct what is in one."""

from fractions import Fraction

from scarbook.roster.commits import Result
from scarbook.rules import stores
from scarbook.rules.amounts import read_pounds, written_pounds
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.money import worth
from scarbook.rules.store import StoreKind
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.stores.moving import holdings
from scarbook.ui.stores.showing import show_stores
from scarbook.ui.widgets.controls import Chips, TextField, Tick
from scarbook.ui.widgets.counting import Count


class EditStore(Panel):
    topic = "Stores"

    def __init__(self, session: Session, store_id: int | None) -> None:
        super().__init__(session)
        self._id = store_id
        old = found(session.selection.home.party.stores, store_id) if store_id else None
        self.title = "Change the store" if old else "Add a store"
        start = old or stores.USUAL["mule"]
        kinds = [(kind, kind.capitalize()) for kind in stores.USUAL]
        self.kind: Chips[StoreKind] = self.form.add_bare(Chips(kinds, start.kind), "Kind")
        self.name = self.form.add("Name", TextField(old.name if old else ""))
        limit = TextField(_pounds(start.capacity), "no limit", letters=7)
        self.capacity = self.form.add("Capacity in lb", limit)
        self.travelling = self.form.add_bare(Tick("Travels with the party", start.travelling))
        if not old:
            self.kind.changed.connect(self._suggest)
        self.setFocusProxy(self.name)

    def _suggest(self) -> None:
        usual = stores.USUAL[self.kind.value]
        self.capacity.value, self.travelling.value = _pounds(usual.capacity), usual.travelling

    def refresh(self) -> None:
        self.name.setPlaceholderText(stores.USUAL[self.kind.value].name)

    def plan(self) -> Plan:
        party, store_id = self.session.selection.home.party, self._id
        name = self.name.value.strip() or self.name.placeholderText()
        label = stores.StoreLabel(
            name, self.kind.value, self.travelling.value, _read(self.capacity)
        )
        if store_id:
            return Plan(lambda _: stores.edit_store(party, store_id, label), "Save")
        paying = ("This costs nothing. To pay for one, type its name in Buy or sell.",)
        notes = paying if stores.for_sale(label.kind) else ()
        return Plan(lambda _: stores.add_store(party, label), "Add", notes=notes)

    def finish(self, result: Result) -> None:
        self.session.commands.edit(result)
        show_stores(self.session)


class CorrectCoins(Panel):
    title = "Correct the coins"
    topic = "Stores"
    is_edit = True

    def __init__(self, session: Session, store_id: int) -> None:
        super().__init__(session)
        self._store, held = store_id, holdings(session)
        self.coins = self.form.add("Amount", TextField(held.currency.figure(worth(held[store_id]))))
        self.setFocusProxy(self.coins)

    def plan(self) -> Plan:
        held = holdings(self.session)
        party, people = held.party, held.people.values()
        result = stores.correct_coins(party, people, self._store, self.coins.value)
        notes = ["Type the right amount, or a change such as -90."]
        if party.has_earnings:
            notes.append("Their XP stays as it was counted. Share out can change that.")
        return Plan(lambda _: result, "Save", notes=tuple(notes), preview=False)


class EditStoredItem(Panel):
    title = "Change the item"
    topic = "Stores"
    is_edit = True

    def __init__(self, session: Session, store_id: int, item_id: int) -> None:
        super().__init__(session)
        self._store, self._item = store_id, item_id
        item = found(holdings(session).gear(store_id), item_id)
        self.name = self.form.add("Name", TextField(item.name))
        self.count = self.form.add("How many", Count("How many", 1, MOST_QUANTITY, item.quantity))
        self.pounds = self.form.add("Pounds each", TextField(_pounds(item.pounds), letters=7))
        self.setFocusProxy(self.pounds if item.pounds is None else self.name)

    def plan(self) -> Plan:
        party = self.session.selection.home.party
        now = found(found(party.stores, self._store).gear, self._item).quantity
        name, count, pounds = self.name.value, self.count.typed_or(now), _read(self.pounds)
        return Plan(
            lambda _: stores.correct_item(party, self._store, self._item, name, count, pounds),
            "Save",
        )


def _pounds(pounds: Fraction | None) -> str:
    return "" if pounds is None else written_pounds(pounds, exact=True)


def _read(field: TextField) -> Fraction | None:
    return read_pounds(field.value) if field.value.strip() else None
