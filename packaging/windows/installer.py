"""The per-user NSIS installer."""

import os
import shutil
from pathlib import Path, PureWindowsPath

import icons
from product import DIST, FACTS, NAME, VERSION, files_in, hold_to_size, run, say, write
from windows.signing import sign_command, sign_folder

STILL_RUNNING = 3  # The exit status of an installer that found the program open.
TOO_OLD = 4  # And of one on a system that cannot run the program.


def build_installers(program: Path) -> list[Path]:
    sign_folder(program.parent)
    return [hold_to_size(installer(program.parent))]


def installer(folder: Path) -> Path:
    say("Packing the Windows installer")
    DIST.mkdir(exist_ok=True)
    setup = DIST / f"{NAME}-{VERSION}-setup.exe"
    defined = FACTS | {
        "folder": folder,
        "kibibytes": sum(file.stat().st_size for file in files_in(folder)) // 1024,
        "removals": write(folder.with_name("removals.nsh"), removals(folder)),
        "icon": write(folder.with_name("setup.ico"), icons.ico()),
        "picture": write(folder.with_name("welcome.bmp"), icons.welcome_bitmap()),
        "setup": setup,
        "still_running": STILL_RUNNING,
        "too_old": TOO_OLD,
        "sign": " ".join(sign_command()) or "off",
        # NSIS for Windows comes with 32-bit installers only, and 64-bit Wine cannot run those.
        "target": "x86-unicode" if os.name == "nt" else "amd64-unicode",
    }
    run(
        _makensis(),
        *("-V2", "-INPUTCHARSET", "UTF8"),
        *(f"-D{name.upper()}={value}" for name, value in defined.items()),
        Path(__file__).with_name("installer.nsi"),
    )
    return setup


def removals(folder: Path) -> str:
    """Instructions that delete exactly what was installed, so a player's own files survive."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        place = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{place}"\n')
    return "".join(lines)


def _makensis() -> str:
    # NSIS does not put itself on the PATH.
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis", path=usual) or "makensis"
