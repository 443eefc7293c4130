"""A few words over the foot of the sheet: a refusal, or news. It never blocks."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from scarbook.ui.theme import px
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Prose, announce, restyle

_NEWS_MS = 8_000


class Banner(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("notice")
        self._over = over
        self.words = Prose()
        close = Button("Dismiss", self.hide, "link")
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Esc does the same.
        row((self.words, 1), close, gap=12, on=self).setContentsMargins(14, 10, 10, 10)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MS)
        self._timer.timeout.connect(self.hide)

    def tell(self, words: str, tone: str) -> None:
        """News goes by itself. A refusal stays until the next thing is done."""
        self.words.setText(words)
        restyle(self, "tone", tone)
        self.place()
        self.show()
        self.raise_()
        announce(self, words)
        self._timer.stop()
        if tone != "harm":
            self._timer.start()

    def place(self) -> None:
        width = min(self._over.width() - 32, px(560))
        self.ensurePolished()
        self.resize(width, self.heightForWidth(width))
        self.move((self._over.width() - width) // 2, self._over.height() - self.height() - 20)
