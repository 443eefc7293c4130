"""A tree ruled between its places, with − and + beside what gets used up."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QDropEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import fill, outline, write
from scarbook.ui.widgets.lists import Table
from scarbook.ui.widgets.rows import Column, Index

_COLUMNS = (Column("Item", 6), Column("Detail", 7), Column("Burdens", right=True))
_DETAIL = 1


class GearTree(Table):
    """A row's `value` is its item."""

    def __init__(self) -> None:
        super().__init__("Gear", _COLUMNS, "", header=False, tall=9)
        self.rows.invisibleRootItem().setDropEnabled(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # A long name keeps its "× 3".

    def dropEvent(self, event: QDropEvent) -> None:
        """The space under the rows belongs to the last place, Set down."""
        below = not self.indexAt(event.position().toPoint()).isValid()
        super().dropEvent(event)
        if below and self.on_drop and self.key is not None:
            self.on_drop(self.key, self.rows.rows[-1].key)

    def steps(self, index: Index) -> dict[int, QRect]:
        """Where the row's − and + are. A single thing has them only while it is selected."""
        row = self.rows.row_at(index)
        item = row and row.value
        if not item or item.is_pack:
            return {}
        ordinary = not (item.weapon or item.armour or item.protection)
        if item.quantity == 1 and not (ordinary and item.id == self.key):
            return {}
        cell = self.visualRect(index.sibling(index.row(), _DETAIL))
        more = QRect(cell.right() - px(23), cell.top() + 2, px(23), cell.height() - 4)
        return {-1: more.translated(-px(25), 0), 1: more}

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().drawRow(painter, option, index)
        painter.save()
        if index.row() and not index.parent().isValid():
            painter.setPen(QColor(colours().line))
            painter.drawLine(option.rect.topLeft(), option.rect.topRight())
        painter.setFont(font(bold=True))
        for by, room in self.steps(index).items():
            fill(painter, room, colours().card, px(4))
            outline(painter, room, colours().edge, px(4), 1)
            write(
                painter, room, "+" if by > 0 else "−", colours().ink, Qt.AlignmentFlag.AlignHCenter
            )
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
        for by, room in self.steps(index).items():
            if (
                self.on_step
                and room.contains(place)
                and event.button() == Qt.MouseButton.LeftButton
            ):
                self.setCurrentIndex(index)
                self.on_step(self.key, by)
                return True
        return False
