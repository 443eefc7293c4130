"""Type and shapes for painted pages. Lengths are in 96ths of an inch; no colour is the theme's."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache
from unicodedata import bidirectional

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from scarbook.rules.text import one_line
from scarbook.share.fonts import SANS, SERIF, load_fonts
from scarbook.share.progress import pulse

Mark = Callable[[QPainter], None]
Stretches = tuple[tuple[int, int], ...]  # The start and length of each.
_Line = tuple[QTextLayout, QTextLine]  # A line needs its layout alive.

PAPER = "#ffffff"
INK = "#1f1b16"
SOFT = "#625a4e"
ACCENT = "#97301c"
FAINT = "#cbc6bd"

TICK_SIDE = 10
_FINE = 4  # Type is set this much larger and scaled down, since Qt has only whole pixel sizes.
_ENDLESS = 100_000
_LIST_NUMBER = re.compile(r" \d{1,3}[.)]$")  # It means nothing without the words after it.
_PIECE = 1_500
_PICTURE_DOTS = 4  # To one unit of length: 384 to the inch.


class Style(Struct, frozen=True):
    size: float
    colour: str = INK
    family: str = SANS
    bold: bool = False
    struck: bool = False
    spaced: bool = False  # For capitals.


NAME = Style(35, family=SERIF, bold=True)
LONG_NAME = Style(22, family=SERIF, bold=True)
BIG = Style(30, family=SERIF, bold=True)
MEDIUM = Style(20, family=SERIF, bold=True)
HEADING = Style(15, ACCENT, SERIF, bold=True)
ASIDE = Style(14, family=SERIF, bold=True)
BODY = Style(12.5)
STRONG = Style(12.5, bold=True)
QUIET = Style(12.5, SOFT)
STRUCK = Style(12.5, SOFT, struck=True)
SMALL = Style(10.5, SOFT)


def serif(size: float, colour: str = INK) -> Style:
    return Style(size, colour, SERIF, bold=True)


def utf16_length(text: str) -> int:
    """Its length as Qt and the strictest chat programs count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


@cache
def _font(style: Style) -> QFont:
    load_fonts()
    font = QFont(style.family)
    font.setPixelSize(round(style.size * _FINE))
    font.setWeight(QFont.Weight.DemiBold if style.bold else QFont.Weight.Normal)
    if style.spaced:
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 110)
    font.setStrikeOut(style.struck)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # Or text copied from a PDF loses letters.
    return font


class Text:
    """Plain text, wrapped to a width. In a `block`, Arabic and Hebrew start at the right edge."""

    def __init__(
        self,
        text: str,
        style: Style,
        width: float = _ENDLESS,
        bold: Stretches = (),
        *,
        block: bool = False,
    ) -> None:
        self.is_cut = False
        self._colour = QColor(style.colour)
        self._lines: list[_Line] = []
        for paragraph in re.sub(r"\n\s*\n", "\n\n", text).split("\n") if text else ():
            self._lines += _wrapped(paragraph, style, width, bold, _option(paragraph, block))
        self.width = max(map(self.line_width, range(len(self))), default=0.0)

    def __len__(self) -> int:
        return len(self._lines)

    def line_width(self, index: int) -> float:
        return self._lines[index][1].naturalTextWidth() / _FINE

    def line(self, index: int, x: float, baseline: float) -> Mark:
        def paint(painter: QPainter) -> None:
            if index >= len(self):
                return
            line = self._lines[index][1]
            painter.save()
            painter.translate(x, baseline)
            painter.scale(1 / _FINE, 1 / _FINE)
            painter.setPen(self._colour)
            line.draw(painter, QPointF(0, -line.ascent()))
            painter.restore()

        return paint

    def at(self, x: float, baseline: float, leading: float = 0) -> list[Mark]:
        return [self.line(index, x, baseline + index * leading) for index in range(len(self))]

    def centred(self, middle: float, baseline: float, leading: float = 0) -> list[Mark]:
        return [
            self.line(index, middle - self.line_width(index) / 2, baseline + index * leading)
            for index in range(len(self))
        ]


def fitted(
    text: str, style: Style, width: float, *, least: float = 0, lines: int = 1, bold: Stretches = ()
) -> Text:
    """On so many lines at most. The type shrinks as far as `least`, and then the end is cut."""
    text = one_line(text[:_PIECE])
    while len(whole := Text(text, style, width, bold)) > lines and style.size > (least or _ENDLESS):
        style = replace(style, size=max(style.size - 2, least))
    if len(whole) <= lines:
        return whole

    def cut(length: int) -> Text:
        kept = _LIST_NUMBER.sub("", text[:length].rstrip())
        return Text(kept.rstrip(" ,;·.") + "…", style, width, bold)

    too_long = bisect(range(len(text)), lines, key=lambda length: len(cut(length)))
    most = max(too_long - 1, 0)
    gap = text.rfind(" ", most * 3 // 4, most + 1)  # Between words, unless that loses much.
    shown = cut(gap if gap > 0 else most)
    shown.is_cut = True
    return shown


def _option(paragraph: str, block: bool) -> QTextOption:
    """A paragraph runs the way of its first letter, in every piece of it."""
    ways = (way for way in map(bidirectional, paragraph) if way in ("L", "R", "AL"))
    leftward = next(ways, "L") != "L"
    edge = Qt.AlignmentFlag.AlignRight if leftward and block else Qt.AlignmentFlag.AlignLeft
    option = QTextOption(edge | Qt.AlignmentFlag.AlignAbsolute)
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if leftward else Qt.LayoutDirection.LeftToRight
    )
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    option.setTabStopDistance(28 * _FINE)
    return option


def _wrapped(
    paragraph: str, style: Style, width: float, bold: Stretches, option: QTextOption
) -> Iterator[_Line]:
    """Set a piece at a time, since Qt's time grows with the square of a paragraph's length."""
    start = 0
    while len(paragraph) - start > _PIECE:
        piece = paragraph[start : start + _PIECE]
        *whole, last = _set(piece, style, width, (), option)
        yield from whole or [last]
        # The last line may go on in the next piece, so that starts with it. Qt counts in UTF-16.
        used = piece.encode("utf-16-le")[: 2 * last[1].textStart()].decode("utf-16-le", "ignore")
        start += len(used or piece)
    yield from _set(paragraph[start:], style, width, bold, option)


def _set(
    text: str, style: Style, width: float, bold: Stretches, option: QTextOption
) -> list[_Line]:
    pulse()
    layout = QTextLayout(text, _font(style))
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.setFormats([_stressed(start, length) for start, length in bold])
    lines = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE + 1)  # So that text fits the width it measured.
        lines.append((layout, line))
    layout.endLayout()
    return lines


def _stressed(start: int, length: int) -> QTextLayout.FormatRange:
    stress = QTextCharFormat()
    stress.setFontWeight(QFont.Weight.DemiBold)
    stretch = QTextLayout.FormatRange()
    stretch.start, stretch.length, stretch.format = start, length, stress
    return stretch


def rule(x: float, y: float, width: float, colour: str = FAINT) -> Mark:
    path = QPainterPath(QPointF(x, y))
    path.lineTo(x + width, y)
    return stroke(path, colour, 0.8)


def frame(area: QRectF, radius: float = 8, colour: str = INK, weight: float = 1) -> Mark:
    return stroke(_rounded(area, radius), colour, weight)


def fill(area: QRectF, colour: str, radius: float = 0) -> Mark:
    path = _rounded(area, radius)
    return lambda painter: painter.fillPath(path, QColor(colour))


def pencil_box(x: float, middle: float, side: float, *, spent: bool = False) -> Mark:
    """Always empty, since ink cannot be rubbed out. One that is spent has a broken outline."""
    path = _rounded(QRectF(x, middle - side / 2, side, side), 1)
    pen = QPen(QColor(SOFT if spent else INK), 0.7 if spent else 1)
    if spent:
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        pen.setDashPattern([2, 2.5])
    return lambda painter: painter.strokePath(path, pen)


def tick_box(x: float, baseline: float, *, on: bool) -> list[Mark]:
    top = baseline - TICK_SIDE + 0.5
    box = stroke(_rounded(QRectF(x, top, TICK_SIDE, TICK_SIDE), 1.5), INK, 0.8)
    tick = QPainterPath(QPointF(x + 2.2, top + 5.2))
    tick.lineTo(x + 4.2, top + 7.6)
    tick.lineTo(x + 8, top + 2.4)
    return [box, stroke(tick, INK, 1.4)] if on else [box]


def picture(data: bytes, area: QRectF) -> list[Mark]:
    return [cropped(QImage.fromData(data), area, 8), frame(area)]


def cropped(portrait: QImage, area: QRectF, radius: float) -> Mark:
    """Cut to fill the area. A tall one keeps more of its top, where the face is."""
    size = (area.size() * _PICTURE_DOTS).toSize()
    image = portrait.scaled(
        size,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    spare = image.size() - size
    cut = image.copy(spare.width() // 2, spare.height() // 4, size.width(), size.height())

    def paint(painter: QPainter) -> None:
        painter.save()
        painter.setClipPath(_rounded(area, radius), Qt.ClipOperation.IntersectClip)
        painter.drawImage(area, cut)
        painter.restore()

    return paint


def _rounded(area: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(area, radius, radius)
    return path


def stroke(path: QPainterPath, colour: str, weight: float) -> Mark:
    return lambda painter: painter.strokePath(path, QPen(QColor(colour), weight))
