"""The tests on Windows Python, then the installer from first install to uninstall, under Wine."""

import getpass
import shutil
import subprocess
from pathlib import Path

from freeze import freeze
from product import (
    BUILD,
    COMMAND,
    FACTS,
    LICENCES,
    NAME,
    ROOT,
    VERSION,
    announce,
    emptied,
    run,
    say,
)
from proof import (
    EARLIER_FILE,
    EARLIER_VERSION,
    SAMPLE,
    check,
    check_pdf,
    close_window,
    contents,
    earlier_build,
    eventually,
    running,
    sample_name,
    see_sample_window,
)
from windows.installer import STILL_RUNNING, build_installers, installer
from windows.wine import PREFIX, booted, environment, windows_path, windows_python, wine

SCRATCH = BUILD / "win32" / "proof"
APP_DATA = PREFIX / "drive_c/users" / getpass.getuser() / "AppData"
INSTALLED = APP_DATA / "Local/Programs" / NAME
PLAYERS_DATA = APP_DATA / "Local" / COMMAND
SHORTCUT = APP_DATA / f"Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
WINDOWED, CONSOLE = INSTALLED / f"{COMMAND}.exe", INSTALLED / f"{COMMAND}-cli.exe"
INSTALLED_APP = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"
CLASSES = r"HKCU\Software\Classes"
FILE_TYPE = rf"{CLASSES}\.{FACTS['extension']}"


def prove(only: str | None, tests: list[str]) -> None:
    with booted():
        if only != "installer":
            _run_tests(tests)
        if only != "tests":
            _try_installer()


def _run_tests(tests: list[str]) -> None:
    python = windows_python("dev")
    say("Running the tests on Windows Python")
    pytest = ("-m", "pytest", "--quiet", "--numprocesses=auto", "-p", "no:cacheprovider")
    say(python.run(python.executable, *pytest, *tests, cwd=ROOT).rstrip())


def _try_installer() -> None:
    program = freeze(windows_python("freeze"))
    (setup,) = build_installers(program)
    announce([setup])
    folder = earlier_build(program.parent, emptied(SCRATCH))
    earlier = installer(folder, EARLIER_VERSION, SCRATCH, packed=False)
    for left_by_the_last_proof in (INSTALLED, PLAYERS_DATA):
        shutil.rmtree(left_by_the_last_proof, ignore_errors=True)

    _install(earlier)
    _play(setup)
    _upgrade(setup)
    _uninstall()


def _install(setup: Path) -> None:
    wine(setup, "/S")
    check("it is in the user's own folder, with its licences", (INSTALLED / LICENCES).exists())
    check("it is in the Start menu", SHORTCUT.exists())
    check("it is in Installed apps", EARLIER_VERSION in wine("reg", "query", INSTALLED_APP))
    check(
        "both programs have version information",
        all(VERSION.encode("utf-16-le") in file.read_bytes() for file in (WINDOWED, CONSOLE)),
    )
    check("the command line has a console", _has_console(CONSOLE))
    check("the window has none", not _has_console(WINDOWED))
    say(wine(CONSOLE, "self-test").rstrip())


def _play(setup: Path) -> None:
    sample = Path(shutil.copy(SAMPLE, SCRATCH / f"Żółć Мира{SAMPLE.suffix}"))
    with running(*_double_click(sample), env=environment()) as window:
        see_sample_window(SCRATCH / "window.png")
        check(
            "an upgrade notices the running copy, and changes nothing",
            _status(setup, "/S") == STILL_RUNNING and (INSTALLED / EARLIER_FILE).exists(),
        )
        close_window()
        eventually("it exits without an error", lambda: window.poll() == 0)
    wine(CONSOLE, "export", "--format", "pdf", "--to", windows_path(SCRATCH))
    check_pdf(SCRATCH)


def _double_click(file: Path) -> list[str]:
    """The command that opens a file through its registered type."""
    # Windows merges the user's file types with the machine's. Wine reads only the machine's.
    for key in (FILE_TYPE, rf"{CLASSES}\{NAME}.Character"):
        wine("reg", "copy", key, key.replace("HKCU", "HKLM"), "/s", "/f")
    return ["wine", "start", "/wait", windows_path(file)]


def _upgrade(setup: Path) -> None:
    before = contents(PLAYERS_DATA)
    wine(setup, "/S")
    check(
        "an upgrade replaces the earlier version's files",
        VERSION in wine("reg", "query", INSTALLED_APP) and not (INSTALLED / EARLIER_FILE).exists(),
    )
    check("the upgrade leaves the roster as it was", before and contents(PLAYERS_DATA) == before)
    check("the new version has the character", sample_name() in wine(CONSOLE, "list"))


def _uninstall() -> None:
    before = contents(PLAYERS_DATA)
    stray = Path(shutil.copy(SAMPLE, INSTALLED))
    # The uninstaller returns at once, and a copy of it in the temporary folder does the work.
    wine(INSTALLED / "uninstall.exe", "/S")
    eventually("it leaves Installed apps", lambda: _status("reg", "query", INSTALLED_APP))
    check(
        "the Start menu entry and the file type go",
        not SHORTCUT.exists() and _status("reg", "query", FILE_TYPE),
    )
    check("the program goes, but not a file saved beside it", list(INSTALLED.iterdir()) == [stray])
    check("uninstalling leaves the roster as it was", contents(PLAYERS_DATA) == before)


def _status(*command: str | Path) -> int:
    return subprocess.run(["wine", *command], env=environment(), capture_output=True).returncode


def _has_console(program: Path) -> bool:
    return "(Windows CUI)" in run("objdump", "--private-headers", program)
