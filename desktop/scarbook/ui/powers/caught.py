"""Ticking who is caught in a blast."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.ui.widgets.controls import Button, Options, Tick
from scarbook.ui.widgets.layout import Flow, column, discard


class Caught(QWidget):
    """A tick for each who may be caught in a breath or a spell."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._options: list[tuple[str, str]] = []
        self._ticks: dict[str, Tick] = {}
        everyone = Button("Tick all", lambda: self.tick(self._ticks), "link")
        no_one = Button("Tick none", lambda: self.tick(()), "link")
        self._column = column(Flow(everyone, no_one, gap=12), gap=1, on=self)

    def offer(self, options: Options[str], at_first: Collection[str]) -> None:
        if list(options) == self._options:
            return
        ticked = self.value if self._options else at_first
        for old in self._ticks.values():
            discard(old)
        self._options = list(options)
        self._ticks = {who: Tick(name, who in ticked) for who, name in options}
        for tick in self._ticks.values():
            tick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tick.clicked.connect(self.changed)
            self._column.addWidget(tick)

    def tick(self, these: Collection[str]) -> None:
        for who, tick in self._ticks.items():
            tick.value = who in these
        self.changed.emit()

    @property
    def value(self) -> list[str]:
        return [who for who, tick in self._ticks.items() if tick.value]
