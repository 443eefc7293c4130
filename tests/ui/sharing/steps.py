"""Sharing and importing from the window, through its real dialogs."""

from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from scarbook.share.reading import characters_in


def pick_files(player, *paths):
    """Type paths into the file chooser that is open, and accept it."""
    player.wait()
    chooser = QApplication.activeModalWidget()
    assert isinstance(chooser, QFileDialog)
    chooser.setDirectory(str(paths[0].parent))
    names = " ".join(f'"{path.name}"' for path in paths) if paths[1:] else paths[0].name
    chooser.findChild(QLineEdit, "fileNameEdit").setText(names)
    chooser.accept()
    player.wait()


def save_as(player, path):
    """From the open Share dialog."""
    player.click("Save…")
    pick_files(player, path)
    player.activate()


def export_pdf(player, path):
    """Share the selection as a PDF, and give the characters that the file carries."""
    player.menu("File", "Share…")
    player.click("PDF")
    save_as(player, path)
    return tuple(bundle.character for bundle in characters_in(path))


def import_by_menu(player, *paths):
    player.menu("File", "Import…")
    pick_files(player, *paths)
