"""A panel that another opens has a plan of its own, before any field is touched."""

import pytest

from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person


def names(player):
    return [item.name for item in player.character.gear]


def test_enter_twice_adds_an_unlisted_nerve_item(player):
    player.add(person())
    player.menu("Play", "Add gear")
    player.type("Jade idol")
    player.keys("Return")
    assert player.window.host.tray.button.accessibleName() == "Add it"
    player.keys("Return")
    assert (names(player), player.window.panel) == (["Jade idol"], None)


@pytest.mark.parametrize(("someone", "typed"), [(person, "Sword"), (made, "Jade idol")])
def test_the_link_to_a_custom_item(player, someone, typed):
    player.add(someone())
    player.menu("Play", "Add gear")
    player.type(typed)
    player.click("Make a custom item")
    assert player.window.panel.title == "Custom item"
    if not player.focus.text():
        assert "Type a name first" in player.reads()
        player.type(typed)
    player.keys("Return")
    assert (names(player), player.window.panel) == ([typed], None)


def test_the_link_from_a_correction_to_an_adjustment(player):
    player.add(person())
    player.click("Nerve")
    player.click("Adjust", player.window.host)
    assert player.window.panel.title.startswith("Adjust")
    before = player.character
    player.keys("Return")
    assert (player.character, player.window.host.refusal.text()) == (before, "Type a reason first.")


def test_a_refused_panel_offers_no_button_that_looks_like_a_way_out(player):
    player.add(person())
    player.menu("Play", "Add gear")
    button = player.window.host.tray.button
    assert (button.accessibleName(), button.isEnabled()) == ("Not yet", False)
