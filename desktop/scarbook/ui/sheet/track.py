"""The card of nerve or Hit Dice, and the row of cards that it ends."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLayout, QSizePolicy, QWidget

from scarbook.ui.widgets.figures import Pips
from scarbook.ui.widgets.layout import GAP, boxed, column, row
from scarbook.ui.widgets.text import Label, Prose, explain

_Direction = QBoxLayout.Direction


class TrackCard(QFrame):
    """In a tight page it is one line, under the other cards."""

    def __init__(self, name: str, correct: Callable[[], object], *aside: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(name)
        self.title, self.amount = Label(name, "heading"), Label(role="heading")
        self.pips = Pips(name, correct)
        self.outlook = Prose(role="outlook")
        self.outlook.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        # Its words change with every wound, and must not move what is beside or under it.
        self.outlook.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._last = boxed(row((self.outlook, 1), *aside))
        heading = boxed(row(self.title, None, self.amount, gap=5))
        self._box = column(heading, self.pips, self._last, gap=0, on=self)
        self._box.setContentsMargins(13, 9, 13, 3)

    def show_outlook(self, words: str, why: str) -> None:
        self.outlook.setText(words)
        explain(self.outlook, why)

    def set_tight(self, tight: bool) -> None:
        self._box.setDirection(_Direction.LeftToRight if tight else _Direction.TopToBottom)
        self._box.setSpacing(12 * tight)
        self._box.setContentsMargins(13, 3 if tight else 9, 13, 3)
        self._box.setStretchFactor(self.pips, 3 * tight)
        self._box.setStretchFactor(self._last, 5 * tight)


class TopCards(QWidget):
    def __init__(self, cards: QLayout, track: TrackCard) -> None:
        super().__init__()
        self._track, self._tight = track, False
        self._box = row((boxed(cards), 8), (track, 5), gap=GAP, on=self)

    def set_tight(self, tight: bool) -> None:
        if tight != self._tight:
            self._tight = tight
            self._box.setDirection(_Direction.TopToBottom if tight else _Direction.LeftToRight)
            self._box.setSpacing(8 if tight else GAP)
            self._box.setStretch(0, 0 if tight else 8)
            self._box.setStretch(1, 0 if tight else 5)
            self._track.set_tight(tight)
