"""A table whose second column is a description, drawn under its row at the full width."""

from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from scarbook.ui.models.rows import Index, Row
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets import cells
from scarbook.ui.widgets.counting import CountingTable
from scarbook.ui.widgets.table import K

_DESCRIPTION = 1


class DescribedTable(CountingTable[K]):
    def _fit_columns(self) -> None:
        self.setColumnHidden(_DESCRIPTION, True)
        super()._fit_columns()

    def _room(self) -> QRect:
        left = 2 * px(14) * self.rootIsDecorated() + px(3) + 3
        return QRect(left, 0, self.contentsRect().width() - left - px(16), 0)

    def under(self, row: Row) -> int:
        words = row.cells[_DESCRIPTION].text
        return cells.text_height(words, self._room().width()) + px(4) if words else 0

    def _line(self, index: Index) -> QRect:
        """The part of a row that its cells have."""
        row, whole = self.rows.row_at(index), self.visualRect(index.sibling(index.row(), 0))
        return whole.adjusted(0, 0, 0, -self.under(row) if row else 0)

    def menu_button(self, index: Index) -> QRect | None:
        if button := super().menu_button(index):
            button.moveTop(self._line(index).top() + 2)
        return button

    def indexAt(self, point: QPoint) -> QModelIndex:
        """A click on the description is not one on the link above it."""
        index = super().indexAt(point)
        return index.siblingAtColumn(0) if point.y() > self._line(index).bottom() else index

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, row = QStyleOptionViewItem(option), self.rows.row_at(index)
        under = self.under(row) if row else 0
        line.rect = option.rect.adjusted(0, 0, 0, -under)
        super().drawRow(painter, line, index)
        if row and under:
            room = self._room().adjusted(0, line.rect.bottom(), 0, line.rect.bottom() + under)
            painter.save()
            if row.key == self.key:
                painter.fillRect(
                    option.rect.adjusted(0, line.rect.height(), 0, 0), QColor(colours().chosen)
                )
            painter.setFont(font())
            painter.setPen(QColor(colours().muted))
            painter.drawText(room, Qt.TextFlag.TextWordWrap, row.cells[_DESCRIPTION].text)
            painter.restore()
