"""A few words under the page: a refusal, or news. It never blocks, and covers nothing."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame

from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Prose, announce, restyle

_NEWS_MS = 8_000


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.words = Prose()
        close = Button("Dismiss", self.hide, "link")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Esc does the same.
        row((self.words, 1), close, gap=12, on=self).setContentsMargins(16, 8, 16, 8)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self.hide)

    def tell(self, words: str, tone: str) -> None:
        """News goes by itself. A refusal stays until the next thing is done."""
        self.words.setText(words)
        restyle(self, "tone", tone)
        self.show()
        announce(self, words)
        self._timer.stop()
        if tone != "harm":
            self._timer.start()
