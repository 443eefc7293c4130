"""Reads back what is painted: its words, and its pixels by the names of the theme's colours."""

from itertools import groupby
from unittest.mock import patch

from msgspec.structs import asdict
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from scarbook.ui.theme import colours


class Painting:
    """A widget, or a part of it, as it paints just now."""

    def __init__(self, widget, room=None):
        self.words = []  # What our own code wrote, in order. Qt's labels are not among them.
        draw_text = QPainter.drawText

        def record(painter, *arguments):
            self.words += [each for each in arguments if isinstance(each, str)]
            draw_text(painter, *arguments)

        room = room or widget.rect()
        # Through the window, so that whatever shows from behind is there too.
        place = QRect(widget.mapTo(widget.window(), room.topLeft()), room.size())
        with patch.object(QPainter, "drawText", record):
            self.image = widget.window().grab(place).toImage()

    @classmethod
    def of_row(cls, view, text):
        """The first row of a list that starts with the text."""
        model = view.model()
        rows = (model.index(row, 0) for row in range(model.rowCount()))
        index = next(each for each in rows if each.data().startswith(text))
        return cls(view.viewport(), view.visualRect(index))

    def line(self, y, *names):
        """Each pixel of a line as one of these colours of the theme, or None."""
        palette = {asdict(colours())[name]: name for name in names}
        return [palette.get(pixel) for pixel in pixels(self.image, y)]

    def runs(self, *names):
        """The stretches of these colours across the middle, each with its length."""
        line = self.line(self.image.height() // 2, *names)
        return [(name, len(list(run))) for name, run in groupby(line) if name]

    def commonest(self, *names):
        """Which of these colours covers the most, or None if none is there."""
        seen = [name for y in range(self.image.height()) for name in self.line(y, *names) if name]
        return max(set(seen), key=seen.count, default=None)

    def bar(self, filled, empty):
        """How full the bar in these colours is, from 0 to 1."""
        lines = (self.line(y, filled, empty) for y in range(self.image.height()))
        line = max(lines, key=lambda each: len(each) - each.count(None))
        return line.count(filled) / (line.count(filled) + line.count(empty))


def pixels(image, y):
    return [image.pixelColor(x, y).name() for x in range(image.width())]


def pips(image, y, paper):
    """The circles that a line passes through the middle of, such as "●●○"."""
    marks = [len(list(run)) for blank, run in groupby(pixels(image, y), paper.__eq__) if not blank]
    # A full one is one long mark, and a ring is two short ones.
    return "".join("●" if length > 8 else "(" for length in marks).replace("((", "○")
