"""A store's card, and the card of what everyone carries."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from msgspec.structs import replace
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QFrame

from scarbook.rules import stores
from scarbook.rules.character import Character
from scarbook.rules.games import GAMES, game_of, goods_of
from scarbook.rules.holdings import pounds_words
from scarbook.rules.lists import found
from scarbook.rules.magic_items import has_use
from scarbook.rules.money import pieces_words, worth
from scarbook.rules.party import Party
from scarbook.rules.store import Holder, Lot, Store, Thing, amount_of
from scarbook.rules.store_words import weight_words
from scarbook.rules.text import excerpt
from scarbook.ui.models.rows import GOODS, Cell, Column, Row
from scarbook.ui.powers.lazy import use_item_panel
from scarbook.ui.session.party_actions import edit_party
from scarbook.ui.session.session import Session
from scarbook.ui.stores import dragging, lazy
from scarbook.ui.stores.moving import carriers, holdings
from scarbook.ui.stores.treasure.lazy import trade_panel
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.counting import CountingTable
from scarbook.ui.widgets.figures import Meter
from scarbook.ui.widgets.layout import Card, column, row
from scarbook.ui.widgets.menus import Choices, drop_down
from scarbook.ui.widgets.text import Elided, Label, Prose, explain

_COLUMNS = (Column("Item", 6), Column("Detail", 5), Column("Amount", right=True))
_HANDLING = "Drag it to a store or to someone, or press Enter."


class _Goods(CountingTable[Lot]):
    """What is dropped on it goes to `holder`, or else to the holder of the row under it."""

    def __init__(self, session: Session, name: str, empty: str, tall: int) -> None:
        super().__init__(name, _COLUMNS, empty, header=False, tall=tall)
        self._session = session
        self.holder: Holder | None = None
        self.on_open = self.move_lot
        self.menu_for = self.passing_on

    def passing_on(self, lot: Lot) -> Choices:
        move = ("Move…\tEnter", partial(self.move_lot, lot))
        sell = ("Sell…", lambda: self._session.open(trade_panel, lot.holder, lot.item))
        if not lot.item:
            return [move]
        if not self.has_use(lot):
            return [move, sell]
        if isinstance(who := lot.holder, str):
            return [("Use…", lambda: self._session.open(use_item_panel, lot.item, who)), move, sell]
        return [
            ("Take out and use…", lambda: self._session.open(lazy.take_out_panel, lot)),
            move,
            sell,
        ]

    def has_use(self, lot: Lot) -> bool:
        return has_use(found(holdings(self._session).gear(lot.holder), lot.item))

    def move_lot(self, lot: Lot) -> None:
        self._session.open(lazy.move_goods_panel, lot)

    def _target(self, event: QDropEvent) -> Holder | None:
        lot = self._key(self.indexAt(event.position().toPoint()))
        return self.holder or (lot.holder if lot else None)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(GOODS))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # It scrolls at the edges.
        dragging.hover(self._session, self.viewport(), event, self._target(event))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        dragging.leave(self._session)

    def dropEvent(self, event: QDropEvent) -> None:
        self.end_drag()
        dragging.drop(self._session, event, self._target(event))


class StoreCard(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._id = session, 0
        self._shown: Store | None = None
        self.setObjectName("card")
        self.setAcceptDrops(True)
        self.name, self.state = Elided(role="heading"), Label(role="muted")
        self.more = Button("Change", self._offer, "link")
        self.meter, self.unweighed = Meter("Load"), Prose(role="caption")
        self.table = _Goods(session, "", "Empty. Drag something here.", tall=5)
        self.table.menu_for = self._menu
        self.table.on_delete = self._remove
        self.table.on_step = self._step
        heading = row((self.name, 1), self.state, self.more)
        parts = heading, self.meter, self.unweighed, self.table
        column(*parts, gap=5, on=self).setContentsMargins(13, 9, 13, 9)

    def show_store(self, party: Party, store: Store) -> None:
        if store == self._shown:
            return
        self._shown, self._id = store, store.id
        self.table.holder = store.id
        self.table.setAccessibleName(store.name)
        self.more.setAccessibleName(f"Change {store.name}")
        self.name.setText(store.name)
        explain(self.name, store.name)
        load, limited = pounds_words(store), store.capacity is not None
        said = ["left behind"] * (not store.travelling) + [load] * (limited or bool(store.pounds))
        self.state.setText(" · ".join(said))
        self.state.set_tone("harm" if store.overloaded else "plain")
        explain(self.state, "It is overloaded." * store.overloaded)
        self.meter.setVisible(limited and not store.nothing_weighed)
        if store.nothing_weighed:
            advice = "To count its load, edit an item and give it a weight."
            self.unweighed.tell((advice if store.unweighed else "Coins are not weighed.") * limited)
        else:
            self.unweighed.tell(f"And {store.unweighed:,} unweighed." * bool(store.unweighed))
        self.meter.set(store.pounds, ceil(store.capacity or 0), load)
        rows = _item_rows(party, store.id, store.gear, weight_words)
        if amount := worth(store):
            purse = Cell(GAMES[party.game].currency.words(amount), hint=_HANDLING)
            metals = pieces_words(store.as_found) if store.as_found else ""
            weight = f"{store.coin_pounds:,} lb" * bool(store.coin_pounds)
            cells = purse, Cell(metals, "muted", metals), Cell(weight, "muted")
            rows = (_row(Lot(store.id), cells), *rows)
        self.table.show_rows(rows)

    def _offer(self) -> None:
        store = found(self._session.selection.home.party.stores, self._id)
        label = stores.StoreLabel(store.name, store.kind, not store.travelling, store.capacity)
        choices = (
            ("Edit…", lambda: self._session.open(lazy.store_panel, store.id)),
            (
                "Leave behind" if store.travelling else "Take along",
                lambda: edit_party(
                    self._session, lambda party: stores.edit_store(party, store.id, label)
                ),
            ),
            (
                "Remove",
                lambda: edit_party(
                    self._session, lambda party: stores.remove_store(party, store.id)
                ),
            ),
        )
        drop_down(self.more, choices)

    def _menu(self, lot: Lot) -> Choices:
        if not lot.item:
            correct = partial(self._session.open, lazy.correct_coins_panel, self._id)
            return [*self.table.passing_on(lot), ("Correct the amount…", correct)]
        return [
            *self.table.passing_on(lot),
            (
                f"{'One fewer' if self.table.has_use(lot) else 'Use one'}\t−",
                partial(self._step, lot, -1),
            ),
            ("Add one\t+", partial(self._step, lot, 1)),
            ("Edit…", lambda: self._session.open(lazy.stored_item_panel, self._id, lot.item)),
            None,
            ("Remove\tDel", partial(self._remove, lot)),
        ]

    def _step(self, lot: Lot, by: int) -> None:
        if lot.item:
            edit_party(
                self._session, lambda party: stores.count_item(party, self._id, lot.item, by)
            )

    def _remove(self, lot: Lot) -> None:
        if lot.item:
            edit_party(self._session, lambda party: stores.remove_item(party, self._id, lot.item))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(GOODS))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        dragging.hover(self._session, self, event, self._id)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        dragging.leave(self._session)

    def dropEvent(self, event: QDropEvent) -> None:
        dragging.drop(self._session, event, self._id)


class CarriedCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.table = _Goods(session, "Carried", "No one in this party is in play.", tall=10)
        hint = Label("drag anything to anyone", "muted")
        column(Card("Carried", (self.table, 1), aside=(hint,)), on=self)

    def refresh(self) -> None:
        party = self.session.selection.home.party
        self.table.show_rows([_carrier_row(party, each) for each in carriers(self.session)])


def _carrier_row(party: Party, person: Character) -> Row:
    game = game_of(person)
    serves = f"serves {person.employer_name}" * bool(person.employer_name)
    load, money = game.goods.load(person), worth(person)
    about = " · ".join(filter(None, (load, serves)))
    short = game.currency.compact(money) if game.currency.metals else game.currency.words(money)
    cells = (
        Cell(person.name, "strong", person.name, hint="Drag to move their coins, or press Enter."),
        Cell(
            load or "hireling" * bool(serves),
            "harm" if game.goods.hampered(person) else "muted",
            about,
        ),
        Cell(short, "strong", game.currency.words(money)),
    )
    items = _item_rows(party, person.id, game.goods.gear(person), lambda _: "")
    return replace(_row(Lot(person.id), cells), children=items)


def _item_rows(
    party: Party, holder: Holder, gear: Sequence[Thing], figure: Callable[[Thing], str]
) -> tuple[Row, ...]:
    places = goods_of(party).places(tuple(gear), isinstance(holder, int))
    rows = []
    for item in gear:
        about = " · ".join(filter(None, (places[item.id], excerpt(item.note))))
        cells = (
            Cell(amount_of(item), why=item.name, hint=_HANDLING),
            Cell(about, "muted", about),
            Cell(figure(item), "muted"),
        )
        rows += [_row(Lot(holder, item.id), cells)] * bool(item.quantity)
    return tuple(rows)


def _row(lot: Lot, cells: tuple[Cell, ...]) -> Row:
    return Row(lot, cells, drags=True, takes_drops=True, goods=lot)
