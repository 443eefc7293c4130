"""What sharing's dialogs have in common."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from scarbook.ui.widgets.dialog_size import fit
from scarbook.ui.widgets.layout import Part, column


class Dialog(QDialog):
    """It holds the window while it is open, and goes when it is closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def present(self, width: int, height: int, *parts: Part) -> None:
        column(*parts, on=self).setContentsMargins(18, 16, 18, 16)
        fit(self, width, height)
        self.open()
