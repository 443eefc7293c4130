"""A die's faces, to show which win and to take the one that was really rolled."""

from math import ceil

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from scarbook.rules.dice import Roll
from scarbook.ui.theme import colours, font, px
from scarbook.ui.widgets.figures import Painted, fill, outline, write

_ACROSS = 10


class Face(Painted):
    def __init__(self, face: int, faces: "Faces") -> None:
        super().__init__(f"I rolled {face}", lambda: faces.picked.emit(face))
        self.face, self.wins = face, False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard types the face instead.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(17), px(23))

    def draw(self, painter: QPainter) -> None:
        fill(painter, self.rect(), colours().good_fill if self.wins else colours().well, px(4))
        if self.underMouse():
            outline(painter, self.rect(), colours().foreground, px(4), 1)
        # Weight as well as colour marks a winning face.
        painter.setFont(font(12, bold=self.wins))
        foreground = colours().on_fill if self.wins else colours().muted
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
            face.wins = face.face in roll.wins
            face.setAccessibleDescription("A winning face" if face.wins else "")
        self.update()
