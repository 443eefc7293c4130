"""Nothing moves under the pointer, and no banner covers a control."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect

from scarbook.roster.values import LIBRARY
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Outcome
from tests.people import sample
from tests.ui.test_every_screen import controls

SIZES = [(683, 768), (1280, 720), (1366, 768), (1920, 1080)]


def places(player):
    player.wait()
    pages = player.window.page_stack
    found = {w: w.mapTo(player.window, QPoint()) for w in controls(pages)}
    bar = pages.tabs.bar
    return found | {bar.tabText(n): bar.tabRect(n).topLeft() for n in range(bar.count())}


def moved(before, after):
    keys = [key for key in before if before[key] != after.get(key)]
    return [key if isinstance(key, str) else key.accessibleName() for key in keys]


@pytest.mark.parametrize("size", SIZES)
def test_an_injury_and_a_round_move_nothing(player, size):
    player.window.resize(*size)
    player.add(sample())
    before = places(player)
    player.keys("Ctrl+H")
    player.type("7")
    player.dice(1)
    assert player.character.injured and player.find("Fortitude dressed")
    assert not moved(before, places(player))
    player.keys("Ctrl+I")
    player.go()
    assert player.character.round and player.find("End the fight")
    assert not moved(before, places(player))


@pytest.mark.parametrize("size", SIZES)
def test_dropping_to_no_hit_dice_moves_nothing(player, size):
    player.window.resize(*size)
    player.add(sample("hit-dice"))
    before = places(player)
    player.session.commands.do(lambda each: Outcome(replace(each, hd=0), "Down"))
    assert player.find("Save now")
    assert not moved(before, places(player))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_a_lone_characters_fight_moves_no_tab(player, game, size):
    player.window.resize(*size)
    player.add(sample(game, party=""))
    before = places(player)
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", "The hooded one\n")
    player.window.page_stack.tabs.turn_to("Sheet")
    after = places(player)
    assert "Fight" in after.keys() - before.keys()
    assert not moved(before, after)


@pytest.mark.parametrize("size", SIZES[:3])
@pytest.mark.parametrize("game", GAMES)
def test_the_first_round_moves_nothing_on_the_board(player, game, size):
    player.window.resize(*size)
    player.add(sample(game))
    player.session.selection.select(player.session.selection.party.id)
    player.session.tab_wanted.emit("Fight")
    before = places(player)
    player.keys("Ctrl+Shift+A")
    player.fill("Foes to add", "2 bandits\n")
    player.click("Next round")
    player.go()
    assert "Round 1" in player.reads()
    player.session.close_panel()
    player.window.latest.dismiss()
    assert not moved(before, places(player))


@pytest.mark.parametrize("size", SIZES[:3])
def test_a_banner_covers_no_control(player, size):
    player.window.resize(*size)
    window = player.window
    for selection in (player.add(sample()), player.session.selection.party.id, LIBRARY):
        player.session.selection.select(selection)
        player.session.notices.say("Saved as a file. " * 12)
        player.wait()
        banner = window.banner
        room = QRect(banner.mapTo(window, QPoint()), banner.size())
        assert window.rect().contains(room) and player.notice
        for control in set(controls(window.frame)) - set(controls(banner)):
            seen = control.visibleRegion().translated(control.mapTo(window, QPoint()))
            assert not seen.intersects(room), control.accessibleName()
        assert not room.intersects(
            QRect(window.page_stack.mapTo(window, QPoint()), window.page_stack.size())
        )


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_a_sample_needs_no_scrolling(player, game, size):
    player.window.resize(*size)
    player.add(sample(game))
    player.wait()
    assert player.window.page_stack.verticalScrollBar().maximum() == 0


def test_a_traits_form_stays_put_as_it_grows_at_the_foot(player):
    player.window.resize(683, 768)
    player.add(sample())
    player.click("Add a trait")
    tick = player.find("Dice")
    before = tick.mapTo(player.window, QPoint())
    player.type("Witchfire")
    player.click("Dice")
    assert tick.mapTo(player.window, QPoint()) == before


@pytest.mark.parametrize(
    ("game", "keys", "name"),
    [
        ("nerve", "Ctrl+Shift+B", "Sell"),
        ("nerve", "Ctrl+T", "Missile"),
        ("nerve", "Ctrl+4", "Eat and drink"),
        ("hit-dice", "Ctrl+Shift+B", "Sell"),
        ("nerve", "Ctrl+Shift+X", "Armour"),
    ],
)
def test_a_choice_that_changes_a_form_stays_put_at_the_foot(player, game, keys, name):
    player.window.resize(683, 768)
    player.add(sample(game))
    player.keys(keys)
    choice = player.find(name, within=player.window.host)
    before = choice.mapTo(player.window, QPoint())
    player.click(name, player.window.host)
    assert choice.mapTo(player.window, QPoint()) == before


def test_a_refusal_does_not_hide_the_field_that_is_being_typed_in(player):
    player.window.resize(683, 745)
    player.add(sample())
    player.keys("Ctrl+1")
    player.click("Add a trait")
    player.type("Ember dart")
    for part in ("Cost", "Check", "Dice"):
        player.click(part, player.window.host)
    player.fill("Dice", "six")
    field = player.focus
    assert "is not a roll" in player.reads()
    assert field.visibleRegion().boundingRect().height() == field.height()
