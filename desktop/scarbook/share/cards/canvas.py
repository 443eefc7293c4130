"""What every card has: its size, colours and type, and a way to become a picture."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from scarbook.rules.text import one_line
from scarbook.share.print import drawing
from scarbook.share.print.drawing import Mark, Style, Text, fitted
from scarbook.share.print.flow import Page, Strip

WIDTH, HEIGHT = 1200, 630
EDGE = 52
BAND = 168  # The dark top of a card that is about several people.

GROUND = "#f2ede3"
DARK = "#2b2521"
ON_DARK = "#f7f2e8"
SOFT_ON_DARK = "#c6baa7"
GOLD = "#dfa857"
RULE = "#d9cfbb"

LEAST = 28  # No type is smaller, so that it is over 9 pixels in a chat's column of 400.
BODY = Style(30)
QUIET = Style(LEAST, drawing.SOFT)
HARM = Style(30, drawing.ACCENT)


def card(marks: Iterable[Mark]) -> Page:
    page = Page(WIDTH, HEIGHT, HEIGHT)
    page.place([Strip(HEIGHT, [drawing.fill(QRectF(0, 0, WIDTH, HEIGHT), GROUND), *marks])], 0, 0)
    return page


def image_of(page: Page) -> QImage:
    # With an alpha channel, Qt puts no colour fringes on the letters.
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        page.paint(painter)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def band(title: str, subtitle: str) -> list[Mark]:
    room = WIDTH - 2 * EDGE
    return [
        drawing.fill(QRectF(0, 0, WIDTH, BAND), DARK),
        *fitted(title, drawing.serif(66, ON_DARK), room, least=40).at(EDGE, 86),
        *fitted(subtitle, Style(30, GOLD), room).at(EDGE, 134),
    ]


def as_many(names: Sequence[str], style: Style, room: float, between: str = ", ") -> Text:
    """As many as fit one line whole. Only the first is ever cut."""
    names = [one_line(name) for name in names[:20]]
    while len(names) > 1 and Text(between.join(names), style).width > room:
        names.pop()
    return fitted(between.join(names), style, room)
