"""What shows while a roster from an earlier release is brought up to date."""

from time import monotonic

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from scarbook import NAME
from scarbook.ui.widgets.dialog import fit
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.text import Label, Prose, announce

TITLE = "Bringing your roster up to date"
_ABOUT = "This happens once. The roster as it was is kept as a backup."
_BREATH = 0.04  # Seconds between two turns of the window.
_STEPS = 1000


class Upgrading(QDialog):
    """The work runs in the window's thread, and gives it a turn through `tell`."""

    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setWindowTitle(NAME)
        self.setAccessibleName(TITLE)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowFlag(Qt.WindowType.WindowCloseButtonHint, False)
        self.doing, self.bar = Label(role="muted"), QProgressBar(maximum=_STEPS, textVisible=False)
        self.bar.setAccessibleName("Progress")
        parts = (Prose(TITLE, "heading"), Prose(_ABOUT), None, self.doing, self.bar)
        column(*parts, on=self).setContentsMargins(20, 20, 20, 20)
        fit(self, 460, 150)
        self._due = 0.0

    def tell(self, doing: str, done: float) -> None:
        if (words := f"{doing}…") != self.doing.text():
            self.doing.setText(words)
            announce(self, words)
        elif monotonic() < self._due:
            return
        self.bar.setValue(round(done * _STEPS))
        QApplication.processEvents()
        self._due = monotonic() + _BREATH

    def reject(self) -> None:
        """Esc and Close must not hide work that goes on."""
