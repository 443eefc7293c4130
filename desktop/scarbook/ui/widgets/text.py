"""Labels and tooltips that never take their text as HTML."""

import re
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from scarbook.rules.outcome import Tone
from scarbook.ui.plain_text import as_tip

Role = Literal[
    "plain",
    "title",
    "heading",
    "result",
    "chance",
    "strong",
    "muted",
    "caption",
    "outlook",
    "badge",
]

_LONG_WORD = re.compile(r"\S{20}(?=\S)")


class Label(QLabel):
    """One line of plain text."""

    def __init__(self, text: str = "", role: Role = "plain", tone: Tone = "plain") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setProperty("tone", tone)
        self.setText(text)

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", tone)


class Prose(Label):
    """Plain text that wraps, inside a very long word too."""

    def __init__(self, text: str = "", role: Role = "plain", tone: Tone = "plain") -> None:
        super().__init__(text, role, tone)
        self.setWordWrap(True)

    def setText(self, text: str) -> None:
        super().setText(_LONG_WORD.sub("\\g<0>\u200b", text))

    def tell(self, text: str) -> None:
        """Show the text, and take no room when there is none."""
        self.setText(text)
        self.setVisible(bool(text))


class Elided(Label):
    """One line that ends in "…" where there is no room, for names."""

    def minimumSizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() * 2, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.contentsRect()
        text = self.text()
        if self.sizeHint().width() > self.width():
            text = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment(), text)


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Change a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)
        widget.update()


def explain(widget: QWidget, why: str) -> None:
    """Give the tooltip, and the same words to a screen reader."""
    if widget.accessibleDescription() != why:
        widget.setToolTip(as_tip(why))
        widget.setAccessibleDescription(why)


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # 9 ms: not at launch.

    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
