"""The daily backup, pruning and a look for damage, in a thread behind the window."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from scarbook.rules.outcome import Refusal

FIRST_MS = 1_500  # Well after the first paint.
EVERY_MS = 10 * 60_000  # A new roster gets its first backup, and a new day its own.


class Chores(QObject):
    suspected = Signal(object)  # The ids of those whose sheets look damaged.
    failed = Signal(object)  # The refusal.

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._looked = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._begin)
        self._timer.start(FIRST_MS)

    def finish(self, *, back_up: bool) -> None:
        """Wait for the chore in hand. The last backup makes today's hold the whole evening."""
        self._timer.stop()
        self._worker.shutdown()
        if back_up:
            from scarbook.roster.upkeep import back_up_daily

            with suppress(Refusal):  # The next launch tries again, and has a window to say so in.
                back_up_daily(self._path, datetime.now().astimezone(), again=True)

    def _begin(self) -> None:
        from scarbook.roster import upkeep

        def back_up_then_prune() -> None:
            upkeep.back_up_daily(self._path, datetime.now().astimezone())
            if first:
                upkeep.prune_all(self._path)

        first, self._looked = not self._looked, True
        self._timer.start(EVERY_MS)
        if first:
            self._worker.submit(self._do, lambda: self.suspected.emit(upkeep.suspects(self._path)))
        self._worker.submit(self._do, back_up_then_prune)

    def _do(self, chore: Callable[[], object]) -> None:
        try:
            chore()
        except Refusal as refusal:
            self.failed.emit(refusal)
        except Exception:  # The executor would keep it to itself.
            sys.excepthook(*sys.exc_info())
