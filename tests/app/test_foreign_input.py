"""Keys as X11 and Windows deliver them under other layouts, and a half-typed syllable."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethod, QKeyEvent
from PySide6.QtTest import QTest

from scarbook.app.foreign_input import FIRST_CODE, ForeignInput, meant_key
from scarbook.ui.theme import look
from tests.people import sample

CTRL, SHIFT, ALT = (Qt.KeyboardModifier[f"{name}Modifier"] for name in ("Control", "Shift", "Alt"))


def key(legend, code, held=CTRL, kind=QEvent.Type.KeyPress):
    return QKeyEvent(kind, ord(legend), held, code + FIRST_CODE, 0, 0)


@pytest.fixture
def window(player, qapp):
    player.add(sample())
    watcher = ForeignInput(qapp)
    yield player.window.windowHandle()
    watcher.deleteLater()


def press(qapp, window, *which):
    asked = key(*which, kind=QEvent.Type.ShortcutOverride)
    asked.ignore()
    qapp.sendEvent(window, asked)
    assert asked.isAccepted()
    qapp.sendEvent(window, key(*which))


@pytest.mark.parametrize("row", ["&É\"'(-È_ÇÀ", "+ĚŠČŘŽÝÁÍÉ"], ids=["French", "Czech"])
def test_ctrl_and_the_top_row_are_the_digits(row):
    meant = [meant_key(key(legend, code)) for code, legend in enumerate(row, 2)]
    assert "".join(map(chr, meant)) == "1234567890"


@pytest.mark.parametrize(
    "pressed",
    [("4", 5), ("A", 16), ("Ö", 39), ("'", 16), ("$", 5, CTRL | SHIFT), ("{", 5, CTRL | ALT)],
    ids=["QWERTY", "AZERTY's A", "German", "Dvorak", "shifted", "AltGr"],
)
def test_other_keys_are_left_as_they_are(pressed):
    assert meant_key(key(*pressed)) is None


def test_azerty_rests_and_zooms(player, qapp, window):
    press(qapp, window, "'", 5)
    assert player.window.panel.title == "Rest"
    press(qapp, window, "-", 7)
    assert look().zoom == 100
    press(qapp, window, ")", 12)
    assert look().zoom == 90
    press(qapp, window, "À", 11)
    assert look().zoom == 100


def test_russian_keys_reach_the_menus_and_a_field(player, qapp, window):
    press(qapp, window, "Л", 37)
    assert player.window.panel.title == "Check"
    press(qapp, window, "А", 33, CTRL | SHIFT)
    assert player.focus.accessibleName() == "Search the journal"
    player.type("мост")
    press(qapp, window, "Ф", 30)
    assert player.focus.selectedText() == "мост"


def test_a_syllable_is_finished_before_a_click_lands(player, window, monkeypatch):
    player.keys("F2")
    player.type("서하")
    field = player.focus
    monkeypatch.setattr(QInputMethod, "commit", lambda _: field.insert("린"))
    button = player.window.host.tray.button
    place = button.mapTo(player.window, button.rect().center())
    QTest.mouseClick(window, Qt.MouseButton.LeftButton, pos=place)
    monkeypatch.undo()
    assert player.character.name == "서하린"
