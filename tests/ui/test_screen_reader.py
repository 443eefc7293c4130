"""What a screen reader is given. `packaging/prove.py desktop` hears Orca itself."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractItemView

from scarbook.ui.widgets import speech
from scarbook.ui.widgets.table import Table
from tests.people import sample
from tests.screens import every_tab


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    return said


def role(widget):
    return QAccessible.queryAccessibleInterface(widget).role()


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_an_action_is_a_button_whether_or_not_its_panel_is_open(player, game):
    player.add(sample(game))
    button = player.find("Take a hit")
    plain = button.grab().toImage()
    assert role(button) == QAccessible.Role.Button
    player.click("Take a hit")
    assert role(button) == QAccessible.Role.Button
    assert button.grab().toImage() != plain


def test_a_chip_is_a_radio_button(player):
    player.add(sample())
    player.keys("Ctrl+H")
    assert role(player.find("Blunt")) == QAccessible.Role.RadioButton


def test_a_tick_is_a_word_that_follows_the_box(player):
    player.add(sample())
    player.keys("Ctrl+Shift+P", "Ctrl+4")
    table = player.window.host.findChild(Table)
    table.setCurrentIndex(table.rows.index(0, 0))
    table.setFocus()
    for state in ("ticked", "not ticked"):
        spoken = table.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
        assert spoken == f"Aldith Crowe, {state}"
        player.keys("Space")


def test_a_move_in_the_catalogue_is_spoken_once(player, heard):
    player.add(sample())
    player.keys("Ctrl+M")
    player.type("s")
    heard.clear()
    player.keys("Down")
    assert heard == [", ".join(player.rows("Catalogue")[1])]


def test_the_dice_of_a_new_character_are_spoken(player, heard):
    player.keys("Ctrl+N")
    player.click("Roll the nine dice")
    (words,) = heard
    for name in ("Fortitude", "Reflex", "Willpower"):
        assert f"{name}: {player.find(f'{name} dice').text()}, " in words


def test_arriving_in_a_list_points_to_its_row(player, monkeypatch):
    player.add(sample())
    scars, pointed = player.find("Scars", QAbstractItemView), []
    scars.setFocus(Qt.FocusReason.TabFocusReason)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(scars, "currentChanged", lambda now, _: pointed.append(now.data()))
    speech.speak_row_on_arrival(None, scars)
    player.wait()
    assert pointed == [player.character.scars[-1].name]


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_no_row_reads_out_a_hint_for_the_mouse(player, game):
    def whys(rows):
        for row in rows:
            yield from (cell.why for cell in row.cells)
            yield from whys(row.children)

    read = set()
    player.add(sample(game))
    for _ in every_tab(player, ""):
        for table in player.window.findChildren(Table):
            read.update(whys(table.rows.rows))
    assert len(read) > 10
    assert [why for why in read if re.search(r"(?i)\b(click|drag)\b", why)] == []
