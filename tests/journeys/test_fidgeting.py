"""A player who presses anything. Nothing may come of it but a change or a refusal.

For a longer run: `python -m tests.journeys.test_fidgeting SEED STEPS`.
"""

import random
import sys
import tempfile
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)

from scarbook.rules.games import GAMES
from tests.people import sample
from tests.player import Player

TEXTS = (
    "",
    "0",
    "1",
    "2",
    "6",
    "20",
    "-3",
    "+50",
    "6 6",
    "1 1",
    "7+2",
    "⅓",
    "99999",
    "<b>&Ż",
    "x" * 201,
)
KEYS = ("Return", "Return", "Tab", "Esc", "Ctrl+Z", "Ctrl+Y", "Down", "Space", "Del", "+", "-")
# These leave the window, or open a dialog of the system's.
ELSEWHERE = ("Choose a picture", "Share", "Portrait", "Empty the bin", "Return to this")


def fidget(player, chance):
    window = player.window
    if question := QApplication.activeModalWidget():  # About a roll that is still open.
        chance.choice(question.findChildren(QAbstractButton)).click()
        player.wait()
        if not QApplication.activeModalWidget():
            player.activate()
        return
    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        items = [a for a in menu.actions() if a.text() and not a.text().startswith(ELSEWHERE)]
        menu.hide()
        if items:
            chance.choice(items).trigger()
        if not QApplication.activePopupWidget():
            player.activate()
        return
    within = window.host if window.panel and chance.random() < 0.7 else window.centralWidget()
    shown = [w for w in within.findChildren(QWidget) if w.isVisible() and w.isEnabled()]
    kinds = (QAbstractButton, QAbstractButton, QAbstractItemView, QComboBox, QTabBar, "key", "menu")
    kind = chance.choice((*kinds, QLineEdit | QPlainTextEdit, "go", "go"))
    if kind == "key":
        player.keys(chance.choice(KEYS))
    elif kind == "go" and window.panel:
        window.host.go()
    elif kind in ("menu", "go"):
        menus = dict(window.menus.listed())
        action = chance.choice(menus[chance.choice(["Play"] * 5 + ["Edit"])] + menus["File"][:1])
        if action.when(player.session) and not action.name.startswith(ELSEWHERE):
            action.run(player.session)
    elif found := [w for w in shown if isinstance(w, kind)]:
        _use(player, chance.choice(found), chance)


def _use(player, widget, chance):
    if isinstance(widget, QAbstractButton):
        if not (widget.accessibleName().startswith(ELSEWHERE) or widget.property("role") == "menu"):
            widget.click()
    elif isinstance(widget, QComboBox):
        widget.setCurrentIndex(chance.randrange(max(widget.count(), 1)))
    elif isinstance(widget, QTabBar):
        widget.setCurrentIndex(chance.randrange(widget.count()))
    elif isinstance(widget, QAbstractItemView):
        place = QPoint(*(chance.randrange(max(n, 1)) for n in widget.viewport().size().toTuple()))
        widget.setFocus()
        press = chance.choice((QTest.mouseClick, QTest.mouseClick, QTest.mouseDClick))
        press(widget.viewport(), Qt.MouseButton.LeftButton, pos=place)
        player.keys(chance.choice(KEYS))
    else:
        widget.setFocus()
        widget.selectAll()
        player.type(chance.choice(TEXTS))


def play(player, seed, steps):
    for game in GAMES:
        for name in ("Ash", "Bran"):
            player.add(sample(game, name=name))
    chance = random.Random(seed)
    for _ in range(steps):
        fidget(player, chance)
        player.wait()
    while popup := QApplication.activePopupWidget():
        popup.close()
    player.session.selection.leave()
    before = {each: player.roster.load(each) for each in player.roster.characters()}
    player.reopen()
    assert {each: player.roster.load(each) for each in player.roster.characters()} == before
    return sum(len(player.roster.journal(each, limit=steps)) for each in player.roster.listings())


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_breaks_and_all_is_kept(player, seed):
    assert play(player, seed, 300) > 8  # It did more than make the four characters.


if __name__ == "__main__":
    app = QApplication(["fidgeting", "-platform", "offscreen"])
    with tempfile.TemporaryDirectory() as scratch:
        seated = Player(None, Path(scratch))
        print(play(seated, *map(int, sys.argv[1:])), "journal entries")
        seated.close()
