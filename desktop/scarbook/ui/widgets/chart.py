"""A roll's distribution, painted: a bar for each total, and the chance of at least that."""

from itertools import accumulate
from math import ceil

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from scarbook.rules.amounts import exactly, percent
from scarbook.rules.expression import Distribution
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import Painted, fill, write

_Align = Qt.AlignmentFlag
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_MOST_BARS = 100  # With more totals, neighbours share a bar.
_LONGEST_FRACTION = 10**15


class Chart(Painted):
    """The pointer or the arrow keys pick a total, and the bars from there up are filled."""

    def __init__(self) -> None:
        super().__init__("Chances", None)
        self._spread = Distribution((0,), (1,))
        self._at = 0
        self._words = ("", "")
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_spread(self, spread: Distribution) -> None:
        if spread != self._spread:
            self._spread, half = spread, sum(spread.ways) // 2
            self._pick(sum(below <= half for below in accumulate(spread.ways)))

    def _pick(self, at: int) -> None:
        spread = self._spread
        self._at = min(max(at, 0), len(spread.totals) - 1)
        total = spread.totals[self._at]
        chance = spread.at_least(total)
        self._words = (
            f"{_number(total)} or more: {percent(chance)}",
            f"exactly {_number(total)}: {percent(spread.chance(total))}",
        )
        why = exactly(chance) if chance.denominator < _LONGEST_FRACTION else f"{float(chance):.6g}"
        self.describe(", ".join(self._words), f"{self._words[0]}\n{why}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(150), px(96))

    def draw(self, painter: QPainter) -> None:
        totals, ways = self._spread.totals, self._spread.ways
        top = QRect(px(3), 0, self.width() - px(6), px(20))
        foot = top.translated(0, self.height() - top.height())
        painter.setFont(font(13, bold=True))
        write(painter, top, self._words[0], colours().foreground)
        rest = top.adjusted(painter.fontMetrics().horizontalAdvance(self._words[0] + " "), 0, 0, 0)
        painter.setFont(font(12))
        write(painter, rest, self._words[1], colours().muted, _Align.AlignRight)
        mean = f"{float(self._spread.mean):,.2f}".rstrip("0").rstrip(".").replace("-", "−")
        write(painter, foot, _number(totals[0]), colours().muted)
        write(painter, foot, f"average {mean}", colours().muted, _Align.AlignHCenter)
        write(painter, foot, _number(totals[-1]), colours().muted, _Align.AlignRight)

        shared = ceil(len(ways) / _MOST_BARS)
        bars = [max(ways[start : start + shared]) for start in range(0, len(ways), shared)]
        width, tallest = top.width() / len(bars), max(bars)
        gap, room = min(px(2), width / 4), foot.top() - top.bottom() - px(3)
        for number, many in enumerate(bars):
            height = max(room * (many / tallest), 1)
            bar = QRectF(top.left() + number * width, foot.top() - height, width - gap, height)
            colour = colours().good_fill if number >= self._at // shared else colours().edge
            fill(painter, bar, colour, min(px(2), width / 4))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        across = (event.position().x() - px(3)) / (self.width() - px(6))
        self._pick(int(across * len(self._spread.totals)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _STEPS:
            self._pick(self._at + _STEPS[event.key()])
        else:
            event.ignore()  # Enter belongs to the form around it.


def _number(total: int) -> str:
    return f"{total:,}".replace("-", "−")
