"""How wide the player has made the roster and the journal, and whether each is hidden."""

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from scarbook.ui.widgets.text import explain


class Pane(QObject):
    """Its width is before the zoom, and 0 until the player has chosen one."""

    changed = Signal()

    def __init__(self, name: str, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self.name, self._settings = name, settings
        width = str(settings.value(f"{name}/width"))
        self.width = int(width) if width.isdecimal() and len(width) < 6 else 0
        self.hidden = settings.value(f"{name}/hidden") == "yes"

    def resize(self, width: int) -> None:
        self.width = width
        self._settings.setValue(f"{self.name}/width", width)
        self.changed.emit()

    def toggle(self) -> None:
        self.hidden = not self.hidden
        self._settings.setValue(f"{self.name}/hidden", "yes" if self.hidden else "no")
        self.changed.emit()


class Grip(QFrame):
    """A pane's edge. `QSplitter` knows neither the rail nor a width that follows the zoom."""

    dragged = Signal(int)  # To this far across its parent.

    def __init__(self, pane: Pane, parent: QWidget) -> None:
        super().__init__(parent)
        self._pane = pane
        self.setObjectName("grip")
        self.setAccessibleName(f"The {pane.name}'s edge")
        self.setCursor(Qt.CursorShape.SplitHCursor)
        explain(self, f"Drag to resize the {pane.name}. Double-click for its usual width.")
        self._held_at = 0

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().toPoint().x()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(self.x() + event.position().toPoint().x() - self._held_at)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pane.resize(0)
