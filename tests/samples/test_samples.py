import json

import pytest
from jsonschema import Draft202012Validator

from scarbook.assets import asset
from scarbook.roster import stories
from scarbook.roster.chronicle import Chronicle
from scarbook.rules.games import GAMES
from scarbook.ui.backups.actions import empty_bin
from scarbook.ui.session.samples import open_sample
from tests.people import sample
from tests.samples.make import as_played
from tests.share.schema import schema_text

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def present(player):
    listings = (*player.roster.characters().values(), *player.roster.parties().values())
    return sorted(each.name for each in listings if not each.binned)


def test_the_file_is_what_play_makes(player, game):
    shipped = asset("samples", f"{game.id}.scarbook").read_bytes()
    assert shipped == as_played(player, game.id), "Run `python -m tests.samples.make`."
    Draft202012Validator(json.loads(schema_text())).validate(json.loads(shipped))


def test_it_shows_a_trait_a_hireling_and_a_past_night(player, game):
    player.click(f"Try the {game.title} sample")
    hero, chronicle = player.character, Chronicle.of(player.roster, player.character.id)
    assert hero.traits
    assert {each.employer for each in player.session.selection.members()} == {"", hero.id}
    night = chronicle.numbered()
    assert night.title and night.title in player.reads(player.find("Last time"))
    assert len(list(stories.recap(chronicle, night).sections())) == 6
    assert len(stories.life(chronicle, hero).points) == 3


def test_it_comes_once_and_goes_in_one_step(player, game):
    player.click(f"Try the {game.title} sample")
    first, journal = present(player), player.journal()
    open_sample(player.session, game.id)
    assert (len(first), present(player), player.journal()) == (3, first, journal)

    player.menu("Play", "Hire someone")
    player.menu("Edit", "Remove the sample")
    assert present(player) == []
    player.click(f"Try the {game.title} sample")
    assert present(player) == first

    player.menu("Edit", "Remove the sample")
    empty_bin(player.session)
    player.click("Empty the bin")
    assert not player.roster.listings()
    player.activate()
    player.click(f"Try the {game.title} sample")
    assert present(player) == first


def test_the_players_own_are_kept_apart_from_it(player, game):
    player.click(f"Try the {game.title} sample")
    hero = player.character
    player.keys("Ctrl+N")
    assert player.find("Party").text() == ""
    player.click("Cancel")

    player.add(sample(game.id, name="Mine", party=hero.party))
    player.select(hero.name)
    player.menu("Edit", "Remove the sample")
    assert (present(player), player.character.name) == (["Mine", hero.party], "Mine")
