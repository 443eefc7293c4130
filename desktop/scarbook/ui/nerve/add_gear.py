"""The catalogue, and the panel that adds gear from it."""

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from scarbook.rules.amounts import written
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.nerve.catalogue import CATALOGUE, matching
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.inventory import opening, properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot, spots
from scarbook.rules.outcome import Outcome
from scarbook.ui.action import Opens
from scarbook.ui.desk import Desk
from scarbook.ui.panel import Panel, Plan
from scarbook.ui.widgets.controls import Button, Entry, Pick, Stepper
from scarbook.ui.widgets.layout import boxed, column, row
from scarbook.ui.widgets.lists import Table
from scarbook.ui.widgets.rows import Cell, Column, Row

_COLUMNS = (Column("Item", 1), Column("Weight", right=True))
_CUSTOM = "Make a custom item"


class Catalogue(QWidget):
    """A search over the listed gear. The arrow keys move through it while the player types."""

    changed = Signal()

    def __init__(self, tall: int) -> None:
        super().__init__()
        self.search = Entry(hint="Search: rope, armour, edged…")
        self.search.setAccessibleName("Search the catalogue")
        self.search.changed.connect(self._find)
        empty = (
            "Nothing listed has that name. A bow, a shield or anything else can be a custom item."
        )
        self.table = Table("Catalogue", _COLUMNS, empty, header=False, tall=tall)
        self.table.selectionModel().currentRowChanged.connect(self.changed)
        column(self.search, (self.table, 1), gap=4, on=self)
        self.setFocusProxy(self.search)
        self._find()

    @property
    def item(self) -> Item | None:
        return CATALOGUE.get(self.table.key)

    def _find(self) -> None:
        items = matching(self.search.value)
        self.blockSignals(True)
        self.table.show_rows([_row(item) for item in items])
        if items:
            self.table.choose(items[0].name)
        self.blockSignals(False)
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


def _row(item: Item) -> Row:
    weight = "pack" if item.is_pack else f"{written(item.weight)} lb"
    return Row(
        item.name, (Cell(item.label, why="\n".join(properties(item))), Cell(weight, "muted"))
    )


class AddGear(Panel[NerveCharacter]):
    title = "Add gear"
    topic = "Burdens"
    stays_open = True

    def __init__(self, desk: Desk[NerveCharacter], spot: Spot | None = None) -> None:
        super().__init__(desk)
        self._offered: Item | None = None
        self.catalogue = self.form.add_bare(Catalogue(tall=7))
        self.catalogue.table.on_open = lambda name: desk.attempt(
            lambda: self.finish(self._added(CATALOGUE[name]))
        )
        self.count = self.form.add("How many", Stepper("How many", 1, MOST_QUANTITY, 1))
        self.spot = self.form.add("Where", Pick(self._spots(), spot))
        self.custom = self.form.add_bare(boxed(row(Button(_CUSTOM, self._custom, "link"), None)))
        self.setFocusProxy(self.catalogue)

    def _spots(self) -> list[tuple[Spot | None, str]]:
        gear = self.desk.character.gear
        return [(None, "Where it fits best"), *((s, opening(s.words(gear))) for s in spots(gear))]

    def _custom(self) -> None:
        name = "" if self.catalogue.item else self.catalogue.search.value
        Opens("nerve.item_panel:ItemPanel", None, name)(self.desk)

    def refresh(self) -> None:
        self.spot.offer(self._spots())
        for control in (self.count, self.spot, self.custom):
            self.form.reveal(control, self.catalogue.item is not None)
        if (item := self.catalogue.item) and item is not self._offered:
            self._offered, self.count.value = item, item.quantity

    def _added(self, item: Item) -> Outcome[NerveCharacter]:
        wanted = replace(item, quantity=self.count.value)
        return add_item(self.desk.character, wanted, self.spot.value)

    def plan(self) -> Plan:
        item = self.catalogue.item
        if item is None:
            return Plan(lambda _: None, _CUSTOM)
        notes = tuple(f"{opening(fact)}." for fact in properties(item))
        return Plan(lambda _: self._added(item), f"Add {item.name}", notes=notes)

    def finish(self, result: Outcome[NerveCharacter] | None) -> None:
        if result is None:
            self._custom()
            return
        super().finish(result)
        # Once the host has reset the fields, so that the next search types over this one.
        QTimer.singleShot(0, self, self.catalogue.search.selectAll)
