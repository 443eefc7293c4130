"""The tests on Windows Python, then the installer from first install to uninstall, under Wine."""

import getpass
import shutil
import subprocess
from functools import partial
from pathlib import Path

import release_1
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
    hold_to_size,
    run,
    say,
)
from proof import (
    SAMPLE,
    check,
    check_pdf,
    close_window,
    contents,
    eventually,
    running,
    see_sample_window,
)
from upgrade import System, upgrade
from windows.installer import STILL_RUNNING, build_installers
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


def prove(setup: Path | None, only: str | None, tests: list[str]) -> None:
    with booted():
        if only != "installer":
            _run_tests(tests)
        if only != "tests":
            _try_installer(setup)


def _run_tests(tests: list[str]) -> None:
    python = windows_python("dev")
    say("Running the tests on Windows Python")
    pytest = ("-m", "pytest", "--quiet", "--numprocesses=auto", "-p", "no:cacheprovider")
    command = [*python.emulator, python.executable, "-u", *pytest, *tests]
    # It takes long, so its progress is passed on. The streams are pipes for the reason in `run`.
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=python.env, **pipes) as testing:
        for line in testing.stdout:
            say(line.decode(errors="replace").rstrip())
    check("the tests pass", testing.returncode == 0)


def _try_installer(setup: Path | None) -> None:
    emptied(SCRATCH)
    earlier = release_1.setup()
    setup = setup or build_installers(freeze(windows_python("freeze")))[0]
    announce([hold_to_size(setup)])

    _start_afresh()
    _install(setup)
    files = contents(INSTALLED)
    _play(setup)
    _uninstall()

    _start_afresh()
    system = System(
        program=INSTALLED,
        data=PLAYERS_DATA,
        home=PLAYERS_DATA,
        window=_started(WINDOWED),
        command=partial(wine, CONSOLE),
        inside=windows_path,
        install=lambda file: wine(file, "/S"),
        env=environment(),
    )
    upgrade(system, earlier, setup, files, SCRATCH / "window.png")
    _check_listed()
    _uninstall()


def _start_afresh() -> None:
    for folder in (INSTALLED, PLAYERS_DATA):
        shutil.rmtree(folder, ignore_errors=True)


def _check_listed() -> None:
    check("it is in the Start menu", SHORTCUT.exists())
    check(f"it is in Installed apps as {VERSION}", VERSION in wine("reg", "query", INSTALLED_APP))


def _install(setup: Path) -> None:
    wine(setup, "/S")
    check("it is in the user's own folder, with its licences", (INSTALLED / LICENCES).exists())
    _check_listed()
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
        (INSTALLED / LICENCES).unlink()
        check(
            "the installer notices the running copy, and changes nothing",
            _status(setup, "/S") == STILL_RUNNING and not (INSTALLED / LICENCES).exists(),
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
    return _started(file)


def _started(file: Path) -> list[str]:
    """As from the desktop. Run directly, Python would inherit streams that it cannot use."""
    return ["wine", "start", "/wait", windows_path(file)]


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
