"""A table or tree of cells, as a view of a `RowsModel`."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Generic, cast

from PySide6.QtCore import (
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QContextMenuEvent,
    QDropEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
    QWidget,
)
from typing_extensions import TypeVar

from scarbook.ui.models.rows import Cell, Column, Index, Row, RowsModel
from scarbook.ui.theme import colours, look, px
from scarbook.ui.widgets import cells
from scarbook.ui.widgets.controls import ENTER, TextField
from scarbook.ui.widgets.layout import own_viewport
from scarbook.ui.widgets.lists import say_empty
from scarbook.ui.widgets.menus import Choices, pop_up

K = TypeVar("K", bound=Hashable, default=Hashable)  # The type of a table's row keys.
_ACTIVATION = (QEvent.Type.WindowActivate, QEvent.Type.WindowDeactivate)


class _Editors(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        model = cast(RowsModel, index.model())
        row = model.row_at(index)
        editor = TextField(row.cells[index.column()].edit or "" if row else "")
        editor.setParent(parent)
        editor.setAccessibleName(model.columns[index.column()].title)
        return editor

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        table = cast(Table, self.parent())
        return QSize(0, table.height_of(table.rows.row_at(index)))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        """Nothing: a change from elsewhere must not overwrite half-typed text."""

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        room = option.rect
        editor.setGeometry(room.adjusted(min(room.width() - px(56), 0), 0, 0, 0))


class _BesideButtons(_Editors):
    """Wraps a cell's words short of what is painted over its right end."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table = cast(Table, self.parent())
        row = table.rows.row_at(index)
        if row and table.height_of(row) > cells.row_height():
            option = QStyleOptionViewItem(option)
            option.rect = option.rect.adjusted(0, 0, -table.overlaid(row, index.column()), 0)
        super().paint(painter, option, index)


class Table(QTreeView, Generic[K]):
    """Rows of cells, with children where they have them. It asks for room for `tall` rows.

    A cell that has no room for its words wraps.

    Its owner sets the `on_…` callbacks that it wants. Each gets the row's key.
    """

    buttons_column: int | None = None  # The one that may be `overlaid`.

    def __init__(
        self,
        name: str,
        columns: Sequence[Column],
        empty: str,
        *,
        header: bool = True,
        tall: int = 6,
    ) -> None:
        super().__init__()
        own_viewport(self)
        self.rows = RowsModel(columns, self)
        self.on_open: Callable[[K], object] | None = None  # Enter, or a double click.
        self.on_delete: Callable[[K], object] | None = None
        self.on_step: Callable[[K, int], object] | None = None  # The + and − keys.
        self.on_shift: Callable[[K, int], object] | None = None  # Ctrl with Up or Down.
        self.on_drop: Callable[[K, K], object] | None = None  # What was dropped on what.
        self.menu_for: Callable[[K], Choices] | None = None
        self._empty, self._tall, self._has_header = empty, tall, header
        self._asked = 0  # The height of the first `tall` rows.
        self.unseen = 0  # And of the rest.
        self._wrapped: dict[Hashable, int] = {}  # The heights of the rows that wrap.
        self._folded: set[Hashable] = set()
        self.setAccessibleName(name)
        self.ensurePolished()  # The first row fixes the height of all.
        self.setModel(self.rows)
        self.setItemDelegate(_Editors(self))
        if self.buttons_column is not None:
            self.setItemDelegateForColumn(self.buttons_column, _BesideButtons(self))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setWordWrap(True)
        self.header().setMinimumSectionSize(1)
        self.setExpandsOnDoubleClick(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setEditTriggers(self.EditTrigger.DoubleClicked | self.EditTrigger.EditKeyPressed)
        self.setDragDropMode(self.DragDropMode.DragDrop)
        self.setDragDropOverwriteMode(True)  # A drop is always on a row, never between two.
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.doubleClicked.connect(self._double_clicked)
        look().changed.connect(self._fit_columns)
        self.collapsed.connect(lambda index: self._folded.add(self._key(index)))
        self.expanded.connect(lambda index: self._folded.discard(self._key(index)))

    def show_rows(self, rows: Sequence[Row]) -> None:
        if tuple(rows) == tuple(self.rows.rows):
            return
        chosen = self.key
        self.rows.show(tuple(rows))
        if chosen is not None and self.key != chosen:
            self.choose(chosen)
        self.setHeaderHidden(not (rows and self._has_header))
        for number, row in enumerate(rows):
            if row.children:
                self.setRootIsDecorated(True)
                self.setExpanded(self.rows.index(number, 0), row.key not in self._folded)
        self._fit_columns()

    @property
    def key(self) -> K | None:
        """The key of the row that the player is on, or None."""
        return self._key(self.currentIndex())

    def choose(self, key: Hashable) -> None:
        if (index := self.rows.index_of(key)).isValid():
            self.setCurrentIndex(index)

    def commit_editor(self) -> None:
        editor = self.indexWidget(self.currentIndex())
        if isinstance(editor, QLineEdit):
            self.commitData(editor)
            self.closeEditor(editor, QAbstractItemDelegate.EndEditHint.NoHint)

    def open_menu(self) -> None:
        """The current row's, or else the first's."""
        if self.key is None and self.rows.rows:
            self.choose(self.rows.rows[0].key)
        if self.menu_for and self.key is not None:
            below = self.visualRect(self.currentIndex()).bottomLeft()
            pop_up(self, self.viewport().mapToGlobal(below), self.menu_for(self.key))

    def _key(self, index: Index) -> K | None:
        row = self.rows.row_at(index)
        return cast(K, row.key) if row else None

    def _double_clicked(self, index: QModelIndex) -> None:
        key = self._key(index)
        if self.on_open and key is not None and not index.flags() & Qt.ItemFlag.ItemIsEditable:
            self.on_open(key)

    def gutter(self) -> int:
        """The width at the right that no column takes."""
        return 0

    def overlaid(self, row: Row, column: int) -> int:
        """The width at the right of a cell that is painted over."""
        return 0

    def under(self, row: Row) -> int:
        """The height that is painted below a row's cells."""
        return 0

    def height_of(self, row: Row | None) -> int:
        return self._wrapped.get(row and row.key) or cells.row_height()

    def _cells(self, column: int) -> Iterator[tuple[Row, Cell, int]]:
        """Each with its row, and the width that is not its own."""
        step = px(14) * (column == 0 and self.rootIsDecorated())
        for parent in self.rows.rows:
            for row in (parent, *parent.children):
                indent = step if row is parent else 2 * step
                yield row, row.cells[column], indent + self.overlaid(row, column)

    def _needs(self, measure: Callable[[Cell], int]) -> list[int]:
        needs = []
        for number, column in enumerate(self.rows.columns):
            title = cells.title_width(column.title) if self._has_header else 0
            widths = (measure(cell) + taken for _, cell, taken in self._cells(number))
            need = max(title, cells.cell_width(Cell(column.fits, "strong")), *widths)
            needs.append(0 if self.isColumnHidden(number) else need)
        return needs

    def _fit_columns(self) -> None:
        self.setIndentation(px(14))
        needs = self._needs(cells.cell_width)
        wrapped: dict[Hashable, int] = {}
        # Whether anything wraps must not hang on the scroll bar, which hangs on that.
        room = self.contentsRect().width() - self.gutter() - px(10)
        if sum(needs) <= room or not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            shares = [column.share for column in self.rows.columns]
            gap = max(min(px(8), (room - sum(needs)) // len(needs)), 0)
            room = self.viewport().width() - self.gutter()
            widths = cells.spread([need + gap for need in needs], shares, room)
        else:
            widths = cells.squeeze(needs, self._needs(cells.least_width), room)
            for number, width in enumerate(widths):
                for row, cell, taken in self._cells(number) if width < needs[number] else ():
                    if (height := cells.cell_height(cell, width - taken)) > cells.row_height():
                        wrapped[row.key] = max(wrapped.get(row.key, 0), height)
        for row, _, _ in self._cells(0):
            if under := self.under(row):
                wrapped[row.key] = wrapped.get(row.key, cells.row_height()) + under
        for number, width in enumerate(widths):
            self.setColumnWidth(number, width)
        if wrapped != self._wrapped:
            self._wrapped = wrapped
            self.setUniformRowHeights(not wrapped)
            self.scheduleDelayedItemsLayout()
        heights = [self.height_of(row) for row, _, _ in self._cells(0)]
        asked = min(sum(heights[: self._tall]), 2 * self._tall * cells.row_height())
        if (asked, sum(heights) - asked) != (self._asked, self.unseen):
            self._asked, self.unseen = asked, sum(heights) - asked
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        header = 0 if self.isHeaderHidden() else self.header().sizeHint().height()
        rows = self._asked or self.fontMetrics().boundingRect(
            0, 0, max(self.width() - 8, px(150)), 0, Qt.TextFlag.TextWordWrap, self._empty
        ).height() + px(6)
        return QSize(px(70 + 50 * min(len(self.rows.columns), 3)), header + rows + 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_columns()
            if not self.rows.rows:  # Its words may wrap otherwise.
                self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.rows.rows:
            super().paintEvent(event)
        else:
            say_empty(self, self._empty, colours().muted)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.open_menu()
        elif self.menu_for and (key := self._key(self.indexAt(event.pos()))) is not None:
            pop_up(self, event.globalPos(), self.menu_for(key))

    def end_drag(self) -> None:
        self.stopAutoScroll()
        self.setState(self.State.NoState)
        self.viewport().update()

    def dropEvent(self, event: QDropEvent) -> None:
        target = self._key(self.indexAt(event.position().toPoint()))
        if target is None and self.rows.rows:  # The space below belongs to the last group.
            target = cast(K, self.rows.rows[-1].key)
        self.end_drag()
        # As a move, Qt would remove the row itself. Only the roster changes what is shown.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if self.on_drop and target is not None and self.key is not None:
            self.on_drop(self.key, target)

    def event(self, event: QEvent) -> bool:
        if event.type() in _ACTIVATION:
            return True  # Qt would repaint each row as a dialog opens, and none looks different.
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F2 and self.key is not None:
            event.accept()  # Here it means this row, not the character.
            if event.type() == QEvent.Type.ShortcutOverride:
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, pressed, index = self.key, event.key(), self.currentIndex()
        editable = index.flags() & Qt.ItemFlag.ItemIsEditable
        sideways: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        upright: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        steps = {"+": 1, "=": 1, "-": -1}
        if key is None or self.state() == self.State.EditingState:
            super().keyPressEvent(event)
        elif self.on_open and (pressed in ENTER or (pressed == Qt.Key.Key_F2 and not editable)):
            self.on_open(key)
        elif pressed in ENTER and editable:
            self.edit(index)
        elif pressed in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self.on_delete:
            self.on_delete(key)
        elif pressed in upright and control and self.on_shift:
            self.on_shift(key, upright[pressed])
        elif event.text() in steps and self.on_step:
            self.on_step(key, steps[event.text()])
        elif pressed == Qt.Key.Key_Space and (tick := self._tick_beside(index)):
            self.rows.setData(tick[0], tick[1], Qt.ItemDataRole.CheckStateRole)
        elif pressed in sideways and not self.rows.hasChildren(index):
            beside = index.siblingAtColumn(index.column() + sideways[pressed])
            if beside.isValid():
                self.selectionModel().setCurrentIndex(
                    beside, QItemSelectionModel.SelectionFlag.NoUpdate
                )
        else:
            super().keyPressEvent(event)

    def _tick_beside(self, index: QModelIndex) -> tuple[QModelIndex, Qt.CheckState] | None:
        """The row's tick box nearest to the index, and the state that toggles it."""
        row = self.rows.row_at(index)
        ticks = [n for n, cell in enumerate(row.cells if row else ()) if cell.ticked is not None]
        if not (row and ticks):
            return None
        column = min(ticks, key=lambda number: abs(number - index.column()))
        state = Qt.CheckState.Unchecked if row.cells[column].ticked else Qt.CheckState.Checked
        return index.siblingAtColumn(column), state
