"""Opening the window. A second launch hands over its files before it loads anything heavy."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from scarbook import NAME, VERSION, folders
from scarbook.app.crash_report import CrashReporter
from scarbook.app.single_instance import InstanceLock
from scarbook.assets import asset
from scarbook.rules.outcome import Refusal

_PAINTED_MS = 300


class Application(QApplication):
    file_opened = Signal(object)  # On macOS a double-clicked file comes this way, not in argv.

    def __init__(self) -> None:
        # Only the portal's theme knows that GNOME is dark. It wraps the desktop's own.
        theme = ["-platformtheme", "xdgdesktopportal"] if sys.platform == "linux" else []
        super().__init__([NAME, *theme])
        # macOS also sends each word of the command line as a file to open, the script included.
        self._arguments = {Path(word).absolute() for word in sys.argv}
        self.setApplicationName(NAME)
        self.setApplicationVersion(VERSION)
        self.setDesktopFileName("scarbook")
        self.setQuitOnLastWindowClosed(False)  # A question may close before the window opens.

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            if (file := Path(event.file())) in self._arguments:
                self._arguments.remove(file)
            else:
                self.file_opened.emit([file])
            return True
        return super().event(event)


def launch(roster_path: Path | None, files: Sequence[Path]) -> int:
    """Run the window until it closes, and return the exit status."""
    lock = InstanceLock((roster_path or folders.default_roster()).resolve())
    try:
        return _run(lock, files) if lock.take(files) else 0
    except Refusal as refusal:
        return _run(refusal, files)


def _reach_fcitx() -> None:
    """PySide has no plugin for fcitx, which also answers as ibus does."""
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")


def _run(start: InstanceLock | Refusal, files: Sequence[Path]) -> int:
    _reach_fcitx()
    app = Application()
    crash_reporter = CrashReporter(app)
    sys.excepthook = crash_reporter.hook

    from scarbook.app.controller import Controller

    def leave_if_idle(status: int = 1) -> None:
        if not (controller.window or controller.dialog or crash_reporter.dialog):
            app.exit(status)

    controller = Controller(QSettings(str(folders.settings_file()), QSettings.Format.IniFormat))
    controller.finished.connect(leave_if_idle)
    crash_reporter.refused.connect(controller.tell)
    crash_reporter.dismissed.connect(leave_if_idle)
    app.file_opened.connect(controller.queue_imports)
    try:
        controller.enter(start) if isinstance(start, InstanceLock) else controller.refuse(start)
    except Exception:
        sys.excepthook(*sys.exc_info())
    controller.queue_imports(files)
    QTimer.singleShot(_PAINTED_MS, lambda: _after_first_paint(app))
    # Logging out is a normal quit. Windows may end the process before `exec` returns.
    app.aboutToQuit.connect(controller.close)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: app.exit(0))
    status = app.exec()
    controller.close()
    sys.excepthook = sys.__excepthook__
    return status


def _after_first_paint(app: Application) -> None:
    from PySide6.QtGui import QIcon

    from scarbook.app.foreign_input import ForeignInput
    from scarbook.ui.widgets.speech import speak_row_on_arrival

    ForeignInput(app)
    app.focusChanged.connect(speak_row_on_arrival)
    QApplication.setWindowIcon(QIcon(str(asset("icons", "scarbook.svg"))))
    # The command line stops the collector for a quick start, whose objects are here to stay.
    gc.freeze()
    gc.enable()
