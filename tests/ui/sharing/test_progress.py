"""A long export. Here every export counts as long, and the player acts at a chosen stage."""

import sys

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QProgressBar, QPushButton

from scarbook.share.progress import in_background, stage, steps, watched
from scarbook.ui.sharing import working
from tests.share.bundles import sample
from tests.ui.sharing.steps import pick_files
from tests.ui.sharing.test_share_dialog import dialog_reads, print_to, seat


@pytest.fixture
def during(player, monkeypatch):
    """`during(words, act)` gives `act` the dialog, from the event loop, once it shows the words."""
    monkeypatch.setattr(working, "PATIENCE", 0)
    monkeypatch.setattr(working, "BREATH", 0)
    seat(player, sample())
    timer, waiting = QTimer(player.window), []

    def look():
        dialog = QApplication.activeModalWidget()
        labels = dialog.findChildren(QLabel) if dialog and waiting else ()
        if any(label.isVisible() and label.text() == waiting[0][0] for label in labels):
            assert dialog.findChild(QProgressBar).isVisible()
            waiting.pop()[1](dialog)

    timer.timeout.connect(look)
    timer.start(0)
    yield lambda words, act: waiting.append((words, act))
    timer.stop()
    assert not waiting


def button(dialog, words):
    return next(each for each in dialog.findChildren(QPushButton) if each.text() == words)


def cancel(dialog):
    button(dialog, "Cancel").click()


def escape(dialog):
    QTest.keyClick(dialog, Qt.Key.Key_Escape)


@pytest.mark.parametrize("stop", [cancel, escape])
def test_a_cancelled_save_leaves_no_file_and_can_be_tried_again(player, during, tmp_path, stop):
    folder = tmp_path / "out"
    folder.mkdir()
    player.menu("File", "Share…")
    player.click("Save…")
    during("Drawing the pages…", stop)
    pick_files(player, folder / "a.pdf")
    assert list(folder.iterdir()) == []
    assert "Cancelled. Nothing was saved." in dialog_reads(player)
    player.click("Save…")
    pick_files(player, folder / "a.pdf")
    assert [path.name for path in folder.iterdir()] == ["a.pdf"]


@pytest.mark.skipif(sys.platform != "linux", reason="the others' print dialogs are not Qt's own")
def test_a_cancelled_print_to_a_file_leaves_none(player, during, tmp_path):
    player.keys("Ctrl+P")
    during("Drawing the pages…", cancel)
    print_to(player, tmp_path / "a.pdf")
    assert not (tmp_path / "a.pdf").exists()


def test_the_choices_hold_still_during_a_save(player, during, tmp_path):
    player.menu("File", "Share…")
    player.click("Save…")
    during("Drawing the pages…", lambda dialog: button(dialog, "Markdown").click())
    pick_files(player, tmp_path / "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_a_new_choice_replaces_the_preview_in_hand(player, during):
    during("Laying out the pages…", lambda dialog: button(dialog, "Markdown").click())
    player.menu("File", "Share…")
    assert player.find("Preview", QPlainTextEdit).toPlainText().startswith("# Aldith Crowe")
    assert not QApplication.activeModalWidget().findChild(QProgressBar).isVisible()


def test_a_cancelled_preview_says_so(player, during):
    during("Laying out the pages…", cancel)
    player.menu("File", "Share…")
    assert "cancelled" in player.find("Preview", QPlainTextEdit).toPlainText()


def test_closing_the_dialog_stops_its_preview(player, during):
    during("Laying out the pages…", escape)
    player.menu("File", "Share…")
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("stop", [cancel, escape])
def test_a_copy_from_the_menu_gets_a_dialog_of_its_own(player, during, stop):
    QGuiApplication.clipboard().clear()
    during("Reading the sheets…", stop)
    player.menu("File", "Copy a stat block for chat")
    assert (QGuiApplication.clipboard().text(), QApplication.activeModalWidget()) == ("", None)


def test_steps_within_steps_fill_the_bar_once():
    told = []
    with watched(lambda doing, done: told.append(done)):
        stage("Counting")
        assert [n for pair in steps(["ab", "cd"]) for n in steps(pair)] == list("abcd")
        assert told == [None, 0, 0, 0.25, 0.5, 0.5, 0.75]
        assert in_background(lambda: 7) == 7
