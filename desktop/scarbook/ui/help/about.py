"""About: the version, where the roster is, and the licences."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl, qVersion
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QGridLayout, QWidget

from scarbook import NAME, VERSION
from scarbook.assets import asset
from scarbook.rules.games import GAMES
from scarbook.rules.text import listed
from scarbook.ui.help.viewer import show_help
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.layout import Card, Flow, Scroller, boxed, column, row
from scarbook.ui.widgets.text import Label, Prose

_FIGURES = "B/X figures are from the Old-School Essentials SRD, by Necrotic Gnome."
LICENCES = (
    (NAME, "MIT"),
    ("Qt, and Qt for Python (PySide6, Shiboken6)", "GNU LGPL 3.0"),
    ("The fonts Fira Sans and IBM Plex Serif", "SIL Open Font License 1.1"),
    ("Python, typing_extensions", "Python Software Foundation"),
    ("PyCryptodome", "BSD 2-Clause and public domain"),
    ("SQLite", "Public domain"),
    ("SQLAlchemy, icepool, pathvalidate, platformdirs, fontpkg", "MIT"),
    ("anyascii", "ISC"),
    ("msgspec, Jinja2, MarkupSafe, pypdf", "BSD 3-Clause"),
)


def show_about(parent: QWidget, roster_path: Path) -> None:
    AboutDialog(parent, roster_path).open()


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget, roster_path: Path) -> None:
        super().__init__(parent, f"About {NAME}")
        games = listed([game.title for game in GAMES.values()])
        credits = (
            Button(f"Credits for {game.title}", partial(self._credit, game.id), "link")
            for game in GAMES.values()
        )
        content = column(
            Label(NAME, "title"),
            Label(f"Version {VERSION}, on Qt {qVersion()}", "muted"),
            Prose(f"An unofficial character manager for {games}. It never uses the network."),
            Prose(_FIGURES, "muted"),
            Flow(*credits, gap=14),
            _roster_card(roster_path.absolute()),
            _licences_card(),
            None,
        )
        close = Button("Close", self.accept, "primary")
        self.lay_out(560, 510, (Scroller(boxed(content)), 1), row(None, close))
        close.setFocus()

    def _credit(self, game_id: str) -> None:
        self.accept()
        show_help(self.parentWidget() or self, game_id, "Credits")


def _roster_card(path: Path) -> Card:
    copy = Button("Copy the path", lambda: QGuiApplication.clipboard().setText(str(path)), "link")
    show = Button("Show the folder", lambda: _open(path.parent), "link")
    return Card("Your roster", Prose(str(path)), aside=(copy, show))


def _licences_card() -> Card:
    grid = QGridLayout()
    grid.setColumnStretch(0, 1)
    for number, (work, licence) in enumerate(LICENCES):
        grid.addWidget(Prose(work), number, 0)
        grid.addWidget(Label(licence, "muted"), number, 1)
    texts = asset("Licences.txt")  # Only an installer brings it.
    read = (Button("Read them in full", lambda: _open(texts), "link"),) if texts.exists() else ()
    return Card("Licences", grid, aside=read)


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(path))
