"""A character's round picture, or a coloured initial where there is none. A party's is square."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QPixmapCache

from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.share.avatars import initial
from scarbook.ui.theme import colours, font, look
from scarbook.ui.widgets.figures import fill, write


def draw_avatar(painter: QPainter, room: QRect, listing: Listing, roster: Roster) -> None:
    side = painter.deviceTransform().mapRect(room).width()
    if listing.portrait and (picture := _round_picture(roster, listing.portrait, side)):
        painter.drawPixmap(room, picture)
        return
    letter = initial(listing.name)
    radius = room.width() / 5 if listing.kind == "party" else room.width()
    fill(painter, room, roster.avatar_colour(listing), radius)
    painter.setFont(font(round(room.width() * 46 / look().zoom), serif=True))
    write(painter, room, letter, colours().on_fill, Qt.AlignmentFlag.AlignHCenter)


def _round_picture(roster: Roster, digest: str, side: int) -> QPixmap | None:
    key = f"{digest} {side}"
    picture = QPixmap()
    if QPixmapCache.find(key, picture):
        return picture
    whole = QPixmap()
    if not whole.loadFromData(roster.portrait(digest) or b""):
        return None
    whole = whole.scaled(
        side,
        side,
        Qt.AspectRatioMode.KeepAspectRatioByExpanding,
        Qt.TransformationMode.SmoothTransformation,
    )
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        # Faces are usually near the top of a tall picture.
        left, top = (whole.width() - side) // 2, (whole.height() - side) // 4
        painter.setBrush(whole.copy(left, top, side, side))
        painter.drawEllipse(picture.rect())
    QPixmapCache.insert(key, picture)
    return picture
