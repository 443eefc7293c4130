"""The installers of release 1, which the proofs upgrade from. Its own packaging builds them."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from freeze import UV
from product import ROOT, TOOLS, run, say

COMMIT = "0e645a59d131cc906cb54f3dcdc4de35898c32aa"
VERSION = "1.0.0"
CACHE = TOOLS / "release-1"

# These two run in that commit's packaging/, so the names in them are the ones it had.
_DEB = """
from freeze import clean_python, freeze
from linux.installer import deb
deb(freeze(clean_python()).parent)
"""
_SETUP = """
from freeze import freeze
from windows.installer import build_installers
from windows.wine import booted, windows_python
with booted():
    build_installers(freeze(windows_python("freeze")))
"""


def deb() -> Path:
    return _built(".deb", _DEB)


def setup() -> Path:
    return _built(".exe", _SETUP)


def _built(suffix: str, recipe: str) -> Path:
    if not any(CACHE.glob(f"*{suffix}")):
        say(f"Building release 1's {suffix}, once")
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            source = export(Path(folder))
            run(UV, "run", "--frozen", "--no-dev", "python", "-c", recipe, cwd=source / "packaging")
            shutil.move(next(source.glob(f"dist/*{suffix}")), CACHE)
    return next(CACHE.glob(f"*{suffix}"))


def export(into: Path, repository: Path = ROOT) -> Path:
    """The files of release 1's commit."""
    known = subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=repository, capture_output=True)
    if known.returncode:
        raise SystemExit(
            f"The proofs upgrade from release 1, and this copy lacks its commit, {COMMIT[:7]}. "
            "Use a whole clone, or run `git fetch --unshallow` in a shallow one."
        )
    archive = into / "source.tar"
    run("git", "archive", "--prefix=source/", "--output", archive, COMMIT, cwd=repository)
    run("tar", "--extract", "--file", archive, "--directory", into)
    return into / "source"
