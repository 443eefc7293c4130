"""The daily backup, pruning and a look for damage, in a thread behind the window."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from scarbook.rules.outcome import Refusal

FIRST_MS = 1_500  # Well after the first paint.
EVERY_MS = 10 * 60_000  # With time to spare: at most 15 minutes of play may be in no backup.


class Maintenance(QObject):
    suspected = Signal(object)  # The ids of those whose sheets look damaged.
    lost_work = Signal(object)  # The backups that hold work which the roster lacks.
    failed = Signal(object)  # The refusal.

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = path
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._looked = False
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.begin)
        self._timer.start(FIRST_MS)

    def finish(self, *, back_up: bool) -> None:
        """Wait for the task in hand. The last backup makes today's hold the whole evening."""
        self._timer.stop()
        self._worker.shutdown()
        if back_up:
            from scarbook.roster.maintenance import back_up_daily

            with suppress(Refusal):  # The next launch tries again, and has a window to say so in.
                back_up_daily(self._path, datetime.now().astimezone())

    def begin(self) -> None:
        from scarbook.roster import maintenance

        def back_up_then_prune() -> None:
            maintenance.back_up_daily(self._path, datetime.now().astimezone())
            if first:
                maintenance.prune_all(self._path)

        first, self._looked = not self._looked, True
        self._timer.start(EVERY_MS)
        if first:
            self._worker.submit(
                self._do, lambda: self.suspected.emit(maintenance.suspects(self._path))
            )
        self._worker.submit(
            self._do, lambda: self.lost_work.emit(maintenance.lost_work(self._path))
        )
        self._worker.submit(self._do, back_up_then_prune)

    def _do(self, task: Callable[[], object]) -> None:
        try:
            task()
        except Refusal as refusal:
            self.failed.emit(refusal)
        except Exception:  # The executor would keep it to itself.
            sys.excepthook(*sys.exc_info())
