import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from scarbook import folders
from scarbook.app.controller import Keeper
from tests.player import Player


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "lock_folder", lambda: tmp_path / "locks")
    monkeypatch.setattr(folders, "log_folder", lambda: tmp_path / "log")


class Visitor(Player):
    """A player whose window, if there is one, comes from the keeper."""

    def __init__(self, qtbot, folder):
        self.qtbot = qtbot
        self.keeper = Keeper(QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat))
        self.statuses = []
        self.keeper.finished.connect(self.statuses.append)

    window = property(lambda self: self.keeper.window)
    desk = property(lambda self: self.window.desk)
    roster = property(lambda self: self.desk.roster)

    def _places(self):
        return [QApplication.activeModalWidget() or self.window]

    def close(self):
        while dialog := QApplication.activeModalWidget():
            dialog.close()
        self.keeper.close()
        self.wait()


@pytest.fixture
def visitor(qtbot, tmp_path):
    visiting = Visitor(qtbot, tmp_path)
    yield visiting
    visiting.close()
