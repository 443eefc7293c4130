"""A character's round picture in an export: their portrait, or their initial on a colour."""

from msgspec import Struct
from PySide6.QtCore import QTextBoundaryFinder

_FALLEN = "#6b6257"


class Avatar(Struct, frozen=True):
    name: str
    colour: str
    portrait: bytes | None = None
    dead: bool = False

    @property
    def initial(self) -> str:
        return initial(self.name)

    @property
    def ground(self) -> str:
        """The dead are grey."""
        return _FALLEN if self.dead else self.colour


def initial(name: str) -> str:
    """The first letter, whole even when it is several code points."""
    units = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, name).toNextBoundary()
    return name.encode("utf-16-le")[: 2 * units].decode("utf-16-le").upper()
