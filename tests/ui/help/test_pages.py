import re
import tomllib
from pathlib import Path

import pytest

from scarbook.rules.games import GAMES
from scarbook.rules.names import Search
from scarbook.ui.games import pages_of
from scarbook.ui.help import pages
from scarbook.ui.help.about import LICENCES

ROOT = Path(__file__).parents[3]


def headings(page_id):
    return {heading for section in pages.page(page_id).sections for heading in section.headings}


@pytest.mark.parametrize("game_id", GAMES)
def test_every_ruling_is_listed_as_plain_text_under_its_heading(game_id):
    texts = [text for _, rulings in pages.rulings(game_id) for text in rulings]
    written = sum(s.markdown.count("**Ruling") for s in pages.page(game_id).sections)
    assert len(texts) == written > 20
    assert all(re.fullmatch(r"[A-Z][^*`|]+\.", text) for text in texts)


@pytest.mark.parametrize("game_id", GAMES)
def test_each_of_a_games_options_is_explained(game_id):
    explained = sum(s.markdown.count("**Option:**") for s in pages.page(game_id).sections)
    assert explained == len(GAMES[game_id].house_rules)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_credits_its_source_and_says_it_is_unofficial(game_id):
    assert pages.page(game_id).section("Credits").answers(Search("https unofficial"))


@pytest.mark.parametrize("game_id", GAMES)
def test_every_action_and_panel_names_a_topic_that_exists(game_id):
    game = pages_of(game_id)
    topics = {action.topic for action in (*game.actions, *game.party_actions)}
    for source in (ROOT / "desktop" / "scarbook" / "ui" / game_id.replace("-", "_")).glob("*.py"):
        topics.update(re.findall(r'topic(?: ?= ?|", )"([^"]+)"', source.read_text("utf-8")))
    assert topics - {""} <= headings(game_id)


def test_about_names_a_licence_for_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    named = " ".join(work for work, _ in LICENCES).lower()
    for dependency in project["dependencies"]:
        words = re.match(r"[\w-]+", dependency.lower())[0].removesuffix("-essentials").split("-")
        assert all(word in named for word in words), dependency
