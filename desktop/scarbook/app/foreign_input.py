"""Keyboards that are not QWERTY, and input methods that build a letter from several keys."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication

# The American legend of each key, by its PC scan code. A Mac gives no such code.
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_LEGENDS = {start + n: key for start, keys in _ROWS.items() for n, key in enumerate(keys)}
FIRST_CODE = 8 if sys.platform == "linux" else 0
_AFTER_ZERO = 12
_LAST_LATIN = 0x24F
_CTRL, _SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def meant_key(event: QKeyEvent) -> int | None:
    """The key of the shortcut that was meant, where the layout gives some other."""
    held, key, code = event.modifiers(), event.key(), event.nativeScanCode() - FIRST_CODE
    if held not in (_CTRL, _CTRL | _SHIFT):  # With Alt too it is AltGr, on Windows.
        return None
    legend = _LEGENDS.get(code, "")
    if legend.isdigit() and held == _CTRL and not Qt.Key.Key_0 <= key <= Qt.Key.Key_9:
        return ord(legend)
    if legend.isalpha() and _LAST_LATIN < key < Qt.Key.Key_Escape:
        return ord(legend)
    if code == _AFTER_ZERO and key == Qt.Key.Key_ParenRight:
        return ord("-")  # AZERTY's own minus is on the 6.
    return None


class ForeignInput(QObject):
    """Watches each window, since a filter on the application would see every event there is."""

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusWindowChanged.connect(self._watch)
        self._watch(app.focusWindow())

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in (QEvent.Type.MouseButtonPress, QEvent.Type.Close):
            # A button takes no focus, so nothing else would finish a half-typed syllable.
            QGuiApplication.inputMethod().commit()
        elif isinstance(event, QKeyEvent) and (key := meant_key(event)):
            event.accept()  # No shortcut then answers to the layout's own key.
            target = QApplication.focusWidget() or QApplication.activeWindow()
            if kind == QEvent.Type.KeyPress and target:
                QApplication.sendEvent(target, QKeyEvent(kind, key, event.modifiers()))
            return True
        return False
