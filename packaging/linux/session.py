"""The parts of a GNOME session in a throwaway Debian, and a player's hands and ears at it."""

import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtGui import QImage

from linux.debian import HOME, Debian
from product import COMMAND, NAME, run, write
from proof import PATIENCE, check, eventually, running, windows_titled

PACKAGES = (
    *("dbus", "libgtk-3-0", "fonts-cantarell", "xdg-desktop-portal", "xdg-desktop-portal-gtk"),
    *("gsettings-desktop-schemas", "dconf-gsettings-backend", "libglib2.0-bin"),
    *("at-spi2-core", "orca", "speech-dispatcher"),
    *("x11-xkb-utils", "ibus", "ibus-hangul", "fcitx5", "fcitx5-hangul", "fonts-nanum"),
)
RUNTIME = f"{HOME}/run"
SILENCE = 8  # Seconds. Orca drops what it has not said when the next key comes.
ORCA_SETTINGS = """\
from orca import debug, settings
debug.debugFile.reconfigure(line_buffering=True)
settings.enableKeyEcho = False
"""


class Session:
    def __init__(self, debian: Debian, scratch: Path) -> None:
        self.debian, self.scratch = debian, scratch
        debian.as_player("mkdir", "-p", "-m", "700", RUNTIME)
        debian.environment |= {
            "XDG_RUNTIME_DIR": RUNTIME,
            "XDG_CURRENT_DESKTOP": "GNOME",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={RUNTIME}/bus",
        }

    @contextmanager
    def running(self, *command: str) -> Iterator[subprocess.Popen[bytes]]:
        with (
            (self.scratch / "session.log").open("ab") as log,
            running(*self.debian.command("player"), *command, stdout=log, stderr=log) as process,
        ):
            yield process

    @contextmanager
    def bus(self) -> Iterator[None]:
        """The portal and the settings service start when asked for, and end with this."""
        address = self.debian.environment["DBUS_SESSION_BUS_ADDRESS"]
        with self.running("dbus-daemon", "--session", f"--address={address}"):
            eventually("the session's bus is up", (self.debian.home / "run/bus").exists)
            yield

    def write(self, place: str, text: str) -> None:
        write(self.debian.home / place, text)
        self.debian.as_root("chown", "--recursive", "player", HOME)

    def set(self, schema: str, key: str, value: str) -> None:
        self.debian.as_player("gsettings", "set", schema, key, value)

    @contextmanager
    def scarbook(self, roster: str, *variables: str) -> Iterator[None]:
        with self.running("env", *variables, COMMAND, "--roster", f"{HOME}/{roster}") as program:
            eventually("the window opens", lambda: windows_titled(f"{NAME}$"))
            run("xdotool", "mousemove", "0", "0")
            self.settle()
            yield
            keys("ctrl+q")
            check("it quits without an error", program.wait(PATIENCE) == 0)

    def picture(self, name: str = "latest") -> QImage:
        """The active window as it is now, which is also kept under this name."""
        file = self.scratch / f"{name}.png"
        run("import", "-window", _active(), file)
        return QImage(str(file))

    def settle(self) -> None:
        """Wait until the window has stopped changing. A caret may blink meanwhile."""
        time.sleep(1)
        seen = []
        while (now := self.picture()) not in seen:
            seen.append(now)
            time.sleep(0.5)

    def press(self, *chords: str) -> None:
        for chord in chords:
            keys(chord)
            self.settle()

    def click(self, x: int, y: int) -> None:
        run("xdotool", "mousemove", "--window", _active(), str(x), str(y), "click", "1")

    @contextmanager
    def layout(self, name: str) -> Iterator[None]:
        self.debian.as_player("setxkbmap", name)
        yield
        self.debian.as_player("setxkbmap", "us")

    @contextmanager
    def orca(self) -> Iterator["Speech"]:
        self.write(".libao", "default_driver=null\n")
        self.write(".config/speech-dispatcher/speechd.conf", 'AudioOutputMethod "libao"\n')
        self.write(".local/share/orca/orca-customizations.py", ORCA_SETTINGS)
        launcher = ("/usr/libexec/at-spi-bus-launcher", "--launch-immediately")
        speech = Speech(self.debian.home / "orca.log")
        with (
            self.running(*launcher, "--a11y=1", "--screen-reader=1"),
            self.running("speech-dispatcher", "--run-single", "--timeout", "0"),
        ):
            self.set("org.gnome.desktop.interface", "toolkit-accessibility", "true")
            self.set("org.gnome.desktop.a11y.applications", "screen-reader-enabled", "true")
            with self.running("orca", "--debug-file", f"{HOME}/orca.log", "--disable", "braille"):
                eventually("Orca starts", speech.everything)
                yield speech


def _active() -> str:
    return run("xdotool", "getactivewindow").strip()


def title() -> str:
    return run("xdotool", "getwindowname", _active())


def keys(*chords: str) -> None:
    run("xdotool", "key", "--delay", "120", *chords)


class Speech:
    """What Orca has said, from its log."""

    def __init__(self, log: Path) -> None:
        self._log = log

    def everything(self) -> list[str]:
        text = self._log.read_text(errors="replace") if self._log.exists() else ""
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", text)

    def wait(self) -> None:
        """Until Orca has caught up. It logs each event that it takes, begins and finishes."""
        before, deadline = -1, time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            log = self._log.read_bytes()
            events = log.count(b"EVENT MANAGER")
            if events == before and log.rfind(b"\nvvvvv") <= log.rfind(b"\n^^^^^"):
                return
            before = events
            time.sleep(1)

    def after(self, *chords: str) -> list[str]:
        """Press keys, and give what is said of them."""
        known = len(self.everything())
        for chord in chords:
            before, deadline = len(self.everything()), time.monotonic() + SILENCE
            keys(chord)
            while len(self.everything()) == before and time.monotonic() < deadline:
                time.sleep(0.2)
            self.wait()
        return self.everything()[known:]
