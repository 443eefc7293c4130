"""A journal entry laid out as text, with its dice drawn as dice."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from scarbook.rules.bundle import Record
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import outline

_BREAK = "\u2028"
_PAD = "\u202f\u202f"  # Narrow, and never a place to wrap.
_MOST_SHOWN = 3_000  # A list row cannot be taller than this much text.


def _length(text: str) -> int:
    """As Qt counts, in UTF-16."""
    return len(text.encode("utf-16-le")) // 2


class EntryText:
    def __init__(self, record: Record, width: int) -> None:
        self._undone = record.undone
        self._dice: list[tuple[int, int]] = []
        text = record.title[:_MOST_SHOWN].replace("\n", _BREAK)
        if len(record.title) > _MOST_SHOWN:
            text += "…"
        formats = [_format(0, _length(text), bold=not record.own, struck=record.undone)]
        if state := record.struck or "private" * record.private:
            text += f" ({state})"
        for line in record.lines:
            if len(text) > _MOST_SHOWN:
                text += f"{_BREAK}…"
                break
            text += _BREAK
            for part in (line,) if isinstance(line, str) else line:
                if isinstance(part, str):
                    text += part[: max(_MOST_SHOWN - len(text), 0)].replace("\n", _BREAK)
                    continue
                text += " " if text.endswith(_PAD) else ""
                start, die = _length(text), f"{_PAD}{part}{_PAD}"
                text += die
                self._dice.append((start, start + len(die)))
                formats.append(_format(start, len(die), bold=True))
        self._layout = QTextLayout(text, font())
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        self._layout.setFormats(formats)
        self._layout.setCacheEnabled(True)
        self.height = 0
        self._layout.beginLayout()
        while (laid := self._layout.createLine()).isValid():
            laid.setLineWidth(width)
            laid.setPosition(QPointF(0, self.height + (px(19) - laid.height()) / 2))
            self.height += px(19)
        self._layout.endLayout()

    def draw(self, painter: QPainter, corner: QPointF) -> None:
        foreground = colours().muted if self._undone else colours().foreground
        painter.setPen(QColor(foreground))
        self._layout.draw(painter, corner)
        for start, end in self._dice:
            line = self._layout.lineForTextPosition(start)
            left, right = (line.cursorToX(edge)[0] for edge in (start, end))  # type: ignore[index]
            box = QRectF(round(left), line.lineNumber() * px(19) + 1, round(right - left), px(17))
            outline(painter, box.translated(corner), foreground, px(4), 1)


def _format(
    start: int, length: int, *, bold: bool, struck: bool = False
) -> QTextLayout.FormatRange:
    style = QTextCharFormat()
    style.setFontWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    style.setFontStrikeOut(struck)
    span = QTextLayout.FormatRange()
    span.start, span.length, span.format = start, length, style
    return span
