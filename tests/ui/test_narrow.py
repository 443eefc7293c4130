"""The window at half a laptop's screen, and at twice the size on a whole one."""

from itertools import chain

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from scarbook.rules.games import GAMES
from tests.clipping import faults
from tests.people import sample
from tests.screens import dialogs, screens


@pytest.fixture
def narrow(player):
    player.window.resize(683, 768)
    player.add(sample(name="Bran Tolliver"))
    player.add(sample())
    return player


def tab_titles(player):
    bar = player.window.page_stack.tabs.bar
    return [bar.tabText(number) for number in range(bar.count())]


@pytest.mark.parametrize(
    ("zoom", "size"),
    [(100, (683, 768)), (200, (1366, 768)), (100, (1280, 720)), (100, (1920, 1080))],
    ids=["half", "zoomed", "small", "large"],
)
@pytest.mark.parametrize("game", GAMES)
def test_no_text_is_clipped_and_nothing_scrolls_sideways(player, qapp, game, zoom, size):
    player.window.resize(*size)
    player.window.set_theme("light", zoom)
    found = {}
    for screen in chain(screens(player, game), dialogs(player, game)):
        player.wait()
        assert player.window.size().toTuple() == size, screen
        for window in qapp.topLevelWidgets():
            if window.isVisible():
                if window.width() > size[0] or window.height() > size[1]:
                    found.setdefault(f"{window.windowTitle()} is {window.size().toTuple()}", screen)
                for fault in faults(window):
                    found.setdefault(fault, screen)
    assert not found, "\n".join(f"{screen}: {fault}" for fault, screen in found.items())


def test_the_panel_and_the_result_are_along_the_foot(narrow):
    window = narrow.window
    narrow.keys("Ctrl+K")
    narrow.dice(1)
    foot = window.frame.margin.geometry()
    assert (window.sidebar.width(), foot.left(), foot.right()) == (56, 56, 682)
    assert foot.top() == window.page_stack.geometry().bottom() + 1
    narrow.keys("Esc")
    assert window.card.width() > 590
    narrow.keys("Esc")
    assert not window.frame.margin.isVisible()


def test_a_result_does_not_move_the_buttons_of_the_sheet(narrow):
    rest = narrow.find("Rest")
    before = rest.mapTo(narrow.window, QPoint())
    narrow.keys("Ctrl+3")
    assert narrow.result
    assert rest.mapTo(narrow.window, QPoint()) == before


def test_the_journal_is_a_tab_only_while_the_window_is_narrow(narrow):
    assert tab_titles(narrow)[:3] == ["Sheet", "Gear", "Journal"]
    assert not narrow.window.journal.isVisible()
    narrow.keys("Ctrl+J")
    narrow.type("We set out\n")
    assert "We set out" in narrow.rows("Journal")
    narrow.window.resize(1366, 768)
    assert "We set out" in narrow.rows("Journal")
    assert "Journal" not in tab_titles(narrow)
    assert narrow.rows("Skills")


def test_the_journal_goes_with_each_page(narrow):
    aldith = narrow.session.selection.current
    party = narrow.session.selection.party.id
    for selection in (party, narrow.add(sample("hit-dice")), aldith, party):
        narrow.keys("Ctrl+N")
        narrow.session.selection.select(selection)
        narrow.keys("Ctrl+Shift+F")
        assert narrow.focus is narrow.window.journal.search
        assert narrow.window.page_stack.isAncestorOf(narrow.focus)
        assert narrow.rows("Journal")


@pytest.mark.parametrize(
    "close",
    [
        lambda player: player.keys("Esc"),
        lambda player: player.select("Bran"),
        lambda player: QTest.mouseClick(player.window.childAt(500, 300), Qt.MouseButton.LeftButton),
    ],
)
def test_the_rail_opens_in_full_over_the_page(narrow, close):
    window = narrow.window
    page = window.page_stack.geometry()
    narrow.click("Show the roster")
    assert (window.sidebar.width(), window.page_stack.geometry()) == (240, page)
    assert narrow.focus is window.sidebar.search
    close(narrow)
    narrow.wait()
    assert (window.sidebar.width(), window.page_stack.geometry()) == (56, page)
