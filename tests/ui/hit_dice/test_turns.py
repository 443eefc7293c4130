"""Dungeon turns and light, from a Hit Dice sheet."""

import pytest
from msgspec.structs import replace

from scarbook.rules.hit_dice.character import Item
from tests.rules.hit_dice.people import made


def party(player):
    return player.session.selection.home.party


def test_a_torch_is_lit_from_its_menu_and_burns_while_the_referee_rolls(player):
    player.add(replace(made(), gear=(Item(1, "Torches", 2),)))
    player.click_row("Gear", "Torches")
    player.keys("Return")
    player.popup("Light")
    player.go()
    player.keys("Ctrl+9", "Ctrl+9")
    player.click("The referee rolls for wanderers")
    player.keys("Return")
    assert player.result == "Turn 2"
    player.reopen()
    player.keys("Ctrl+9", "Ctrl+9")
    assert (player.result, party(player).lights[0].left) == ("Turn 4", 2)
    player.menu("Play", "Dungeon turns", "Several turns pass")
    player.click("The referee rolls for wanderers")
    player.dice(1)
    assert player.result == "Turns 5 to 6: something wanders by"


@pytest.mark.parametrize(
    ("band", "keys"),
    [
        ("", ["Ctrl+1"]),
        ("", ["Ctrl+3", "Return"]),
        ("Crew", ["Ctrl+1"]),
        ("Crew", ["Ctrl+Shift+G", "Ctrl+3", "Return"]),
    ],
)
def test_a_rest_ends_the_count_of_turns(player, band, keys):
    player.add(made(party=band))
    player.keys("Ctrl+9", *keys)
    assert ("rest" in player.result.lower(), party(player).turn) == (True, 0)
    player.keys("Ctrl+Z")
    assert party(player).turn == 1
