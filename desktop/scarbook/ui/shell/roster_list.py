"""How the roster's rows are drawn."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFocusEvent, QFont, QKeyEvent, QPainter

from scarbook.roster.values import Listing
from scarbook.ui.models.roster import Heading, listing_line
from scarbook.ui.models.rows import Row
from scarbook.ui.session.session import Session
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.avatar import draw_avatar
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.figures import Painted, bar, fill, outline, write
from scarbook.ui.widgets.lists import Choices, PaintedList, Place, pop_up


class ExpandButton(Painted):
    """☰, drawn because the bundled fonts lack it."""

    def __init__(self, act: Callable[[], object]) -> None:
        super().__init__("Show the roster", act)
        self.describe("", "Show the roster")

    def sizeHint(self) -> QSize:
        return QSize(px(30), px(30))

    def draw(self, painter: QPainter) -> None:
        fill(painter, self.rect(), colours().side, 0)
        if self.underMouse():
            fill(painter, self.rect(), colours().side_chosen, px(5))
        for down in (-5, 0, 5):
            line = QRect(self.width() // 2 - px(7), self.height() // 2 + px(down), px(14), px(1.5))
            fill(painter, line, colours().side_foreground, 0)


class RosterList(PaintedList):
    def __init__(self, session: Session, choices: Callable[[], Choices]) -> None:
        super().__init__("Roster")
        self._session, self._choices = session, choices
        self._by_keyboard = self._compact = False
        session.selection.selected.connect(self.viewport().update)

    def set_compact(self, compact: bool) -> None:
        self._compact = compact
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if compact else policy.ScrollBarAsNeeded
        )
        self.scheduleDelayedItemsLayout()

    def empty_colour(self) -> str:
        return colours().side_muted

    def measure(self, row: Row) -> QSize:
        return QSize(0, px(32 if isinstance(row.value, Heading) else 54))

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        heading = isinstance(row.value, Heading)
        room = place.room.adjusted(0, px(7) if heading else 1, 0, -px(2))
        if row.key is not None and row.key == self._session.selection.current:
            fill(painter, room, colours().side_chosen, px(7))
        elif row.key is not None and place.pointed:
            fill(painter, room, colours().side_field, px(7))
        if place.focused and self._by_keyboard:
            outline(painter, room, colours().gold, px(7))
        if heading and self._compact:
            painter.setFont(font(11))
            initials = "".join(word[0] for word in row.value.text.split()[:3]).upper()
            write(painter, room, initials, colours().side_muted, Qt.AlignmentFlag.AlignHCenter)
        elif heading:
            _draw_heading(painter, room.adjusted(px(6), 0, -px(4), 0), row.value)
        else:
            self._draw_listing(painter, room, row.value)

    def _draw_listing(self, painter: QPainter, room: QRect, listing: Listing) -> None:
        picture = QRect(room.left() + px(8), room.center().y() - px(17), px(34), px(34))
        if self._compact:
            picture.moveTo(room.center().x() - px(16), room.top() + px(4))
        draw_avatar(painter, picture, listing, self._session.roster)
        line = QRect(picture.right() + px(9), room.top() + px(5), 0, px(17))
        line.setRight(room.right() - px(8))
        share = listing.summary.current / max(listing.summary.maximum, 1)
        track = QRectF(line.left(), line.top() + px(35), line.width(), px(4))
        if self._compact:
            track = QRectF(picture.left(), picture.bottom() + px(5), picture.width(), px(4))
        else:
            painter.setFont(font())
            write(painter, line, listing.name, colours().side_foreground)
            painter.setFont(font(12))
            write(painter, line.translated(0, px(15)), listing_line(listing), colours().side_muted)
        behind = (
            colours().side
            if listing.id == self._session.selection.current
            else colours().side_chosen
        )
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
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            event.ignore()  # The ends of the roster may have no rows yet. The sidebar knows them.
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        row = self.rows.row_at(self.currentIndex())
        if row and row.key == self._session.selection.current:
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
