"""A party's characters, side by side on painted cards."""

from collections.abc import Iterable

from msgspec import Struct
from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QResizeEvent, QTextOption

from scarbook.roster.values import Listing
from scarbook.rules.game import Condition, Fact
from scarbook.ui.models.rows import Cell, Row
from scarbook.ui.session.session import Session
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.avatar import draw_avatar
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.figures import bar, fill, outline, tone_colour, write
from scarbook.ui.widgets.layout import GAP
from scarbook.ui.widgets.lists import PaintedList, Place

_WRAPPED = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Member(Struct, frozen=True):
    listing: Listing
    facts: tuple[Fact, ...]
    conditions: tuple[Condition, ...]


def _row(member: Member) -> Row:
    facts = [f"{fact.label} {fact.value}" for fact in member.facts]
    words = ", ".join([member.listing.name, *facts, *(each.name for each in member.conditions)])
    whys = [fact.why for fact in member.facts] + [each.why for each in member.conditions]
    return Row(member.listing.id, (Cell(words, why="\n".join(filter(None, whys))),), value=member)


def _indent(fact: Fact) -> int:
    return QFontMetrics(font(12)).horizontalAdvance(fact.label) + 6


class Members(PaintedList):
    def __init__(self, session: Session) -> None:
        super().__init__("The party's characters")
        self._session = session
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        look().changed.connect(self.fit)

    def show_members(self, members: Iterable[Member]) -> None:
        self.rows.show([_row(member) for member in members])
        self.fit()

    def _open(self, index: QModelIndex) -> None:
        if row := self.rows.row_at(index):
            self._session.selection.select(row.value.listing.id)

    def _card_width(self) -> int:
        width = self.width() - px(14)
        return width // max(min(width // px(175), max(len(self.rows.rows), width // px(260))), 1)

    def _height_of(self, fact: Fact) -> int:
        """A long value wraps."""
        metrics = QFontMetrics(font(bold=True))
        room = self._card_width() - GAP - 2 * px(12) - _indent(fact)
        if metrics.horizontalAdvance(fact.value) <= room:
            return px(23)
        return metrics.boundingRect(0, 0, room, 0, _WRAPPED, fact.value).height() + px(7)

    def fit(self) -> None:
        """It is no taller than its cards, so that what is under it stays near."""
        self.scheduleDelayedItemsLayout()
        if rows := self.rows.rows:
            across = max((self.width() - px(14)) // max(self._card_width(), 1), 1)
            lines = (rows[at : at + across] for at in range(0, min(len(rows), 40), across))
            self.setMaximumHeight(
                4 + sum(max(self.measure(r).height() for r in line) for line in lines)
            )

    def measure(self, row: Row) -> QSize:
        member: Member = row.value
        facts = sum(map(self._height_of, member.facts))
        conditions = max(len(each.value.conditions) for each in self.rows.rows)
        return QSize(self._card_width(), facts + px(104 + 20 * conditions))

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        member: Member = row.value
        room = place.room.adjusted(0, 0, -GAP, -GAP)
        fill(painter, room, colours().card, px(9))
        if place.focused:
            outline(painter, room, colours().focus, px(9))
        else:
            edge = colours().muted if place.pointed else colours().line
            outline(painter, room, edge, px(9), 1)
        room.adjust(px(12), px(12), -px(12), 0)
        picture = QRect(room.left(), room.top(), px(40), px(40))
        draw_avatar(painter, picture, member.listing, self._session.roster)
        painter.setFont(font(15, serif=True))
        painter.setPen(QColor(colours().foreground))
        name = QRect(picture.right() + px(9), room.top(), room.width() - px(47), px(40))
        metrics = painter.fontMetrics()
        words = metrics.elidedText(
            member.listing.name, Qt.TextElideMode.ElideRight, name.width() * 3 // 2
        )
        wrapped = QTextOption(Qt.AlignmentFlag.AlignVCenter)
        wrapped.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        painter.drawText(QRectF(name), words, wrapped)
        summary = member.listing.summary
        track = QRectF(room.left(), room.top() + px(51), room.width(), px(6))
        bar(
            painter,
            track,
            summary.current / max(summary.maximum, 1),
            colours().gold,
            colours().well,
        )
        line = QRect(room.left(), room.top() + px(65), room.width(), px(23))
        for fact in member.facts:
            painter.setFont(font(12))
            write(painter, line, fact.label, colours().muted)
            rest = line.adjusted(_indent(fact), 0, 0, self._height_of(fact) - px(23))
            painter.setFont(font(bold=True))
            painter.setPen(QColor(colours().foreground))
            painter.drawText(rest, _WRAPPED, fact.value)
            painter.fillRect(line.left(), rest.bottom(), line.width(), 1, QColor(colours().line))
            line.translate(0, rest.height())
        line.translate(0, px(4))
        painter.setFont(font(12, bold=True))
        for condition in member.conditions:
            write(painter, line, condition.name, tone_colour(condition.tone, colours().muted))
            line.translate(0, px(20))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)
