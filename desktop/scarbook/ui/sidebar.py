"""The roster at the left: search, parties, characters, the retired and the bin."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QFont, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QStyle, QStyleOptionViewItem

from scarbook.roster.values import Card
from scarbook.ui.avatar import draw_avatar
from scarbook.ui.desk import Desk, Party
from scarbook.ui.roster_rows import Fold, Heading, RosterRows, card_line, shelf_of
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.controls import ENTER, Button, Entry
from scarbook.ui.widgets.figures import bar, fill, outline, write
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.lists import Choices, PaintedList, pop_up
from scarbook.ui.widgets.rows import Row

PAGE = 40


class Sidebar(QFrame):
    def __init__(self, desk: Desk[Any], choices: Callable[[], Choices]) -> None:
        super().__init__()
        self.setObjectName("roster")
        self.desk = desk
        self._rows = RosterRows()
        self._rows.take(desk.roster.cards())
        self._count = PAGE
        self._steering = False
        self.search = Entry(hint="Search the roster")
        self.search.setAccessibleName("Search the roster")
        self.search.changed.connect(self._searched)
        self.list = RosterList(desk, choices)
        self.list.near_end.connect(self._more)
        self.list.clicked.connect(self._pressed)
        self.list.selectionModel().currentChanged.connect(self._moved)
        new = Button("New character", desk.create, "primary")
        column(self.search, (self.list, 1), new, on=self).setContentsMargins(10, 12, 10, 12)
        desk.roster_changed.connect(self._roster_changed)
        desk.selected.connect(self._follow)
        look().changed.connect(self.list.doItemsLayout)
        self._show()

    def step(self, by: int) -> None:
        """Select the next character up or down."""
        keys = [row.key for row in self.list.rows.rows if isinstance(row.key, str | Party)]
        at = keys.index(self.desk.selection) if self.desk.selection in keys else -1
        ids = [key for key in keys[at + by :: by] if isinstance(key, str)] if at + by >= 0 else []
        if ids:
            self.desk.select(ids[0])

    def _show(self, reach: object = None) -> None:
        search = self.search.text()
        rows = self._rows.first(self._count, search, reach)
        self._count = max(self._count, len(rows))
        self.list.empty = (
            "No name or party matches. Esc clears the search."
            if search
            else "No one yet. Press New character to begin."
        )
        self._steering = True
        self.list.rows.show(rows)
        self._steering = False
        self._mark(scroll=False)

    def _mark(self, *, scroll: bool) -> None:
        selection = self.desk.selection
        index = QModelIndex() if selection is None else self.list.rows.index_of(selection)
        current = self.list.rows.row_at(self.list.currentIndex())
        if scroll or not (current and isinstance(current.key, Fold)):
            self._steering = True
            self.list.setAutoScroll(scroll)
            self.list.setCurrentIndex(index)
            self.list.setAutoScroll(True)
            self._steering = False
        self.list.viewport().update()

    def _follow(self) -> None:
        selection, card = self.desk.selection, self.desk.card
        if selection and not self.list.rows.index_of(selection).isValid():
            if card:
                self._rows.unfolded.add(shelf_of(card))
            self._show(selection)
        self._mark(scroll=True)

    def _roster_changed(self, ids: frozenset[str]) -> None:
        self._rows.take(self.desk.roster.cards(), ids)
        self._show()
        if self.desk.selection in ids:
            self._follow()

    def _searched(self) -> None:
        self._count = PAGE
        self._show()
        if self.search.text():
            self.list.scrollToTop()
        else:
            self._follow()

    def _more(self) -> None:
        if len(self.list.rows.rows) >= self._count:
            self._count += PAGE
            self._show()

    def _moved(self, index: QModelIndex) -> None:
        row = self.list.rows.row_at(index)
        if row and not self._steering and isinstance(row.key, str | Party):
            self.desk.select(row.key)

    def _pressed(self, index: QModelIndex) -> None:
        row = self.list.rows.row_at(index)
        if row and isinstance(row.key, Fold):
            self._rows.unfolded ^= {row.key.shelf}
            self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape and self.search.text():
            self.search.setText("")
        elif self.search.hasFocus() and (key in ENTER or key == Qt.Key.Key_Down):
            found = [row.key for row in self.list.rows.rows if isinstance(row.key, str)]
            if found and self.search.text():
                self.desk.select(found[0])
            self.list.setFocus()
        else:
            super().keyPressEvent(event)


class RosterList(PaintedList):
    def __init__(self, desk: Desk[Any], choices: Callable[[], Choices]) -> None:
        super().__init__("Roster")
        self._desk, self._choices = desk, choices
        self._by_keyboard = False

    def empty_colour(self) -> str:
        return colours().side_muted

    def measure(self, row: Row) -> QSize:
        return QSize(0, px(32 if isinstance(row.value, Heading) else 54))

    def draw(self, painter: QPainter, option: QStyleOptionViewItem, row: Row) -> None:
        heading = isinstance(row.value, Heading)
        room = option.rect.adjusted(0, px(7) if heading else 1, 0, -px(2))
        if row.key is not None and row.key == self._desk.selection:
            fill(painter, room, colours().side_chosen, px(7))
        elif row.key is not None and option.state & QStyle.StateFlag.State_MouseOver:
            fill(painter, room, colours().side_field, px(7))
        if option.state & QStyle.StateFlag.State_HasFocus and self._by_keyboard:
            outline(painter, room, colours().gold, px(7))
        if heading:
            _draw_heading(painter, room.adjusted(px(6), 0, -px(4), 0), row.value)
        else:
            self._draw_card(painter, room, row.value)

    def _draw_card(self, painter: QPainter, room: QRect, card: Card) -> None:
        picture = QRect(room.left() + px(8), room.center().y() - px(17), px(34), px(34))
        draw_avatar(painter, picture, card, self._desk.roster)
        line = QRect(picture.right() + px(9), room.top() + px(5), 0, px(17))
        line.setRight(room.right() - px(8))
        painter.setFont(font())
        write(painter, line, card.name, colours().side_ink)
        painter.setFont(font(12))
        write(painter, line.translated(0, px(15)), card_line(card), colours().side_muted)
        share = card.summary.current / max(card.summary.maximum, 1)
        track = QRectF(line.left(), line.top() + px(35), line.width(), px(4))
        behind = colours().side if card.id == self._desk.selection else colours().side_chosen
        bar(painter, track, share, colours().gold, behind)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() not in (
            Qt.FocusReason.MouseFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
            Qt.FocusReason.PopupFocusReason,
        )
        # Qt would move to the first row, and so select someone else.
        if self.currentIndex().isValid():
            super().focusInEvent(event)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keyboard = True
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self.clicked.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        row = self.rows.row_at(self.currentIndex())
        if row and row.key == self._desk.selection:
            pop_up(self, event.globalPos(), self._choices())


def _draw_heading(painter: QPainter, room: QRect, heading: Heading) -> None:
    if heading.unfolded is not None:
        middle, size = QPointF(room.left() + px(3), room.center().y() + 1), px(3)
        corners = ((-1, -0.7), (1, -0.7), (0, 1))
        points = [QPointF(x, y) if heading.unfolded else QPointF(y, x) for x, y in corners]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().side_muted))
        painter.drawPolygon([middle + point * size for point in points])
        room = room.adjusted(px(11), 0, 0, 0)
    spaced = QFont(font(11))
    spaced.setLetterSpacing(spaced.SpacingType.PercentageSpacing, 108)
    painter.setFont(spaced)
    write(painter, room, heading.text.upper(), colours().side_muted)
