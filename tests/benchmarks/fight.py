"""Times one attack in a fight of 200 foes, and prints JSON: `fight.py FOLDER GAME`."""

import json
import sys
from functools import partial
from pathlib import Path
from statistics import median

from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from scarbook.roster.roster import Roster
from scarbook.rules.dice import Choice, throw
from scarbook.rules.fight_edits import add_foes
from scarbook.rules.fight_rules import Band
from scarbook.rules.games import GAMES
from scarbook.rules.limits import MOST_FOES
from scarbook.rules.outcome import Outcome
from scarbook.ui.fight.board import Board
from scarbook.ui.games import pages_of
from scarbook.ui.session.fight import FIGHT
from scarbook.ui.shell.window import Window
from tests.benchmarks.session import timed
from tests.people import sample

ATTACKS = 30
KINDS = 10


def set_up(window, game_id):
    """A party of four on its board, against ten kinds of foe, with an attack open."""
    session, rules = window.session, pages_of(game_id).fight().rules
    for name in ("Ash", "Bran", "Cora", "Dunn"):
        session.selection.select(session.roster.add(Outcome(sample(game_id, name=name), "Made")))
    session.selection.select(session.selection.party.id)
    shelf, party = GAMES[game_id].shelves["foe"], session.selection.home.party
    entries = session.library.entries(game_id, "foe")[:KINDS]
    bands = [Band(rules.from_library(shelf.copy_of(e)), MOST_FOES // KINDS) for e in entries]
    session.commands.commit(throw(lambda dice: add_foes(party, rules, bands, dice), None))
    session.tab_wanted.emit(FIGHT)
    board = window.findChild(Board)
    assert len(board.foes.rows.rows) == MOST_FOES
    for side in (board.friends, board.foes):
        side.picked.emit(side.rows.rows[0].value, True)
    QTest.qWait(200)


def attack(window):
    """The press that makes the attack. Where it stops at a question, the last press counts."""
    host, selection = window.host, window.session.selection
    before, taken = selection.party.revision, 0
    while selection.party.revision == before:
        assert host.tray.request, host.refusal.text()
        asks = isinstance(host.tray.request, Choice)
        taken = timed(partial(host.tray.chosen.emit, 0) if asks else host.go)
    return taken


def measure(window):
    attacks, repaints = [], []
    for _ in range(ATTACKS):
        attacks.append(attack(window))
        repaints.append(timed(window.repaint))
        timed(window.session.history.undo)
    return {"attack": median(attacks), "repaint": median(repaints)}


def main():
    folder, game_id = Path(sys.argv[1]), sys.argv[2]
    app = QApplication([])
    settings = QSettings(str(folder / "fight.ini"), QSettings.Format.IniFormat)
    window = Window(Roster.open(folder / "fight.db"), settings)
    window.session.chance.seed(1)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    set_up(window, game_id)
    print(json.dumps(measure(window)))
    window.close()
    app.quit()


if __name__ == "__main__":
    main()
