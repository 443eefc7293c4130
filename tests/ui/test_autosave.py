"""Typing on the sheet is never lost, and one spell of it is one undo step."""

import pytest

from scarbook.rules import edits
from scarbook.rules.games import GAMES
from scarbook.ui.sheet import autosave
from tests.people import sample


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(autosave, "PAUSE_MS", 100)


@pytest.mark.parametrize("game", GAMES)
def test_coins_typed_before_closing_are_kept(player, game):
    player.add(sample(game, coins=7))
    player.fill("Coins", "1200")
    player.reopen()
    assert player.character.coins == 1200
    player.keys("Ctrl+Z")
    assert player.character.coins == 7


def test_each_pause_saves_and_a_change_counts_from_the_start(player, qtbot):
    player.add(sample(coins=100))
    player.fill("Coins", "+5")
    qtbot.waitUntil(lambda: player.character.coins == 105)
    player.type("0\n")
    assert player.journal()[:2] == ["Gained 50 coins\nCoins 100 → 150", "Created"]
    player.keys("Ctrl+Z")
    assert (player.character.coins, player.find("Coins", autosave.AutosaveLine).text()) == (
        100,
        "100",
    )


def test_a_refused_number_takes_back_its_saved_start(player, qtbot):
    player.add(sample(coins=100))
    player.fill("Coins", "16")
    qtbot.waitUntil(lambda: player.character.coins == 16)
    player.type(".000\n")
    assert "could be a decimal" in player.notice
    assert player.character.coins == 100


def test_typing_stays_with_its_character(player):
    bran = player.add(sample(name="Bran", notes=""))
    ash = player.add(sample(name="Ash", notes=""))
    player.keys("Ctrl+Tab")
    player.fill("Notes", "<b>5\u00a0gp</b>\n🎲")
    player.keys("Ctrl+PgDown")
    notes = [player.roster.load(each).character.notes for each in (ash, bran)]
    assert notes == ["<b>5\u00a0gp</b>\n🎲", ""]


def test_an_action_in_the_middle_of_typing_loses_neither(player):
    player.add(sample(coins=1, counters=()))
    player.click("Add a counter")
    player.type("Torches\n")
    player.fill("Coins", "50")
    player.step("Counters", "Torches", 1)
    assert (player.character.coins, player.character.counters[0].count) == (50, 2)


def test_a_note_past_the_limit_is_refused_but_not_lost(player, qapp):
    player.add(sample(notes="kept"))
    player.keys("Ctrl+Tab")
    long = "word\n" * 40_001
    player.find("Notes", autosave.AutosaveText).setPlainText(long)
    player.session.typing.save()
    assert "at most 200,000" in player.notice
    assert (player.character.notes, qapp.clipboard().text()) == ("kept", long)


def test_the_window_stays_to_say_why_typing_was_not_saved(player):
    player.add(sample(coins=7))
    player.fill("Coins", "lots")
    assert not player.window.close()
    assert "not an amount of money" in player.notice
    assert player.window.close()


def test_a_change_is_counted_once_whatever_comes_between(player, qtbot):
    player.add(sample("hit-dice", coins=86))
    player.fill("Coins", "+50")
    qtbot.waitUntil(lambda: player.character.coins == 136)
    player.click("Encumbered")
    player.keys("Return")
    player.fill("Coins", "+1")
    qtbot.waitUntil(lambda: player.character.coins == 137)
    held = player.roster.load(player.session.selection.current)
    renamed = edits.rename(held.character, "From outside", "")
    player.roster.commit(renamed, {held.character.id: held.revision})
    player.keys("Return")
    assert (player.character.coins, player.character.name) == (137, "From outside")


def test_typing_that_is_put_back_leaves_no_step(player, qtbot):
    player.add(sample(coins=202))
    player.fill("Coins", "9")
    qtbot.waitUntil(lambda: player.character.coins == 9)
    player.fill("Coins", "202\n")
    assert (player.character.coins, player.session.history.step_words()) == (202, "")


def test_esc_takes_back_what_was_typed(player, qtbot):
    player.add(sample(coins=202))
    player.fill("Coins", "9")
    qtbot.waitUntil(lambda: player.character.coins == 9)
    player.keys("Esc")
    assert (player.character.coins, player.focus.text()) == (202, "202")


def test_a_refusal_is_still_read_after_moving_to_someone_else(player):
    player.add(sample(name="Bran"))
    player.add(sample(name="Ash"))
    player.fill("Coins", "12x")
    player.select("Bran")
    assert "“12x” is not an amount" in player.notice


def test_typing_that_never_pauses_is_saved_as_it_goes(player, qtbot, monkeypatch):
    assert autosave.LONGEST_UNSAVED_MS <= 2_000
    monkeypatch.setattr(autosave, "PAUSE_MS", 600_000)
    monkeypatch.setattr(autosave, "LONGEST_UNSAVED_MS", 200)
    player.add(sample(notes=""))
    player.keys("Ctrl+Tab")
    player.fill("Notes", "a")

    def saved():
        player.type("a")
        return player.character.notes.startswith("aa")

    qtbot.waitUntil(saved)
