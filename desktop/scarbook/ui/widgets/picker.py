"""Picking gear from a game's catalogue, or typing something that it lacks."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from scarbook.rules.catalogue import Catalogue, Wanted
from scarbook.rules.limits import MOST_QUANTITY, NAME_LENGTH
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.whole_list import names_several
from scarbook.rules.text import shortened
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.widgets.controls import Stepper, TextField
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.speech import announce_current_row
from scarbook.ui.widgets.table import Table

_AS_TYPED = ""  # The key of the row for an unlisted thing.
_MOST_SHOWN = 300  # Of a large library. A search finds the rest.


class Picker(QWidget):
    """A search over two columns. The arrow keys move through them while the player types."""

    changed = Signal()

    def __init__(
        self,
        catalogue: Catalogue,
        columns: Sequence[Column],
        cells: Callable[[str], tuple[Cell, Cell]],
        tall: int,
    ) -> None:
        super().__init__()
        self._catalogue, self._cells = catalogue, cells
        self.search = TextField(hint="Search: rope, armour, 6 torches…")
        self.search.setAccessibleName("Search the catalogue")
        self.search.changed.connect(self._find)
        self.table = Table[str]("Catalogue", columns, "", header=False, tall=tall)
        self.table.selectionModel().currentRowChanged.connect(self.changed)
        column(self.search, (self.table, 1), gap=4, on=self)
        self.setFocusProxy(self.search)
        self._find()

    @property
    def as_typed(self) -> Wanted | None:
        return self._catalogue.read(self.search.value)

    @property
    def wanted(self) -> Wanted | None:
        return self._catalogue.read(self.search.value, self.table.key)

    @property
    def typed_list(self) -> str:
        """The search, where it names several things and no listed one has been picked."""
        return "" if self.table.key else self._several()

    def _several(self) -> str:
        typed, text = self.as_typed, self.search.value
        unlisted = typed and not typed.listed
        return text if unlisted and names_several(text, self._catalogue) else ""

    def required(self) -> Wanted:
        if wanted := self.wanted:
            return wanted
        raise Refusal("Pick something, or type its name.")

    def ready_for_next(self) -> None:
        """A name that has been taken goes. A search stays, to pick from again or type over."""
        if self.wanted == self.as_typed:
            self.search.clear()
        else:  # Later, since a panel's host resets its fields first.
            QTimer.singleShot(0, self, self.search.selectAll)
        self.search.setFocus()

    def _find(self) -> None:
        found = self._catalogue.search(self.search.value)[:_MOST_SHOWN]
        rows = [Row(name, self._cells(name)) for name in found]
        typed = self.as_typed
        if typed and not typed.listed:
            several = self._several()
            name = f"“{shortened(several or typed.name, NAME_LENGTH)}”"
            what = "a list" if several else "not listed"
            rows.insert(0, Row(_AS_TYPED, (Cell(name), Cell(what, "muted"))))
        self.blockSignals(True)
        self.table.show_rows(rows)
        self.table.setCurrentIndex(self.table.rows.index(0, 0) if typed else QModelIndex())
        self.table.scrollToTop()
        self.blockSignals(False)
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.table.keyPressEvent(event)
            announce_current_row(self.table)
        else:
            super().keyPressEvent(event)


class HowMany(Stepper):
    """Starts afresh at each new thing or quantity that a picker gives."""

    def __init__(self) -> None:
        super().__init__("How many", 1, MOST_QUANTITY, 1)
        self._followed: object = None

    def follow(self, wanted: Wanted | None) -> None:
        quantity = wanted.quantity if wanted else 1
        thing = (wanted.name if wanted and wanted.listed else None, quantity)
        if thing != self._followed:
            self._followed, self.value = thing, quantity
