"""A character's life on paper: the chart of their nights, and then their timeline."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from scarbook.rules.story.life import Chapter, Point
from scarbook.share.fonts import SERIF
from scarbook.share.print import drawing, page_top, people
from scarbook.share.print.drawing import Mark, Text, serif
from scarbook.share.print.flow import Page, Strip
from scarbook.share.print.pages import Run, numbered
from scarbook.share.print.paper import Paper
from scarbook.share.progress import stage, steps
from scarbook.share.story.contents import LifeExport
from scarbook.share.story.recap_pages import BODY, STRONG, lines, section

# Each bar's layers from the back. They differ in darkness too, for a printer with no colour.
LAYERS = (("Maximum", "#e6e0d4"), ("At the night's end", "#dfa857"), ("Lowest", drawing.ACCENT))
TONES = {"harm": drawing.ACCENT, "good": "#2f6543"}

_AVATAR = 84
_PLOT = 130
_AXIS = 26
_WIDEST = 56
_INDENT = 20


def life_pages(export: LifeExport, paper: Paper) -> list[Page]:
    stage("Laying out the pages")
    life, run = export.life, Run(export.title, paper)
    width = run.width
    name = page_top.title(life.character.name, export.subtitle, width - _AVATAR - 24, _AVATAR)
    picture = people.avatar(export.avatar, QRectF(width - _AVATAR, 0, _AVATAR, _AVATAR))
    summary = Text(life.summary, drawing.Style(16, family=SERIF), width)
    timeline = [strip for chapter in steps(life.chapters) for strip in _chapter(chapter, width)]
    run.across(
        [
            Strip(name.height - 10, [*name.marks, *picture]),
            *lines([summary], 0, 4),
            *section(export.chart_title, [_chart(export, width)] if life.points else [], width, 20),
            *section("Timeline", timeline, width, 16),
        ]
    )
    return numbered(run.pages)


def _chart(export: LifeExport, width: float) -> Strip:
    points, foot = export.life.points, _PLOT + 18
    slot, unit = min((width - _AXIS) / len(points), _WIDEST), _PLOT / export.tallest
    gap, step = min(8, slot / 4), export.label_step(int((width - _AXIS) / 26))
    marks: list[Mark] = []
    for level in {0, export.tallest // 2, export.tallest}:
        label = Text(f"{level:,}", drawing.SMALL)
        marks += label.at(_AXIS - 8 - label.width, foot - level * unit + 3.5)
        marks.append(drawing.rule(_AXIS - 4, foot - level * unit, width - _AXIS + 4))
    for place, point in enumerate(points):
        x = _AXIS + place * slot
        for amount, (_, colour) in zip(point_layers(point), LAYERS, strict=True):
            height = max(amount * unit, 2)
            marks.append(drawing.fill(QRectF(x, foot - height, slot - gap, height), colour))
        if place % step == 0 and point.night.number:
            number = Text(str(point.night.number), drawing.SMALL)
            marks += number.centred(x + (slot - gap) / 2, foot + 14)
    x = float(_AXIS)
    for words, colour in reversed(LAYERS):
        label = Text(words, drawing.SMALL)
        marks += [drawing.fill(QRectF(x, foot + 25, 10, 10), colour), *label.at(x + 15, foot + 34)]
        x += label.width + 32
    return Strip(foot + 38, marks)


def point_layers(point: Point) -> tuple[int, int, int]:
    return point.maximum, point.end, point.lowest


def _chapter(chapter: Chapter, width: float) -> Iterator[Strip]:
    date = Text(chapter.date, drawing.QUIET)
    title = Text(chapter.title, serif(15), width - date.width - 16)
    yield Strip(6, spare=True)
    for strip in lines([title], 0, 3, date.at(width - date.width, 20)):
        yield replace(strip, holds_next=True)
    for milestone in chapter.milestones:
        dot = drawing.fill(QRectF(4, 11.5, 8, 8), TONES.get(milestone.tone, drawing.SOFT), 4)
        room = width - _INDENT
        texts = Text(milestone.head, STRONG, room), Text(milestone.text, BODY, room, block=True)
        yield from lines(texts, _INDENT, 4, [dot])
