import pytest

from tests.people import sample


@pytest.fixture
def rolling(player):
    player.add(sample(party="The Lanterns"))
    player.keys("Ctrl+R")
    return player


def test_typed_dice_show_their_chances_and_take_real_ones(rolling):
    before = rolling.character
    rolling.type("4d6 drop lowest")
    assert "12 or more: 62%, exactly 12: 13%" in rolling.reads()
    rolling.tab_to("Chances")
    rolling.keys(*["Right"] * 9)
    assert "Exactly 7 in 432" in rolling.focus.accessibleDescription()
    rolling.dice("6 1 4 4")
    assert rolling.journal()[0] == "Free roll: 14 on 4d6kh3\nRolled [6][4][4] (dropped [1]) = 14."
    assert rolling.character == before


def test_percentile_dice_are_typed_and_00_is_a_hundred(rolling):
    rolling.type("d%")
    assert "I rolled" not in rolling.reads()
    rolling.dice("00")
    assert rolling.journal()[0] == "Free roll: 100 on 1d100\nRolled [100]."


@pytest.mark.parametrize(("typed", "why"), [("101d6", "at most 100 dice"), ("20", "has no dice")])
def test_a_refused_roll_says_why_and_writes_nothing(rolling, typed, why):
    rolling.type(f"{typed}\n")
    assert why in rolling.reads()
    assert rolling.journal() == ["Created"]


def test_a_roll_too_large_to_chart_is_still_rolled(rolling):
    rolling.type("100d1000kh50\n")
    assert "From 50 to 50,000" in rolling.reads()
    assert rolling.journal()[0].split("\n")[0].endswith(" on 100d1000kh50")


def test_a_party_rolls_into_its_own_journal(rolling):
    rolling.keys("Esc")
    rolling.select("The party The Lanterns")
    rolling.keys("Ctrl+R")
    rolling.type("3d6x10")
    rolling.fill("Label", "Purse")
    rolling.dice("123")
    assert rolling.journal()[0] == "Purse: 60 on 3d6×10\nRolled [1][2][3] × 10 = 60."
