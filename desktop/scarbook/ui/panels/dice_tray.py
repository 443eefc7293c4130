"""The dice tray: it shows a rule's open request, and takes the answer."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from scarbook.rules.amounts import read_faces
from scarbook.rules.dice import Answer, Choice, Request, Roll, checked_faces
from scarbook.rules.outcome import Refusal
from scarbook.ui.widgets.controls import ENTER, Button, TextField
from scarbook.ui.widgets.faces import Faces
from scarbook.ui.widgets.layout import arranged_once, column, discard, row
from scarbook.ui.widgets.text import Prose

_MOST_FACES = 30  # A larger die's result is typed, not clicked.
_MOST_STACKED = 4
_ACROSS = 4  # Columns of choices.


class _TrayButton(Button):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter is left to the panel's host, which knows a doubled one."""
        event.ignore() if event.key() in ENTER else super().keyPressEvent(event)


class DiceTray(QWidget):
    pressed = Signal()  # The main button, or what stands for it.
    chosen = Signal(int)
    rest_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.request: Request | None = None
        self.purpose = Prose(role="strong")
        self.detail = Prose(role="muted")
        self.faces = Faces()
        self.faces.picked.connect(self._pick)
        self.button = _TrayButton("", self.pressed.emit, "primary")
        self.entered = TextField()
        self.entered.setAccessibleName("The dice you rolled")
        self.entered.changed.connect(self._name_button)
        self.rest = Button("Roll the rest", self.rest_wanted.emit, "link")
        self.rest.hide()
        self._options = QGridLayout()
        self._options.setSpacing(5)
        self._choices: list[Button] = []
        self._verb = ""
        column(
            row((self.purpose, 1), self.rest),
            *(self.detail, self.faces, self._options),
            row(self.button, (self.entered, 100), None),
            gap=6,
            on=self,
        )

    def offer(self, request: Request | None, verb: str, *, headed: bool) -> None:
        """Show the request or, with none, a button for the verb."""
        choosing = request != self.request and any(each.hasFocus() for each in self._choices)
        if choosing:
            self.setFocus()  # As the choices go, Qt would search the window for what takes it.
        with arranged_once(self):
            self._offer(request, verb, headed)
        if choosing:
            self.take_focus()

    def _offer(self, request: Request | None, verb: str, headed: bool) -> None:
        before, self.request, self._verb = self.request, request, verb
        self.purpose.tell(request.purpose if request and headed else "")
        self.detail.tell(request.detail if request else "")
        if request != before:
            self.reset()
            self._show_choices(request.options if isinstance(request, Choice) else ())
        clicked = isinstance(request, Roll) and not request.secret and request.sides <= _MOST_FACES
        self.faces.setVisible(clicked)
        self.entered.setVisible(isinstance(request, Roll))
        self.button.setVisible(not isinstance(request, Choice))
        if isinstance(request, Roll):
            if clicked:
                self.faces.show_roll(request)
            mode = QLineEdit.EchoMode
            self.entered.setEchoMode(mode.Password if request.secret else mode.Normal)
            real = "the roll" if request.count == 1 else "each die"
            self.entered.setPlaceholderText(f"or {'click or ' * clicked}type {real}")
        self._name_button()

    def _show_choices(self, options: Sequence[str]) -> None:
        """A few stand one under another. Of more, the short ones share a line."""
        while self._choices:
            discard(self._choices.pop())
        place = 0
        for number, option in enumerate(options):
            span = _ACROSS if len(options) <= _MOST_STACKED else _span(option)
            if place % _ACROSS + span > _ACROSS:
                place += -place % _ACROSS
            button = _TrayButton(option, partial(self.chosen.emit, number))
            button.set_text(option, 40)
            self._options.addWidget(button, *divmod(place, _ACROSS), 1, span)
            self._choices.append(button)
            button.show()
            place += span

    def press(self) -> None:
        """The choice that has the focus, or else the main button."""
        if choice := next((each for each in self._choices if each.hasFocus()), None):
            choice.click()
        else:
            self.pressed.emit()

    def reset(self) -> None:
        self.entered.setText("")

    def answer(self) -> Answer | None:
        """What the player typed, or None where the app is to roll."""
        if isinstance(self.request, Roll) and self.entered.text().strip():
            faces = read_faces(self.entered.text(), self.request.count, self.request.sides)
            return checked_faces(self.request, faces)
        if isinstance(self.request, Choice):
            raise Refusal("Pick one of the choices.")
        return None

    def take_focus(self) -> None:
        widgets = (self.entered, *self._choices, self.button)
        target = next(widget for widget in widgets if not widget.isHidden())
        target.setFocus(Qt.FocusReason.OtherFocusReason)

    def _name_button(self) -> None:
        words = self._verb
        if isinstance(roll := self.request, Roll):
            dice = f"{roll.count if roll.count > 1 else ''}d{roll.sides}"
            words = "Use this roll" if self.entered.text().strip() else f"Roll {dice}"
        self.button.set_text(words)

    def _pick(self, face: int) -> None:
        if isinstance(self.request, Roll):
            faces = [*self.entered.text().split(), str(face)][-self.request.count :]
            self.entered.setText(" ".join(faces))
            if len(faces) == self.request.count:
                self.pressed.emit()


def _span(option: str) -> int:
    return 1 if len(option) <= 5 else 2 if len(option) <= 14 else _ACROSS
