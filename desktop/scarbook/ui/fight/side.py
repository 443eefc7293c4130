"""One side of the board: a list of fighters, each painted as a card."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView

from scarbook.roster.roster import Roster
from scarbook.rules.fight_rules import Badge
from scarbook.rules.line_up import Fighter
from scarbook.share.avatars import initial
from scarbook.ui.models.rows import Cell, Index, Row
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.avatar import draw_avatar
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.figures import bar, fill, outline, whole_parts, write
from scarbook.ui.widgets.lists import PaintedList, Place
from scarbook.ui.widgets.menus import Choices, pop_up

_Align, _Key = Qt.AlignmentFlag, Qt.Key
_HEIGHT, _BETWEEN = 56, 7
_TWO_LINES = 390  # A narrower card has a third line, for its badges.


class Side(PaintedList):
    """Each signal gives the fighter."""

    picked = Signal(object, bool)  # And whether to go straight for their last target.
    edited = Signal(object)
    deleted = Signal(object)
    digit_typed = Signal(object, str)
    crossed = Signal()  # By an arrow key, to the other side.

    def __init__(self, name: str, roster: Roster, choices: Callable[[Fighter], Choices]) -> None:
        super().__init__(name)
        self._roster, self._choices = roster, choices
        self._marked: tuple[str, ...] = ()
        self._by_keys = False  # The focus ring shows only then, since a pick has its own.
        self.setUniformItemSizes(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        look().changed.connect(self.doItemsLayout)

    def show_fighters(self, fighters: Sequence[Fighter]) -> None:
        at, known = self.fighter, {id(row.value): row for row in self.rows.rows}
        self.rows.show([known.get(id(each)) or _row(each) for each in fighters])
        now = self.fighter
        if at and now and now.who != at.who and (index := self.rows.index_of(at.who)).isValid():
            self.setAutoScroll(False)  # One who falls goes to the end, and the view stays.
            self.setCurrentIndex(index)
            self.setAutoScroll(True)
        self.executeDelayedItemsLayout()  # Left until later, it would paint every card again.

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """Cards are all one size, so only this one is painted. A list would lay out them all."""
        QAbstractItemView.dataChanged(self, first, last, roles)

    def mark(self, *who: str) -> None:
        changed, self._marked = {*who} ^ {*self._marked}, who
        for each in changed:
            self.update(self.rows.index_of(each))

    @property
    def fighter(self) -> Fighter | None:
        """The one that the keyboard is on."""
        row = self.rows.row_at(self.currentIndex())
        return row.value if row else None

    def open_menu(self, place: QPoint | None = None) -> None:
        if fighter := self.fighter:
            place = place or self.visualRect(self.currentIndex()).center()
            pop_up(self, self.viewport().mapToGlobal(place), self._choices(fighter))

    def sizeHint(self) -> QSize:
        return QSize(px(240), px(2 * (_HEIGHT + _BETWEEN)))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), self.sizeHint().height())

    def measure(self, row: Row) -> QSize:
        return QSize(0, px(_HEIGHT + _BETWEEN + 19 * self._is_narrow()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (
            self.rows.rows
            and self.sizeHintForRow(0) != self.visualRect(self.rows.index(0, 0)).height()
        ):
            self.scheduleDelayedItemsLayout()

    def _is_narrow(self) -> bool:
        return self.width() < px(_TWO_LINES)

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        fighter: Fighter = row.value
        palette, card = colours(), place.room.adjusted(0, 0, 0, -px(_BETWEEN))
        if not fighter.out:
            fill(painter, card, palette.card, px(9))
        if fighter.who in self._marked:
            outline(painter, card, palette.accent, px(9))
        else:
            outline(painter, card, palette.muted if place.pointed else palette.line, px(9), 1)
        if place.focused and self._by_keys:
            outline(painter, card.adjusted(2, 2, -2, -2), palette.focus, px(7))
        self._draw_token(
            painter, QRect(card.left() + px(10), card.top() + px(11), px(34), px(34)), fighter
        )
        self._draw_words(painter, card, fighter)
        for step in (-5, 0, 5):
            dot = QRectF(card.right() - px(12), card.center().y() + px(step) - 1, px(3), px(3))
            fill(painter, dot, palette.accent if place.pointed else palette.edge, px(2))

    def _draw_words(self, painter: QPainter, card: QRect, fighter: Fighter) -> None:
        palette, narrow = colours(), self._is_narrow()
        top = QRect(card.left() + px(53), card.top() + px(8), card.width() - px(75), px(20))
        below = top.translated(0, px(20))
        last = below.adjusted(-px(43), px(20), 0, px(20)) if narrow else below
        for badge in reversed(_fitting(painter, fighter.badges, last.width())):
            last.setRight(_draw_badge(painter, last, badge) - px(5))
        last.setLeft(below.left())
        painter.setFont(font(14, serif=True))
        name = painter.fontMetrics().horizontalAdvance(fighter.name)
        if fighter.pips and narrow and name > top.width() - px(90):
            _draw_pips(painter, last, *fighter.pips, keep=0)
        elif fighter.pips:
            top.setRight(_draw_pips(painter, top, *fighter.pips, keep=name + px(10)) - px(8))
        painter.setFont(font(14 if name <= top.width() else 12, serif=True))
        write(painter, top, fighter.name, palette.muted if fighter.out else palette.foreground)
        painter.setFont(font(12))
        line = whole_parts(painter, fighter.line, below.width())
        if narrow and painter.fontMetrics().horizontalAdvance(line) > below.width():
            line, comma, rest = line.rpartition(", ") if ", " in line else (line, "", "")
            line += comma.strip()
            write(painter, last, rest, palette.muted)
        write(painter, below, line, palette.muted)

    def _draw_token(self, painter: QPainter, room: QRect, fighter: Fighter) -> None:
        painter.setOpacity(0.5 if fighter.out else 1)
        if listing := self._roster.characters().get(fighter.who):
            draw_avatar(painter, room, listing, self._roster)
        else:
            foe = fighter.kind == "foe"
            fill(painter, room, colours().side_chosen, px(7) if foe else room.width())
            number = re.search(r" (\d{1,3})$", fighter.name)
            letters = initial(fighter.name) + (number[1] if number else "")
            painter.setFont(font(14 if len(letters) < 3 else 11, serif=True))
            write(painter, room, letters, colours().on_fill, _Align.AlignHCenter)
        painter.setOpacity(1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._by_keys, place = False, event.position().toPoint()
        card, fighter = self.visualRect(self.currentIndex()), self.fighter
        if fighter and card.contains(place) and event.button() == Qt.MouseButton.LeftButton:
            if fighter.out or place.x() > card.right() - px(22):
                self.open_menu(place)
            else:
                self.picked.emit(fighter, True)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.open_menu()
        elif self.indexAt(event.pos()).isValid():
            self.open_menu(event.pos())

    def focusInEvent(self, event: QFocusEvent) -> None:
        reason = Qt.FocusReason
        if event.reason() in (reason.TabFocusReason, reason.BacktabFocusReason):
            self._by_keys = True
        super().focusInEvent(event)

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.key() == _Key.Key_F2
        ):
            event.accept()  # Here it means this fighter, not the character.
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keys, key, fighter = True, event.key(), self.fighter
        self.viewport().update()
        if key in (_Key.Key_Left, _Key.Key_Right):
            self.crossed.emit()
        elif fighter is None:
            super().keyPressEvent(event)
        elif key in (*ENTER, _Key.Key_Space):
            if fighter.out or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                self.open_menu()
            else:
                self.picked.emit(fighter, key in ENTER)
        elif key == _Key.Key_F2:
            self.edited.emit(fighter)
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self.deleted.emit(fighter)
        elif event.text().isdecimal():
            self.digit_typed.emit(fighter, event.text())
        else:
            super().keyPressEvent(event)


def _row(fighter: Fighter) -> Row:
    pips = "{} of {}".format(*fighter.pips) if fighter.pips else ""
    parts = (fighter.name, pips, fighter.line, *(badge.words for badge in fighter.badges))
    words = ", ".join(filter(None, parts))
    return Row(fighter.who, (Cell(words, why=f"{words}\n{fighter.why}".strip()),), value=fighter)


def _draw_pips(painter: QPainter, line: QRect, left: int, most: int, *, keep: int) -> int:
    """At the right, clear of the first `keep` pixels. Many are a bar. Gives their left edge."""
    words, palette = f"{left} of {most}", colours()
    painter.setFont(font(12))
    count = painter.fontMetrics().horizontalAdvance(words) + px(5)
    write(painter, line, words, palette.muted, _Align.AlignRight)
    end = line.right() - count
    room = max(end - line.left() - keep, px(30))
    step, middle = min(px(15), room / max(most, 1)), line.center().y() + 1
    if step < px(8):
        width = min(room, px(90))
        track = QRectF(end - width, middle - px(3), width, px(6))
        bar(painter, track, left / max(most, 1), palette.accent, palette.well)
        return end - width
    start = end - step * most
    for pip in range(most):
        place = QRectF(start + pip * step, middle - step * 0.4, step * 0.8, step * 0.8)
        if pip < left:
            fill(painter, place, palette.accent, step)
        else:
            outline(painter, place, palette.accent, step, 1.2)
    return round(start)


def _badge_width(painter: QPainter, badge: Badge) -> int:
    painter.setFont(font(11, bold=True))
    return painter.fontMetrics().horizontalAdvance(badge.words) + px(16)


def _fitting(painter: QPainter, badges: Sequence[Badge], room: int) -> list[Badge]:
    """Where they are too many, the last give way, so that what is urgent is not cut."""
    kept = list(badges)
    while (
        kept[1:]
        and kept[0].urgent
        and sum(_badge_width(painter, each) + px(5) for each in kept) - px(5) > room
    ):
        kept.pop()
    return kept


def _draw_badge(painter: QPainter, line: QRect, badge: Badge) -> int:
    """At the right of the line. Gives its left edge."""
    palette = colours()
    ink, ground = {
        "plain": (palette.muted, palette.well),
        "good": (palette.good, palette.good_soft),
        "warn": (palette.warn, palette.warn_soft),
        "harm": (palette.accent, palette.accent_soft),
    }[badge.tone]
    width = min(_badge_width(painter, badge), line.width())
    if width < px(30):
        return line.right()
    pill = QRect(line.right() - width + 1, line.top() + 1, width, line.height() - 1)
    fill(painter, pill, ground, pill.height() / 2)
    write(painter, pill.adjusted(px(5), 0, -px(5), 0), badge.words, ink, _Align.AlignHCenter)
    return pill.left()
