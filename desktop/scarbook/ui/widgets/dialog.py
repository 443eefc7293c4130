"""Dialogs. None is larger than the window that it came from, which may be beside a video call."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from scarbook.ui.theme import px
from scarbook.ui.widgets.layout import Part, column

_ALWAYS = QSize(683, 640)  # Over a smaller window than this, if the screen has the room.
_TITLE_BAR = QSize(0, 30)


def room_for(dialog: QWidget) -> QSize:
    screen, parent = dialog.screen().availableSize(), dialog.parentWidget()
    if parent is None:
        return screen * 0.9
    return parent.window().size().expandedTo(screen.boundedTo(_ALWAYS)) - _TITLE_BAR


def fit(dialog: QWidget, width: int, height: int) -> None:
    """To this size before the zoom, or as near as there is room for."""
    dialog.resize(QSize(px(width), px(height)).boundedTo(room_for(dialog)))


class Dialog(QDialog):
    """It goes when it is closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def lay_out(self, width: int, height: int, *parts: Part) -> None:
        column(*parts, on=self).setContentsMargins(18, 16, 18, 16)
        fit(self, width, height)

    def present(self, width: int, height: int, *parts: Part) -> None:
        """Lay it out and open it. It holds the window until it is closed."""
        self.lay_out(width, height, *parts)
        self.open()
