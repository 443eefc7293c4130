"""What sharing's dialogs have in common."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from scarbook.ui.theme import px
from scarbook.ui.widgets.layout import Part, column


class Dialog(QDialog):
    """It holds the window while it is open, and goes when it is closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def present(self, width: int, height: int, *parts: Part) -> None:
        column(*parts, on=self).setContentsMargins(18, 16, 18, 16)
        room = self.screen().availableSize()
        self.resize(min(px(width), room.width() - 40), min(px(height), room.height() - 70))
        self.open()


def ask_for_files(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: str,
    then: Callable[[list[Path]], object],
    *,
    saving: bool = False,
) -> None:
    dialog = QFileDialog(parent, title, str(start.parent if saving else start), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix)
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.accepted.connect(lambda: then([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()
