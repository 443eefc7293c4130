"""A game night's card: the start of the players' words, the gravest news, and the haul."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRectF

from scarbook.rules.story.recap import RecapLine
from scarbook.share.cards import canvas
from scarbook.share.cards.canvas import BAND, BODY, EDGE, HEIGHT, LEAST, QUIET, WIDTH, as_many
from scarbook.share.fonts import SERIF
from scarbook.share.print import drawing, people
from scarbook.share.print.drawing import Mark, Style, fitted, serif
from scarbook.share.print.flow import Page
from scarbook.share.story.contents import NOTHING_TOLD, RecapExport

_ROOM = WIDTH - 2 * EDGE
_LEDE = Style(31, family=SERIF)
_LEADING = 42
_ROW = 88
_AVATAR = 68
_FOOT = 84


def recap_card(export: RecapExport) -> Page:
    recap = export.recap
    marks = canvas.band(recap.title, recap.byline)
    fates = list(recap.fates()) or list(recap.standing)
    foot = [item.words for item in (*recap.haul[:3], *recap.dice[:1])]
    bottom = HEIGHT - (_FOOT if foot else 20)
    words = " ".join(item.words for item in recap.words or recap.happened)
    words = NOTHING_TOLD if export.is_empty else words
    # The words take what room the news leaves.
    wanted = len(fates) if len(fates) <= 2 else min(ceil(len(fates) / 2), 3)
    lede = fitted(words, _LEDE, _ROOM, lines=(bottom - BAND - 28 - _ROW * wanted) // _LEADING)
    marks += lede.at(EDGE, BAND + 54, _LEADING)
    top = BAND + (24 + _LEADING * len(lede) if lede else 12)
    rows = (bottom - top) // _ROW
    across = 1 if len(fates) <= rows else 2
    shown = fates if len(fates) <= rows * across else fates[: rows * across - 1]
    down = min(rows, ceil(len(fates) / across)) or 1
    width, height = (_ROOM + 28) / across, min((bottom - top) / down, _ROW + 40)
    areas = [
        QRectF(EDGE + n % across * width, top + n // across * height, width - 28, height)
        for n in range(len(shown) + 1)
    ]
    for item, area in zip(shown, areas, strict=False):
        marks += _fate(export, item, area)
    if hidden := len(fates) - len(shown):
        more = fitted(f"and {hidden:,} more", serif(30, drawing.SOFT), width)
        marks += more.at(areas[-1].left(), areas[-1].center().y() + 10)
    if foot:
        marks.append(drawing.fill(QRectF(EDGE, bottom + 4, _ROOM, 2), canvas.RULE))
        marks += as_many(foot, BODY, _ROOM, " · ").at(EDGE, bottom + 51)
    return canvas.card(marks)


def _fate(export: RecapExport, item: RecapLine, area: QRectF) -> Iterator[Mark]:
    middle = area.center().y()
    picture = QRectF(area.left(), middle - _AVATAR / 2, _AVATAR, _AVATAR)
    x = picture.right() + 16
    room, colour = area.right() - x, drawing.ACCENT if item.tone == "harm" else drawing.INK
    head, text = fitted(item.head, serif(32, colour), room, least=LEAST), item.text
    if head.is_cut:  # What happened matters more than its details.
        head, text = fitted(item.head, serif(LEAST, colour), room, lines=2), ""
    yield from people.avatar(export.avatar(item), picture)
    yield from head.at(x, middle + (-6 if text or len(head) > 1 else 11), 35)
    yield from fitted(text, QUIET, room).at(x, middle + 29)
