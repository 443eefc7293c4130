"""What every installer says about Scarbook, and where a build keeps its files."""

import os
import shlex
import shutil
import subprocess
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template

from scarbook import NAME, VERSION

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
TOOLS = ROOT / ".tools"
LICENCES = "Licences.txt"
BUNDLED_LICENCES = f"scarbook/resources/{LICENCES}"

_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
COMMAND: str = _PROJECT["name"]
COPYRIGHT = next(
    line
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    if line.startswith("Copyright")
)
FACTS: dict[str, str] = {
    "name": NAME,
    "version": VERSION,
    "command": COMMAND,
    "summary": _PROJECT["description"],
    "licence": _PROJECT["license"],
    "copyright": COPYRIGHT,
    "publisher": f"The {NAME} contributors",
    # Debian's formats need an address. There is none to give, and this one can reach nobody.
    "maintainer": f"The {NAME} contributors <nobody@{COMMAND}.invalid>",
    "app_id": f"app.{COMMAND}.{COMMAND}",
    "extension": COMMAND,
    "document": f"{NAME} character",
    "mime_type": f"application/x-{COMMAND}",
}

MIB = 2**20
LARGEST_INSTALLER = 35 * MIB


def fill(template: Path, **more: str) -> str:
    """The template's text, with each `$fact` replaced."""
    return Template(template.read_text(encoding="utf-8")).substitute(FACTS | more)


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Run a tool and return what it printed. If it fails, stop the build and show that."""
    words = [str(word) for word in command]
    try:
        # Windows Python under Wine dies unless its streams are pipes or a terminal.
        done = subprocess.run(
            words, cwd=cwd, env=env, input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
    except FileNotFoundError:
        raise SystemExit(f"{words[0]} is not installed: see docs/installers.md.") from None
    printed = done.stdout.decode(errors="replace")
    if done.returncode:
        raise SystemExit(f"{printed}\nFailed with status {done.returncode}: {shlex.join(words)}")
    return printed


def say(step: str) -> None:
    print(step, flush=True)


def hold_to_size(installer: Path) -> Path:
    size = installer.stat().st_size
    if size > LARGEST_INSTALLER:
        raise SystemExit(
            f"{installer.name} is {size / MIB:.1f} MiB; the limit is {LARGEST_INSTALLER // MIB}."
        )
    return installer


def announce(installers: Iterable[Path]) -> None:
    for installer in installers:
        say(f"{os.path.relpath(installer, ROOT)}: {installer.stat().st_size / MIB:.1f} MiB")
