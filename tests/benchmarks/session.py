"""Times a real window from inside: `session.py ROSTER SCENE...`.

It prints JSON, with a pair for each measure: its figure, and what that is held against.
"""

import json
import sys
import time
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sqlalchemy import create_engine

from scarbook.app.cli import load_pyside
from scarbook.roster.roster import Roster
from scarbook.roster.values import LIBRARY
from scarbook.ui.shell.menus import play_items
from scarbook.ui.shell.window import Window
from tests.benchmarks.rosters import SHOWN
from tests.benchmarks.screen import memory_of

ROUNDS = 40
OPENINGS = 7
STEPS_BACK = 400
BACKSPACE = Qt.Key.Key_Backspace


def timed(act):
    """Milliseconds until the act is done, and all that it changed is laid out and painted."""
    start = time.perf_counter()
    act()
    for _ in range(3):
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return (time.perf_counter() - start) * 1000


def against_repaint(window, act):
    return timed(act), timed(window.repaint)


def middle(pairs):
    """The pair whose ratio is the median."""
    ranked = sorted(pairs, key=lambda pair: pair[0] / pair[1])
    return ranked[len(ranked) // 2]


def near_worst(pairs):
    """The figures' 95th percentile, against the usual floor."""
    figures, floors = zip(*pairs, strict=True)
    return quantiles(figures, n=20, method="inclusive")[-1], median(floors)


def commit_and_repaint(window):
    """Gives what times the two."""
    folder = window.session.roster.path.parent
    connection = create_engine(f"sqlite:///{folder}/bare.db").connect()
    connection.exec_driver_sql("PRAGMA synchronous = EXTRA")
    connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS bare (text)")

    def commit():
        connection.exec_driver_sql("INSERT INTO bare VALUES ('a')")
        connection.commit()

    return lambda: timed(commit) + timed(window.repaint)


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
    return ids[ids.index(SHOWN) :][:12]


def typing(window, field, *words):
    """A pair for each keystroke, as each word is typed and rubbed out."""
    keys = [key for word in words for key in (*word, *[BACKSPACE] * len(word))]
    return [against_repaint(window, partial(QTest.keyClick, field, key)) for key in keys]


def opening(window, name, show, leave):
    """The first time loads the code and builds the widgets, so it is a measure of its own."""
    pairs = []
    for _ in range(1 + OPENINGS):
        taken = timed(show)
        pairs.append((taken, median(timed(window.repaint) for _ in range(3))))
        timed(leave)
    return {f"{name}-first": pairs[0], name: middle(pairs[1:])}


def hit(window):
    floor, hits, undos = commit_and_repaint(window), [], []
    for _ in range(1 + ROUNDS):
        taken = hit_and_undo(window)
        timed(window.session.close_panel)
        against = floor()
        hits.append((taken[0], against))
        undos.append((taken[1], against))
    return {"hit": near_worst(hits[1:]), "undo": near_worst(undos[1:])}


def switch(window):
    select, others = window.session.selection.select, islice(cycle(neighbours(window)), ROUNDS)
    return {"switch": middle([against_repaint(window, partial(select, key)) for key in others])}


def search(window):
    return {"search": middle(typing(window, window.sidebar.search, "ald", "pany 00", "the s"))}


def library(window):
    select = window.session.selection.select
    figures = opening(window, "library", partial(select, LIBRARY), partial(select, SHOWN))
    timed(partial(select, LIBRARY))
    QTest.qWait(500)  # As long as a hand takes to reach the keys.
    pairs = typing(window, window.page_stack.page.entries.search, "sword 1", "fire", "e")
    return figures | {"library-search": near_worst(pairs)}


def recap(window):
    from scarbook.ui.sharing.actions import open_recap
    from scarbook.ui.sharing.preview import PagesPreview

    def show():
        open_recap(window.session)
        dialog = QApplication.activeModalWidget()
        while not (dialog.windowHandle().isExposed() and dialog.findChild(PagesPreview).pages):
            QApplication.processEvents()

    return opening(window, "recap", show, lambda: QApplication.activeModalWidget().reject())


def story(window):
    turn_to = window.page_stack.tabs.turn_to
    return opening(window, "story", partial(turn_to, "Story"), partial(turn_to, "Sheet"))


def take_back(window):
    """From pressing the panel's button. The entry is one that added a coin."""
    from scarbook.ui.panels.journal import TakeBack

    session, floor, pairs = window.session, commit_and_repaint(window), []
    standing = [e for e in session.roster.journal(SHOWN, limit=2_000) if not e.record.undone]
    coins = (each for each in standing[STEPS_BACK:] if "coin" in each.record.title.lower())
    for entry in islice(coins, OPENINGS):
        timed(partial(session.open, TakeBack, entry.id, entry.record.title))
        before = session.character.coins
        taken = timed(window.host.go)
        assert session.character.coins == before - 1
        pairs.append((taken, floor()))
        timed(session.history.undo)
    return {"take-back": middle(pairs)}


def wear(window):
    """Each round is a hit, its undo, and two switches."""
    others, memory = cycle(neighbours(window)[1:]), {}
    for done in range(4, 5_001, 4):
        hit_and_undo(window)
        timed(lambda: window.session.selection.select(next(others)))
        timed(lambda: window.session.selection.select(SHOWN))
        memory[done] = memory_of("self", "VmRSS")
    return {"wear": (memory[5_000], memory[500])}


SCENES = {
    scene.__name__: scene for scene in (library, recap, story, take_back, hit, switch, search, wear)
}


def main():
    path, figures = Path(sys.argv[1]), {}
    load_pyside()
    app = QApplication([])
    settings = QSettings(str(path.with_suffix(".ini")), QSettings.Format.IniFormat)
    settings.setValue("character", SHOWN)
    window = Window(Roster.open(path), settings)
    window.session.chance.seed(1)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    for scene in sys.argv[2:]:
        window.session.selection.select(SHOWN)
        QTest.qWait(200)
        figures |= SCENES[scene](window)
    print(json.dumps(figures))
    window.close()
    app.quit()


if __name__ == "__main__":
    main()
