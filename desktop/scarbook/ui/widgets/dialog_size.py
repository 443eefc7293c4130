"""A dialog is no larger than the window that it came from, which may be beside a video call."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from scarbook.ui.theme import px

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
