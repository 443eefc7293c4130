"""Windows Python under Wine, to build and try the installer on Linux."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from freeze import Python, install_scarbook
from product import BUILD, TOOLS, emptied, run, say, write

CACHE = TOOLS / "wine"
PREFIX = CACHE / "prefix"
SYSTEM = PREFIX / "drive_c/windows/system32"
PYTHON_VERSION = "3.11"
ICU_VERSION = "78"


def environment(**more: str) -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # No offer to fetch .NET or a browser, and no entries in this desktop's menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
        "LC_ALL": "C.UTF-8",
        **more,
    }


def wine(*command: str | Path) -> str:
    return run("wine", *command, env=environment())


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def booted() -> Iterator[None]:
    """Keep this project's own Wine up, and end all that runs in it afterwards."""
    PREFIX.mkdir(parents=True, exist_ok=True)
    # Wine's services outlive the command that starts them, so they must not hold a pipe of ours.
    quiet = {"env": environment(), "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    try:
        say("Starting Wine")
        subprocess.run(["wine", "wineboot"], check=True, **quiet)
        wine("winecfg", "-v", "win10")
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], **quiet)


def windows_python(group: str) -> Python:
    """A new Windows Python with the wheel and one group of the locked dependencies."""
    folder = emptied(BUILD / "win32" / f"python-{group}")
    unwanted = shutil.ignore_patterns("site-packages", "*.pdb", "lib")
    base = _conda("python", f"python={PYTHON_VERSION}")
    shutil.copytree(base, folder, ignore=unwanted, dirs_exist_ok=True)
    packages = folder / "Lib/site-packages"
    install_scarbook(
        folder.with_name("wheel"),
        *("--target", packages, "--python-platform=windows", f"--python-version={PYTHON_VERSION}"),
        group=group,
    )
    _supply_what_wine_lacks(packages / "PySide6/Qt6Core.dll")
    path = ";".join(windows_path(place) for place in (folder, folder / "Library/bin"))
    return Python(folder / "python.exe", "win32", ("wine",), environment(WINEPATH=path))


def _conda(name: str, *wanted: str) -> Path:
    folder = CACHE / name
    if not any(folder.glob(f"conda-meta/{name}-*.json")):
        say(f"Fetching {name} for Windows, once")
        source = ("--platform=win-64", "--channel=conda-forge")
        run("micromamba", "create", "--yes", "--prefix", folder, *source, *wanted)
    return folder


def _supply_what_wine_lacks(qt_core: Path) -> None:
    """Stand-ins for two parts of Windows. They stay in this Wine, and are never shipped."""
    icu = _conda("icu", f"icu={ICU_VERSION}", "--no-deps")
    for part in ("icuuc", "icudt"):
        shutil.copy(icu / f"Library/bin/{part}{ICU_VERSION}.dll", SYSTEM)
    # ICU's own build has the functions that Qt asks of Windows, with its version after each name.
    imports = run("objdump", "--private-headers", qt_core).partition("DLL Name: icuuc")[2]
    functions = re.findall(r"\s(u\w+)$", imports.partition("\n\n")[0], re.MULTILINE)
    _forward("icuuc", {name: f"icuuc{ICU_VERSION}.{name}_{ICU_VERSION}" for name in functions})
    # Where extension modules written in Rust get random bytes.
    _forward("bcryptprimitives", {"ProcessPrng": "advapi32.SystemFunction036"})


def _forward(library: str, functions: dict[str, str]) -> None:
    """Make a DLL that has no code, and passes each function on to another library's."""
    exports = "".join(f"{name} = {target}\n" for name, target in functions.items())
    definition = write(CACHE / "forward.def", f"LIBRARY {library}.dll\nEXPORTS\n{exports}")
    empty, dll = CACHE / "empty.o", SYSTEM / f"{library}.dll"
    run("x86_64-w64-mingw32-as", "-o", empty, os.devnull)
    run("x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", dll, empty, definition)
