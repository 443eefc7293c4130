"""An error that nothing caught: log it, and tell the player plainly."""

import sys
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QSysInfo, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit

from scarbook import NAME, VERSION, folders
from scarbook.rules.outcome import Refusal

LOG_BYTES = 1_000_000
_QUIET = 5.0  # Seconds. A fault in painting comes straight back when its dialog closes.


class CrashReporter(QObject):
    refused = Signal(object)  # A refusal has its own words, and needs no dialog.
    dismissed = Signal()
    _happened = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.dialog: QDialog | None = None
        self._last = ""
        self._quiet_until = 0.0
        # Queued, since the fault may have come in another thread, or in the middle of painting.
        self._happened.connect(self._tell, Qt.ConnectionType.QueuedConnection)

    def hook(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """For `sys.excepthook`."""
        import traceback

        if isinstance(error, KeyboardInterrupt):
            QApplication.closeAllWindows()
        elif isinstance(error, Refusal):
            self.refused.emit(error)
        else:
            self._happened.emit("".join(traceback.format_exception(kind, error, trace)))

    def _tell(self, trace: str) -> None:
        if trace == self._last and (self.dialog or time.monotonic() < self._quiet_until):
            return
        self._last = trace
        system = f"{QSysInfo.prettyProductName()}, Python {sys.version.split()[0]}, Qt {qVersion()}"
        details = f"{NAME} {VERSION} on {system}\n{datetime.now().astimezone():%c %z}\n{trace}"
        log = _logged(details)
        if self.dialog is None:
            self.dialog = _dialog(details, log)
            self.dialog.destroyed.connect(self._closed)  # It may go with its window.
            self.dialog.open()

    def _closed(self) -> None:
        self.dialog, self._quiet_until = None, time.monotonic() + _QUIET
        self.dismissed.emit()


def _logged(details: str) -> Path | None:
    """Add to the log, which starts afresh when long. None if it cannot be written."""
    import logging
    from logging.handlers import RotatingFileHandler

    class LogFile(RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:
            raise  # The dialog must not name a log that was not written.

    path, log = folders.log_folder() / "scarbook.log", logging.getLogger(NAME)
    with suppress(OSError):
        if sys.stderr:
            print(details, file=sys.stderr)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        file = LogFile(path, "a", LOG_BYTES, 1, encoding="utf-8", errors="backslashreplace")
        file.namer = lambda _: str(path.with_suffix(".old.log"))
        log.addHandler(file)
        try:
            log.error(details)
        finally:  # Windows cannot rotate a file that another roster's window holds open.
            log.removeHandler(file)
            file.close()
        return path
    return None


def _dialog(details: str, log: Path | None) -> QDialog:
    from scarbook.ui.widgets.controls import Button
    from scarbook.ui.widgets.layout import boxed, row
    from scarbook.ui.widgets.question import Question

    def copy() -> None:
        QApplication.clipboard().setText(details)
        button.set_text("Copied")

    shown = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    shown.setPlainText(details)
    shown.setAccessibleName("Details")
    button = Button("Copy the details", copy)
    return Question(
        QApplication.activeWindow(),
        "Something went wrong",
        (
            f"This is a fault in {NAME}, and nothing that you did. Every change that was shown "
            "as done is saved. The last thing that you tried may not have happened.",
            *([f"These details are also in “{log}”."] if log else []),
        ),
        way_out="Close",
        extra=(shown, boxed(row(button, None))),
    )
