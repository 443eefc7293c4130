"""The journal's list: how an entry is drawn, and how its menu opens."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemDelegate, QStyleOptionViewItem

from scarbook.roster.values import Entry
from scarbook.rules.outcome import Tone
from scarbook.ui.models.journal import JournalModel
from scarbook.ui.models.journal_rows import JournalRow, Section
from scarbook.ui.models.rows import Index
from scarbook.ui.shell.journal_text import EntryText
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.figures import fill, tone_colour, write
from scarbook.ui.widgets.lists import ListView, is_pointed_at
from scarbook.ui.widgets.menus import Choices, pop_up

_FOLDS: dict[int, bool | None] = {
    Qt.Key.Key_Left: True,
    Qt.Key.Key_Right: False,
    Qt.Key.Key_Space: None,
}


class JournalList(ListView):
    def __init__(self, rows: JournalModel, choices: Callable[[JournalRow], Choices]) -> None:
        super().__init__("Journal", rows)
        self._rows, self._choices = rows, choices
        self.delegate = EntryDelegate(self, rows)
        self.setItemDelegate(self.delegate)
        rows.dataChanged.connect(self.scheduleDelayedItemsLayout)
        look().changed.connect(self._zoomed)

    def _zoomed(self) -> None:
        self.delegate.forget()
        self.scheduleDelayedItemsLayout()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 70)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def _open_menu(self, place: QPoint) -> None:
        if row := self._rows.row_at(self.currentIndex()):
            pop_up(self, self.viewport().mapToGlobal(place), self._choices(row))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if by_key or self.indexAt(event.pos()).isValid():
            self._open_menu(event.pos())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        place = event.position().toPoint()
        room = self.visualRect(self.currentIndex())
        if event.button() != Qt.MouseButton.LeftButton or not room.contains(place):
            return
        if _dots(room).contains(place):
            self._open_menu(place)
        else:
            self._fold(None)

    def _fold(self, folded: bool | None) -> bool:
        """The current row, if it can be folded. With None, whichever way it is not now."""
        row = self._rows.row_at(self.currentIndex())
        if not (row and row.section) or row.folded is None:
            return False
        self._rows.fold(row.section, not row.folded if folded is None else folded)
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open_menu(self.visualRect(self.currentIndex()).center())
        elif not (event.key() in _FOLDS and self._fold(_FOLDS[event.key()])):
            super().keyPressEvent(event)


class EntryDelegate(QAbstractItemDelegate):
    def __init__(self, view: ListView, rows: JournalModel) -> None:
        super().__init__(view)
        self._view, self._rows = view, rows
        self._texts: dict[int, tuple[Entry, int, EntryText]] = {}

    def forget(self) -> None:
        self._texts.clear()

    def height_of(self, row: JournalRow) -> int:
        if row.section:
            return px(44 if row.section.night and row.section.night.title else 24)
        return self._text(row.entry).height + px(10) if row.entry else px(22)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._rows.row_at(index)
        return QSize(0, self.height_of(row) if row else 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, room, view = self._rows.row_at(index), QRect(option.rect), self._view
        painter.save()
        if row and (row.entry or row.section):
            focused = view.hasFocus() and view.currentIndex() == index
            pointed = focused or is_pointed_at(view, room)
            if pointed:
                fill(painter, room, colours().chosen if focused else colours().ground, px(4))
            if row.entry:
                self._draw(painter, room, row.entry)
            elif row.section:
                _draw_heading(painter, room, row.section, row.folded)
            if (row.section and row.section.night) or (row.entry and pointed):
                painter.setFont(font(15, bold=True))
                write(painter, _dots(room), "…", colours().accent, Qt.AlignmentFlag.AlignHCenter)
        elif row:
            painter.setFont(font(11))
            write(painter, room, row.text.upper(), colours().muted)
        painter.restore()

    def _draw(self, painter: QPainter, room: QRect, entry: Entry) -> None:
        record = entry.record
        tone: Tone = "plain" if record.undone else record.tone
        edge = colours().gold if record.own else tone_colour(tone, colours().line)
        fill(painter, QRect(room.left(), room.top() + px(4), 2, room.height() - px(8)), edge, 0)
        self._text(entry).draw(painter, QPointF(room.left() + px(10), room.top() + px(5)))

    def _text(self, entry: Entry) -> EntryText:
        # The room for a scroll bar is always left, so that its coming does not rewrap the text.
        width = max(self._view.width() - px(20) - 4, px(60))
        known = self._texts.get(entry.id)
        if known is None or known[1] != width or known[0].record != entry.record:
            if len(self._texts) > 4 * len(self._rows.rows) + 100:
                self._texts.clear()
            known = self._texts[entry.id] = (entry, width, EntryText(entry.record, width))
        return known[2]


def _draw_heading(painter: QPainter, room: QRect, section: Section, folded: bool | None) -> None:
    line = QRect(room.left(), room.top(), room.width() - px(20), px(24))
    if folded is not None:
        middle, side = QPointF(line.left() + px(6), line.center().y() + 1), px(4)
        corners = ((-0.6, -1), (0.9, 0), (-0.6, 1)) if folded else ((-1, -0.6), (1, -0.6), (0, 0.9))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().muted))
        painter.drawPolygon([middle + QPointF(x, y) * side for x, y in corners])
        line.setLeft(line.left() + px(16))
    painter.setFont(font(12, bold=True))
    write(painter, line, section.label, colours().muted)
    if section.night and section.night.title:
        painter.setFont(font(14, serif=True))
        write(painter, line.translated(0, px(19)), section.night.title, colours().foreground)


def _dots(room: QRect) -> QRect:
    return QRect(room.right() - px(20), room.top(), px(20), px(20))
