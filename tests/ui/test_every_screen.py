"""What must hold on every page, tab and panel of both games."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QWidget,
    QWidgetItem,
)
from shiboken6 import getAllValidWrappers

from scarbook.rules.games import GAMES
from scarbook.ui.help import actions
from scarbook.ui.session.action import Action
from scarbook.ui.shell.menus import play_items
from scarbook.ui.widgets.controls import Stepper
from scarbook.ui.widgets.faces import Face
from tests.clipping import in_reach
from tests.people import sample
from tests.screens import panels, screens

SMALL = (1280, 720)
CONTROLS = QAbstractButton | QAbstractItemView | QComboBox | QLineEdit | QPlainTextEdit | QTabBar


def controls(within):
    found = within.findChildren(QWidget)
    return [
        widget
        for widget in found
        if isinstance(widget, CONTROLS)
        and not isinstance(widget, QHeaderView)
        and widget.isVisible()
    ]


def has_other_keys(widget):
    """Esc, the arrow keys or a typed face do what these do."""
    if isinstance(widget, QAbstractButton) and widget.group():
        return not widget.isChecked()
    stepping = isinstance(widget.parentWidget(), Stepper) and isinstance(widget, QAbstractButton)
    closing = widget.accessibleName() in ("Esc closes", "Dismiss")
    return stepping or closing or isinstance(widget, Face)


def tab_round(player):
    reached = set()
    for _ in range(200):
        player.window.focusNextChild()
        if player.focus in reached:
            break
        reached.add(player.focus)
    return reached


@pytest.mark.parametrize("game", GAMES)
def test_every_control_has_a_name_and_is_reached_by_tab(player, game):
    seen = 0
    for screen in screens(player, game):
        reached = tab_round(player)
        for widget in controls(player.window.centralWidget()):
            name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            assert widget.accessibleName() and name, f"{screen}: a nameless {widget}"
            usable = widget in reached or not widget.isEnabled() or has_other_keys(widget)
            assert usable, f"{screen}: Tab misses {name}"
        labels = player.window.centralWidget().findChildren(QLabel)
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels), screen
        seen += 1
    assert seen > 20


@pytest.mark.parametrize("game", GAMES)
def test_no_wrapper_outlives_its_layout_item(player, game):
    """One that did would crash the program later, at random."""
    player.add(sample(game))
    counts = []
    for _ in range(3):
        player.keys("Ctrl+N")
        tab_round(player)
        player.click("Cancel")
        for _ in panels(player, play_items(player.session), ""):
            player.keys("Tab")
        player.wait()
        counts.append(sum(isinstance(each, QWidgetItem) for each in getAllValidWrappers()))
    assert counts[2] <= counts[1]


# The last two are a 1280 × 720 screen that the system scales by 150% and by 200%.
@pytest.mark.parametrize(
    ("zoom", "size"),
    [(75, SMALL), (150, SMALL), (200, SMALL), (100, (853, 450)), (100, (640, 330))],
)
@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_clipped_in_a_small_window(player, game, zoom, size):
    player.window.resize(*size)
    player.window.set_theme("light", zoom)
    for screen in screens(player, game):
        assert player.window.size().toTuple() == size, screen
        clipped = [
            w.accessibleName() for w in controls(player.window.centralWidget()) if not in_reach(w)
        ]
        assert not clipped, screen
        if zoom <= 100 and size == SMALL:
            scrollers = player.window.findChildren(QScrollArea)
            assert not any(each.horizontalScrollBar().isVisible() for each in scrollers), screen


@pytest.mark.parametrize("game", GAMES)
def test_no_two_actions_share_a_shortcut_and_all_are_listed(player, game):
    player.add(sample(game))
    for selection in (player.session.selection.current, player.session.selection.party.id):
        player.session.selection.select(selection)
        actions = [action for _, listed in player.window.menus.listed() for action in listed]
        keys = [key.toString() for action in actions for key in action.sequences()]
        assert len(set(keys)) == len(keys) > 25
    player.menu("Help", "Keyboard shortcuts")
    assert len(player.rows("Shortcuts")) > sum(bool(action.shortcut) for action in actions)


@pytest.mark.parametrize("field", ["Search the roster", "Notes"])
def test_no_shortcut_is_swallowed_by_an_idle_field(player, monkeypatch, qapp, field):
    player.add(sample())
    player.keys("Ctrl+Tab")
    qapp.clipboard().clear()
    ran = []
    monkeypatch.setattr(Action, "run", lambda action, session: ran.append(action))
    actions = [action for _, listed in player.window.menus.listed() for action in listed]
    actions = [action for action in actions if action.shortcut and action.when(player.session)]
    player.find(field, QLineEdit | QPlainTextEdit).setFocus()
    player.keys(*(action.sequences()[0].toString() for action in actions))
    assert [action.name for action in ran] == [action.name for action in actions]


def test_f1_opens_the_rule_of_the_action_at_hand(player, monkeypatch):
    opened = []
    monkeypatch.setattr(actions, "show_help", lambda _, *where: opened.append(where))
    player.add(sample())
    player.keys("F1")
    player.tab_to("Rest")
    player.keys("F1")
    player.click("Check")
    player.keys("F1")
    assert opened == [(), ("nerve", "Rest"), ("nerve", "Checks")]


def test_results_and_refusals_are_announced(player, monkeypatch):
    player.add(sample(coins=0))
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    player.keys("Ctrl+R")
    player.dice(4)
    player.keys("Ctrl+Z")
    assert heard[1:] == ["Free roll: 4 on 1d6. Rolled [4].", "Undone: Free roll: 4 on 1d6"]


@pytest.mark.parametrize(
    "path",
    [
        ("File", "Share…"),
        ("File", "Blank sheet"),
        ("Help", "Rules and help"),
        ("Help", "Keyboard shortcuts"),
        ("Help", "About"),
    ],
    ids=lambda path: path[1],
)
def test_a_dialog_names_its_controls_and_reaches_them_by_tab(player, qapp, path):
    player.add(sample())
    player.menu(*path)
    (dialog,) = (w for w in qapp.topLevelWidgets() if w.isVisible() and w is not player.window)
    reached = set()
    for _ in range(60):
        dialog.focusNextChild()
        reached.add(dialog.focusWidget())
    for widget in controls(dialog):
        assert widget.accessibleName(), widget
        assert widget in reached or has_other_keys(widget), widget.accessibleName()
    dialog.close()
