"""A round of everything that a packaged build could be missing, in a scratch roster."""

import pkgutil
import random
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import TracebackType

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QFontDatabase, QImage, QImageReader
from PySide6.QtWidgets import QApplication

import scarbook
from scarbook.assets import asset
from scarbook.roster.roster import Roster
from scarbook.rules.character import Character
from scarbook.rules.dice import throw
from scarbook.rules.edits import set_portrait
from scarbook.rules.game import Game
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from scarbook.share.character_file import SUFFIX
from scarbook.share.contents import blank, packed
from scarbook.share.files import write_file
from scarbook.share.fonts import SANS, SERIF, load_fonts
from scarbook.share.formats import FORMATS, unused_path
from scarbook.share.headless import start_headless
from scarbook.share.pictures import encoded, portrait_from_file
from scarbook.share.print.paper import PAPERS
from scarbook.share.reading import characters_in
from scarbook.ui.help.pages import all_pages
from scarbook.ui.session.samples import open_sample
from scarbook.ui.sheet.page import CharacterPage
from scarbook.ui.shell.window import Window


def self_test() -> None:
    start_headless(QApplication)
    with TemporaryDirectory(prefix="scarbook-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        path = folder / "roster.sqlite"
        with _step("modules, fonts, icons and help"):
            _bundled()
        with _step("pictures"):
            portrait = _portrait(folder)
        for game in GAMES.values():
            with _step(f"{game.title}: create, play, reopen and undo"):
                character_id = _play(game, path, portrait)
            with _step(f"{game.title}: export and import"), closing(Roster.open(path)) as roster:
                _export(game, roster, character_id, folder)
        with _step("the window"), closing(Roster.open(path)) as roster:
            _window(roster, QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat))
    print(f"{scarbook.NAME} {scarbook.VERSION} passed its self-test.")


@contextmanager
def _step(name: str) -> Iterator[None]:
    raised: list[BaseException] = []

    def hear(_: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        raised.append(error)

    usual, sys.excepthook = sys.excepthook, hear  # An error in a Qt slot reaches only this.
    try:
        yield
    except Exception as error:
        raised.append(error)
    finally:
        sys.excepthook = usual
    if raised:
        raise Refusal(f"The self-test failed at {name}: {raised[0]!r}") from raised[0]
    print(f"ok  {name}")


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise Refusal(f"expected {what}")


def _bundled() -> None:
    import icepool  # noqa: F401
    import PySide6.QtPrintSupport  # noqa: F401

    for module in pkgutil.walk_packages(scarbook.__path__, "scarbook."):
        if not module.name.endswith("__main__"):
            import_module(module.name)
    load_fonts()
    for family in (SANS, SERIF):
        _expect(QFontDatabase.hasFamily(family), f"the font {family}")
    _expect(not QImageReader(str(asset("icons", "scarbook.svg"))).read().isNull(), "the icon")
    _expect(all(page.sections for page in all_pages()), "the help pages")


def _portrait(folder: Path) -> bytes:
    image = QImage(1000, 800, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.darkRed)
    for kind in ("png", "webp", "jpeg"):
        path = folder / f"picture.{kind}"
        write_file(path, encoded(image, kind.encode()))
        portrait = portrait_from_file(path)
    _expect(QImageReader.imageFormatsForMimeType(b"image/gif"), "a reader for GIF")
    return portrait


def _play(game: Game[Character], path: Path, portrait: bytes) -> str:
    below = random.Random(1).randrange
    with closing(Roster.open(path)) as roster:
        key = roster.add(throw(game.random_character, below))
        made = roster.load(key)
        pictured = set_portrait(made.character, sha256(portrait).hexdigest())
        roster.commit(pictured, {key: made.revision}, portrait=portrait)
        before = roster.load(key)
        hit = throw(partial(game.trial_blow, before.character), below)
        roster.commit(hit, {key: before.revision})
    with closing(Roster.open(path)) as roster:
        _expect(roster.load(key).character == hit.character != before.character, "the hit to last")
        roster.undo(key)
        _expect(roster.load(key).character == before.character, "undo to take the hit back")
    return key


def _export(game: Game[Character], roster: Roster, character_id: str, folder: Path) -> None:
    bundle = roster.bundle(character_id, journal=True)
    export = packed([bundle], private=True, journal=True)
    for chosen in FORMATS.values():
        path = unused_path(folder, export.title, chosen.suffix)
        write_file(path, chosen.render(export, PAPERS["a4"]))
        _expect(path.stat().st_size, f"something in the {chosen.suffix} file")
        if chosen.suffix in (".pdf", SUFFIX):
            _expect(characters_in(path) == (bundle,), f"the {chosen.suffix} file to read back")
    _expect(FORMATS["pdf"].render(blank(game), PAPERS["letter"]), "a blank sheet")


def _window(roster: Roster, settings: QSettings) -> None:
    """With the samples, paint every tab of each sheet, each party, and the New character screen."""
    window = Window(roster, settings)
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.show()
    try:
        for game_id in GAMES:
            open_sample(window.session, game_id)
        for listing in tuple(roster.characters().values()):
            window.session.selection.select(listing.id)
            _expect(listing.name in window.windowTitle(), f"{listing.name} in the title")
            page = window.page_stack.page
            assert isinstance(page, CharacterPage)
            for _ in range(page.tabs.bar.count()):
                window.turn_tab()
                window.grab()
            if party := roster.party_named(listing.game, listing.party):
                window.session.selection.select(party.id)
                window.grab()
        window.session.selection.create()
        window.grab()
    finally:
        window.close()
