import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication

from scarbook import VERSION
from scarbook.ui.help import pages
from scarbook.ui.help.viewer import HelpWindow, show_help
from scarbook.ui.theme import colours
from tests.rules.nerve.people import person


def opened(player):
    (viewer,) = player.window.findChildren(HelpWindow)
    player.qtbot.waitUntil(viewer.isActiveWindow)
    return viewer


@pytest.fixture
def viewer(player):
    show_help(player.window, "nerve", "Combat")
    return opened(player)


def reading(viewer):
    return viewer.text.toPlainText()


def test_f1_on_an_action_opens_its_rule_beside_the_window(player):
    player.add(person())
    player.keys("Ctrl+Shift+O", "F1")
    viewer = opened(player)
    assert reading(viewer).startswith("Openings\n")
    assert not viewer.isModal()
    player.keys("Esc")
    assert viewer.isHidden()


def test_a_heading_inside_a_topic_is_scrolled_to(player, viewer):
    show_help(player.window, "hit-dice", "Spears")
    assert viewer.topics.key == ("hit-dice", "Combat")
    place = viewer.text.cursorRect(viewer.text.document().find("A spear keeps"))
    assert viewer.text.viewport().rect().contains(place)


def test_every_topic_reads_without_markup(player, viewer):
    for page in pages.all_pages():
        for heading in ("", *(section.heading for section in page.sections)):
            show_help(player.window, page.id, heading)
            assert reading(viewer).startswith(heading or page.title)
            assert not {"*", "|", "#", "`"} & set(reading(viewer))
    assert opened(player) is viewer


def test_a_search_narrows_the_topics_and_marks_the_words(player, viewer):
    player.fill("Search the help", "Shield AXE")
    assert ("Combat",) in player.rows("Topics")
    assert ("Rest",) not in player.rows("Topics")
    player.fill("Search the help", "patience")
    assert player.rows("Topics") == [("Nerve",), ("Negotiation",)]
    assert {mark.cursor.selectedText() for mark in viewer.text.extraSelections()} == {"patience"}


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("armor", ("nerve", "Armour")),
        ("cleave?", ("hit-dice", "Combat")),
        ("scar", ("nerve", "Scars")),
        ("ARMORS", ("nerve", "Armour")),
        ("négotiations", ("nerve", "Negotiation")),
    ],
)
def test_a_search_opens_the_likeliest_topic(player, viewer, typed, topic):
    player.fill("Search the help", typed)
    assert viewer.topics.key == topic


@pytest.mark.parametrize(("typed", "marked"), [("armor", "armour"), ("hitdice", "hit dice")])
def test_a_search_marks_the_pages_own_spelling(player, viewer, typed, marked):
    player.fill("Search the help", typed)
    assert marked in {mark.cursor.selectedText().lower() for mark in viewer.text.extraSelections()}


def test_a_search_that_finds_nothing_does_not_spoil_the_next_f1(player, viewer):
    player.fill("Search the help", "xyzzy (")
    assert (player.rows("Topics"), reading(viewer)) == ([], "")
    show_help(player.window, "hit-dice", "Saves")
    assert reading(viewer).startswith("Saves")


def test_a_pages_opening_links_to_its_topics(player, viewer):
    player.click_row("Topics", "Hit Dice")
    link = viewer.text.document().find("Party perks").charFormat().anchorHref()
    viewer.text.anchorClicked.emit(QUrl(link))
    assert viewer.topics.key == ("hit-dice", "Party perks")


def test_it_follows_the_theme(player, viewer):
    for theme in ("dark", "light"):
        player.window.set_theme(theme, 100)
        ink = viewer.text.document().find("Ruling:").charFormat().foreground()
        assert ink.color().name() == colours().accent


def test_every_menu_item_that_the_help_names_is_in_that_menu(player):
    player.add(person())
    menus = dict(player.window.menus.listed())
    page = pages.page(pages.APP_PAGE)
    text = " ".join((page.introduction, *(s.markdown for s in page.sections))).replace("*", "")
    named = re.findall(r"(\w+) ▸ (?=(.+))", text)
    assert len(named) > 10
    for menu, words in named:
        assert any(words.startswith(item.name.removesuffix("…")) for item in menus[menu]), words


def test_about_shows_the_version_the_licences_and_the_roster(player):
    player.menu("Help", "About")
    for words in (VERSION, "LGPL", "Open Font", str(player.roster.path)):
        assert words in player.reads()
    player.click("Copy the path")
    assert QGuiApplication.clipboard().text() == str(player.roster.path)
    player.click("Credits for Nerve")
    assert "unofficial" in reading(opened(player))
