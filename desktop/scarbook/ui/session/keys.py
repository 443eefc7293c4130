"""Shortcuts are written as on a PC. A Mac needs a few of them changed."""

import sys

from PySide6.QtGui import QKeySequence

MAC = sys.platform == "darwin"
# Qt reads Ctrl as Cmd, and macOS keeps these for itself. Meta is its Control key.
_ON_A_MAC = {f"Ctrl+{key}": f"Meta+{key}" for key in ("H", "M", "Tab")}


def sequence(shortcut: str) -> QKeySequence:
    return QKeySequence(_ON_A_MAC.get(shortcut, shortcut) if MAC else shortcut)
