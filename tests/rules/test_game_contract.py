"""What the rest of the program relies on, of every game."""

import random

import pytest
from msgspec.structs import replace

from scarbook.assets import asset
from scarbook.rules import edits
from scarbook.rules.dice import throw
from scarbook.rules.document import character_from, storable, to_data
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.outcome import Refusal
from scarbook.share.character_file import read_parcel
from tests.stores import gift

SEEDS = range(12)


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def someone(game, seed=0):
    made = throw(game.random_character, random.Random(seed).randrange)
    return replace(made.character, id=f"id-{seed}")


def carried(game, *characters):
    return sum(thing.quantity for each in characters for thing in game.belongings(each))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_character_is_whole_and_survives_storage(game, seed):
    character = someone(game, seed)
    assert type(character) is game.character_type
    assert game_of(character) is game
    assert character_from(to_data(character)) == character
    assert someone(game, seed) == character
    summary = game.summary(character)
    assert summary.text
    assert 0 < summary.current == summary.maximum
    assert game.subtitle(character)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_trial_blow_always_tells(game, seed):
    character = someone(game, seed)
    hit = throw(lambda dice: game.trial_blow(character, dice), random.Random(seed).randrange)
    assert hit.title
    assert storable(hit.character) == hit.character != character
    assert all(condition.name and condition.why for condition in game.conditions(hit.character))


def test_facts_line_up_across_a_party(game):
    labels = {tuple(fact.label for fact in game.facts(someone(game, seed))) for seed in SEEDS}
    (only,) = labels
    assert len(set(only)) == len(only) > 0


def test_a_sheet_and_a_blank_one(game):
    character = edits.add_counter(someone(game), "Wishes", 3).character
    sheet, blank = game.sheet(character), game.blank_sheet()
    summary = game.summary(character)
    assert (sheet.track.filled, sheet.track.pips) == (summary.current, summary.maximum)
    rows = [row.name for table in (*sheet.left, *sheet.right) for row in table.rows]
    assert {"Coins", "Wishes", *(thing.name for thing in game.belongings(character))} <= set(rows)
    assert blank.track.filled == blank.track.pips > 0
    assert not any(figure.value for box in blank.boxes for figure in box.figures)
    assert blank.reminders == sheet.reminders != ()


def test_every_house_rule_switches_and_is_stored(game):
    assert game.house_rules
    for rule in game.house_rules:
        character = someone(game)
        for on in (True, False):
            character = storable(game.set_option(character, rule.key, on).character)
            assert game.option(character, rule.key) is on


@pytest.mark.parametrize("amount", [-99, -1, 1, 99])
def test_every_adjustment_leaves_a_character_that_can_be_stored_and_shown(game, amount):
    for target in game.adjustable:
        adjusted = storable(edits.adjust(someone(game), target, amount, "A curse").character)
        track = game.sheet(adjusted).track
        assert 0 <= track.filled <= track.pips
        assert storable(edits.remove_adjustment(adjusted, 1).character).adjustments == ()


@pytest.mark.parametrize("standing", ["retired", "dead", "active"])
def test_every_standing_can_be_stored_and_shown(game, standing):
    character = storable(edits.set_standing(someone(game), standing).character)
    assert character.standing == standing
    assert game.summary(character).text


def test_a_gift_moves_and_nothing_is_lost(game):
    giver, receiver = someone(game, 1), someone(game, 2)
    for thing in game.belongings(giver):
        gave, got = (end.character for end in gift(giver, receiver, thing.id, 1).outcomes)
        assert (storable(gave).id, storable(got).id) == (giver.id, receiver.id)
        assert carried(game, got) > carried(game, receiver)
        assert carried(game, gave, got) == carried(game, giver, receiver)
        with pytest.raises(Refusal):
            gift(giver, receiver, thing.id, thing.quantity + 1)
    assert game.belongings(giver)


def test_each_game_has_a_sample_and_a_help_page(game):
    sample = read_parcel(asset("samples", f"{game.id}.scarbook").read_bytes())
    assert game_of(sample.characters[0].character) is game
    assert game.title in asset("help", f"{game.id}.md").read_text(encoding="utf-8")
