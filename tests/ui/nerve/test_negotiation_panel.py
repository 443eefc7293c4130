import pytest

from tests.rules.nerve.people import person


@pytest.fixture
def talking(player):
    """Tam talks to the ferryman, whose patience is 7."""
    player.add(person(name="Bran"))
    player.add(person(name="Tam"))
    player.keys("Ctrl+Shift+T")
    player.fill("Talking to", "the ferryman")
    player.dice("3 4")
    return player


def panel(player):
    return player.reads(player.window.host)


def test_patience_is_hidden_until_revealed_and_is_never_saved(talking):
    assert "The ferryman: neither distrustful nor impressed." in panel(talking)
    assert "7" not in panel(talking).replace("17%", "")
    talking.dice("3")
    talking.click("Reveal")
    assert "Patience 4 of 7" in panel(talking)
    assert talking.journal()[0] == "Proposal refused\nTo the ferryman.\nNo want or fear: 1 in 6."
    assert len(talking.journal()) == 2
    talking.reopen()
    talking.keys("Ctrl+Shift+T")
    assert "Talking to" in panel(talking)


def test_wants_and_fears_raise_the_chance_shown(talking):
    for tick, shown in (("Offers a real want", "1 to 3\n50%"), ("Plays on", "1 to 5\n83%")):
        talking.click(tick)
        assert f"They agree on {shown}" in panel(talking)
    talking.dice("5")
    assert talking.journal()[0].startswith("Proposal accepted")


def test_the_same_proposal_is_not_put_twice(talking):
    talking.dice("2")
    talking.keys("Return")
    assert "The proposal must change" in panel(talking)
    assert len(talking.journal()) == 2
    talking.click("The proposal has changed")
    talking.dice("1")
    assert talking.journal()[0].startswith("Proposal accepted")


def test_another_speaker_pays_for_their_own_lie_and_wears_out_the_same_patience(talking):
    talking.dice("2")
    talking.select("Bran")
    talking.click("Lie")
    talking.click("Hide a fact")
    assert talking.character.nerve == 4
    talking.click("Offers a real want")
    talking.dice("5")
    assert talking.journal()[0].startswith("Proposal refused, and the talk ends")
    assert "out of patience" in panel(talking)
    talking.click("Start another talk")
    assert "Talking to" in panel(talking)
    talking.select("Tam")
    assert talking.character.nerve == 6
