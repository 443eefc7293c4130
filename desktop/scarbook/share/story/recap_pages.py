"""A recap on paper: one page for a usual night, and more at the same type size."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from scarbook.rules.story.recap import SECTIONS, RecapLine
from scarbook.share.fonts import SERIF
from scarbook.share.print import drawing, people
from scarbook.share.print.drawing import Mark, Style, Text, serif
from scarbook.share.print.flow import Page, Strip, column, height_of
from scarbook.share.print.page_lists import heading
from scarbook.share.print.pages import GUTTER, Run, numbered
from scarbook.share.print.paper import Paper
from scarbook.share.progress import stage, steps
from scarbook.share.story.contents import NOTHING_TOLD, RecapExport, faces_of, timed

BODY = Style(13.5)
QUIET = Style(13.5, drawing.SOFT)
STRONG = Style(13.5, bold=True)
LEADING = 19.5

_BYLINE = Style(11, drawing.SOFT, spaced=True)
_LEDE = Style(16, family=SERIF)
_LONG_LEDE = 700  # More of the players' words than this are set smaller.
_LEFT_SHARE = 0.6
_AVATAR = 34
_WHEN = 56
_LINES_HELD = 4
_LEAST_CARRIED = 150
_AIRS = (9, 6, 3)  # Between two lines of a list, from the most pleasant down.

_Lister = Callable[[float, float], Iterator[Strip]]  # Given the width and the air.


def recap_pages(export: RecapExport, paper: Paper) -> list[Page]:
    stage("Laying out the pages")
    recap, run = export.recap, Run(export.title, paper)
    run.across(_top(export, run.width))
    left: tuple[_Lister, ...] = (
        lambda width, air: _fates(export, width, air),
        lambda width, air: _happened(recap.happened, width, air),
    )
    right: tuple[_Lister, ...] = (
        lambda width, air: _haul(recap.haul, width, air),
        lambda width, air: _dice(recap.dice, width, air),
        lambda width, air: _standing(recap.standing, width, air),
    )

    def columns(share: float, air: float) -> tuple[list[Strip], list[Strip], float]:
        width = (run.width - GUTTER) * share
        return (
            _sections(SECTIONS[1:3], left, width, air),
            _sections(SECTIONS[3:], right, run.width - GUTTER - width, air),
            width,
        )

    if not ((recap.people or recap.happened) and (recap.haul or recap.dice or recap.standing)):
        run.across(_sections(SECTIONS[1:], (*left, *right), run.width, _AIRS[0]))
        return numbered(run.pages)
    for air in _AIRS:
        first, second, width = columns(_LEFT_SHARE, air)
        tallest = max(height_of(first), height_of(second))
        if tallest <= run.room:
            run.side_by_side(first, second, width)
            return numbered(run.pages)
        if tallest > 2 * run.room:
            break
    first, second, width = columns(0.5, _AIRS[2] if tallest < 1.5 * run.room else _AIRS[1])
    rest = deque(first)
    first = column(rest, run.room)
    if rest and height_of(second) + _LEAST_CARRIED < run.room:  # It goes on under the right column.
        second += [Strip(2 * _AIRS[1], spare=True), *filter(None, [rest[0].resumed]), *rest]
        rest.clear()
    run.down_both([*first, *rest], second, width)
    return numbered(run.pages)


def lines(
    texts: Sequence[Text],
    x: float,
    air: float,
    beside: Sequence[Mark] = (),
    leading: float = LEADING,
) -> list[Strip]:
    """Texts one under another, a strip to a line. `beside` goes with the first."""
    marks = [text.line(index, x, leading + 0.5) for text in texts for index in range(len(text))]
    last = len(marks) - 1
    return [
        Strip(
            leading + air * (index == last),
            [mark, *beside] if index == 0 else [mark],
            holds_next=index < min(last, _LINES_HELD),
        )
        for index, mark in enumerate(marks)
    ]


def section(title: str, strips: Sequence[Strip], width: float, gap: float) -> list[Strip]:
    if not strips:
        return []
    resumed = heading(f"{title}, continued", width)
    body = [replace(strip, resumed=resumed) for strip in strips]
    return [Strip(gap, spare=True), heading(title, width), *body]


def _sections(
    titles: Sequence[str], listers: Sequence[_Lister], width: float, air: float
) -> list[Strip]:
    return [
        strip
        for title, lister in zip(titles, listers, strict=True)
        for strip in section(title, list(lister(width, air)), width, 2 * air + 2)
    ][1:]


def _top(export: RecapExport, width: float) -> Iterator[Strip]:
    recap = export.recap
    yield from lines([Text(recap.byline.upper(), _BYLINE, width)], 0, 6, leading=17)
    title, leading = Text(recap.title, serif(37), width), 41
    if len(title) > 1:
        title, leading = Text(recap.title, serif(25), width), 31
    yield from lines([title], 0, 17, leading=leading)
    words = [item.head for item in recap.words] + [NOTHING_TOLD] * export.is_empty
    style = _LEDE if sum(map(len, words)) < _LONG_LEDE else replace(_LEDE, size=13.5)
    for each in words:
        text = Text(each, style, width, block=True)
        yield from lines([text], 0, 4, leading=style.size * 1.5)
    yield Strip(18, spare=True)


def _fates(export: RecapExport, width: float, air: float) -> Iterator[Strip]:
    x = _AVATAR + 12
    for item in export.recap.fates():
        texts = Text(item.head, serif(15), width - x), Text(item.text, BODY, width - x)
        drop = air / 3 + (0 if item.text else _AVATAR / 5)  # A lone line faces its picture.
        picture = people.avatar(export.avatar(item), QRectF(0, air / 3 + 6, _AVATAR, _AVATAR))
        yield Strip(drop, picture, holds_next=True)
        *first, last = lines(texts, x, air / 3 + 8 + (0 if item.text else _AVATAR / 3))
        yield from first
        yield replace(last, marks=[*last.marks, drawing.rule(0, last.height, width)])


def _happened(items: tuple[RecapLine, ...], width: float, air: float) -> Iterator[Strip]:
    for when, item in steps(timed(items)):
        text = Text(item.words, BODY, width - _WHEN, block=True)
        yield from lines([text], _WHEN, air, Text(when, QUIET).at(1, LEADING + 0.5))


def _haul(items: Sequence[RecapLine], width: float, air: float) -> Iterator[Strip]:
    for item in items:
        value = Text(item.text, QUIET, width)
        if value.width > width / 2 or len(value) > 1:
            yield from lines([Text(item.head, BODY, width), value], 1, air)
        else:
            name = Text(item.head, BODY, width - value.width - 12)
            yield from lines([name], 1, air, value.at(width - value.width, LEADING + 0.5))


def _dice(items: Sequence[RecapLine], width: float, air: float) -> Iterator[Strip]:
    for item in items:
        marks: list[Mark] = []
        x = 1.0
        for face in faces_of(item):
            number = Text(str(face), Style(11.5, bold=True))
            die = QRectF(x, 6, max(number.width + 6, 19), 19)
            marks += [drawing.frame(die, 4), *number.centred(die.center().x(), 19.8)]
            x = die.right() + 3
        named = lines([Text(item.head, STRONG, width - x - 2)], x + 2 * bool(marks), 1, marks)
        yield from (replace(strip, holds_next=True) for strip in named)
        yield from lines([Text(item.text, QUIET, width)], 1, air)


def _standing(items: Sequence[RecapLine], width: float, air: float) -> Iterator[Strip]:
    for item in items:
        name = Text(item.head, BODY, width * 0.52)
        pips = people.Pips(*item.track, 10, width * 0.46)
        dots = pips.at(width * 0.54, 10.5, drawing.ACCENT)
        yield from lines(
            [name, Text(item.text, Style(11.5, drawing.SOFT), width)], 1, air, dots, 17
        )
