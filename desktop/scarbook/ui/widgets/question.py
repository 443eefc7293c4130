"""A dialog that says something in plain text and offers a few answers. It never blocks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from scarbook import NAME
from scarbook.ui.theme import px
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import room_for
from scarbook.ui.widgets.layout import Scroller, boxed, column, row
from scarbook.ui.widgets.text import Prose

_MARGIN = 20


class Answer(Struct, frozen=True):
    words: str
    act: Callable[[], object]


class Question(QDialog):
    """The first answer is the advised one. Where it is `grave`, Enter means the way out."""

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        paragraphs: Sequence[str],
        answers: Sequence[Answer] = (),
        *,
        way_out: str = "Cancel",
        grave: bool = False,
        extra: Sequence[QWidget] = (),
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(NAME)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(title)
        self.setAccessibleDescription(" ".join(paragraphs))
        words = boxed(column(Prose(title, "heading"), *map(Prose, paragraphs), *extra, None))
        reading = Scroller(words)
        leave = Button(way_out, self.reject)
        buttons = [
            Button(answer.words, partial(self._answer, answer), "plain" if number else "primary")
            for number, answer in enumerate(answers)
        ]
        foot = row(None, leave, *reversed(buttons))
        column((reading, 1), foot, gap=16, on=self).setContentsMargins(*[_MARGIN] * 4)
        (buttons[0] if buttons and not grave else leave).setFocus()
        self.ensurePolished()
        width = max(px(480), foot.sizeHint().width())
        height = words.heightForWidth(width) + foot.sizeHint().height() + 20
        wanted = QSize(width + 2 * _MARGIN, height + 2 * _MARGIN)
        room = room_for(self)
        if wanted.height() > room.height():  # Then the keyboard must be able to scroll it.
            reading.setObjectName("reading")
            reading.setAccessibleName(title)
            reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.resize(wanted.boundedTo(room))

    def _answer(self, answer: Answer) -> None:
        self.accept()
        answer.act()


def discard_question(parent: QWidget, what: str, discard: Callable[[], object]) -> Question:
    """For leaving an editor halfway."""
    words = (f"What you have changed in “{what}” has not been saved.",)
    answers = (Answer("Discard", discard),)
    return Question(
        parent, "Discard the changes?", words, answers, way_out="Keep editing", grave=True
    )


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()
