"""Whole processes, as the desktop starts them."""

import subprocess
import sys
from contextlib import closing

from scarbook.assets import asset
from scarbook.roster.roster import Roster

# Runs the command line in a scratch home. Any use of a socket ends it. The first window is sent
# the file-open event of macOS, says when it is up, and quits once it shows three characters.
LAUNCH = """
import gc, os, pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from scarbook import cli, folders
from scarbook.ui.keeping import launch

home, opened, *words = sys.argv[1:]
folders.lock_folder = folders.log_folder = lambda: pathlib.Path(home)
folders.settings_file = lambda: pathlib.Path(home, "settings.ini")
sys.addaudithook(lambda event, _: event == "socket.__new__" and os._exit(9))

class Watched(launch.Application):
    def exec(self):
        (window,) = (each for each in self.topLevelWidgets() if each.isVisible())
        self.sendEvent(self, QFileOpenEvent(opened))
        cards = window.desk.roster.cards()
        timer = QTimer(interval=50)
        timer.timeout.connect(lambda: len(cards) == 3 and gc.isenabled() and window.close())
        timer.start()
        window.destroyed.connect(timer.stop)
        print(window.windowTitle(), "PySide6.QtNetwork" in sys.modules, flush=True)
        return super().exec()

launch.Application = Watched
sys.exit(cli.main(words))
"""


def test_one_window_takes_files_from_every_quarter(tmp_path):
    path, nerve = tmp_path / "roster.sqlite", asset("samples", "nerve.scarbook")

    def command(*words):
        return [
            sys.executable,
            "-c",
            LAUNCH,
            *map(str, (tmp_path, nerve, "--roster", path, *words)),
        ]

    hit_dice = asset("samples", "hit-dice.scarbook")
    with subprocess.Popen(command(), stdout=subprocess.PIPE) as first:
        try:
            assert first.stdout.readline().split() == [b"Scarbook", b"False"]
            second = subprocess.run(command(hit_dice), capture_output=True, timeout=60)
            assert (second.returncode, second.stdout, second.stderr) == (0, b"", b"")
            with closing(Roster.open(path)) as roster:
                while len(roster.cards()) < 2 and first.poll() is None:
                    roster.poll()
            subprocess.run(command("import", nerve), check=True, timeout=60)
            assert first.wait(60) == 0
        finally:
            first.kill()
    with closing(Roster.open(path)) as roster:
        games = sorted(card.game for card in roster.cards().values())
    assert games == ["hit-dice", "nerve", "nerve"]
    assert not (tmp_path / "scarbook.log").exists()
