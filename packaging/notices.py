"""The licences of all that a frozen program holds, as one text."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from product import COMMAND, NAME, PACKAGING, ROOT, fill

TEXTS = PACKAGING / "licences"
# Their wheels hold no licence text; licences/Qt.txt speaks for them.
QT_PACKAGES = {"PySide6", "shiboken6"}


def notices(packages: Iterable[str]) -> str:
    """The text for a program that holds these top-level packages, of the running Python."""
    owners = metadata.packages_distributions()
    names = {name for package in set(packages) - QT_PACKAGES for name in owners.get(package, ())}
    sections = {
        NAME: _read(ROOT / "LICENSE"),
        "Qt and Qt for Python": fill(TEXTS / "Qt.txt", qt=metadata.version("PySide6-Essentials")),
        f"Python {sys.version.split()[0]}": _python_licence(),
    }
    for name in sorted(names - {COMMAND}, key=str.lower):
        sections[f"{name} {metadata.version(name)}"] = _package_licence(name)
    for text in sorted(set(TEXTS.iterdir()) - {TEXTS / "Qt.txt"}):
        sections[text.stem] = _read(text)
    rule = "=" * 78
    return "\n\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items()
    )


def _package_licence(name: str) -> str:
    texts = [
        file.read_text(encoding="utf-8")
        for file in metadata.files(name) or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING", file.name)
    ]
    if not texts:
        raise SystemExit(f"{name} has no licence text to ship with it.")
    return "\n\n".join(texts)


def _python_licence() -> str:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    return _read(next(file for folder in folders for file in Path(folder).glob("LICENSE*.txt")))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")
