"""A die's faces, to show which win and to take the one that was really rolled."""

from math import ceil

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from scarbook.rules.dice import Roll
from scarbook.rules.outcome import Tone
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import Painted, fill, outline, write

_ACROSS = 10
_MEANINGS = {"good": "A winning face", "harm": "A face that goes against you"}


class Face(Painted):
    def __init__(self, face: int, faces: "Faces") -> None:
        super().__init__(f"I rolled {face}", lambda: faces.picked.emit(face))
        self.face = face
        self.tone: Tone = "plain"
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard types the face instead.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(17), px(23))

    def draw(self, painter: QPainter) -> None:
        fills = {"good": colours().good_fill, "harm": colours().accent_fill}
        marked = self.tone in fills
        fill(painter, self.rect(), fills.get(self.tone, colours().well), px(4))
        if self.underMouse():
            outline(painter, self.rect(), colours().foreground, px(4), 1)
        # Weight as well as colour marks a face that matters.
        painter.setFont(font(12, bold=marked))
        foreground = colours().on_fill if marked else colours().muted
        write(painter, self.rect(), str(self.face), foreground, Qt.AlignmentFlag.AlignHCenter)


class Faces(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._faces: list[Face] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(3)

    def show_roll(self, roll: Roll) -> None:
        while len(self._faces) < roll.sides:
            face = Face(len(self._faces) + 1, self)
            self._grid.addWidget(face, ceil(face.face / _ACROSS) - 1, (face.face - 1) % _ACROSS)
            self._faces.append(face)
        for face in self._faces:
            face.setVisible(face.face <= roll.sides)
            good = face.face in roll.wins
            if roll.theirs:
                face.tone = "plain" if good else "harm"
            else:
                face.tone = "good" if good else "plain"
            face.setAccessibleDescription(_MEANINGS.get(face.tone, ""))
        self.update()
