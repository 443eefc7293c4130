"""The view of the library's model. Any number of rows can be selected."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from scarbook.ui.library.model import LibraryModel, LibraryRow
from scarbook.ui.models.rows import Cell, Index
from scarbook.ui.theme import colours, look, px
from scarbook.ui.widgets import cells
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.layout import own_viewport
from scarbook.ui.widgets.lists import say_empty
from scarbook.ui.widgets.menus import Choices, pop_up

_NO_SIZE = QSize(0, 0)


class _Wrapping(QStyledItemDelegate):
    def __init__(self, view: "LibraryTable") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """The first cell answers for its row, since Qt asks hundreds of times a keystroke."""
        if index.column():
            return _NO_SIZE
        view = self._view
        return _row_size(view.rows.found[index.row()].cells, view.widths, look().zoom)


@lru_cache(maxsize=5_000)
def _row_size(texts: tuple[str, ...], widths: tuple[int, ...], zoom: int) -> QSize:
    return QSize(0, max(map(cells.cell_height, map(Cell, texts), widths)))


class LibraryTable(QTreeView):
    opened = Signal()
    deleted = Signal()

    def __init__(self, name: str, rows: LibraryModel, choices: Callable[[], Choices]) -> None:
        super().__init__()
        own_viewport(self)
        self.rows, self._choices, self.empty = rows, choices, ""
        self.widths = (px(150), px(105), px(300))
        self.setAccessibleName(name)
        self.setModel(rows)
        self.setRootIsDecorated(False)
        self.setWordWrap(True)
        self.setItemDelegate(_Wrapping(self))
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setSectionsMovable(False)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.doubleClicked.connect(self.opened)

    @property
    def selected(self) -> list[LibraryRow]:
        spans = self.selectionModel().selection().toList()
        return self.rows.rows_at({n for s in spans for n in range(s.top(), s.bottom() + 1)})

    def choose(self, entry_id: str) -> bool:
        index = self.rows.reveal(entry_id)
        if index.isValid():
            self.choose_row(index.row())
        return index.isValid()

    def choose_row(self, number: int) -> None:
        flag = self.selectionModel().SelectionFlag
        index = self.rows.index(min(number, self.rows.rowCount() - 1), 0)
        self.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)

    def selectAll(self) -> None:
        self.rows.fetch_to(len(self.rows.found))
        super().selectAll()

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(150))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width = self.width() - px(14)  # The same with a scroll bar and without.
        name, kind = min(width // 4, px(200)), min(max(width // 6, px(105)), px(140))
        self.widths = widths = (name, kind, width - name - kind)
        if widths != tuple(map(self.columnWidth, range(3))):
            for number, each in enumerate(widths):
                self.setColumnWidth(number, each)
            self.scheduleDelayedItemsLayout()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.rows.found:
            super().paintEvent(event)
        else:
            say_empty(self, self.empty, colours().muted)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        pop_up(self, event.globalPos(), self._choices())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deleted.emit()
        else:
            super().keyPressEvent(event)
