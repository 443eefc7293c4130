"""Numbers drawn large, as pips and as meters."""

from collections.abc import Callable
from fractions import Fraction
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from scarbook.rules.outcome import Tone
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.text import explain


def tone_colour(tone: Tone, plain: str) -> str:
    return {"plain": plain, "good": colours().good, "harm": colours().accent}[tone]


def fill(painter: QPainter, room: QRect | QRectF, colour: str, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(room, radius, radius)


def outline(
    painter: QPainter, room: QRect | QRectF, colour: str, radius: float, width: float = 2
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inset = width / 2
    painter.drawRoundedRect(QRectF(room).adjusted(inset, inset, -inset, -inset), radius, radius)


def write(
    painter: QPainter,
    room: QRect,
    text: str,
    colour: str,
    across: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    """One line in the painter's font, cut with "…" to fit."""
    painter.setPen(QColor(colour))
    if painter.fontMetrics().horizontalAdvance(text) > room.width():
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
    painter.drawText(room, across | Qt.AlignmentFlag.AlignVCenter, text)


def whole_parts(painter: QPainter, line: str, width: int) -> str:
    """Of "Injured · strained · nerve 0 of 4", as many parts from its start as fit."""
    while " · " in line and painter.fontMetrics().horizontalAdvance(line) > width:
        line = line.rpartition(" · ")[0]
    return line


def bar(painter: QPainter, room: QRectF, share: float, colour: str, behind: str) -> None:
    radius = min(room.height() / 2, px(3))
    fill(painter, room, behind, radius)
    if share > 0:
        filled = QRectF(room)
        filled.setWidth(room.width() * min(share, 1))
        fill(painter, filled, colour, radius)


class Painted(QAbstractButton):
    """A painted part of the sheet that explains itself, and does `act` when pressed."""

    def __init__(self, name: str, act: Callable[[], object] | None) -> None:
        super().__init__()
        self.name = name
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if act:
            self.setAttribute(Qt.WidgetAttribute.WA_Hover)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.clicked.connect(lambda: act())

    def describe(self, value: str, why: str) -> None:
        self.setAccessibleName(f"{self.name} {value}".strip())
        explain(self, why)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.underMouse() and self.testAttribute(Qt.WidgetAttribute.WA_Hover):
                fill(painter, self.rect(), colours().well, px(5))
            self.draw(painter)
            if self.hasFocus():
                outline(painter, self.rect(), colours().focus, px(5))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)


class Figure(Painted):
    """A number over its caption. `name` is what a screen reader calls it."""

    def __init__(
        self,
        name: str,
        caption: str,
        act: Callable[[], object] | None = None,
        *,
        size: int = 20,
        muted: bool = False,
    ) -> None:
        super().__init__(name, act)
        self._size, self._muted = size, muted
        self._inline = False
        self._usual_caption = caption  # A shorter one keeps its room, so no neighbour moves.
        self._shown: tuple[str, str, Tone] = ("", caption, "plain")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)

    def set(self, value: str | int, why: str = "", tone: Tone = "plain", caption: str = "") -> None:
        shown = (str(value), caption or self._shown[1], tone)
        self.describe(str(value), why)
        if shown != self._shown:
            before = self.sizeHint()
            self._shown = shown
            if self.sizeHint() != before:
                self.updateGeometry()
            self.update()

    def set_inline(self, inline: bool) -> None:
        """Put the caption beside the number, where height is scarce."""
        if inline != self._inline:
            self._inline = inline
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        value, caption, _ = self._shown
        if self._inline:  # With room to spare, so that a changed number moves no neighbour.
            number = QFontMetrics(font(self._size, serif=True)).horizontalAdvance(value.zfill(2))
            words = QFontMetrics(font(11)).horizontalAdvance(caption)
            return QSize(number + max(words, px(34)) + px(10), px(self._size + 3))
        width = max(
            QFontMetrics(font(self._size, serif=True)).horizontalAdvance(value),
            *map(QFontMetrics(font(11)).horizontalAdvance, (caption, self._usual_caption)),
        )
        return QSize(width + px(8), px(self._size + 20))

    def draw(self, painter: QPainter) -> None:
        value, caption, tone = self._shown
        painter.setFont(font(self._size, serif=True))
        painter.setPen(
            QColor(tone_colour(tone, colours().muted if self._muted else colours().foreground))
        )
        painter.drawText(px(3), self.height() - px(5 if self._inline else 20), value)
        after = painter.fontMetrics().horizontalAdvance(value) + px(6) if self._inline else 0
        painter.setFont(font(11))
        painter.setPen(QColor(colours().muted))
        painter.drawText(px(3) + after, self.height() - px(4 + self._inline), caption)


class Pips(Painted):
    """Nerve or HD. They shrink to fit, and turn into a bar when too many to count."""

    def __init__(self, name: str, act: Callable[[], object] | None = None) -> None:
        super().__init__(name, act)
        self._shown = (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, filled: int, pips: int, why: str = "") -> None:
        self.describe(f"{filled} of {pips}", why)
        if (filled, pips) != self._shown:
            self._shown = (filled, pips)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(150), px(26))

    def draw(self, painter: QPainter) -> None:
        filled, pips = self._shown
        room = QRectF(self.rect()).adjusted(2, 0, -2, 0)
        rows = 1 if pips * px(16) <= room.width() else 2
        across = max(ceil(pips / rows), 1)
        step = min(px(24), room.width() / across, room.height() / rows)
        if step < px(9):
            room.adjust(0, px(8), 0, -px(8))
            bar(painter, room, filled / max(pips, 1), colours().accent_fill, colours().well)
            return
        top = (room.height() - rows * step) / 2 + step * 0.1
        for pip in range(pips):
            down, along = divmod(pip, across)
            place = QRectF(room.left() + along * step, top + down * step, step * 0.8, step * 0.8)
            if pip < filled:
                fill(painter, place, colours().accent, step)
            else:
                outline(painter, place, colours().accent, step, max(step / 12, 1.2))


class Meter(Painted):
    """An amount against a limit. In segments, what passes the limit is drawn thin and red."""

    _MOST_SEGMENTS = 30

    def __init__(
        self, name: str, act: Callable[[], object] | None = None, *, segments: bool = False
    ) -> None:
        super().__init__(name, act)
        self._segments = segments
        self._shown: tuple[Fraction | int, int] = (0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set(self, amount: Fraction | int, limit: int, words: str, why: str = "") -> None:
        self.describe(words, why)
        if (amount, limit) != self._shown:
            self._shown = (amount, limit)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(80), px(15))

    def draw(self, painter: QPainter) -> None:
        amount, limit = self._shown
        room = QRectF(self.rect()).adjusted(2, px(3), -2, -px(3))
        count = max(limit, ceil(amount), 1)
        good, over, well = colours().good_fill, colours().accent, colours().well
        if not self._segments or count > self._MOST_SEGMENTS:
            colour = over if self._segments and amount > limit else good
            bar(painter, room, float(amount / max(limit, 1)), colour, well)
            return
        step = (room.width() + px(3)) / count
        for segment in range(count):
            place = QRectF(room.left() + segment * step, room.top(), step - px(3), room.height())
            if segment >= limit:
                place.adjust(0, px(2), 0, -px(2))
            bar(painter, place, float(amount - segment), good if segment < limit else over, well)
