"""Choosing a roster file, backing up to one, and showing the roster's folder."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from scarbook import NAME
from scarbook.roster.backups import back_up_to
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.file_dialog import ask_for_files, saved_folder
from scarbook.ui.widgets.question import busy

_FOLDER = "keeping/folder"


def choose_file(
    parent: QWidget | None,
    settings: QSettings,
    title: str,
    then: Callable[[Path], object],
    *,
    save_as: str = "",
) -> QFileDialog:
    """Ask for a roster file, starting where the last one was. `save_as` suggests a new name."""

    def chosen(paths: list[Path]) -> None:
        settings.setValue(_FOLDER, str(paths[0].parent))
        then(paths[0])

    folder = saved_folder(settings, _FOLDER, QStandardPaths.StandardLocation.DocumentsLocation)
    kinds = "Rosters and backups (*.sqlite);;All files (*)"
    return ask_for_files(parent, title, folder, kinds, chosen, save_as=save_as)


def back_up_now(session: Session) -> None:
    def write(path: Path) -> None:
        with busy():
            back_up_to(session.roster.database, path)
        session.notices.say(f"Backed up the whole roster to “{path}”, and checked the copy.")

    choose_file(
        session.window,
        session.settings,
        "Back up the roster",
        lambda path: session.notices.attempt(lambda: write(path)),
        save_as=f"{NAME} backup {date.today()}.sqlite",
    )


def show_data_folder(session: Session) -> None:
    folder = session.roster.path.parent
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
        raise Refusal(f"No file manager would open. The roster and its backups are in “{folder}”.")
