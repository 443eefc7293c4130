"""Where the bundled files are, from source, a wheel or a frozen build."""

from importlib.resources import files
from pathlib import Path


def asset(*parts: str) -> Path:
    return Path(str(files("scarbook.resources")), *parts)
