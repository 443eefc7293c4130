"""Starting Qt where there may be no display."""

import sys

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


def start_headless(kind: type[QGuiApplication] = QGuiApplication) -> None:
    if QCoreApplication.instance() is None:
        # Windows always has its own platform, and only that one finds the system's fonts.
        offscreen = ["-platform", "offscreen", "-platformtheme", "offscreen"]
        kind(["scarbook", *([] if sys.platform == "win32" else offscreen)])
