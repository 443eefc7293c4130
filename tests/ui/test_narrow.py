"""The window at half a laptop's screen, and at twice the size on a whole one."""

from itertools import chain

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabBar

from scarbook.rules.games import GAMES
from scarbook.rules.nerve.character import Skill
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.widgets.controls import Button, Pick, TextField
from scarbook.ui.widgets.layout import Scroller
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Elided, Label, Prose
from tests.clipping import faults
from tests.people import sample
from tests.rules.nerve.people import person
from tests.screens import a_week_later, dialogs, screens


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
def test_no_text_is_clipped_and_nothing_scrolls_sideways(time, player, qapp, game, zoom, size):
    player.window.resize(*size)
    player.window.set_theme("light", zoom)
    found = {}
    for screen in chain(
        screens(player, game), dialogs(player, game), a_week_later(player, time, game)
    ):
        player.wait()
        assert player.window.size().toTuple() == size, screen
        for window in qapp.topLevelWidgets():
            if window.isVisible():
                if window.width() > size[0] or window.height() > size[1]:
                    found.setdefault(f"{window.windowTitle()} is {window.size().toTuple()}", screen)
                for fault in faults(window):
                    found.setdefault(fault, screen)
    assert not found, "\n".join(f"{screen}: {fault}" for fault, screen in found.items())


def squeezed_table():
    table = Table("Gear", (Column("Item", 1), Column("Weight")), "")
    table.show_rows([Row(1, (Cell("Candlesticks"), Cell("8 lb")))])
    return table


def tab_bar():
    bar = QTabBar()
    bar.addTab("House rules")
    return bar


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: Label("Willpower save"), "Label 'Willpower save' is cut"),
        (lambda: Prose("A break returns one nerve, a night all"), "is cut"),
        (lambda: Elided("Aldith Crowe of the toll"), "painted 'Aldith Crowe of the toll' as"),
        (lambda: Button("End adventure"), "Button 'End adventure' is cut"),
        (lambda: Pick([(1, "Spear, two hands")]), "Pick 'Spear, two hands' is cut"),
        (lambda: TextField(hint="Write an entry"), "TextField 'Write an entry' is cut"),
        (tab_bar, "QTabBar 'House rules' is cut"),
        (squeezed_table, "the cell 'Candlesticks' is cut"),
        (squeezed_table, "the header 'Weight' is cut"),
        (lambda: Scroller(Label("Willpower save")), "scrolls sideways"),
    ],
)
def test_the_walk_sees_each_kind_of_fault(player, make, fault):
    widget = make()
    widget.setParent(player.window)
    widget.setFixedSize(400, 200)
    widget.show()
    player.wait()
    assert not faults(player.window)
    widget.setFixedSize(70, 40)
    player.wait()
    assert fault in "\n".join(faults(player.window))


def test_buttons_that_do_not_fit_go_under_more(narrow):
    bar = narrow.window.page_stack.page.bar
    assert len({button.y() for button in bar.widgets if button.isVisible()}) == 1
    assert "End adventure" not in narrow.reads(bar)
    narrow.choose("More", "End adventure")
    assert narrow.window.panel.title == "End adventure"
    narrow.window.resize(1366, 768)
    assert "End adventure" in narrow.reads(bar)


def test_a_long_skill_shows_whole(narrow):
    narrow.add(person(skills=(Skill(1, "Swordsmanship", 3),)))
    assert not list(faults(narrow.window))


def test_gear_has_a_tab_of_its_own_only_in_a_tight_page(narrow):
    assert "Add gear" not in narrow.reads()
    narrow.keys("Ctrl+Tab")
    gear = narrow.rows("Gear")
    narrow.window.resize(1366, 768)
    assert narrow.rows("Gear") == gear
    assert "Gear" not in tab_titles(narrow)


@pytest.mark.parametrize("game", GAMES)
def test_a_large_window_shows_every_row_and_the_notes_and_no_emptier_card(player, game):
    player.window.resize(1920, 1080)
    player.add(sample(game))
    player.fill("Notes", "The ferry leaves at dawn")
    for table in player.window.page_stack.findChildren(Table):
        if table.isVisible():
            assert table.verticalScrollBar().maximum() == 0
            assert table.height() <= table.sizeHint().height() + table.unseen
    player.window.resize(1366, 768)
    player.wait()
    assert player.character.notes == "The ferry leaves at dawn"
    assert "on shared sheets" not in player.reads()


def drag(player, edge, by):
    grip = player.find(edge)
    start = grip.rect().center()
    QTest.mousePress(grip, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(grip, start + QPoint(by, 0))
    QTest.mouseRelease(grip, Qt.MouseButton.LeftButton, pos=start)
    player.wait()


def widths(player):
    player.wait()
    parts = player.window.sidebar, player.window.frame.margin
    return tuple(part.width() if part.isVisible() else 0 for part in parts)


def test_the_roster_and_journal_are_resized_and_stay_so(player):
    player.add(sample())
    drag(player, "The roster's edge", 40)
    drag(player, "The journal's edge", -50)
    assert widths(player) == (256, 354)
    player.reopen()
    assert widths(player) == (256, 354)
    drag(player, "The journal's edge", -500)
    assert player.window.page_stack.width() == 627
    drag(player, "The roster's edge", -200)
    assert widths(player)[0] == 56
    for edge in ("The roster's edge", "The journal's edge"):
        QTest.mouseDClick(player.find(edge), Qt.MouseButton.LeftButton)
    assert widths(player) == (216, 304)


def test_the_roster_and_journal_are_hidden_and_stay_so(player):
    player.add(sample(name="Bran Tolliver"))
    player.add(sample())
    player.keys("F7", "F8")
    player.reopen()
    assert widths(player) == (0, 0)
    assert "Journal" in tab_titles(player)
    player.keys("Ctrl+K")
    player.dice(1)
    assert player.result
    player.keys("Esc", "Ctrl+F")
    player.type("Bran\n")
    assert (player.character.name, widths(player)) == ("Bran Tolliver", (0, 0))
    player.menu("View", "Show the roster")
    player.menu("View", "Show the journal")
    assert widths(player) == (216, 304)


@pytest.mark.parametrize("stored", ["wide", "-5", "9" * 30, "1", "99999"])
def test_a_nonsense_width_in_the_settings_leaves_the_page_its_room(player, stored):
    for pane in ("roster", "journal"):
        player.session.settings.setValue(f"{pane}/width", stored)
    player.reopen()
    assert all(widths(player)) and player.window.page_stack.width() >= 627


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


@pytest.mark.parametrize("action", ["Rest", "Attack"])
def test_a_tall_panel_stays_in_the_window_when_it_opens_on_an_injury(player, action):
    player.add(person(fortitude=(6, 3, 1)))
    player.close()
    player.open((676, 704))
    player.click(action)
    assert not list(faults(player.window))
    assert player.window.frame.margin.geometry().bottom() < player.window.frame.height()
