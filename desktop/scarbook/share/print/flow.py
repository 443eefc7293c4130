"""Pages, and how strips of content run down their columns."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import Struct
from PySide6.QtGui import QPainter

from scarbook.share.print.drawing import Mark


class Strip(Struct, frozen=True):
    """A slice of a column that is never split: a heading, a line of text, a row of boxes."""

    height: float
    marks: Sequence[Mark] = ()
    holds_next: bool = False  # Never the last in a column.
    spare: bool = False  # A gap or a blank line, which is never the first in a column.
    resumed: "Strip | None" = None  # The heading to repeat when this starts a column.


class Page:
    def __init__(self, width: float, height: float, foot: float) -> None:
        self.width = width
        self.height = height
        self.foot = foot  # Content ends above this.
        self._placed: list[tuple[float, float, Strip]] = []

    def place(self, strips: Iterable[Strip], x: float, y: float) -> float:
        """Stack the strips from here down, and give where they end."""
        for strip in strips:
            self._placed.append((x, y, strip))
            y += strip.height
        return y

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        for x, y, strip in self._placed:
            painter.save()
            painter.translate(x, y)
            for mark in strip.marks:
                mark(painter)
            painter.restore()


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def column(waiting: deque[Strip], room: float) -> list[Strip]:
    """Take from `waiting` what fits in a column of this height."""
    while waiting and waiting[0].spare:
        waiting.popleft()
    taken = [waiting[0].resumed] if waiting and waiting[0].resumed else []
    repeated = len(taken)
    room -= height_of(taken)
    while waiting:
        held = sum(1 for _ in takewhile(lambda strip: strip.holds_next, waiting))
        together = [waiting[index] for index in range(min(held + 1, len(waiting)))]
        room -= height_of(together)
        if room < 0:
            break
        taken.extend(waiting.popleft() for _ in together)
    return taken if len(taken) > repeated else []


def two_columns(waiting: deque[Strip], room: float) -> tuple[list[Strip], list[Strip]]:
    """Take two columns from `waiting`, as level as they can be if that is the end of it."""
    for height in range(int(height_of(waiting) / 2), int(room), 8):
        trial = waiting.copy()
        first, second = column(trial, height), column(trial, height)
        if all(strip.spare for strip in trial):
            waiting.clear()
            return first, second
    return column(waiting, room), column(waiting, room)
