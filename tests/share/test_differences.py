import random
from contextlib import suppress

import pytest
from msgspec.structs import astuple, replace

from scarbook.rules.dice import throw
from scarbook.rules.differences import changes_between, differences
from scarbook.rules.games import GAMES
from scarbook.rules.membership import new_party
from scarbook.rules.nerve.catalogue import CATALOGUE
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.outcome import Refusal
from scarbook.rules.stores import USUAL, add_store
from tests.rules.nerve.people import person
from tests.share.bundles import ACTIONS, pictured, sample, with_items


def told(ours, theirs):
    return [astuple(each) for each in differences(ours.character, theirs.character)]


def test_only_what_changed_is_listed():
    assert told(sample(), sample()) == []
    assert told(sample(), sample(nerve=0, name="Aldith Rook")) == [
        ("Name", "Aldith Crowe", "Aldith Rook"),
        ("Nerve", "1 of 8", "0 of 8"),
    ]
    assert told(sample(), pictured(sample())) == [("Portrait", "–", "a picture")]


def test_a_second_twin_shows_as_new():
    ours = with_items(sample("hit-dice"), ["Mirror"])
    twin = replace(ours.character.gear[-1], id=999)
    theirs = replace(ours, document=replace(ours.character, gear=(*ours.character.gear, twin)))
    assert told(ours, theirs) == [("Gear: Mirror", "–", "Carried")]


def test_long_notes_are_shown_where_they_part():
    start = "All quiet. " * 100
    ((what, ours, theirs),) = told(sample(notes=f"{start}Wolves."), sample(notes=f"{start}Bears."))
    assert what == "Notes"
    assert ours.startswith("…")
    assert ours.endswith("quiet. Wolves.")
    assert theirs.endswith("quiet. Bears.")


@pytest.mark.parametrize("game", GAMES)
def test_every_change_in_play_shows_as_a_difference(game):
    rng, before = random.Random(3), sample(game).character
    for _ in range(150):
        with suppress(Refusal):
            after = throw(ACTIONS[game](before, rng), rng.randrange).character
            found = differences(before, after)
            assert bool(found) == (after != before)
            assert all(each.ours != each.theirs for each in found)
            before = after


def test_a_stack_that_goes_is_not_mistaken_for_its_twin():
    packed = person("Travel pack", "Torches")
    both = add_item(packed, CATALOGUE["Torches"], Spot("belt")).character
    torches = [line for line in changes_between(both, packed) if "Torches" in line]
    assert torches == ["Gear: Torches (removed)"]


def test_a_journal_line_has_only_the_parts_that_change():
    before = person(coins=5, tagline="Hedge witch", day=2)
    assert changes_between(before, replace(before, coins=9, day=1)) == (
        "Summary: day 2 of the adventure → day 1 of the adventure",
        "Coins: 5 → 9",
    )


def test_what_no_sheet_shows_has_no_journal_line():
    before = person()
    assert changes_between(before, replace(before, retired_id=7, lost_since_break=1)) == ()


def test_an_empty_store_is_not_said_to_lose_its_emptiness():
    empty = add_store(new_party("nerve", "Crew"), USUAL["loot"]).document
    full = replace(empty, stores=(replace(empty.stores[0], coins=9),))
    assert changes_between(empty, full) == ("Loot: Coins (restored)",)
