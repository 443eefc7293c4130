from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit


def asked(player):
    """The words of the dialog in front."""
    player.wait()
    dialog = QApplication.activeModalWidget()
    assert dialog, "nothing is being asked"
    return player.reads(dialog)


def pick_file(player, path):
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait()
