"""What a screen reader would otherwise miss in a list."""

from PySide6.QtCore import QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QWidget

from scarbook.ui.widgets.text import announce


def speak_row_on_arrival(_: QWidget | None, focus: QWidget | None) -> None:
    """Qt names a row only as the keys move to it, so a list of one row would stay silent."""
    if isinstance(focus, QAbstractItemView):
        from PySide6.QtGui import QAccessible  # 9 ms: not at launch.

        if QAccessible.isActive():
            QTimer.singleShot(0, focus, lambda: _point_to_current_row(focus))


def _point_to_current_row(view: QAbstractItemView) -> None:
    if view.hasFocus():
        scrolls = view.hasAutoScroll()
        view.setAutoScroll(False)
        view.currentChanged(view.currentIndex(), QModelIndex())
        view.setAutoScroll(scrolls)


def announce_current_row(view: QAbstractItemView) -> None:
    """For a list that is steered from a search field, and so never has the focus."""
    index = view.currentIndex()
    if index.isValid():
        cells = (index.siblingAtColumn(n) for n in range(view.model().columnCount(index.parent())))
        words = (c.data(Qt.ItemDataRole.AccessibleTextRole) or c.data() for c in cells)
        announce(view, ", ".join(filter(None, words)))
