"""Setting a portrait, from a file, a drop or the clipboard."""

from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths
from PySide6.QtGui import QGuiApplication, QImage

from scarbook.rules.edits import set_portrait
from scarbook.rules.outcome import Refusal
from scarbook.share.pictures import PICTURE_SUFFIXES, portrait_from_file, portrait_from_image
from scarbook.share.reading import is_picture
from scarbook.ui.session.action import has_character
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import import_files
from scarbook.ui.widgets.file_dialog import ask_for_files


def choose(session: Session) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
    kinds = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PICTURE_SUFFIXES)
    ask_for_files(
        session.window,
        "Choose a portrait",
        Path(folder),
        f"Pictures ({kinds});;All files (*)",
        lambda paths: session.notices.attempt(lambda: _set(session, portrait_from_file(paths[0]))),
    )


def paste(session: Session) -> None:
    held = QGuiApplication.clipboard().mimeData()
    paths = files_in(held) if held else []
    if paths:
        _set(session, portrait_from_file(paths[0]))
    elif held and held.hasImage():
        _set(session, portrait_from_image(QImage(held.imageData())))
    else:
        raise Refusal("There is no picture on the clipboard. Copy one first.")


def take_drop(session: Session, paths: list[Path], image: QImage | None) -> None:
    """A dropped picture becomes the portrait. Other files are imported."""
    if not all(map(is_picture, paths)):
        import_files(session, paths)  # It names any picture among them as left out.
    elif not has_character(session):
        raise Refusal("Select a character first, then drop the picture for their portrait.")
    elif paths:
        _set(session, portrait_from_file(paths[0]))
        if paths[1:]:
            session.notices.say(
                f"A character has one portrait, so only “{paths[0].name}” was used."
            )
    elif image is not None:
        _set(session, portrait_from_image(image))


def files_in(held: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in held.urls() if url.isLocalFile()]


def _set(session: Session, picture: bytes) -> None:
    digest = sha256(picture).hexdigest()
    if digest != session.character.portrait:
        session.commands.commit(set_portrait(session.character, digest), portrait=picture)
