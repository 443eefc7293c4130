"""Where Scarbook keeps things on this computer."""

from pathlib import Path

from platformdirs import PlatformDirs

from scarbook import NAME

_FOLDERS = PlatformDirs(NAME.lower(), appauthor=False)


def default_roster() -> Path:
    return _FOLDERS.user_data_path / "roster.sqlite"


def settings_file() -> Path:
    return _FOLDERS.user_config_path / "settings.ini"


def log_folder() -> Path:
    return _FOLDERS.user_log_path


def lock_folder() -> Path:
    return _FOLDERS.user_state_path / "windows"
