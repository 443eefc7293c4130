"""From the checkout to a folder that runs without Python."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import icons
from linux.tidying import tidy
from product import (
    BUILD,
    BUNDLED_LICENCES,
    COMMAND,
    NAME,
    PACKAGING,
    emptied,
    run,
    say,
    write,
)

UV = os.environ.get("UV", "uv")  # `uv run` gives its own path, which may not be on the PATH.


class Python(NamedTuple):
    """An interpreter with Scarbook's wheel and its locked dependencies, and nothing else."""

    executable: Path
    platform: str = sys.platform
    emulator: tuple[str, ...] = ()
    env: Mapping[str, str] = os.environ

    def run(self, program: Path, *arguments: str | Path, cwd: Path = BUILD) -> str:
        """Run a program of this interpreter's platform."""
        return run(*self.emulator, program, *arguments, cwd=cwd, env=self.env)


def install_scarbook(scratch: Path, *where: str | Path, group: str) -> None:
    """Build the wheel and install it, `where` being the options that tell `uv pip` the place."""
    say("Building the wheel and a clean environment")
    # By way of the source archive, so that nothing left by an earlier build gets in.
    run(UV, "build", "--out-dir", emptied(scratch))
    locked = scratch / "requirements.txt"
    chosen = ("--no-emit-project", "--no-default-groups", "--group", group)
    run(UV, "export", "--frozen", *chosen, "-o", locked)
    run(UV, "pip", "install", *where, "--no-deps", "-r", locked, *scratch.glob("*.whl"))


def clean_python() -> Python:
    """A new environment for this system. Freezing an editable install would miss the resources."""
    folder = BUILD / sys.platform / "python"
    run(UV, "venv", "--python", sys.executable, emptied(folder))
    python = Python(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    install_scarbook(folder.with_name("wheel"), "--python", python.executable, group="freeze")
    return python


def frozen_program(script: Path = PACKAGING / "launch.py", platform: str = sys.platform) -> Path:
    """Where `freeze` leaves the program. On Windows this is the one with a console."""
    inside = {
        "win32": f"{COMMAND}/{COMMAND}-cli.exe",
        "darwin": f"{NAME}.app/Contents/MacOS/{COMMAND}",
    }
    return BUILD / platform / script.stem / inside.get(platform, f"{COMMAND}/{COMMAND}")


def freeze(python: Python, script: Path = PACKAGING / "launch.py") -> Path:
    """Freeze Scarbook, or another script with the same settings, and return the program."""
    say(f"Freezing {script.name}")
    into = emptied(BUILD / python.platform / script.stem)
    if python.platform == "darwin":
        icon = write(into / f"{COMMAND}.icns", icons.icns())
    else:
        icon = write(into / f"{COMMAND}.ico", icons.ico())
    # Plain modules load sooner, and the installers compress them better.
    plain = {**python.env, "PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    log = python._replace(env=plain).run(
        python.executable,
        *("-m", "PyInstaller", "--distpath", into, "--workpath", into / "work"),
        *(PACKAGING / f"{COMMAND}.spec", "--", script.resolve(), icon),
    )
    write(into / "pyinstaller.log", log)

    program = frozen_program(script, python.platform)
    if python.platform != "darwin":
        shutil.copy(program.parent / "_internal" / BUNDLED_LICENCES, program.parent)
    if python.platform == "linux":
        tidy(program.parent)
    return program


def self_test(python: Python, program: Path) -> None:
    say("Running the frozen program's self-test")
    say(python.run(program, "self-test").rstrip())
