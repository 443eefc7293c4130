"""One character's card."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from scarbook.rules.glance import Headline
from scarbook.rules.text import one_line
from scarbook.share.cards import canvas
from scarbook.share.cards.canvas import BODY, EDGE, HARM, HEIGHT, QUIET, WIDTH, as_many
from scarbook.share.contents import SheetContents
from scarbook.share.print import drawing, people
from scarbook.share.print.drawing import Mark, Style, Text, fitted, serif
from scarbook.share.print.flow import Page

_SIDE = 360
_LEFT = _SIDE + EDGE
_ROOM = WIDTH - _LEFT - EDGE
_AVATAR = 230
_LEADING = 43
_MOST_LINES = 4


def character_card(contents: SheetContents) -> Page:
    glance, lines = contents.glance, _lines(contents)
    assert glance
    name = fitted(contents.name, serif(72), _ROOM, least=52)
    if name.is_cut:
        name = fitted(contents.name, serif(48), _ROOM, least=40, lines=2)
    named = 104 if len(name) == 1 else 128
    ruled = HEIGHT - 54 - _LEADING * len(lines)
    marks = [
        *_side(contents),
        *name.at(_LEFT, named - 52 * (len(name) - 1), 52),
        *fitted(glance.subtitle, QUIET, _ROOM).at(_LEFT, named + 44),
        *_headlines(glance.headlines, (named + 52 + ruled) / 2),
        drawing.fill(QRectF(_LEFT, ruled, _ROOM, 2), canvas.RULE),
    ]
    for index, line in enumerate(lines):
        marks += line.at(_LEFT, ruled + 51 + index * _LEADING)
    return canvas.card(marks)


def _side(contents: SheetContents) -> Iterator[Mark]:
    track, middle, room = contents.sheet.track, _SIDE / 2, _SIDE - 56
    label = "Dead" if contents.dead else track.label
    state = "" if contents.dead else ", ".join(tick.label for tick in track.ticks if tick.on)
    pips = people.Pips(track.filled, 0 if contents.dead else track.pips, 26, room, rows=3)
    below = fitted(state, Style(canvas.LEAST, canvas.SOFT_ON_DARK), room, lines=2)
    y = (HEIGHT - _AVATAR - 80 - pips.height - 34 * len(below)) / 2
    yield drawing.fill(QRectF(0, 0, _SIDE, HEIGHT), canvas.DARK)
    area = QRectF(middle - _AVATAR / 2, y, _AVATAR, _AVATAR)
    yield from people.avatar(contents.avatar, area)
    y += _AVATAR + 60
    yield from fitted(label, serif(38, canvas.ON_DARK), room, least=28).centred(middle, y)
    yield from pips.at(middle - pips.width / 2, y + 20, canvas.GOLD)
    yield from below.centred(middle, y + pips.height + 60, 34)


def _headlines(headlines: Sequence[Headline], middle: float) -> Iterator[Mark]:
    for index, headline in enumerate(headlines):
        x = _LEFT + index * (_ROOM + 40) / len(headlines)
        value = Text(headline.value, serif(84))
        yield from Text(headline.label, QUIET).at(x, middle - 30)
        yield from value.at(x, middle + 52)
        beside = Text(headline.beside, serif(44, drawing.SOFT))
        yield from beside.at(x + value.width + 12, middle + 52)


def _lines(contents: SheetContents) -> list[Text]:
    """What is red comes last, and is the last to go."""
    glance = contents.glance
    assert glance
    company = [f"With {name}" for name in contents.company[:1]] + list(contents.company[1:])
    talents, marks = as_many(glance.talents, BODY, _ROOM), as_many(glance.marks, HARM, _ROOM, " · ")
    if contents.grave:
        plain = [talents, marks]
        red = [fitted(words, HARM, _ROOM) for words in contents.grave]
    else:
        plain, red = [_arms(glance.arms), talents, as_many(company, BODY, _ROOM)], [marks]
    red = [line for line in red if line]
    return [*[line for line in plain if line][: _MOST_LINES - len(red)], *red]


def _arms(arms: Sequence[tuple[str, str]]) -> Text:
    """Both of the first two, with less said of them if that is what it takes."""
    for told in (2, 1, 0):
        words, bold = "", []
        for index, (strong, rest) in enumerate(arms[:2]):
            words += " · " * bool(words)
            bold.append((drawing.utf16_length(words), drawing.utf16_length(one_line(strong))))
            words += one_line(strong) + f", {one_line(rest)}" * bool(rest and index < told)
        if not (text := fitted(words, BODY, _ROOM, bold=tuple(bold))).is_cut:
            break
    return text
