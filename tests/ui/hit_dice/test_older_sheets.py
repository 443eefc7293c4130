"""A format 1 sheet that today's rules would not allow still opens, by every route."""

import json

import pytest

from scarbook.rules.document import to_data
from scarbook.rules.hit_dice.arms import raised_shield
from tests.roster.support import sql
from tests.rules.hit_dice.people import made
from tests.ui.sharing.steps import import_by_menu

SPEAR = {"type": "weapon", "size": "spear", "family": "other", "big": False, "two_hands": True}
OLDER = {
    "gear": [
        {"id": 1, "name": "Spear", "quantity": 3, "arms": SPEAR, "in_use": True},
        {"id": 2, "name": "Shield", "arms": {"type": "shield"}, "in_use": True},
        {"id": 3, "name": "Torch"},
        {"id": 4, "name": "Torches", "quantity": 2},
    ],
    "gains": [
        {"id": 1, "source": "background", "skill": "Stealth!"},
        {"id": 2, "source": "referee", "skill": "Herb lore"},
        {"id": 3, "source": "referee", "skill": "Herb-lore"},
        {"id": 4, "source": "referee", "skill": "Open Doors"},
        {"id": 5, "source": "referee", "skill": "Sword-expertise"},
    ],
}


def older(character_id):
    return to_data(made("Hobbit", name="Pip")) | OLDER | {"id": character_id}


def from_the_roster(player, tmp_path):
    character_id = player.add(made("Hobbit", name="Pip"))
    player.close()
    document = json.dumps(older(character_id))
    sql(tmp_path / "roster.db", f"UPDATE revision SET version = 1, data = '{document}'")
    player.open()


def by_undo(player, tmp_path):
    from_the_roster(player, tmp_path)
    player.click_row("Gear", "Spear")
    player.keys("Del")
    player.reopen()
    player.keys("Ctrl+Z")


def from_a_file(player, tmp_path):
    member = {"changed": "2026-05-03T20:15:30Z", "character": older("pip")}
    path = tmp_path / "Pip.scarbook"
    path.write_text(json.dumps({"version": 1, "characters": [member]}))
    import_by_menu(player, path)
    player.activate()


@pytest.mark.parametrize("route", [from_the_roster, by_undo, from_a_file])
def test_it_opens_whole_and_plays_by_todays_rules(player, route):
    route(player, player.folder)
    assert player.rows("Gear")[1] == ("Spear × 3", "no critical, reach")
    assert raised_shield(player.character)
    assert [row[:2] for row in player.rows("Skills")] == [
        *(("Stealth", "2"), ("Force Doors", "2"), ("Tracking", "1")),
        *(("Stealth!", "2"), ("Herb lore", "3"), ("Sword-expertise", "2")),
    ]
    player.keys("Ctrl+T")
    player.dice("6")
    assert player.journal()[0].startswith("Attack with Spear: hit for 1 damage")
    assert [item.quantity for item in player.character.gear] == [3, 1, 1, 2]
