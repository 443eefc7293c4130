"""The two paper sizes, and which one a player's country uses."""

from msgspec import Struct
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

DOTS_PER_INCH = 96


class Paper(Struct, frozen=True):
    title: str
    size: QPageSize.PageSizeId
    width: float
    height: float


PAPERS = {
    "a4": Paper("A4", QPageSize.PageSizeId.A4, 793.7, 1122.5),
    "letter": Paper("Letter", QPageSize.PageSizeId.Letter, 816, 1056),
}

_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def local_paper() -> str:
    """A key of `PAPERS`."""
    country = QLocale.territoryToCode(QLocale().territory())
    return "letter" if country in _LETTER_COUNTRIES.split() else "a4"
