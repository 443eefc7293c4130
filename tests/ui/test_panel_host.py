"""A panel that another opens has a plan of its own, before any field is touched."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.clipping import faults
from tests.rules.hit_dice.people import made
from tests.rules.nerve.people import person


def names(player):
    return [item.name for item in player.character.gear]


def test_enter_twice_adds_an_unlisted_nerve_item(player):
    player.add(person())
    player.menu("Play", "Add gear")
    player.type("Jade idol")
    player.keys("Return")
    assert player.window.host.tray.button.accessibleName() == "Add it"
    player.keys("Return")
    assert (names(player), player.window.panel) == (["Jade idol"], None)


@pytest.mark.parametrize(("someone", "typed"), [(person, "Sword"), (made, "Jade idol")])
def test_the_link_to_a_custom_item(player, someone, typed):
    player.add(someone())
    player.menu("Play", "Add gear")
    player.type(typed)
    player.click("Make a custom item")
    assert player.window.panel.title == "Custom item"
    if not player.focus.text():
        assert "Type a name first" in player.reads()
        player.type(typed)
    player.keys("Return")
    assert (names(player), player.window.panel) == ([typed], None)


def test_the_link_from_a_correction_to_an_adjustment(player):
    player.add(person())
    player.click("Nerve")
    player.click("Adjust", player.window.host)
    assert player.window.panel.title.startswith("Adjust")
    before = player.character
    player.keys("Return")
    assert (player.character, player.window.host.refusal.text()) == (before, "Type a reason first.")


def test_a_refused_panel_offers_no_button_that_looks_like_a_way_out(player):
    player.add(person())
    player.menu("Play", "Add gear")
    button = player.window.host.tray.button
    assert (button.accessibleName(), button.isEnabled()) == ("Not yet", False)


def enter(player, at, *, held=False):
    """Enter, pressed at this many milliseconds."""
    press = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.NoModifier, "\r", held)
    press.setTimestamp(at)
    QApplication.sendEvent(player.focus, press)
    player.wait()


@pytest.mark.parametrize("on", ["entered", "button"])
def test_a_doubled_or_held_enter_rolls_once(player, on):
    player.add(person())
    player.keys("Ctrl+K")
    getattr(player.window.host.tray, on).setFocus()
    enter(player, 5_000)
    enter(player, 5_150)
    enter(player, 6_000, held=True)
    assert len(player.journal()) == 2
    enter(player, 7_000)
    assert len(player.journal()) == 3


def test_a_quick_typist_loses_no_die(player):
    player.add(person())
    player.keys("Ctrl+K")
    for at, face in ((5_000, "1"), (5_200, "20")):
        player.fill("The dice you rolled", face)
        enter(player, at)
    assert [each.split("\n")[0] for each in player.journal()[:2]] == [
        "Fortitude check failed",
        "Fortitude check passed",
    ]


def ask_for_dice(player, rule):
    results = []
    player.add(person())
    player.session.commands.ask("Dice", rule, results.append)
    player.wait()
    return results


def test_a_doubled_enter_does_not_answer_the_question_that_follows_a_roll(player):
    results = ask_for_dice(player, lambda dice: (dice.one("Attack"), dice.choose("Hit?", "YN")))
    enter(player, 5_000)
    enter(player, 5_150)
    assert not results
    enter(player, 6_000)
    assert [answer for _, answer in results] == [0]


def test_a_doubled_enter_does_not_reach_what_is_behind_a_finished_panel(player):
    player.add(person("Knife"))
    player.click_row("Gear", "Knife")
    player.session.commands.ask("Dice", lambda dice: dice.one("A"), lambda _: None)
    player.wait()
    enter(player, 5_000)
    enter(player, 5_150)
    assert (player.window.panel, QApplication.activePopupWidget()) == (None, None)
    enter(player, 6_000)
    player.popup("Remove")
    assert names(player) == []


def test_after_a_real_die_the_app_rolls_only_the_one_that_it_is_asked_to(player):
    results = ask_for_dice(player, lambda dice: [dice.one(name) for name in "ABCD"])
    assert "Roll the rest" not in player.reads()
    player.dice(5)
    player.go()
    assert player.window.host.tray.request.purpose == "C"
    player.click("Roll the rest")
    assert [(faces[0], len(faces)) for faces in results] == [(5, 4)]


def test_many_choices_share_a_line_and_a_few_do_not(player):
    def rule(dice):
        return dice.choose(
            "AC?", [*(f"AC {n}" for n in range(3, 9)), "Let a d6 settle it"]
        ), dice.choose("Then?", "AB")

    results = ask_for_dice(player, rule)
    assert player.find("AC 3").y() == player.find("AC 4").y()
    assert not faults(player.window)
    player.keys("Tab", "Return")
    assert player.find("A").y() < player.find("B").y()
    player.click("B")
    assert results == [(1, 1)]
