"""A life as a list, with a line down its side and a dot for each turning point."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QResizeEvent

from scarbook.rules.story.life import Chapter, Milestone
from scarbook.ui.models.rows import Cell, Row
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.figures import fill, outline, tone_colour
from scarbook.ui.widgets.lists import PaintedList, Place

_WRAPPED = Qt.TextFlag.TextWordWrap
_TALLEST = 420


class Timeline(PaintedList):
    """The newest first, as the journal is."""

    def __init__(self) -> None:
        super().__init__("Timeline")
        look().changed.connect(self.doItemsLayout)

    def show_chapters(self, chapters: Sequence[Chapter]) -> None:
        rows = []
        for number, chapter in reversed(list(enumerate(chapters))):
            heading = " · ".join(filter(None, (chapter.title, chapter.date)))
            rows.append(Row(number, (Cell(heading),), value=heading))
            for place, each in reversed(list(enumerate(chapter.milestones))):
                words = ": ".join(filter(None, (each.head, each.text)))
                rows.append(Row((number, place), (Cell(words),), value=each))
        self.rows.show(rows)
        self.scheduleDelayedItemsLayout()
        self.updateGeometry()

    def _parts(self, row: Row) -> list[tuple[str, QFont, str, int]]:
        """Each text with its font, colour and height."""
        if isinstance(told := row.value, Milestone):
            colour = tone_colour(told.tone, colours().foreground)
            parts = [
                (told.head, font(bold=True), colour),
                (told.text, font(), colours().foreground),
            ]
        else:
            parts = [(told, font(12, bold=True), colours().muted)]
        room = QRect(0, 0, max(self.width() - px(38), px(60)), 0)
        return [
            (text, face, colour, QFontMetrics(face).boundingRect(room, _WRAPPED, text).height())
            for text, face, colour in parts
            if text
        ]

    def measure(self, row: Row) -> QSize:
        return QSize(0, sum(height for *_, height in self._parts(row)) + px(9))

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        room = place.room
        painter.fillRect(room.left() + px(8), room.top(), 2, room.height(), QColor(colours().line))
        if isinstance(told := row.value, Milestone):
            dot = QRectF(room.left() + px(8) + 1 - px(5), room.top() + px(8), px(10), px(10))
            fill(painter, dot, tone_colour(told.tone, colours().muted), px(5))
        top, width = room.top() + px(4), max(self.width() - px(38), px(60))
        for text, face, colour, height in self._parts(row):
            painter.setFont(face)
            painter.setPen(QColor(colour))
            painter.drawText(QRect(room.left() + px(22), top, width, height), _WRAPPED, text)
            top += height
        if place.focused:
            outline(painter, room, colours().focus, px(4), 1)

    def sizeHint(self) -> QSize:
        height = 0
        for row in self.rows.rows:
            if (height := height + self.measure(row).height()) > px(_TALLEST):
                break
        return QSize(px(260), min(height + 4, px(_TALLEST)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
            self.updateGeometry()
