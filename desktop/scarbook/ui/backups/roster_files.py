"""The File menu's dealings with roster files: a backup, another roster, and their folder."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QSize, QStandardPaths, Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from scarbook import NAME
from scarbook.roster.backups import back_up_to
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.session import Session
from scarbook.ui.theme import px
from scarbook.ui.widgets.question import busy

_FOLDER = "keeping/folder"


def choose_file(
    parent: QWidget | None,
    settings: QSettings,
    title: str,
    then: Callable[[Path], object],
    *,
    to_save: str = "",
) -> QFileDialog:
    """Ask for a roster file, starting where the last one was. `to_save` suggests a new name."""

    def chosen(name: str) -> None:
        settings.setValue(_FOLDER, str(Path(name).parent))
        then(Path(name))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    starts = (str(settings.value(_FOLDER, "")), documents)
    start = next((each for each in starts if each and Path(each).is_dir()), str(Path.home()))
    dialog = QFileDialog(parent, title, start, "Rosters and backups (*.sqlite);;All files (*)")
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.resize(QSize(px(720), px(460)).boundedTo(dialog.screen().availableSize() * 0.9))
    if to_save:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("sqlite")
        dialog.selectFile(to_save)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    # Not `fileSelected`, which comes while the dialog is still up.
    dialog.accepted.connect(lambda: chosen(dialog.selectedFiles()[0]))
    dialog.open()
    return dialog


def back_up_now(session: Session[Any]) -> None:
    def write(path: Path) -> None:
        with busy():
            back_up_to(session.roster.database, path)
        session.say(f"Backed up the whole roster to “{path}”, and checked the copy.")

    choose_file(
        session.window,
        session.settings,
        "Back up the roster",
        lambda path: session.attempt(lambda: write(path)),
        to_save=f"{NAME} backup {date.today()}.sqlite",
    )


def open_another(session: Session[Any]) -> None:
    from scarbook.app.controller import Controller

    Controller.of(session.window).choose_roster()


def show_data_folder(session: Session[Any]) -> None:
    folder = session.roster.path.parent
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        raise Refusal(f"No file manager would open. The roster and its backups are in “{folder}”.")
