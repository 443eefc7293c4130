import pytest
from PySide6.QtGui import QAction, QImage

from scarbook.ui.session import keys
from tests.people import sample


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch, qapp):
    monkeypatch.setattr(keys, "MAC", True)
    yield
    qapp.clipboard().clear()


def test_the_editing_items_have_the_names_and_roles_that_macos_looks_for(player):
    player.add(sample())
    found = {
        item.text(): item.shortcut().toString()
        for item in player.window.findChildren(QAction)
        if item.menuRole() == QAction.MenuRole.TextHeuristicRole and not item.shortcut().isEmpty()
    }
    editing = {"Cut": "Ctrl+X", "Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select All": "Ctrl+A"}
    assert editing.items() <= found.items()


@pytest.mark.parametrize("game", ["nerve", "hit-dice"])
def test_no_key_is_in_the_menus_twice(player, game):
    player.add(sample(game))
    used = [k.toString() for item in player.window.findChildren(QAction) for k in item.shortcuts()]
    assert len(used) == len(set(used))
    assert {"Ctrl+M", "Meta+M", "Meta+H"} <= set(used) and "Ctrl+H" not in used


def test_they_edit_the_field_that_has_the_focus(player):
    player.add(sample())
    player.fill("Write in the journal", "ha")
    for name in ("Select All", "Cut", "Paste", "Paste"):
        player.menu("Edit", name)
    assert player.focus.text() == "haha"


def test_paste_takes_a_picture_as_the_portrait(player, qapp):
    player.add(sample())
    picture = QImage(40, 40, QImage.Format.Format_RGB32)
    picture.fill(0)
    qapp.clipboard().setImage(picture)
    player.keys("Ctrl+V")
    assert player.character.portrait


def test_the_window_is_minimised_and_closed(player):
    player.menu("Window", "Minimise")
    assert player.window.isMinimized()
    player.window.showNormal()
    player.activate()
    player.keys("Ctrl+W")
    assert not player.window.isVisible()
