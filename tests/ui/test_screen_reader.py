"""What a screen reader is given. `packaging/prove.py desktop` hears Orca itself."""

import pytest
from PySide6.QtGui import QAccessible

from tests.people import sample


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
