"""Labelled inputs, one under another."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QSizePolicy, QWidget

from scarbook.ui.widgets.controls import Button, Changing, Stepper
from scarbook.ui.widgets.layout import Flow, boxed, column, row
from scarbook.ui.widgets.text import Label

W = TypeVar("W", bound=QWidget)


class Form(QWidget):
    """Passes on its inputs' `changed`, and names each input for screen readers."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._column = column(gap=7, on=self)
        self._rows: dict[QWidget, QWidget] = {}
        self._labels: list[_SharedWidth] = []

    def add(self, label: str, control: W) -> W:
        """The label at the left, and the input at the right."""
        policy = control.sizePolicy().horizontalPolicy()
        wide = policy == QSizePolicy.Policy.Expanding
        if not wide:
            return self._placed(label, control, boxed(row(Label(label), None, control)))
        self._labels.append(_SharedWidth(label, self._labels))
        if isinstance(control, QComboBox):
            return self._placed(label, control, _PickLine(self._labels[-1], control))
        return self._placed(label, control, boxed(row(self._labels[-1], (control, 1))))

    def add_number(self, label: str, least: int, most: int, value: int = 0) -> Stepper:
        return self.add(label, Stepper(label, least, most, value))

    def add_link(self, words: str, act: Callable[[], object]) -> Flow:
        """On a line of its own, which it gives for `reveal`."""
        return self.add_bare(Flow(Button(words, act, "link")))

    def add_under(self, label: str, control: W) -> W:
        """The input at full width, under its label."""
        return self._placed(label, control, boxed(column(Label(label, "muted"), control, gap=3)))

    def add_bare(self, control: W, name: str = "") -> W:
        """An input that explains itself, or any other widget. Only screen readers get `name`."""
        return self._placed(name, control, control)

    def fold(self, label: str) -> "Form":
        """A further form for what is unusual, hidden until the player asks for it."""
        folded = Form()

        def toggle() -> None:
            folded.setVisible(folded.isHidden())
            link.setText(f"{'+' if folded.isHidden() else '−'} {label}")

        link = Button(label, toggle, "link")
        self.add_bare(boxed(row(link, None)))
        self.add_bare(folded)
        folded.show()
        toggle()
        return folded

    def reveal(self, control: QWidget, shown: bool) -> None:
        """Show or hide an input with its label."""
        self._rows[control].setVisible(shown)

    def _placed(self, name: str, control: W, line: QWidget) -> W:
        if name:
            control.setAccessibleName(name)
        if isinstance(control, Changing):
            control.changed.connect(self.changed)
        self._rows[control] = line
        self._column.addWidget(line)
        return control


class _PickLine(QWidget):
    """The list goes under its label where its options would be cut beside it."""

    def __init__(self, label: QWidget, pick: QWidget) -> None:
        super().__init__()
        self._label, self._pick = label, pick
        self._box = row(label, (pick, 1), on=self)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            fits = (
                self._label.sizeHint().width() + 8 + self._pick.sizeHint().width() <= self.width()
            )
            direction = QBoxLayout.Direction
            wanted = direction.LeftToRight if fits else direction.TopToBottom
            if wanted != self._box.direction():
                self._box.setDirection(wanted)
                self._box.setSpacing(8 if fits else 2)
        return super().event(event)


class _SharedWidth(Label):
    """As wide as the form's widest label, so that the wide inputs line up."""

    def __init__(self, text: str, labels: "list[_SharedWidth]") -> None:
        super().__init__(text)
        self._labels = labels

    def sizeHint(self) -> QSize:
        width = max(Label.sizeHint(each).width() for each in self._labels)
        return QSize(width, super().sizeHint().height())
