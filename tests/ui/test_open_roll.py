"""A die that was shown is never dropped in silence."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from scarbook.rules.nerve.character import Rating
from scarbook.rules.outcome import Outcome
from tests.dialogs import asked
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person


def owe_a_scar_die(player):
    player.add(person(name="Bran"))
    owner = player.add(person(name="Tam"))
    player.keys("Ctrl+H")
    player.choose("Blow", "Deadly")
    player.dice("2 6")
    return owner


def owe_a_save_at_no_hd(player):
    player.add(made(name="Bran"))
    owner = player.add(made(name="Tam"))
    player.keys("Ctrl+D")
    player.click("Breath")
    player.fill("Damage", "9")
    player.dice(2)
    return owner


def answer(player, words):
    player.click(words)
    if player.window.isVisible():
        player.activate()


def titles(player, owner):
    return [e.record.title for e in player.roster.journal(owner) if not e.record.undone]


def from_outside(player, **changes):
    loaded = player.roster.load(player.session.selection.current)
    after = replace(loaded.character, **changes)
    player.roster.commit(Outcome(after, "Elsewhere"), {after.id: loaded.revision})
    player.wait()


# Each way out, and what shows that the player then got what they asked for.
WAYS_OUT = {
    "Esc": (lambda p: p.keys("Esc"), lambda p: p.window.panel is None),
    "a friend": (lambda p: p.select("Bran"), lambda p: p.character.name == "Bran"),
    "the next": (lambda p: p.keys("Alt+Up"), lambda p: p.character.name == "Bran"),
    "a panel": (lambda p: p.keys("Ctrl+R"), lambda p: p.window.panel.title == "Free roll"),
    "a new one": (lambda p: p.keys("Ctrl+N"), lambda p: p.session.selection.creating),
    "undo": (lambda p: p.keys("Ctrl+Z"), lambda p: not p.result.startswith("Undone")),
    "quit": (lambda p: p.keys("Ctrl+Q"), lambda p: not p.window.isVisible()),
}


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("begin", [owe_a_scar_die, owe_a_save_at_no_hd])
@pytest.mark.parametrize("rolls", [True, False])
def test_leaving_asks_and_then_goes_on(player, begin, way, rolls):
    owner = begin(player)
    before = player.character
    leave, has_left = WAYS_OUT[way]
    leave(player)
    assert "is not finished" in asked(player)
    answer(player, "Roll the rest" if rolls else "Discard the roll")
    newest, _ = player.roster.journal(owner)
    assert not newest.record.undone
    assert newest.record.title.startswith("Discarded roll") != rolls
    assert any(2 in line for line in newest.record.lines if isinstance(line, tuple))
    assert (player.roster.load(owner).character != before) == rolls
    assert has_left(player)


def test_going_back_keeps_the_dice_and_the_roster_mark(player):
    owner = owe_a_scar_die(player)
    player.select("Bran")
    answer(player, "Back to the roll")
    assert player.window.sidebar.list.currentIndex().data().startswith("Tam")
    player.type("4\n")
    assert titles(player, owner) == ["Hit for 6, edged, and scarred", "Created"]


def test_a_shortcut_that_acts_at_once_waits_for_the_roll(player):
    owner = owe_a_scar_die(player)
    player.keys("Ctrl+3")
    answer(player, "Roll the rest")
    assert titles(player, owner)[:2] == ["Night in a safe place", "Hit for 6, edged, and scarred"]


def test_a_choice_is_never_made_for_the_player(player):
    player.add(made(has=["Sword"], perk=["sword"]))
    player.keys("Ctrl+T")
    player.dice(" ".join("1" * player.window.host.tray.request.count))
    player.keys("Esc")
    assert "It waits for your answer. Use the sword reroll?" in asked(player)
    assert "Roll the rest" not in asked(player)
    player.keys("Return")
    player.activate()
    player.click("No reroll")
    assert len(player.journal()) == 2


def test_a_choice_can_be_made_on_the_way_out(player):
    player.add(made(has=["Sword"], perk=["sword"]))
    player.keys("Ctrl+T")
    player.dice(" ".join("1" * player.window.host.tray.request.count))
    player.keys("Esc")
    answer(player, "No reroll")
    assert (len(player.journal()), player.window.host.panel) == (2, None)


def test_with_no_die_shown_nothing_is_asked_or_noted(player):
    player.add(person())
    player.keys("Ctrl+H", "Esc")
    assert (QApplication.activeModalWidget(), player.journal()) == (None, ["Created"])


def test_zooming_leaves_the_roll_alone(player):
    owe_a_scar_die(player)
    player.keys("Ctrl+-", "Ctrl+0", "Ctrl+Tab")
    assert QApplication.activeModalWidget() is None
    assert player.window.host.tray.request.purpose == "Scar die"


@pytest.mark.parametrize("asking", [False, True])
def test_being_terminated_notes_the_dice(player, asking):
    owe_a_scar_die(player)
    if asking:
        player.keys("Esc")
    player.reopen()
    assert player.journal()[0].startswith("Discarded roll: Take a hit")
    assert "[2][6]" in player.journal()[0]


def test_a_change_that_does_not_bear_on_the_roll_keeps_both(player):
    owe_a_scar_die(player)
    from_outside(player, coins=77)
    player.dice(4)
    assert (player.character.coins, len(player.character.scars)) == (77, 1)


def test_a_change_that_bears_on_the_roll_notes_the_dice(player):
    owe_a_scar_die(player)
    from_outside(player, nerve=8, fortitude=Rating(9, 6))
    assert player.result == "Discarded roll: Take a hit"
    assert "[2][6]\nThe sheet changed in the middle of it." in player.journal()[0]


def write_half_a_trait(player):
    player.add(person(name="Bran"))
    player.add(person(name="Tam"))
    player.click("Add a trait")
    player.type("Witchfire")


@pytest.mark.parametrize("way", [way for way in WAYS_OUT if way != "undo"])
def test_leaving_a_half_written_form_asks_first(player, way):
    leave, has_left = WAYS_OUT[way]
    write_half_a_trait(player)
    leave(player)
    answer(player, "Keep editing")
    assert (player.character.name, player.find("Name").text()) == ("Tam", "Witchfire")
    leave(player)
    answer(player, "Discard")
    assert has_left(player)


def test_an_untouched_or_finished_form_asks_nothing(player):
    write_half_a_trait(player)
    player.keys("Return")
    player.click("Add a trait")
    player.keys("Esc")
    assert (player.window.panel, QApplication.activeModalWidget()) == (None, None)
    assert [trait.name for trait in player.character.traits] == ["Witchfire"]


def test_being_terminated_asks_nothing_about_a_form(player):
    write_half_a_trait(player)
    player.window.close_unasked()
    assert not player.window.isVisible()
