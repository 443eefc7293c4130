"""Long work with a bar and a Cancel button, while the window goes on answering.

It runs in the window's thread, since laid-out text belongs to the thread that set it, and lets
the window catch up at each of the work's steps.
"""

from collections.abc import Callable
from time import monotonic

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from scarbook.share.progress import watched
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Label, announce

PATIENCE = 0.25  # Seconds. Work that is over sooner shows nothing.
BREATH = 0.04  # Between two turns of the window.

_STEPS = 1000

Task = Callable[[], object]


class _Stopped(Exception):
    pass


class Working(QWidget):
    """Hidden until some work has gone on for a while. It deletes its dialog once that closes."""

    breathing = Signal()  # The window is about to have a turn.
    stopped = Signal()
    cancelled = Signal()  # By the player, once the work has stopped.

    def __init__(self, dialog: Dialog) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)  # Not under its own work.
        dialog.finished.connect(self._abandon)
        self._words, self._bar = Label(role="muted"), QProgressBar()
        self._bar.setAccessibleName("Progress")
        self._bar.setTextVisible(False)
        row(self._words, (self._bar, 1), Button("Cancel", self.cancel), on=self)
        self.hide()
        self._busy = self._stopping = self._asked = self._closed = False
        self._next: Task | None = None
        self._due = 0.0

    def run(self, task: Task) -> None:
        """Any work in hand is dropped for it.

        It starts from the event loop. Otherwise a turn of the window could delete the file
        chooser or the menu that asked for it, while that is still waiting for the call to return.
        """
        self._next, self._stopping = task, self._busy
        QTimer.singleShot(0, self, self._start)

    def cancel(self) -> None:
        self._next, self._stopping, self._asked = None, True, True

    def _abandon(self) -> None:
        self._next, self._stopping, self._closed = None, True, True
        if not self._busy:
            self._dialog.deleteLater()

    def _start(self) -> None:
        while not self._busy and (task := self._next) is not None:
            self._next, self._stopping, self._asked = None, False, False
            self._busy, self._due = True, monotonic() + PATIENCE
            try:
                with watched(self._breathe):
                    task()
            except _Stopped:
                if self._asked:
                    self.cancelled.emit()
            finally:
                self._busy = False
                self.hide()
                self.stopped.emit()
                if self._closed:
                    self._dialog.deleteLater()

    def _breathe(self, doing: str, done: float | None) -> None:
        if not self._stopping and monotonic() >= self._due:
            self._words.setText(f"{doing}…")
            self._bar.setMaximum(0 if done is None else _STEPS)
            self._bar.setValue(round((done or 0) * _STEPS))
            if self.isHidden():
                self.show()
                announce(self, f"{doing}…")
            with watched(None):
                self.breathing.emit()
                QApplication.processEvents()
            self._due = monotonic() + BREATH
        if self._stopping:
            raise _Stopped


def with_progress(session: Session, title: str, task: Task) -> None:
    """For work that has no dialog of its own. It gets one if it turns out to be long."""
    dialog = Dialog(session.window, title)
    working = Working(dialog)
    once = Qt.ConnectionType.SingleShotConnection
    working.breathing.connect(lambda: dialog.present(480, 0, working), once)
    working.stopped.connect(dialog.accept)
    working.run(lambda: session.notices.attempt(task))
