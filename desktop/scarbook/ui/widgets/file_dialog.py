"""Asking for files to open, or for a place to save one, without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileInfo, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from scarbook.ui.widgets.dialog import fit


def saved_folder(settings: QSettings, key: str, usual: QStandardPaths.StandardLocation) -> Path:
    """The folder in the settings if it is still there, or else the usual one."""
    folders = (str(settings.value(key, "")), QStandardPaths.writableLocation(usual))
    return next((Path(each) for each in folders if each and QFileInfo(each).isDir()), Path.home())


def ask_for_files(
    parent: QWidget | None,
    title: str,
    folder: Path,
    kinds: str,
    then: Callable[[list[Path]], object],
    *,
    save_as: str = "",
    several: bool = False,
) -> QFileDialog:
    """With `save_as`, the suggested name, it asks where to save."""
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fit(dialog, 720, 460)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        mode = QFileDialog.FileMode
        dialog.setFileMode(mode.ExistingFiles if several else mode.ExistingFile)
    # Not `fileSelected`, which comes while the dialog is still up.
    dialog.accepted.connect(lambda: then([Path(name) for name in dialog.selectedFiles()]))
    dialog.open()
    return dialog
