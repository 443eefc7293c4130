"""Times a real window from inside, and prints JSON: `session.py ROSTER play|wear`."""

import json
import sys
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sqlalchemy import create_engine

from scarbook.roster.roster import Roster
from scarbook.ui.shell.menus import play_items
from scarbook.ui.shell.window import Window
from tests.benchmarks.rosters import SHOWN
from tests.benchmarks.screen import memory_of

ROUNDS = 200


def timed(act):
    """Milliseconds until the act is done, and all that it changed is laid out and painted."""
    start = time.perf_counter()
    act()
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return (time.perf_counter() - start) * 1000


def bare_committer(folder):
    connection = create_engine(f"sqlite:///{folder}/bare.db").connect()
    connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
    connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS bare (text)")

    def commit():
        connection.exec_driver_sql("INSERT INTO bare VALUES ('a')")
        connection.commit()

    return commit


def hit_and_undo(window):
    """Press the open panel's button, for a blow whose damage the app rolls, then undo it."""
    session = window.session
    next(a for a in play_items(session) if a and a.name.startswith("Take a hit")).run(session)
    timed(lambda: None)
    before = session.selection.listing.revision
    hit = timed(window.host.go)
    if window.panel and window.host.rolled.isVisible():  # A scar, which asks for its words.
        hit = timed(window.host.go)
    assert session.selection.listing.revision != before
    return hit, timed(session.history.undo)


def neighbours(window):
    """The shown character and those below, of both games."""
    ids = window.sidebar.model.character_ids()
    return ids[ids.index(SHOWN) :][:8]


def play(window, folder):
    commit, session = bare_committer(folder), window.session
    times = {name: [] for name in ("commit", "repaint", "hit", "undo", "switch", "search")}
    for _ in range(ROUNDS):
        hit, undo = hit_and_undo(window)
        session.close_panel()
        timed(lambda: None)
        for name, taken in (("hit", hit), ("undo", undo)):
            times[name].append(taken)
        times["commit"].append(timed(commit))
        times["repaint"].append(timed(window.repaint))
    others = cycle(neighbours(window))
    times["switch"] = [timed(lambda: session.selection.select(next(others))) for _ in range(ROUNDS)]
    search = window.sidebar.search
    keys = cycle([*"ald", *[Qt.Key.Key_Backspace] * 3, *"pany 00", *[Qt.Key.Key_Backspace] * 7])
    times["search"] = [timed(lambda: QTest.keyClick(search, next(keys))) for _ in range(ROUNDS)]
    figures = {name: median(taken) for name, taken in times.items()}
    return figures | {name: quantiles(times[name], n=20)[-1] for name in ("hit", "undo")}


def wear(window, folder):
    """Each round is a hit, its undo, and two switches."""
    others, figures = cycle(neighbours(window)[1:]), {}
    for done in range(4, 5_001, 4):
        hit_and_undo(window)
        timed(lambda: window.session.selection.select(next(others)))
        timed(lambda: window.session.selection.select(SHOWN))
        if done in (500, 5_000):
            figures[f"after {done}"] = memory_of("self", "VmRSS")
    return figures


def main():
    path = Path(sys.argv[1])
    app = QApplication([])
    settings = QSettings(str(path.with_suffix(".ini")), QSettings.Format.IniFormat)
    settings.setValue("character", SHOWN)
    window = Window(Roster.open(path), settings)
    window.session.chance.seed(1)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    QTest.qWait(200)
    print(json.dumps({"play": play, "wear": wear}[sys.argv[2]](window, path.parent)))
    window.close()
    app.quit()


if __name__ == "__main__":
    main()
