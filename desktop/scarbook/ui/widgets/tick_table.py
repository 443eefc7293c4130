"""A table for choosing many rows, where a click anywhere on a row ticks it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from scarbook.ui.widgets.counting import CountingTable
from scarbook.ui.widgets.table import K


class TickTable(CountingTable[K]):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (self._stepped(event) or self._ticked(event)):
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has ticked the row, and the second must not clear it."""
        self._stepped(event)

    def _ticked(self, event: QMouseEvent) -> bool:
        place = event.position().toPoint()
        index = self.indexAt(place)
        tick = self._tick_beside(index)
        on_arrow = place.x() < self.visualRect(index).left()
        if tick is None or on_arrow or event.button() != Qt.MouseButton.LeftButton:
            return False
        self.setCurrentIndex(index)
        self.rows.setData(*tick, Qt.ItemDataRole.CheckStateRole)
        return True
