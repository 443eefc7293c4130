"""How the roster's rows are drawn, in full or as a rail."""

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen
from PySide6.QtWidgets import QAbstractItemDelegate, QStyleOptionViewItem

from scarbook.share.avatars import initial
from scarbook.ui.models.roster import Role, RowKind
from scarbook.ui.models.rows import Index
from scarbook.ui.session.session import Session
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.avatar import draw_avatar
from scarbook.ui.widgets.figures import bar, fill, outline, whole_parts, write

ROW_HEIGHT, HEADING_HEIGHT = 54, 34
_CENTRED = Qt.AlignmentFlag.AlignHCenter


class RosterDelegate(QAbstractItemDelegate):
    """The view says which rows are pointed at and focused. Qt's flags would cost a launch 8 ms."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.compact = False
        self.pointed_row = self.focused_row = -1

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(HEADING_HEIGHT if _is_heading(index) else ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        heading = _is_heading(index)
        room = option.rect.adjusted(0, px(7) if heading else 1, 0, -px(2))
        document_id = index.data(Role.ID)
        selected = document_id is not None and document_id == self._session.selection.current
        pointed = index.row() == self.pointed_row
        painter.save()
        if selected or pointed:
            fill(painter, room, colours().side_chosen if selected else colours().side_field, px(7))
        if not heading:
            self._draw_listing(painter, room, index, selected)
        else:
            colour = colours().side_foreground if selected or pointed else colours().side_muted
            (_draw_rail_heading if self.compact else _draw_heading)(painter, room, index, colour)
        if index.row() == self.focused_row:
            outline(painter, room, colours().gold, px(7))
        painter.restore()

    def _draw_listing(self, painter: QPainter, room: QRect, index: Index, selected: bool) -> None:
        picture = QRect(room.left() + px(8), room.center().y() - px(17), px(34), px(34))
        if self.compact:
            picture.moveTo(room.left() + (room.width() - px(34)) // 2, room.top() + px(4))
            track = QRectF(picture.left(), picture.bottom() + px(5), picture.width(), px(4))
        else:
            line = QRect(picture.right() + px(9), room.top() + px(5), 0, px(17))
            line.setRight(room.right() - px(8))
            painter.setFont(font())
            write(painter, line, index.data(Role.TITLE), colours().side_foreground)
            painter.setFont(font(12))
            below = line.translated(0, px(15))
            detail = whole_parts(painter, index.data(Role.DETAIL), below.width())
            write(painter, below, detail, colours().side_muted)
            track = QRectF(line.left(), line.top() + px(35), line.width(), px(4))
        draw_avatar(painter, picture, index.data(Role.LISTING), self._session.roster)
        if index.data(Role.KIND) == "character":
            behind = colours().side if selected else colours().side_chosen
            bar(painter, track, index.data(Role.SHARE), colours().gold, behind)


def _is_heading(index: Index) -> bool:
    kind: RowKind = index.data(Role.KIND)
    return kind not in ("character", "binned party")


def _draw_heading(painter: QPainter, room: QRect, index: Index, colour: str) -> None:
    kind: RowKind = index.data(Role.KIND)
    room = room.adjusted(px(6), 0, -px(4), 0)
    middle = QRectF(room).center().y()
    if kind == "fold":
        _draw_triangle(painter, QPointF(room.left() + px(3), middle), index.data(Role.OPEN), colour)
        room.adjust(px(11), 0, 0, 0)
    elif kind == "party":
        tip, size = QPointF(room.right() - px(3), middle), px(3)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), px(3) / 2))
        painter.drawPolyline([tip + QPointF(-size, -size), tip, tip + QPointF(-size, size)])
        room.adjust(0, 0, -px(12), 0)
    spaced = QFont(font(11))
    spaced.setLetterSpacing(spaced.SpacingType.PercentageSpacing, 108)
    painter.setFont(spaced)
    write(painter, room, index.data(Role.TITLE).upper(), colour)


def _draw_rail_heading(painter: QPainter, room: QRect, index: Index, colour: str) -> None:
    kind: RowKind = index.data(Role.KIND)
    painter.setFont(font(11, bold=kind == "party"))
    if kind == "party":
        words: list[str] = index.data(Role.TITLE).split()
        outline(painter, room, colours().side_chosen, px(7), 1)
        write(painter, room, "".join(map(initial, words[:3])), colour, _CENTRED)
    elif kind == "fold":
        write(painter, room, index.data(Role.SHORT), colour, _CENTRED)
    else:
        rule = QRect(room.left() + px(6), room.center().y(), room.width() - px(12), 1)
        fill(painter, rule, colours().side_chosen, 0)


def _draw_triangle(painter: QPainter, middle: QPointF, down: bool, colour: str) -> None:
    corners = ((-1, -0.7), (1, -0.7), (0, 1))
    points = [QPointF(x, y) if down else QPointF(y, x) for x, y in corners]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon([middle + point * px(3) for point in points])
