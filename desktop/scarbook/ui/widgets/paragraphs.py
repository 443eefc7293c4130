"""A form's input for a note of several lines."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy

from scarbook.ui.theme import px
from scarbook.ui.widgets.controls import ENTER, left_to_menus


class Paragraphs(QPlainTextEdit):
    """Enter belongs to the form around it, and Shift+Enter starts a new line."""

    changed = Signal()

    def __init__(self, text: str = "", hint: str = "") -> None:
        super().__init__()
        self.setPlainText(text)
        self.setPlaceholderText(f"{hint} Shift+Enter starts a new line.".strip())
        self.setTabChangesFocus(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self.changed)

    @property
    def value(self) -> str:
        # `toPlainText` would turn a no-break space into a plain one.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def sizeHint(self) -> QSize:
        return QSize(px(100), 3 * self.fontMetrics().lineSpacing() + px(20))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            document = self.document()
            if left_to_menus(event, document.isUndoAvailable(), document.isRedoAvailable()):
                return False
        return super().event(event)
