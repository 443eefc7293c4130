"""The one palette, in light and dark, and the zoom."""

import re
from functools import cache
from string import Template
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from scarbook.assets import asset
from scarbook.share.fonts import SANS, SERIF, load_fonts

ZOOMS = (75, 90, 100, 110, 125, 150, 175, 200)
CHOICES = {"system": "Follow the system", "light": "Light", "dark": "Dark"}


class Palette(Struct, frozen=True, kw_only=True):
    ground: str
    card: str
    chosen: str  # Behind what is selected or pressed.
    well: str  # Behind an empty meter or a losing face.
    line: str
    edge: str  # Around a control.
    foreground: str
    muted: str
    accent: str
    good: str
    accent_soft: str
    good_soft: str
    warn: str
    warn_soft: str
    accent_fill: str
    good_fill: str
    on_fill: str
    focus: str
    side: str
    side_field: str
    side_chosen: str
    side_foreground: str
    side_muted: str
    gold: str


LIGHT = Palette(
    ground="#f2ede3",
    card="#fffdf8",
    chosen="#eadfc8",
    well="#ece4d3",
    line="#ddd3c0",
    edge="#c3b59b",
    foreground="#221d19",
    muted="#665a4d",
    accent="#96301f",
    good="#2f6543",
    accent_soft="#f6ddd5",
    good_soft="#dfecdd",
    warn="#74490c",
    warn_soft="#f6e6c4",
    accent_fill="#96301f",
    good_fill="#356b49",
    on_fill="#ffffff",
    focus="#1f5fa8",
    side="#2b2521",
    side_field="#3d362f",
    side_chosen="#4a4037",
    side_foreground="#f7f2e8",
    side_muted="#c6baa7",
    gold="#dfa857",
)
DARK = Palette(
    ground="#1e1a17",
    card="#29241f",
    chosen="#463c30",
    well="#38312a",
    line="#40382f",
    edge="#62564a",
    foreground="#f1eadd",
    muted="#bcaf9c",
    accent="#f29b85",
    good="#8fcda3",
    accent_soft="#4a2620",
    good_soft="#233a2b",
    warn="#e9c07a",
    warn_soft="#43341a",
    accent_fill="#ad402b",
    good_fill="#3b7a52",
    on_fill="#ffffff",
    focus="#8dbdf5",
    side="#141210",
    side_field="#29241f",
    side_chosen="#38312a",
    side_foreground="#f1eadd",
    side_muted="#bcaf9c",
    gold="#dfa857",
)


class Look(QObject):
    """The application's current palette and zoom. Painted widgets read it as they paint."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.palette = LIGHT
        self.choice = "system"
        self.zoom = 100
        self._dressed: tuple[Palette, int] | None = None

    def apply(self, choice: str, zoom: int) -> None:
        app = cast(QApplication, QApplication.instance())
        hints = app.styleHints()
        if self._dressed is None:
            load_fonts()
            app.setStyle("Fusion")
            # The first style sheet brings back the desktop's fonts, so ours must come after one.
            app.setStyleSheet(" ")
            hints.colorSchemeChanged.connect(self._follow_system)
        self.zoom = zoom
        if choice != self.choice:
            self.choice = choice
            # The title bar and native dialogs follow this.
            schemes = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
            hints.setColorScheme(schemes.get(choice, Qt.ColorScheme.Unknown))
        system_is_dark = hints.colorScheme() == Qt.ColorScheme.Dark
        self.palette = DARK if choice == "dark" or (choice != "light" and system_is_dark) else LIGHT
        if self._dressed != (self.palette, zoom):
            self._dressed = (self.palette, zoom)
            app.setFont(font())
            app.setPalette(_qt_palette(self.palette))
            app.setStyleSheet(_style_sheet(self.palette))
            self.changed.emit()

    def _follow_system(self) -> None:
        self.apply(self.choice, self.zoom)


@cache
def look() -> Look:
    return Look()


def colours() -> Palette:
    return look().palette


def px(size: float) -> int:
    """A length of the drawing, at the current zoom."""
    return round(size * look().zoom / 100)


def font(size: int = 13, *, bold: bool = False, serif: bool = False) -> QFont:
    return _font(px(size), bold, serif)


@cache
def _font(pixels: int, bold: bool, serif: bool) -> QFont:
    made = QFont(SERIF if serif else SANS)
    made.setPixelSize(pixels)
    made.setWeight(QFont.Weight.DemiBold if bold or serif else QFont.Weight.Normal)
    return made


def _style_sheet(palette: Palette) -> str:
    text = asset("theme", "window.qss").read_text(encoding="utf-8")
    zoomed = re.sub(r"\b([3-9]|\d{2,})px", lambda size: f"{px(int(size[1]))}px", text)
    icons = asset("icons").as_posix()
    return Template(zoomed).substitute(asdict(palette), serif=SERIF, icons=icons)


def _qt_palette(palette: Palette) -> QPalette:
    made = QPalette(QColor(palette.card), QColor(palette.ground))
    role = QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.HighlightedText), palette.foreground),
        ((role.ToolTipText,), palette.foreground),
        ((role.Base, role.ToolTipBase), palette.card),
        ((role.AlternateBase,), palette.ground),
        ((role.Highlight,), palette.chosen),
        ((role.PlaceholderText,), palette.muted),
        ((role.Link, role.LinkVisited, role.Accent), palette.accent),
    ):
        for each in roles:
            made.setColor(each, QColor(colour))
    return made
