"""A form's list of short texts, which always has a blank line at its end."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scarbook.ui.widgets.controls import Stepper, TextField
from scarbook.ui.widgets.layout import add, column, row


class GrowingLines(QWidget):
    """It starts with a line for each hint. `beside(name)` gives a number to go with a line."""

    changed = Signal()

    def __init__(
        self,
        name: str,
        hints: Sequence[str],
        suggestions: Sequence[str] = (),
        beside: Callable[[str], Stepper] | None = None,
    ) -> None:
        super().__init__()
        self._name, self._suggestions, self._beside = name, suggestions, beside
        self.fields: list[TextField] = []
        self.numbers: list[Stepper] = []
        self._column = column(gap=5, on=self)
        for hint in hints:
            self._add(hint)

    @property
    def value(self) -> list[str]:
        return [text for field in self.fields if (text := field.value.strip())]

    def numbered(self) -> list[tuple[str, int]]:
        lines = zip(self.fields, self.numbers, strict=True)
        return [(text, number.value) for field, number in lines if (text := field.value.strip())]

    def _add(self, hint: str) -> None:
        name = f"{self._name} {len(self.fields) + 1}"
        field = TextField(hint=hint, suggestions=self._suggestions)
        field.setAccessibleName(name)
        field.changed.connect(self._typed)
        self.fields.append(field)
        line = row((field, 1))
        if self._beside:
            self.numbers.append(self._beside(name))
            self.numbers[-1].changed.connect(self.changed)
            add(line, self.numbers[-1])
        add(self._column, line)

    def _typed(self) -> None:
        if self.fields[-1].value.strip():
            self._add("Another, if any…")
        self.changed.emit()
