"""The painted body of a sheet: tables, notes and the journal, as strips."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtGui import QPainter

from scarbook.rules.outcome import plain
from scarbook.rules.sheet import SheetRow, SheetTable
from scarbook.share.contents import Day, Passage
from scarbook.share.print import drawing
from scarbook.share.print.drawing import Mark, Text
from scarbook.share.print.flow import Strip
from scarbook.share.print.page_top import MOST_BOXES
from scarbook.share.progress import steps

_LEADING = 16
_INDENT = 14
_GUTTER = 10
_TICK_COLUMN = 40
_MOST_COUNTED = 10  # A larger quantity is only a number.
_BOX_SIDE = 9.5
_BOX_PITCH = 12.5
_SHORT_NOTE = 100
_LINES_HELD = 4  # A longer row may break across columns.


class Spacing(Struct, frozen=True):
    """How much air a sheet has. The type size never changes."""

    pitch: float = 24  # From one ruled line to the next.
    gap: float = 15  # Above a heading.
    most_spare: int = 99
    run_in: bool = False  # Minor rows share their lines.

    @property
    def baseline(self) -> float:
        return self.pitch / 2 + 4.5


def heading(
    title: str, width: float, aside: str = "", style: drawing.Style = drawing.ASIDE
) -> Strip:
    name = Text(title, drawing.HEADING, width)
    beside = Text(aside, style, max(width - name.width - _GUTTER, width / 3))
    height = 7 + 17 * max(len(name), len(beside))
    marks = [
        *name.at(0, 17, 17),
        *beside.at(width - beside.width, 17, 17),
        drawing.rule(0, height, width, drawing.INK),
    ]
    return Strip(height, marks, holds_next=True)


def pencil_line(width: float, spacing: Spacing, *, tick: bool = False, spare: bool = True) -> Strip:
    box = (
        drawing.tick_box(width - drawing.TICK_SIDE - 1, spacing.baseline, on=False) if tick else []
    )
    return Strip(spacing.pitch, [drawing.rule(0, spacing.pitch, width), *box], spare=spare)


def tables(shown: Sequence[SheetTable], width: float, spacing: Spacing) -> Iterator[Strip]:
    for table in shown:
        if table.rows or table.spare:
            yield Strip(spacing.gap, spare=True)
            fitted = _run_in(table) if spacing.run_in else table
            yield from _SetTable(fitted, width, spacing).strips()


def _run_in(table: SheetTable) -> SheetTable:
    """Each group's minor rows become one row of names, at its end."""
    rows: list[SheetRow] = []
    names: list[str] = []
    for row in (*table.rows, None):
        if names and (row is None or row.kind == "group"):
            rows.append(SheetRow(", ".join(names), kind="inner"))
            names = []
        if row and row.minor:
            names.append(row.name)
        elif row:
            rows.append(row)
    return replace(table, rows=tuple(rows))


def passage(shown: Passage, width: float, spacing: Spacing) -> Iterator[Strip]:
    yield Strip(spacing.gap, spare=True)
    yield heading(shown.title, width)
    resumed = heading(f"{shown.title}, continued", width)
    text = Text(shown.text, drawing.BODY, width - 1, block=True)
    # A few lines sit on the ruling, among the pencilled ones. More read better as a block.
    ruled = len(text) <= _LINES_HELD
    for index in range(len(text)):
        marks = [text.line(index, 1, spacing.baseline)]
        last = index == len(text) - 1
        if ruled or last:
            marks.append(drawing.rule(0, spacing.pitch, width))
        yield Strip(spacing.pitch if ruled or last else _LEADING + 2, marks, resumed=resumed)
    if not text:
        yield pencil_line(width, spacing, spare=False)


def journal(days: Sequence[Day], width: float, spacing: Spacing) -> Iterator[Strip]:
    if not days:
        return
    yield Strip(spacing.gap, spare=True)
    yield heading("Journal", width)
    resumed = heading("Journal, continued", width)
    for day in steps(days):
        yield Strip(24, Text(day.title, drawing.SMALL).at(1, 19), holds_next=True, resumed=resumed)
        for record in steps(day.records):
            words = record.title + (f" ({record.struck})" if record.undone else "")
            style = drawing.BODY if record.own else drawing.STRONG
            style = drawing.STRUCK if record.undone else style
            lines = _entry_lines(words, style, width - _INDENT, record.own)
            for line in record.lines:
                lines += _entry_lines(plain(line), drawing.QUIET, width - _INDENT, False)
            for index, mark in enumerate(lines):
                more = index < len(lines) - 1
                held = more and index < _LINES_HELD
                yield Strip(_LEADING + (0 if more else 5), [mark], held, resumed=resumed)


def _entry_lines(words: str, style: drawing.Style, width: float, block: bool) -> list[Mark]:
    """A single line is set again when painted. Freeing a long journal's layouts takes a second."""
    text = Text(words, style, width, block=block)
    if len(text) != 1:
        return text.at(_INDENT, 14)
    return [partial(_paint_entry_line, words, style, width, block)]


def _paint_entry_line(
    words: str, style: drawing.Style, width: float, block: bool, painter: QPainter
) -> None:
    Text(words, style, width, block=block).line(0, _INDENT, 14)(painter)


class _SetTable:
    """A table's columns: name, detail, value and tick. A note goes under them."""

    def __init__(self, table: SheetTable, width: float, spacing: Spacing) -> None:
        self._table = table
        self._width = width
        self._spacing = spacing
        self._resumed = heading(f"{table.title}, continued", width)
        ticked = table.tick_means or any(row.tick is not None for row in table.rows)
        self._right = width - (_TICK_COLUMN if ticked else 1)
        names = (self._natural(row) for row in table.rows if row.detail or row.note)
        self._detail_x = min(max(max(names, default=0) + _GUTTER, width * 0.36), width * 0.45)

    def strips(self) -> Iterator[Strip]:
        table = self._table
        if table.aside:
            yield heading(table.title, self._width, table.aside)
        else:
            yield heading(table.title, self._width, table.tick_means, drawing.SMALL)
        for index, row in enumerate(table.rows):
            heads = any(below.kind == "inner" for below in table.rows[index + 1 : index + 2])
            yield from self._row(row, heads=heads and row.kind == "group")
        for index in range(min(table.spare, self._spacing.most_spare)):
            needed = index == 0 and not table.rows  # Or the heading would stand alone.
            tick = bool(table.tick_means)
            yield pencil_line(self._width, self._spacing, tick=tick, spare=not needed)

    def _natural(self, row: SheetRow) -> float:
        boxes = len(boxes_of(row)) * _BOX_PITCH
        return _indent(row) + Text(row.label, _style(row)).width + boxes + 4

    def _row(self, row: SheetRow, *, heads: bool) -> Iterator[Strip]:
        x, baseline = _indent(row), self._spacing.baseline
        value = Text(row.value, drawing.BODY, self._width * 0.5)
        end = self._right - (value.width + _GUTTER if row.value else 0)
        name, boxes = Text(row.label, _style(row), end - x), boxes_of(row)
        after = x + (name.line_width(len(name) - 1) if name else 0) + 6
        beside = boxes if after + len(boxes) * _BOX_PITCH <= end else []
        named = max(x + name.width, after + len(beside) * _BOX_PITCH - 6) + _GUTTER
        detail_x, below = max(self._detail_x, named), 0
        detail = Text(row.detail, drawing.QUIET, max(end - detail_x, 60))
        if row.detail and (len(name) > 1 or len(detail) > 2 or end - detail_x < 60):
            detail_x, below = x, max(len(name), len(value))
            detail = Text(row.detail, drawing.QUIET, self._right - x)
        above = max(len(name), len(value), below + len(detail), 1)
        note_x, note = detail_x, Text("", drawing.QUIET)
        if row.note and not row.detail and above == 1 and _fits(row.note, end - detail_x):
            above, note = 0, Text(row.note, drawing.QUIET)
        elif row.note:
            note_x = x + _GUTTER
            note = Text(row.note, drawing.QUIET, self._right - note_x, block=True)
        across = int((self._right - x) // _BOX_PITCH) // 5 * 5
        under = [] if beside else [boxes[n : n + across] for n in range(0, len(boxes), across)]
        count = above + len(note) + len(under)
        for index in range(count):
            marks: list[Mark] = [name.line(index, x, baseline)]
            if index >= below:
                marks.append(detail.line(index - below, detail_x, baseline))
            if index >= above:
                marks.append(note.line(index - above, note_x, baseline))
            if index < len(value):
                marks.append(value.line(index, self._right - value.line_width(index), baseline))
            if index == len(name) - 1:
                marks += _boxes(beside, after, baseline)
            if index >= count - len(under):
                marks += _boxes(under[index - count], x, baseline)
            if index == 0 and row.tick is not None:
                marks += drawing.tick_box(
                    self._width - drawing.TICK_SIDE - 1, baseline, on=row.tick
                )
            if index < count - 1:
                yield Strip(_LEADING, marks, index < _LINES_HELD, resumed=self._resumed)
            else:
                marks.append(drawing.rule(0, self._spacing.pitch, self._width))
                yield Strip(self._spacing.pitch, marks, heads, resumed=self._resumed)


def _fits(note: str, width: float) -> bool:
    """Whether it can take the place of a detail, on one line."""
    return len(note) < _SHORT_NOTE and "\n" not in note and Text(note, drawing.QUIET).width <= width


def boxes_of(row: SheetRow) -> list[bool]:
    """For each box to cross off, whether it is spent."""
    if row.tally and row.tally.most <= MOST_BOXES:
        return [index >= row.tally.left for index in range(row.tally.most)]
    return [False] * (row.count if row.count and row.count <= _MOST_COUNTED else 0)


def _boxes(spent: Sequence[bool], x: float, baseline: float) -> Iterator[Mark]:
    for index, each in enumerate(spent):
        yield drawing.pencil_box(x + index * _BOX_PITCH, baseline - 4.3, _BOX_SIDE, spent=each)


def _indent(row: SheetRow) -> float:
    return _INDENT if row.kind == "inner" else 1


def _style(row: SheetRow) -> drawing.Style:
    return drawing.STRONG if row.kind == "group" else drawing.BODY
