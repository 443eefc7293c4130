"""Lists of one column, whose rows their owner paints."""

from msgspec import Struct
from PySide6.QtCore import (
    QAbstractItemModel,
    QRect,
    QSize,
    Qt,
)
from PySide6.QtGui import (
    QColor,
    QCursor,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QAbstractItemView,
    QListView,
    QStyleOptionViewItem,
)

from scarbook.ui.models.rows import Column, Index, Row, RowsModel
from scarbook.ui.theme import colours, px
from scarbook.ui.widgets.layout import own_viewport


def say_empty(view: QAbstractItemView, words: str, colour: str) -> None:
    with QPainter(view.viewport()) as painter:
        painter.setPen(QColor(colour))
        room = view.viewport().rect().adjusted(3, 3, -3, 0)
        painter.drawText(room, Qt.TextFlag.TextWordWrap, words)


def is_pointed_at(view: QAbstractItemView, room: QRect) -> bool:
    viewport = view.viewport()  # Finding the pointer asks the display, so that comes last.
    return viewport.underMouse() and room.contains(viewport.mapFromGlobal(QCursor.pos()))


class Place(Struct, frozen=True):
    """Where a row is painted. Qt's own flags for this would cost the launch 8 ms to load."""

    room: QRect
    pointed: bool
    focused: bool


class ListView(QListView):
    """One column of rows that a delegate paints. With none, it says `empty`."""

    def __init__(self, name: str, rows: QAbstractItemModel) -> None:
        super().__init__()
        own_viewport(self)
        self.empty = ""
        self.setAccessibleName(name)
        self.setModel(rows)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def empty_colour(self) -> str:
        return colours().muted

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.model().rowCount():
            super().paintEvent(event)
        else:
            say_empty(self, self.empty, self.empty_colour())


class PaintedList(ListView):
    """A short list of rows, drawn by a subclass."""

    def __init__(self, name: str) -> None:
        rows = RowsModel([Column(name)], None)
        super().__init__(name, rows)
        self.rows = rows
        rows.setParent(self)
        self.setItemDelegate(_Painter(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.executeDelayedItemsLayout()  # Left to the paint, it would call for another.

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        raise NotImplementedError

    def measure(self, row: Row) -> QSize:
        raise NotImplementedError


class _Painter(QAbstractItemDelegate):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if row := self._row(index):
            view, room = self._view, QRect(option.rect)
            pointed = is_pointed_at(view, room)
            painter.save()
            view.draw(
                painter, Place(room, pointed, view.hasFocus() and view.currentIndex() == index), row
            )
            painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._row(index)
        return self._view.measure(row) if row else QSize()

    def _row(self, index: Index) -> Row | None:
        """As `row_at`, but quick, since Qt asks for sizes hundreds of times a paint."""
        rows, at = self._view.rows.rows, index.row()
        return rows[at] if 0 <= at < len(rows) else None
