"""Words and colours that a new player could take the wrong way."""

import pytest

from scarbook.rules.games import GAMES
from scarbook.rules.nerve.character import Rating
from scarbook.rules.nerve.glance import glance
from scarbook.rules.outcome import Outcome
from scarbook.ui.shell.menus import play_items
from scarbook.ui.widgets.faces import Face
from tests.clipping import faults
from tests.people import sample


def marked_faces(player):
    faces = player.window.host.findChildren(Face)
    return {face.face: face.tone for face in faces if face.isVisible() and face.tone != "plain"}


def test_a_foes_die_shows_what_hurts_and_your_own_what_wins(player):
    player.add(sample("hit-dice"))
    player.click("Take a hit")
    assert marked_faces(player) == {5: "harm", 6: "harm"}
    player.dice(5)  # The shield's die is the player's.
    assert marked_faces(player) == {5: "good", 6: "good"}
    player.dice(5)
    player.add(sample("nerve"))
    player.click("Defend")
    assert marked_faces(player) == {7: "harm", 8: "harm"}


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Short break", "Undo “Short break”"),
        ("Bran felled Wolf 2", "Undo “Bran felled Wolf 2”"),
        ("A very long title, that goes on and on and on", "Undo “A very long title, th"),
    ],
)
def test_undo_quotes_any_title(player, title, words):
    player.add(sample())
    player.session.commands.commit(Outcome(player.character, title))
    assert player.find(words).text().endswith("”")


def test_coins_say_which_way_they_went(player):
    player.add(sample(coins=40))
    player.fill("Coins", "-15\n")
    player.fill("Coins", "26\n")
    assert [entry.split("\n")[0] for entry in player.journal()[:2]] == [
        *("Gained 1 coin", "Spent 15 coins")
    ]


def test_an_injured_rating_is_told_in_words():
    hurt = sample().rated("fortitude", Rating(7, 5, 3))
    facts = {fact.label: fact.value for fact in GAMES["nerve"].facts(hurt)}
    assert (facts["Fortitude"], facts["Reflex"]) == ("4 of 7, passive 5", "5, passive 2")
    assert "of 7" in str(glance(hurt))


@pytest.mark.parametrize("of_party", [False, True])
def test_an_action_of_both_games_has_one_key(player, of_party):
    keys = []
    for game in GAMES:
        player.add(sample(game))
        if of_party:
            player.session.selection.select(player.session.selection.party.id)
        actions = filter(None, play_items(player.session))
        keys.append({each.name.removesuffix("…"): each.key_words() for each in actions})
    nerve, hit_dice = keys
    shared = nerve.keys() & hit_dice.keys()
    assert ("Rest the party" if of_party else "Initiative") in shared
    assert {name: nerve[name] for name in shared} == {name: hit_dice[name] for name in shared}


@pytest.mark.parametrize("game", GAMES)
def test_the_paper_form_fits_half_a_screen(player, game):
    player.window.resize(683, 768)
    player.keys("Ctrl+N")
    player.click(GAMES[game].title)
    player.click("From a paper sheet")
    if game == "hit-dice":
        player.click("Elf")
        player.click("Blessed")
    player.fill("Level", "10")
    assert not list(faults(player.window))
