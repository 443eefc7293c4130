"""The result card: the deciding dice, what happened, and the next step."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from scarbook.rules import events
from scarbook.rules.bundle import Record
from scarbook.rules.events import Event, Rolled
from scarbook.rules.outcome import Refusal, plain
from scarbook.rules.text import one_line, shortened
from scarbook.ui.games import pages_of
from scarbook.ui.panels.lazy import lay_to_rest
from scarbook.ui.session.action import has_sheets
from scarbook.ui.session.next_step import NextStep, StepButton, StepField
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.next_steps import rename_the_hireling
from scarbook.ui.shell.journal_text import EntryText
from scarbook.ui.shell.latest import LatestResult
from scarbook.ui.shell.moments import Moment, moment_of
from scarbook.ui.stores.treasure.lazy import share_the_haul
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.controls import Button, TextField
from scarbook.ui.widgets.figures import fill, outline, write
from scarbook.ui.widgets.layout import Fitted, arranged_once, boxed, column, row
from scarbook.ui.widgets.text import Prose, explain, restyle

_MOST_DICE = 6
_MOST_TITLE = 90


def deciding(happened: Sequence[Event]) -> Rolled | None:
    """The last roll that could be won or lost, or else the last. A secret one is no event.

    Where several characters rolled, no one roll decided it.
    """
    rolls = [event for event in happened if isinstance(event, Rolled)]
    if len({roll.who for roll in rolls if roll.who}) > 1:
        return None
    return next(reversed([roll for roll in rolls if roll.wins] or rolls), None)


class ResultCard(QFrame):
    def __init__(self, session: Session, latest: LatestResult) -> None:
        super().__init__()
        self.setObjectName("result")
        self.setAccessibleName("Result")
        self._session, self._latest = session, latest
        self._step: NextStep | None = None
        self.dice, self.title, self.lines = BigDice(), Prose(role="result"), Lines()
        self.blank = Prose("The result will show here.", "muted")
        self.undo = Button("Undo", session.history.undo, "link")
        self.dismiss = Button("×", latest.dismiss, "quiet")
        self.dismiss.setAccessibleName("Dismiss")
        self.dismiss.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Esc does the same.
        self.button = Button("", self._press)
        self.field = TextField()
        self.field.textEdited.connect(self._typed)
        self.field.editingFinished.connect(self._left_field)
        self.headline = Prose(role="result")
        self._heading = row(
            self.dice, (column(None, self.headline, self.title, None, gap=0), 1), gap=10
        )
        self._head = boxed(self._heading)
        self._beside = row((column(self.blank, self._head, self.lines, None, gap=4), 1), gap=12)
        self._words = boxed(self._beside)
        self._top = row((Fitted(self._words), 1), self.dismiss, gap=6)
        self._foot = row(self.button, (self.field, 100), None, self.undo, gap=6)
        parts = column((self._top, 1), self._foot, gap=5, on=self)
        parts.setContentsMargins(12, 9, 10, 9)
        self.dismiss.hide()
        latest.changed.connect(self.refresh)
        self.refresh()

    def set_alone_at_foot(self, alone: bool) -> None:
        """There it is wide and low, with the dice at its left and Undo at its right."""
        if alone == self.dismiss.isHidden():
            self.dismiss.setVisible(alone)
            (self._beside if alone else self._heading).insertWidget(0, self.dice)
            self._top.insertWidget(1, self.undo) if alone else self._foot.addWidget(self.undo)

    def refresh(self) -> None:
        with arranged_once(self), arranged_once(self._words):
            self._fill(self._latest.record)

    def _fill(self, record: Record | None) -> None:
        happened = list(events.known(record.events)) if record else []
        tone = "blank" if record is None else "plain" if record.undone else record.tone
        moment = (
            None
            if tone == "blank" or (record and record.undone)
            else moment_of(happened, self._session.roster.characters())
        )
        kind = moment.kind if moment else ""
        restyle(self, "tone", kind if kind in ("death", "level") else tone)
        self.headline.tell(moment.words if moment else "")
        restyle(self.headline, "moment", kind)
        restyle(self.title, "role", "muted" if moment else "result")
        self.blank.setVisible(record is None)
        self._head.setVisible(record is not None)
        self.lines.show_record(None if record and record.undone else record)
        if record:
            self.dice.show_roll(deciding(happened), moment, undone=record.undone)
            title = shortened(one_line(record.title), _MOST_TITLE)
            self.title.setText(f"Undone: {title}" if record.undone else title)
            self.title.set_tone("plain" if record.undone or moment else record.tone)
        self.undo.setVisible(self._latest.is_next(redo=False))
        self._show_step(self._offered(happened))

    def _offered(self, happened: Sequence[Event]) -> NextStep | None:
        session = self._session
        if self._latest.is_next(redo=True):
            return StepButton("Redo", lambda: session.history.undo(redo=True))
        if not (self._latest.is_newest and has_sheets(session)):
            return None
        offers = (
            lay_to_rest,
            *pages_of(session.selection.game_id).next_steps,
            share_the_haul,
            rename_the_hireling,
        )
        return next(filter(None, (offer(session, happened) for offer in offers)), None)

    def _show_step(self, step: NextStep | None) -> None:
        before, self._step = self._step, step
        if isinstance(step, StepButton):
            self.button.set_text(step.words)
        if not isinstance(step, StepField):
            self.field.setText("")
        elif not (isinstance(before, StepField) and before.name == step.name):
            self.field.setText("")
            self.field.setAccessibleName(step.name)
            self.field.setPlaceholderText(f"{step.name}, now or later")
            self.field.suggest(step.suggestions)
        self.button.setVisible(isinstance(step, StepButton))
        self.field.setVisible(isinstance(step, StepField))

    def _press(self) -> None:
        if isinstance(step := self._step, StepButton):
            self._session.notices.attempt(step.act)

    def _typed(self) -> None:
        typing = self._session.typing
        if typing.end_burst != self._take_words:
            typing.save_field()
            typing.end_burst = self._take_words

    def _left_field(self) -> None:
        if self.isActiveWindow():  # A look at another window leaves the words half typed.
            self._take_words()

    def _take_words(self) -> None:
        typing, step, words = self._session.typing, self._step, self.field.text()
        if typing.end_burst == self._take_words:
            typing.end_burst = None
        if isinstance(step, StepField) and words.strip():
            self.field.setText("")
            try:
                step.take(words)
            except Refusal as refusal:
                self.field.setText(words)
                typing.refuse(refusal)


class BigDice(QWidget):
    """One roll. Of more dice than fit, it shows the best and counts the rest."""

    def __init__(self) -> None:
        super().__init__()
        self.roll: Rolled | None = None
        self._emblem: Moment | None = None
        self._undone = False
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        look().changed.connect(self.updateGeometry)

    def show_roll(self, roll: Rolled | None, moment: Moment | None, *, undone: bool) -> None:
        self.roll, self._undone = roll, undone
        self._emblem = moment if moment and moment.emblem else None
        self.setVisible(bool(roll or self._emblem))
        explain(self, f"{roll.purpose}: {', '.join(map(str, roll.faces))}" if roll else "")
        self.updateGeometry()
        self.update()

    def _dice(self) -> list[tuple[QRect, int | str]]:
        faces: list[int | str] = list(self.roll.faces if self.roll else ())
        if self.roll and len(faces) > _MOST_DICE:
            wins = self.roll.wins
            best = sorted(self.roll.faces, key=lambda face: (face in wins, face), reverse=True)
            faces = [*best[: _MOST_DICE - 1], f"+{len(faces) - _MOST_DICE + 1}"]
        count = len(faces)
        side = px({1: 38, 2: 30}.get(count, 23))
        across, step = 2 if count == 4 else 3, side + px(3)
        return [
            (QRect(n % across * step, n // across * step, side, side), face)
            for n, face in enumerate(faces)
        ]

    def sizeHint(self) -> QSize:
        if self._emblem:
            return QSize(px(52), px(52))
        whole = QRect()
        for room, _ in self._dice():
            whole |= room
        return whole.size()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        with QPainter(self) as painter:
            if self._emblem:
                self._draw_emblem(painter, self._emblem)
                return
            for room, face in self._dice():
                colour, radius = palette.foreground, room.width() / 5
                if self._undone or isinstance(face, str):
                    colour = palette.muted
                elif self.roll and face in self.roll.wins:
                    colour = palette.good
                size = 19 if room.width() > px(23) else 14
                if isinstance(face, int):
                    fill(painter, room, palette.card, radius)
                    outline(painter, room, colour, radius, 1.5)
                painter.setFont(font(size if len(str(face)) < 3 else size * 2 // 3, serif=True))
                write(painter, room, str(face), colour, Qt.AlignmentFlag.AlignHCenter)

    def _draw_emblem(self, painter: QPainter, moment: Moment) -> None:
        palette, room = colours(), self.rect()
        dead = moment.kind == "death"
        disc, mark = (palette.foreground, palette.card) if dead else (palette.gold, palette.side)
        fill(painter, room, disc, room.width())
        outline(painter, room.adjusted(px(3), px(3), -px(3), -px(3)), mark, room.width(), 1)
        painter.setFont(font(26, serif=True))
        write(painter, room, moment.emblem, mark, Qt.AlignmentFlag.AlignHCenter)


class Lines(QWidget):
    """An entry's lines, with their dice drawn as dice. With the focus, it reads out the whole."""

    def __init__(self) -> None:
        super().__init__()
        self._record: Record | None = None
        self._texts: dict[int, tuple[EntryText, int]] = {}
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        look().changed.connect(self._rewrap)

    def show_record(self, record: Record | None) -> None:
        self.setVisible(bool(record and record.lines))
        if record != self._record:
            self._record = record
            words = (f"Result: {record.title}.", *map(plain, record.lines)) if record else ()
            self.setAccessibleName(" ".join(words))
            self._rewrap()

    def _rewrap(self) -> None:
        self._texts.clear()
        self.updateGeometry()
        self.update()

    def _text(self, record: Record, width: int) -> tuple[EntryText, int]:
        """The lines under a blank title, and the height of that title."""
        if width not in self._texts:
            untitled, room = replace(record, title=" ", undone=False), max(width - 4, px(60))
            title = EntryText(replace(untitled, lines=()), room)
            self._texts[width] = EntryText(untitled, room), title.height
        return self._texts[width]

    def heightForWidth(self, width: int) -> int:
        if self._record is None:
            return 0
        text, title = self._text(self._record, width)
        return text.height - title

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._record:
            text, title = self._text(self._record, self.width())
            with QPainter(self) as painter:
                text.draw(painter, QPointF(2, -title))
                if self.hasFocus():
                    outline(painter, self.rect(), colours().focus, px(4), 1)
