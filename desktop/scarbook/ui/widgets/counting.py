"""A table of things that get used up: − and + beside each, and a rule between its groups."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from scarbook.ui.models.rows import Counts, Index
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import fill, outline, write
from scarbook.ui.widgets.lists import K, Table


def counts_when(quantity: int, *, ordinary: bool) -> Counts:
    """A single thing has its − and + only while it is selected, and a single weapon never."""
    return "always" if quantity != 1 else "selected" if ordinary else "never"


class CountingTable(Table[K]):
    """The − and + of a row that `counts` stand at the right of the second column."""

    def steps(self, index: Index) -> dict[int, QRect]:
        row = self.rows.row_at(index)
        if not row or row.counts == "never" or (row.counts == "selected" and row.key != self.key):
            return {}
        cell = self.visualRect(index.sibling(index.row(), 1))
        more = QRect(cell.right() - px(23), cell.top() + 2, px(23), cell.height() - 4)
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
            sign = "+" if by > 0 else "−"
            write(painter, room, sign, colours().foreground, Qt.AlignmentFlag.AlignHCenter)
        painter.restore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._stepped(event):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._stepped(event):
            super().mouseDoubleClickEvent(event)

    def _stepped(self, event: QMouseEvent) -> bool:
        place = event.position().toPoint()
        index = self.indexAt(place)
        hits = [by for by, room in self.steps(index).items() if room.contains(place)]
        if not (hits and self.on_step and event.button() == Qt.MouseButton.LeftButton):
            return False
        self.setCurrentIndex(index)
        if self.key is not None:
            self.on_step(self.key, hits[0])
        return True
