"""Whole processes, as the desktop starts them."""

import signal
import subprocess
import sys
from contextlib import closing

import pytest

from scarbook.roster.backups import backups_of
from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Outcome
from tests.people import sample, sample_path
from tests.roster.support import dump, newcomer

# Runs the command line in a scratch home. Any use of a socket ends it. The first window is sent
# the file-open events of macOS, for its own script too, and quits once it shows three characters.
LAUNCH = """
import gc, os, pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from scarbook.app import cli
from scarbook import folders
from scarbook.app import launch

home, opened, *words = sys.argv[1:]
sys.argv = [str(pathlib.Path(home, "scarbook")), *words]
folders.lock_folder = folders.log_folder = lambda: pathlib.Path(home)
folders.settings_file = lambda: pathlib.Path(home, "settings.ini")
sys.addaudithook(lambda event, _: event == "socket.__new__" and os._exit(9))

class Watched(launch.Application):
    def exec(self):
        (window,) = (each for each in self.topLevelWidgets() if each.isVisible())
        assert __import__.__name__ != "__feature_import__"
        heard = []
        self.file_opened.connect(heard.extend)
        for file in (sys.argv[0], opened):
            self.sendEvent(self, QFileOpenEvent(file))
        assert heard == [pathlib.Path(opened)]
        listings = window.session.roster.characters()
        timer = QTimer(interval=50)
        timer.timeout.connect(lambda: len(listings) == 3 and gc.isenabled() and window.close())
        timer.start()
        window.destroyed.connect(timer.stop)
        print(window.windowTitle(), "PySide6.QtNetwork" in sys.modules, flush=True)
        return super().exec()

launch.Application = Watched
sys.exit(cli.main(words))
"""


def test_one_window_takes_files_from_every_quarter(tmp_path):
    path, nerve = tmp_path / "roster.sqlite", sample_path("nerve")

    def command(*words):
        return [
            sys.executable,
            "-c",
            LAUNCH,
            *map(str, (tmp_path, nerve, "--roster", path, *words)),
        ]

    hit_dice = sample_path("hit-dice")
    with subprocess.Popen(command(), stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline().split() == [b"Scarbook", b"False"]
            second = subprocess.run(command(hit_dice), capture_output=True, timeout=60)
            assert (second.returncode, second.stdout, second.stderr) == (0, b"", b"")
            with closing(Roster.open(path)) as roster:
                while len(roster.characters()) < 2 and first.poll() is None:
                    roster.poll()
            subprocess.run(command("import", nerve), check=True, timeout=60)
            assert first.wait(60) == 0
        finally:
            first.kill()
    with closing(Roster.open(path)) as roster:
        games = sorted(listing.game for listing in roster.characters().values())
    assert games == ["hit-dice", "nerve", "nerve"]
    assert not (tmp_path / "scarbook.log").exists()


# Types in the notes, says so, and waits to be ended.
TYPING = """
import pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QTabBar
from scarbook.app import cli
from scarbook import folders
from scarbook.ui.sheet import autosave
from scarbook.app import launch

home, *words = sys.argv[1:]
folders.lock_folder = folders.log_folder = lambda: pathlib.Path(home)
folders.settings_file = lambda: pathlib.Path(home, "settings.ini")
autosave.PAUSE_MS = autosave.LONGEST_UNSAVED_MS = 600_000

class Typist(launch.Application):
    def exec(self):
        (window,) = (each for each in self.topLevelWidgets() if each.isVisible())
        tabs = window.findChild(QTabBar)
        tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index("Notes"))
        fields = window.findChildren(QPlainTextEdit)
        next(each for each in fields if each.accessibleName() == "Notes").insertPlainText("Unsaved")
        QTimer.singleShot(0, lambda: print("typed", flush=True))
        return super().exec()

launch.Application = Typist
sys.exit(cli.main(words))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_being_terminated_is_a_normal_quit(tmp_path, ending):
    path = tmp_path / "roster.sqlite"
    with closing(Roster.open(path)) as roster:
        ash = roster.add(newcomer("Ash"))
    command = [sys.executable, "-c", TYPING, str(tmp_path), "--roster", str(path)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as window:
        try:
            assert window.stdout.readline() == b"typed\n"
            window.send_signal(getattr(signal, ending))
            assert window.wait(60) == 0
        finally:
            window.kill()
    with closing(Roster.open(path)) as roster:
        assert roster.load(ash).character.notes == "Unsaved"
    assert [dump(backup.path) for backup in backups_of(path)] == [dump(path)]


# Prints the modules that are loaded once the sheet, the menus and the lists are showing.
LOADED = """
import pathlib, sys
from scarbook.app import cli
from scarbook import folders
from scarbook.app import launch

home, *words = sys.argv[1:]
folders.lock_folder = folders.log_folder = lambda: pathlib.Path(home)
folders.settings_file = lambda: pathlib.Path(home, "settings.ini")

class Listed(launch.Application):
    def exec(self):
        (window,) = (each for each in self.topLevelWidgets() if each.isVisible())
        while not (window.menus.listed() and window.journal.rows.rows):
            self.processEvents()
        print(*sys.modules)
        return 0

launch.Application = Listed
sys.exit(cli.main(words))
"""


@pytest.mark.parametrize(("game", "other"), [("nerve", "hit_dice"), ("hit_dice", "nerve")])
def test_launch_loads_no_panel_no_other_game_and_no_export_library(tmp_path, game, other):
    path = tmp_path / "roster.sqlite"
    with closing(Roster.open(path)) as roster:
        roster.add(Outcome(sample(game.replace("_", "-")), "Created"))
        roster.add(Outcome(sample(other.replace("_", "-"), standing="retired"), "Created"))
    command = [sys.executable, "-c", LOADED, str(tmp_path), "--roster", str(path)]
    loaded = subprocess.check_output(command, text=True, timeout=60).split()
    assert f"scarbook.ui.{game}.pages" in loaded
    lazy = (
        "scarbook.ui.panels.base",  # Every panel imports it.
        "scarbook.ui.help",
        f"scarbook.ui.{other}",
        f"scarbook.rules.{other}",
        "scarbook.share.print",
        "scarbook.share.formats",
        *("pypdf", "jinja2", "icepool", "PySide6.QtPrintSupport"),
    )
    assert [name for name in lazy if name in loaded] == []
