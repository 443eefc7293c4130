import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from scarbook.app import crash_report as module
from scarbook.app.crash_report import CrashReporter
from scarbook.rules.outcome import Refusal
from tests.dialogs import asked


@pytest.fixture
def crash_reporter(player):
    return CrashReporter(player.window)


def blunder(crash_reporter, error):
    try:
        raise error
    except Exception:
        crash_reporter.hook(*sys.exc_info())


def test_an_unexpected_error_is_logged_and_can_be_copied(
    player, crash_reporter, tmp_path, monkeypatch
):
    monkeypatch.setattr(sys, "stderr", None)  # As in a windowed Windows build.
    blunder(crash_reporter, KeyError("<b>Żółć"))
    assert "Something went wrong" in asked(player)
    player.click("Copy the details")
    copied = QApplication.clipboard().text()
    assert "KeyError: '<b>Żółć'" in copied
    assert copied in (tmp_path / "log" / "scarbook.log").read_text(encoding="utf-8")
    player.click("Close")


def test_a_fault_that_repeats_does_not_pile_up_dialogs(player, crash_reporter, tmp_path):
    for error in (KeyError(1), KeyError(2), KeyError(2)):
        blunder(crash_reporter, error)
    player.wait()
    player.click("Close")
    blunder(crash_reporter, KeyError(2))
    player.wait()
    assert QApplication.activeModalWidget() is None
    assert (tmp_path / "log" / "scarbook.log").read_text(encoding="utf-8").count("KeyError:") == 2


def test_a_fault_in_another_thread_with_no_room_for_a_log_is_still_told(
    player, crash_reporter, tmp_path
):
    (tmp_path / "log").touch()
    worker = threading.Thread(target=blunder, args=(crash_reporter, KeyError(1)))
    worker.start()
    worker.join()
    assert "also in" not in asked(player)
    player.click("Close")


def test_a_long_log_starts_afresh(player, crash_reporter, tmp_path, monkeypatch):
    monkeypatch.setattr(module, "LOG_BYTES", 10)
    for number in range(3):
        blunder(crash_reporter, KeyError(number))
    player.wait()
    player.click("Close")
    logs = sorted((tmp_path / "log").iterdir())
    assert [log.read_text(encoding="utf-8").split()[-1] for log in logs] == ["2", "1"]


def test_a_refusal_is_no_fault(player, crash_reporter):
    crash_reporter.refused.connect(player.session.notices.refuse)
    blunder(crash_reporter, Refusal("The disk is full."))
    player.wait()
    assert (player.notice, crash_reporter.dialog) == ("The disk is full.", None)
