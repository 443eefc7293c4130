"""The painted top of a sheet: name, portrait, boxes and track. Also a party's overview cards."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from scarbook.rules.sheet import Box, Track
from scarbook.rules.text import one_line
from scarbook.share.avatars import initial
from scarbook.share.contents import SheetContents
from scarbook.share.print import drawing
from scarbook.share.print.drawing import Mark, Text
from scarbook.share.print.flow import Strip

MOST_BOXES = 60  # Beyond this nobody counts them, and the label has the number.

_GAP = 14
_PAD = 13
_BOX_HEIGHT = 84
_SIDE = 17
_PITCH = 22
_ROW = 27
_FIVES = 6  # The wider gap after every fifth box.
_FACTS_ACROSS = 5


def title(name: str, subtitle: str, width: float, least_height: float = 0) -> Strip:
    heading, leading = Text(name, drawing.NAME, width), 40
    if len(heading) > 1:
        heading, leading = Text(name, drawing.LONG_NAME, width), 27
    below = Text(one_line(subtitle), drawing.QUIET, width)
    needed = max(len(heading), 1) * leading + len(below) * 17 + 12
    height = max(needed, least_height)
    top = height - needed
    baseline = top + max(len(heading), 1) * leading - 6
    marks = [
        *heading.at(0, top + leading - 6, leading),
        *below.at(0, baseline + 22, 17),
        *([] if name else [drawing.rule(0, baseline + 4, width, drawing.INK)]),
    ]
    return Strip(height + _GAP, marks)


def masthead(contents: SheetContents, width: float) -> Strip:
    side = 100 if contents.portrait else 84
    area = QRectF(width - side, 0, side, side)
    words = title(contents.name, contents.sheet.subtitle, width - side - 24, side)
    if contents.portrait:
        portrait = drawing.picture(contents.portrait, area)
    else:
        caption = Text("portrait", drawing.SMALL)
        portrait = [drawing.frame(area), *caption.at(area.center().x() - caption.width / 2, 46)]
    return Strip(words.height + 2, [*words.marks, *portrait])


class _SetBox:
    """A box's words, measured before its width is known."""

    def __init__(self, box: Box) -> None:
        self._title = Text(box.title, drawing.STRONG)
        self._figures = [
            (self._value(figure.value, first=index == 0), Text(figure.caption, drawing.SMALL))
            for index, figure in enumerate(box.figures)
        ]
        self._widths = [max(value.width or 38, caption.width) for value, caption in self._figures]
        across = sum(self._widths) + 12 * (len(self._widths) - 1)
        self.least_width = max(across, self._title.width) + 2 * _PAD

    @staticmethod
    def _value(value: str, *, first: bool) -> Text:
        if len(value) > 7:
            return Text(value, drawing.ASIDE)
        return Text(value, drawing.BIG if first else drawing.MEDIUM)

    def marks(self, x: float, width: float) -> Iterator[Mark]:
        yield drawing.frame(QRectF(x, 0, width, _BOX_HEIGHT))
        x += _PAD
        yield from self._title.at(x, 21)
        gap = (width - 2 * _PAD - sum(self._widths)) / max(len(self._widths) - 1, 2)
        for (value, caption), taken in zip(self._figures, self._widths, strict=True):
            yield from value.at(x, 56) or [drawing.rule(x, 60, taken, drawing.INK)]
            yield from caption.at(x, 73)
            x += taken + gap


def boxes(all_boxes: Sequence[Box], width: float) -> Iterator[Strip]:
    rows: list[list[_SetBox]] = []
    for box in map(_SetBox, all_boxes):
        if not rows or sum(b.least_width + _GAP for b in rows[-1]) + box.least_width > width:
            rows.append([])
        rows[-1].append(box)
    for row in rows:
        room = width - _GAP * (len(row) - 1)
        needed = sum(box.least_width for box in row)
        level = all(box.least_width <= room / len(row) for box in row)
        marks: list[Mark] = []
        x = 0.0
        for box in row:
            share = room / len(row) if level else room * box.least_width / needed
            marks.extend(box.marks(x, share))
            x += share + _GAP
        yield Strip(_BOX_HEIGHT + _GAP + 2, marks)


def track(shown: Track, width: float) -> Strip:
    label = Text(shown.label, drawing.STRONG)
    marks = label.at(_PAD, 27.5)
    start = x = _PAD + label.width + 16
    middle = 23.0
    for index in range(shown.pips if shown.pips <= MOST_BOXES else 0):
        if index % 5 == 0 and x + 5 * _PITCH > width - _PAD:
            x, middle = start, middle + _ROW
        marks.append(drawing.pencil_box(x, middle, _SIDE, spent=index >= shown.filled))
        x += _PITCH + _FIVES * (index % 5 == 4)
    ticks = [(Text(t.label, drawing.STRONG if t.on else drawing.QUIET), t.on) for t in shown.ticks]
    across = sum(drawing.TICK_SIDE + 5 + words.width + 12 for words, _ in ticks) - 12
    if x + across <= width - _PAD:
        x = width - _PAD - across
    elif ticks:
        x, middle = _PAD, middle + _ROW
    for words, on in ticks:
        if x + drawing.TICK_SIDE + words.width > width - _PAD:
            x, middle = _PAD, middle + 20
        marks += drawing.tick_box(x, middle + 4.5, on=on)
        marks += words.at(x + drawing.TICK_SIDE + 5, middle + 4.5)
        x += drawing.TICK_SIDE + 5 + words.width + 12
    height = middle + 23
    return Strip(height + _GAP, [drawing.frame(QRectF(0, 0, width, height)), *marks])


def member_card(contents: SheetContents, width: float) -> Strip:
    """One member in a party's overview. Every card has its facts in the same places."""
    area = QRectF(_PAD, _PAD, 72, 72)
    if contents.portrait:
        marks = drawing.picture(contents.portrait, area)
    else:
        letter = Text(initial(contents.name), drawing.BIG)
        centred = letter.centred(area.center().x(), area.center().y() + 10)
        marks = [drawing.frame(area, colour=drawing.FAINT), *centred]
    left = area.right() + 16
    room = width - left - _PAD
    name = Text(contents.name, drawing.MEDIUM, room)
    subtitle = Text(one_line(contents.sheet.subtitle), drawing.QUIET, room)
    y = 6 + 24.0 * len(name)
    marks += [*name.at(left, 30, 24), *subtitle.at(left, y + 18, 16)]
    y += 16 * len(subtitle) + 6
    cell = room / _FACTS_ACROSS
    for first in range(0, len(contents.facts), _FACTS_ACROSS):
        tallest = 1
        for place, fact in enumerate(contents.facts[first : first + _FACTS_ACROSS]):
            value = Text(fact.value, drawing.STRONG, cell - 10)
            marks += Text(fact.label, drawing.SMALL).at(left + place * cell, y + 16)
            marks += value.at(left + place * cell, y + 31, 15)
            tallest = max(tallest, len(value))
        y += 19 + 15 * tallest
    height = max(y + 10, area.bottom() + _PAD)
    return Strip(height + _GAP, [drawing.frame(QRectF(0, 0, width, height)), *marks])
