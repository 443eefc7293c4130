import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from scarbook.app import single_instance
from scarbook.app.single_instance import InstanceLock
from scarbook.rules.outcome import Refusal

HOLD = """
import sys, pathlib
from scarbook import folders
from scarbook.app.single_instance import InstanceLock
folders.lock_folder = lambda: pathlib.Path(sys.argv[1], "locks")
lock = InstanceLock(pathlib.Path(sys.argv[1], "roster"))
print(lock.take([]), flush=True)
input()
"""


@pytest.fixture
def first(tmp_path):
    held = InstanceLock(tmp_path / "roster")
    assert held.take([])
    yield held
    held.release()


def test_a_second_launch_hands_over_its_files(first, qtbot):
    notes = []
    with ThreadPoolExecutor() as pool:
        second = pool.submit(InstanceLock(first.roster).take, [Path("Żółć.scarbook")])
        qtbot.waitUntil(lambda: notes.extend(first.notes()) or bool(notes))
    assert (second.result(), notes) == (False, [[Path.cwd() / "Żółć.scarbook"]])
    assert first.notes() == []


def test_each_roster_has_its_own_lock(first, tmp_path):
    assert InstanceLock(tmp_path / "another").take([])


def test_a_launch_takes_over_from_a_window_that_was_closing(first, qtbot, tmp_path):
    second = InstanceLock(first.roster)
    with ThreadPoolExecutor() as pool:
        taken = pool.submit(second.take, [Path("a")])
        qtbot.waitUntil(lambda: any(tmp_path.rglob("*.note")))
        first.release()
    assert (taken.result(), second.notes()) == (True, [])
    second.release()


def test_a_window_that_does_not_answer_keeps_its_roster(first, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE", 0.05)
    with pytest.raises(Refusal, match="not answering"):
        InstanceLock(first.roster).take([Path("a")])
    assert first.notes() == []


def test_a_lock_holds_however_old_and_goes_with_a_crash(tmp_path, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE", 0.05)
    monkeypatch.setattr(single_instance, "_OLD_MS", 1)
    command, pipe = [sys.executable, "-c", HOLD, str(tmp_path)], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as holder:
        assert holder.stdout.readline().strip() == b"True"
        time.sleep(0.01)
        with pytest.raises(Refusal):
            InstanceLock(tmp_path / "roster").take([])
        holder.kill()
    monkeypatch.setattr(single_instance, "PATIENCE", 5)
    assert any(tmp_path.rglob("lock"))
    assert InstanceLock(tmp_path / "roster").take([])


def test_the_roster_opens_where_no_lock_can_be_written(tmp_path):
    (tmp_path / "locks").touch()
    unlocked = InstanceLock(tmp_path / "roster")
    assert (unlocked.take([]), unlocked.notes()) == (True, [])
