"""A character in small: a round picture, and nerve or HD as dots. These are not for pencilling."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from scarbook.share.avatars import Avatar
from scarbook.share.print import drawing
from scarbook.share.print.drawing import Mark, Text

_PITCH = 1.3  # In dots.


def avatar(who: Avatar, area: QRectF) -> list[Mark]:
    if who.portrait:
        image = QImage.fromData(who.portrait)
        grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
        ground = drawing.fill(area, drawing.PAPER, area.width() / 2)
        return [ground, drawing.cropped(grey if who.dead else image, area, area.width() / 2)]
    size = area.width() * 0.48
    letter = Text(who.initial, drawing.serif(round(size), drawing.PAPER))
    return [
        drawing.fill(area, who.ground, area.width() / 2),
        *letter.centred(area.center().x(), area.center().y() + size * 0.35),
    ]


class Pips:
    """Dots in level rows. Where they would not fit, a bar shows the same share."""

    def __init__(self, filled: int, count: int, size: float, room: float, rows: int = 1) -> None:
        self._filled, self._count, self._size = max(filled, 0), count, size
        gap = size * (_PITCH - 1)
        needed = math.ceil(count / max((room + gap) // (size * _PITCH), 1))
        self._across = math.ceil(count / needed) if 0 < needed <= rows else 0
        self.width = self._across * size * _PITCH - gap if self._across else room
        self.height = needed * size * _PITCH - gap if self._across else size * bool(count)

    def at(self, x: float, top: float, colour: str) -> list[Mark]:
        size, weight = self._size, max(self._size / 9, 1)
        if not self._across:
            return self._bar(QRectF(x, top, self.width, size), colour, weight)
        marks = []
        for index in range(self._count):
            row, place = divmod(index, self._across)
            dot = QRectF(x + place * size * _PITCH, top + row * size * _PITCH, size, size)
            if index < self._filled:
                marks.append(drawing.fill(dot, colour, size / 2))
            else:
                marks.append(_ring(dot, colour, weight))
        return marks

    def _bar(self, area: QRectF, colour: str, weight: float) -> list[Mark]:
        if self._count <= 0 or area.width() < 2 * self._size:
            return []
        left = QRectF(area)
        left.setWidth(max(area.width() * min(self._filled / self._count, 1), self._size))
        filled = [drawing.fill(left, colour, self._size / 2)] * bool(self._filled)
        return [_ring(area, colour, weight), *filled]


def _ring(area: QRectF, colour: str, weight: float) -> Mark:
    inner = area.adjusted(weight / 2, weight / 2, -weight / 2, -weight / 2)
    return drawing.frame(inner, inner.height() / 2, colour, weight)
