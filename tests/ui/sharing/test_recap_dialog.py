"""Sharing a recap or a story from the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTreeView

from scarbook.ui.sharing.actions import open_recap
from tests.roster.story.table import check, hit, seat
from tests.roster.support import form
from tests.share.exports import pdf_pages
from tests.ui.sharing.steps import pick_files, save_as
from tests.ui.sharing.test_share_dialog import dialog_reads


@pytest.fixture
def clipboard():
    yield QGuiApplication.clipboard()
    QGuiApplication.clipboard().clear()


@pytest.fixture
def ash(time, player):
    """Two game nights, a week apart."""
    roster, key = player.roster, seat(player.roster, "Ash")
    form(roster, "Crew", key, seat(roster, "Bran"))
    for words in ("We found the barrow.", "We paid the toll."):
        time.passes(days=7)
        check(roster, key)
        hit(roster, key, 2)
        roster.write_entry(key, words)
    player.session.selection.select(key)
    return key


def preview(player):
    return player.find("Preview", QPlainTextEdit).toPlainText()


def click_line(player, words):
    lines = player.find("Lines", QTreeView)
    flags = Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive
    (index,) = lines.model().match(lines.model().index(0, 0), 0, words, 1, flags)
    lines.scrollTo(index)
    place = lines.visualRect(index).center()
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=place)
    player.wait()


@pytest.mark.parametrize(
    ("title", "name", "start"),
    [
        ("PDF", "a.pdf", b"%PDF"),
        ("Web page", "a.html", b"<!DOCTYPE html>"),
        ("Markdown", "a.md", b"# Game night 2"),
        ("Chat text", "a.txt", b"**Game night 2**"),
        ("Card", "a.png", b"\x89PNG"),
    ],
)
def test_each_format_saves_in_three_clicks(player, ash, tmp_path, title, name, start):
    player.choose("Share", "Recap")
    player.click(f"Save as {title}")
    assert "Crew, game night 2." in QApplication.activeModalWidget().selectedFiles()[0]
    pick_files(player, tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert QApplication.activeModalWidget() is None


def test_each_format_copies_in_three_clicks(player, ash, clipboard):
    def copied(title):
        player.choose("Share", "Recap")
        player.click(f"Copy as {title}")
        assert "copied" in player.notice
        player.activate()
        return clipboard

    assert copied("PDF").image().height() > 2000
    assert "We paid the toll." in copied("Web page").mimeData().html()
    assert copied("Markdown").text().startswith("# Game night 2")
    assert copied("Chat text").text().startswith("**Game night 2**")
    assert copied("Card").image().size().toTuple() == (1200, 630)


def test_an_unticked_line_is_left_out_of_that_night_only(player, ash, tmp_path):
    player.choose("Share", "Recap")
    player.click("Markdown")
    click_line(player, "Ash lost 2 nerve")
    click_line(player, "Where we stand")
    assert "We paid the toll." in preview(player)
    player.choose("Game night", "Game night 1")
    assert "We found the barrow." in preview(player)
    assert "Ash lost 2 nerve" in preview(player)
    player.choose("Game night", "Game night 2")
    player.click("PDF")
    save_as(player, tmp_path / "a.pdf")
    (page,) = pdf_pages((tmp_path / "a.pdf").read_bytes())
    assert "We paid the toll." in page
    assert "Ash lost" not in page
    assert "Where we stand" not in page


def test_a_long_chat_text_is_copied_a_message_at_a_time(player, ash, clipboard):
    player.roster.write_entry(ash, "The toll-keeper talked on. " * 100)
    player.choose("Share", "Recap")
    player.click("Copy as Chat text")
    assert clipboard.text().startswith("(1 of 2)")
    assert "Message 1 of 2 copied" in dialog_reads(player)
    assert preview(player).startswith("(2 of 2)")
    player.click("Copy")
    assert clipboard.text().startswith("(2 of 2)")
    assert QApplication.activeModalWidget() is None


def test_the_opener_takes_a_nights_number_and_enter_does_the_last_format(player, ash, clipboard):
    player.choose("Share", "Recap")
    player.click("Chat text")
    player.click("Close")
    player.activate()
    player.select("The party Crew")
    open_recap(player.session, 1)
    player.qtbot.waitUntil(lambda: player.focus.accessibleName() == "Copy")
    player.keys("Return")
    assert "We found the barrow." in clipboard.text()


def test_before_any_game_night_it_says_so(time, player):
    player.session.selection.select(seat(player.roster, "Ash"))
    player.choose("Share", "Recap")
    assert "no game night yet" in player.notice
    assert QApplication.activeModalWidget() is None


def test_a_story_saves_and_copies(player, ash, tmp_path, clipboard):
    player.choose("Share", "Share the story")
    save_as(player, tmp_path / "a.pdf")
    assert "Nerve across the game nights" in pdf_pages((tmp_path / "a.pdf").read_bytes())[0]
    player.choose("Share", "Share the story")
    player.click("Copy as Markdown")
    assert "| 2 | 2 | 2 of 6 |" in clipboard.text()


def test_by_keyboard_alone(player, ash, clipboard):
    player.menu("File", "Recap")
    player.qtbot.waitUntil(lambda: player.focus.accessibleName() == "Save…")
    player.tab_to("PDF")
    player.keys("Down", "Down")
    assert "We paid the toll." in preview(player)
    player.tab_to("Lines")
    player.keys("Home", "Space")
    assert "We paid the toll." not in preview(player)
    player.tab_to("Copy as Chat text")
    player.keys("Return")
    assert clipboard.text().startswith("**Game night 2**")
    assert "We paid the toll." not in clipboard.text()
