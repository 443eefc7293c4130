import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # Offscreen, Qt does not ask Windows where its fonts are.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--mac-keys", action="store_true", help="use macOS's shortcuts and menus")


def pytest_configure(config):
    if config.getoption("--mac-keys"):
        from scarbook.ui.session import keys

        keys.MAC = True


@pytest.fixture
def player(qtbot, tmp_path):
    """A player at a real window, on an empty roster in a real file."""
    from tests.player import Player

    seated = Player(qtbot, tmp_path)
    yield seated
    seated.close()


@pytest.fixture
def time(monkeypatch):
    """The roster's clock, which moves a second at each reading and otherwise as it is told."""
    from tests.clock import Clock

    made = Clock()
    monkeypatch.setattr("scarbook.roster.clock.now", made.now)
    return made
