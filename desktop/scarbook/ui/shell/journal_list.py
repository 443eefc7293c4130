"""The journal's list: how an entry is drawn, and how its menu opens."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QCursor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemDelegate, QStyleOptionViewItem

from scarbook.roster.values import Entry
from scarbook.rules.outcome import Tone
from scarbook.ui.models.journal import JournalModel, JournalRow
from scarbook.ui.models.rows import Index
from scarbook.ui.shell.journal_text import EntryText
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.figures import fill, tone_colour, write
from scarbook.ui.widgets.lists import Choices, ListView, pop_up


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
        on_dots = _dots(self.visualRect(self.currentIndex())).contains(place)
        if on_dots and event.button() == Qt.MouseButton.LeftButton:
            self._open_menu(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open_menu(self.visualRect(self.currentIndex()).center())
        else:
            super().keyPressEvent(event)


class EntryDelegate(QAbstractItemDelegate):
    def __init__(self, view: ListView, rows: JournalModel) -> None:
        super().__init__(view)
        self._view, self._rows = view, rows
        self._texts: dict[int, tuple[Entry, int, EntryText]] = {}

    def forget(self) -> None:
        self._texts.clear()

    def height_of(self, row: JournalRow) -> int:
        return self._text(row.entry).height + px(10) if row.entry else px(22)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        row = self._rows.row_at(index)
        return QSize(0, self.height_of(row) if row else 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, room, view = self._rows.row_at(index), QRect(option.rect), self._view
        painter.save()
        if row and row.entry:
            focused = view.hasFocus() and view.currentIndex() == index
            pointer = view.viewport().mapFromGlobal(QCursor.pos())
            pointed = view.viewport().underMouse() and room.contains(pointer)
            self._draw(painter, room, row.entry, focused=focused, pointed=pointed or focused)
        elif row:
            painter.setFont(font(11))
            write(painter, room, row.text.upper(), colours().muted)
        painter.restore()

    def _draw(
        self, painter: QPainter, room: QRect, entry: Entry, *, focused: bool, pointed: bool
    ) -> None:
        record = entry.record
        if pointed:
            fill(painter, room, colours().chosen if focused else colours().ground, px(4))
        tone: Tone = "plain" if record.undone else record.tone
        edge = colours().gold if record.own else tone_colour(tone, colours().line)
        fill(painter, QRect(room.left(), room.top() + px(4), 2, room.height() - px(8)), edge, 0)
        self._text(entry).draw(painter, QPointF(room.left() + px(10), room.top() + px(5)))
        if pointed:
            painter.setFont(font(15, bold=True))
            write(painter, _dots(room), "…", colours().accent, Qt.AlignmentFlag.AlignHCenter)

    def _text(self, entry: Entry) -> EntryText:
        # The room for a scroll bar is always left, so that its coming does not rewrap the text.
        width = max(self._view.width() - px(20) - 4, px(60))
        known = self._texts.get(entry.id)
        if known is None or known[1] != width or known[0].record != entry.record:
            if len(self._texts) > 4 * len(self._rows.rows) + 100:
                self._texts.clear()
            known = self._texts[entry.id] = (entry, width, EntryText(entry.record, width))
        return known[2]


def _dots(room: QRect) -> QRect:
    return QRect(room.right() - px(20), room.top(), px(20), px(20))
