import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from scarbook import folders
from scarbook.app.controller import Controller
from tests.player import Player


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "lock_folder", lambda: tmp_path / "locks")
    monkeypatch.setattr(folders, "log_folder", lambda: tmp_path / "log")


class Visitor(Player):
    """A player whose window, if there is one, comes from the controller."""

    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        self.controller = Controller(
            QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
        )
        self.statuses = []
        self.controller.finished.connect(self.statuses.append)

    window = property(lambda self: self.controller.window)
    session = property(lambda self: self.window.session)
    roster = property(lambda self: self.session.roster)

    def _places(self):
        return [QApplication.activeModalWidget() or self.window]

    def close(self):
        while dialog := QApplication.activeModalWidget():
            dialog.close()
        self.controller.close()
        self.wait()


@pytest.fixture
def visitor(qtbot, tmp_path):
    visiting = Visitor(qtbot, tmp_path)
    yield visiting
    visiting.close()
