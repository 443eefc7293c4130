"""A party's card: who is in it, and how each of them stands."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRectF

from scarbook.rules.text import counted
from scarbook.share.cards import canvas
from scarbook.share.cards.canvas import BAND, EDGE, HEIGHT, LEAST, QUIET, WIDTH
from scarbook.share.contents import Export, SheetContents
from scarbook.share.print import drawing, people
from scarbook.share.print.drawing import Mark, Style, Text, fitted, serif
from scarbook.share.print.flow import Page

_ABREAST = 4  # So many stand side by side, each under a large picture.
_MOST = 12
_GAP = 24


def party_card(export: Export) -> Page:
    members = export.sheets
    shown = members if len(members) <= _MOST else members[: _MOST - 1]
    cells = len(shown) + (len(shown) < len(members))
    across = cells if cells <= _ABREAST else 2 if cells <= 8 else 3
    down = math.ceil(cells / across)
    width, height = (WIDTH - 2 * EDGE + _GAP) / across, (HEIGHT - BAND - 40) / down
    areas = [
        QRectF(EDGE + n % across * width, BAND + 20 + n // across * height, width - _GAP, height)
        for n in range(cells)
    ]
    stores = [table.title for table in export.stores]
    marks = canvas.band(export.title, " · ".join((export.subtitle, *stores)))
    for member, area in zip(shown, areas, strict=False):
        marks += (_standing if cells <= _ABREAST else _listed)(member, area)
    if hidden := len(members) - len(shown):
        more = Text(f"and {counted(hidden, 'other')}", serif(32, drawing.SOFT))
        marks += more.at(areas[-1].left(), areas[-1].center().y() + 11)
    return canvas.card(marks)


def _standing(member: SheetContents, area: QRectF) -> Iterator[Mark]:
    middle, top, room, track = area.center().x(), area.top() + 22, area.width(), member.sheet.track
    picture = QRectF(middle - 78, top - 10, 156, 156)
    yield from people.avatar(member.avatar, picture)
    yield from _name(member.name, 40, room).centred(middle, top + 194)
    assert member.glance
    role = "Hireling" if member.hired else member.glance.subtitle.partition(" · ")[0]
    yield from fitted(role, QUIET, room, lines=2).centred(middle, top + 232, 33)
    yield from _state(member, room).centred(middle, top + 316)
    pips = people.Pips(track.filled, 0 if member.dead else track.pips, 22, room, rows=2)
    yield from pips.at(middle - pips.width / 2, top + 334, drawing.ACCENT)


def _listed(member: SheetContents, area: QRectF) -> Iterator[Mark]:
    side, middle, track = min(area.height() - 26, 104), area.center().y(), member.sheet.track
    picture = QRectF(area.left(), middle - side / 2, side, side)
    x = picture.right() + 16
    room = area.right() - x
    yield from people.avatar(member.avatar, picture)
    yield from _name(member.name, 36 if room > 300 else 32, room).at(x, middle - 6)
    state = _state(member, room)
    yield from state.at(x, middle + 31)
    if room > 300 and not member.dead:
        taken = max(state.width + 16, 190)
        pips = people.Pips(track.filled, track.pips, 16, room - taken)
        yield from pips.at(x + taken, middle + 13, drawing.ACCENT)


def _name(name: str, size: float, room: float) -> Text:
    """Whole words where it can: "Aldith" reads better than "Aldith Cro…"."""
    words = name.split()
    while (text := fitted(" ".join(words), serif(size), room, least=LEAST)).is_cut:
        if len(" ".join(words[:-1])) < 5:
            break
        words.pop()
    return text


def _state(member: SheetContents, room: float) -> Text:
    if member.dead:
        return Text("Dead", Style(LEAST, drawing.ACCENT, bold=True))
    return fitted(member.sheet.track.label, Style(LEAST), room)
