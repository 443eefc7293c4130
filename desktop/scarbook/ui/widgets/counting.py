"""Things that get used up: a table with − and + beside each, and a form's input for a count."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from scarbook.ui.models.rows import Counts, Index, Row
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.controls import Stepper
from scarbook.ui.widgets.figures import fill, outline, write
from scarbook.ui.widgets.menus import pop_up
from scarbook.ui.widgets.table import K, Table

_USE = 0  # Among the steps.


def counts_when(quantity: int, *, ordinary: bool, usable: bool = False) -> Counts:
    """A single thing has its − and + only while it is selected, and a single weapon never."""
    if usable and quantity:
        return "use"
    return "always" if quantity != 1 else "selected" if ordinary else "never"


class Count(Stepper):
    """A count that can also change on the sheet while its form is open."""

    def __init__(self, what: str, least: int, most: int, value: int, *, sums: bool = False) -> None:
        super().__init__(what, least, most, value, sums=sums)
        self._opened = value

    def typed_or(self, now: int) -> int:
        """If it was left alone, what has been used meanwhile must not come back."""
        return now if self.value == self._opened else self.value


def _button(left: int, cell: QRect) -> QRect:
    height = px(21) - 2
    return QRect(left, cell.top() + (cell.height() - height) // 2, px(23), height)


class CountingTable(Table[K]):
    """The − and + of a row that `counts` stand at the right of the second column.

    A row that can be dragged is an item, and ends in a button for its menu.
    """

    buttons_column = 1
    on_use: Callable[[K], object] | None = None

    def gutter(self) -> int:
        rows = (each for row in self.rows.rows for each in (row, *row.children))
        return px(26) if self.menu_for and any(row.drags for row in rows) else 0

    def overlaid(self, row: Row, column: int) -> int:
        return px(48) if column == 1 and row.counts not in ("never", "selected") else 0

    def menu_button(self, index: Index) -> QRect | None:
        row = self.rows.row_at(index)
        if not (row and row.drags and self.menu_for):
            return None
        cell = self.visualRect(index.sibling(index.row(), 0))
        return _button(self.viewport().width() - px(24), cell)

    def steps(self, index: Index) -> dict[int, QRect]:
        row = self.rows.row_at(index)
        if not row or row.counts == "never" or (row.counts == "selected" and row.key != self.key):
            return {}
        cell = self.visualRect(index.sibling(index.row(), 1))
        more = _button(cell.right() - px(23), cell)
        if row.counts == "use":
            return {_USE: more.adjusted(-px(15), 0, 0, 0)}
        return {-1: more.translated(-px(25), 0), 1: more}

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().drawRow(painter, option, index)
        painter.save()
        if index.row() and self.rootIsDecorated() and not index.parent().isValid():
            painter.setPen(QColor(colours().line))
            painter.drawLine(option.rect.topLeft(), option.rect.topRight())
        painter.setFont(font(bold=True))
        for by, room in self.steps(index).items():
            fill(painter, room, colours().card, px(4))
            outline(painter, room, colours().edge, px(4), 1)
            sign = {1: "+", -1: "−", _USE: "Use"}[by]
            write(painter, room, sign, colours().foreground, Qt.AlignmentFlag.AlignHCenter)
        if button := self.menu_button(index):
            outline(painter, button, colours().line, px(4), 1)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().muted))
            for across in (-px(5), 0, px(5)):
                dot = QRectF(button).center() + QPointF(across, 0)
                painter.drawEllipse(dot, px(3) / 2, px(3) / 2)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (self._stepped(event) or self._opened(event)):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not (self._stepped(event) or self._opened(event)):
            super().mouseDoubleClickEvent(event)

    def _opened(self, event: QMouseEvent) -> bool:
        place = event.position().toPoint()
        index = self.indexAt(QPoint(1, place.y()))
        button = self.menu_button(index)
        if not (button and button.contains(place) and self.menu_for):
            return False
        self.setCurrentIndex(index)
        if self.key is not None:
            pop_up(self, self.viewport().mapToGlobal(button.bottomLeft()), self.menu_for(self.key))
        return True

    def _stepped(self, event: QMouseEvent) -> bool:
        place = event.position().toPoint()
        index = self.indexAt(place)
        hits = [by for by, room in self.steps(index).items() if room.contains(place)]
        if not (hits and self.on_step and event.button() == Qt.MouseButton.LeftButton):
            return False
        self.setCurrentIndex(index)
        if self.key is not None and hits[0] != _USE:
            self.on_step(self.key, hits[0])
        elif self.key is not None and self.on_use:
            self.on_use(self.key)
        return True
