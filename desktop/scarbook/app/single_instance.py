"""One window a roster. A lock says who has it, and a later launch leaves that window a note.

Notes are files, so there is no socket, and a window that is still starting misses none.
"""

import json
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QLockFile

from scarbook import folders
from scarbook.rules.outcome import Refusal

PATIENCE = 15.0  # Seconds for the other window to answer.

# Qt removes an old lock only if no process holds it open, so age alone never takes a live one.
_OLD_MS = 2_000
_ANY_PROCESS = -1


class InstanceLock:
    def __init__(self, roster: Path) -> None:
        self.roster = roster
        key = sha256(os.fsencode(os.path.normcase(roster))).hexdigest()[:16]
        self._folder = folders.lock_folder() / key
        self._lock = QLockFile(str(self._folder / "lock"))
        self._lock.setStaleLockTime(_OLD_MS)

    def take(self, files: Sequence[Path]) -> bool:
        """True if the roster is now ours. False if its window has taken the files instead."""
        note = self._folder / f"{time.time_ns()}-{os.getpid()}.note"
        # On a full or read-only disk, go without: a second window cannot overwrite the first.
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._is_ours():
                draft = note.with_suffix(".draft")
                draft.write_text(json.dumps([str(f.absolute()) for f in files]), encoding="ascii")
                _let_it_come_forward()
                draft.replace(note)
                return self._outlasts(note)
        return True

    def release(self) -> None:
        self._lock.unlock()

    def notes(self) -> list[list[Path]]:
        """The files of each launch since the last look."""
        found = []
        for note in sorted(self._folder.glob("*.note")) if self._lock.isLocked() else ():
            with suppress(OSError, ValueError):
                names = note.read_bytes()
                note.unlink()
                found.append([Path(name) for name in json.loads(names)])
        return found

    def _is_ours(self) -> bool:
        return self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError

    def _outlasts(self, note: Path) -> bool:
        """Wait until the note is taken, or the other window turns out to have gone."""
        deadline = time.monotonic() + PATIENCE
        try:
            while note.exists():
                if self._is_ours():
                    return True
                if time.monotonic() > deadline:
                    raise Refusal(
                        f"“{self.roster}” is open in another window, which is not answering. "
                        "Wait for it or close it, then try again."
                    )
                time.sleep(0.02)
        finally:
            note.unlink(missing_ok=True)
        return False


def _let_it_come_forward() -> None:
    """Windows lets a window take the front only by leave of the program that has it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
