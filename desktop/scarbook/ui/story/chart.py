"""Nerve or HD across the game nights: a bar for where each ended, and a line at its lowest."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from scarbook.rules.story.life import Point
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import Painted, fill, write

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_WIDEST = 56


class LifeChart(Painted):
    """The pointer or the arrow keys pick a night, whose figures are written over the bars."""

    def __init__(self) -> None:
        super().__init__("Across the game nights", None)
        self._points: Sequence[Point] = ()
        self._at, self._words = 0, ""
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_points(self, points: Sequence[Point]) -> None:
        if points and points != self._points:
            self._points = points
            self._pick(len(points))

    def _pick(self, at: int) -> None:
        self._at = min(max(at, 0), len(self._points) - 1)
        point = self._points[self._at]
        self._words = (
            f"{point.night.name}: lowest {point.lowest:,}, "
            f"ended on {point.end:,} of {point.maximum:,}"
        )
        self.describe(self._words, f"{point.night.heading}\n{point.night.date}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(150), px(150))

    def _slot(self) -> float:
        return min((self.width() - px(6)) / max(len(self._points), 1), px(_WIDEST))

    def draw(self, painter: QPainter) -> None:
        top = QRect(px(3), 0, self.width() - px(6), px(20))
        foot = top.translated(0, self.height() - top.height())
        painter.setFont(font(12, bold=True))
        write(painter, top, self._words, colours().foreground)
        painter.setFont(font(11))
        slot, tallest = self._slot(), max((point.maximum for point in self._points), default=1)
        unit = (foot.top() - top.bottom() - px(6)) / max(tallest, 1)
        gap, labelled = min(px(8), slot / 4), ceil(px(26) / slot)
        for place, point in enumerate(self._points):
            left = top.left() + place * slot
            for amount, colour in ((point.maximum, colours().well), (point.end, colours().gold)):
                bar = QRectF(left, foot.top() - amount * unit, slot - gap, amount * unit)
                fill(painter, bar, colour, min(px(3), slot / 4))
            if point.lowest < point.maximum:
                low = QRectF(left, foot.top() - point.lowest * unit - px(2), slot - gap, px(3))
                fill(painter, low, colours().accent, 0)
            if place % labelled == 0 and point.night.number:
                wide = max(round(slot - gap), px(26))
                room = QRect(round(left + (slot - gap - wide) / 2), foot.top(), wide, foot.height())
                colour = colours().foreground if place == self._at else colours().muted
                write(painter, room, str(point.night.number), colour, Qt.AlignmentFlag.AlignHCenter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pick(int((event.position().x() - px(3)) / self._slot()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._pick(self._at + _STEPS[event.key()])
        else:
            event.ignore()
