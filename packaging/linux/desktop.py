"""The installed .deb among the parts of a real desktop: GNOME's look, keyboards, and Orca."""

import tempfile
import time
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

import release_1
from freeze import clean_python, freeze
from linux.debian import HOME, Debian
from linux.hearing import hear_play
from linux.installer import deb
from linux.proof import upgrade_deb
from linux.session import PACKAGES, Session, title
from product import BUILD, COMMAND, emptied, say, write
from proof import SAMPLE, check, eventually
from scarbook.ui.theme import DARK, LIGHT

SCRATCH = BUILD / "linux" / "desktop"
RELEASE = "trixie"  # Debian 12's Orca does not speak Qt's announcements.
INTERFACE = "org.gnome.desktop.interface"
CTRL = 37  # X11's key code, as are the other numbers given to `press`.
START_UP = 3  # Seconds for an input method to load its engines, of which it gives no sign.
FCITX_PROFILE = """\
[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=hangul
"""


def prove(package: Path | None) -> None:
    emptied(SCRATCH)
    earlier = release_1.deb()
    package = package or deb(freeze(clean_python()).parent, into=SCRATCH, compression="none")
    with tempfile.TemporaryDirectory() as folder:
        say(f"In Debian {RELEASE}")
        debian = Debian(RELEASE, Path(folder))
        upgrade_deb(debian, earlier, package, SCRATCH / f"{RELEASE}.png")
        say("Installing a desktop's parts")
        debian.install(*PACKAGES)
        session = Session(debian, SCRATCH)
        with session.bus():
            for trial in (looks, layouts, ibus, fcitx, screen_reader):
                trial(session)
    say(f"The screenshots, and all that Orca said, are in {SCRATCH}")


def _roster(session: Session, name: str) -> str:
    """A new roster that holds the sample."""
    debian = session.debian
    debian.as_player(COMMAND, "--roster", f"{HOME}/{name}", "import", debian.download(SAMPLE))
    return name


def _has_colour(picture: QImage, colour: str) -> list[tuple[int, int]]:
    """The points of a coarse grid that have it, in reading order."""
    grid = ((x, y) for y in range(0, picture.height(), 4) for x in range(0, picture.width(), 4))
    return [point for point in grid if picture.pixelColor(*point).name() == colour]


def _share_changed(one: QImage, other: QImage) -> float:
    """How much of the picture is plainly another colour. Desktops smooth letters differently."""
    small = [
        each.scaled(170, 96, mode=Qt.TransformationMode.SmoothTransformation)
        for each in (one, other)
    ]
    points = [(x, y) for y in range(96) for x in range(170)]
    shades = ([each.pixelColor(*point).lightness() for point in points] for each in small)
    return sum(abs(a - b) > 16 for a, b in zip(*shades, strict=True)) / len(points)


def looks(session: Session) -> None:
    def is_dark() -> bool:
        picture = session.picture()
        return len(_has_colour(picture, DARK.card)) > len(_has_colour(picture, LIGHT.card))

    roster = _roster(session, "looks")
    session.set(INTERFACE, "font-name", "Cantarell 16")
    with session.scarbook(roster, "XDG_CURRENT_DESKTOP=none"):
        bare = session.picture("bare")
    with session.scarbook(roster):
        changed = _share_changed(bare, session.picture("gnome"))
        check(f"GNOME's theme and font leave the window as it is ({changed:.1%})", changed < 0.002)
    session.set(INTERFACE, "color-scheme", "prefer-dark")
    with session.scarbook(roster):
        session.picture("dark")
        check("it starts dark where GNOME is dark", is_dark())
        session.set(INTERFACE, "color-scheme", "default")
        eventually("it follows GNOME to light", lambda: not is_dark())
        session.set(INTERFACE, "color-scheme", "prefer-dark")
        eventually("and back to dark", is_dark)
    session.set(INTERFACE, "color-scheme", "default")


def layouts(session: Session) -> None:
    codes = {"Ctrl+4": 13, "Ctrl+6": 15, "Ctrl+K": 45, "Ctrl+-": 20}

    def effects(layout: str) -> dict[str, QImage]:
        seen = {}
        with session.layout(layout):
            for name, code in codes.items():
                session.press(f"{CTRL}+{code}")
                seen[name] = session.picture(f"{layout}-{code}")
                session.press("Escape", f"{CTRL}+19")  # Ctrl+0.
        return seen

    with session.scarbook(_roster(session, "layouts")):
        session.press("ctrl+k", "Escape")  # From here on, the focus has its ring.
        idle, usual = session.picture(), effects("us")
        for name in ("Ctrl+4", "Ctrl+K", "Ctrl+-"):
            check(f"{name} does something", _share_changed(idle, usual[name]) > 0.01)
        for layout, called in (("fr", "AZERTY"), ("ru", "a Russian layout alone")):
            for name, picture in effects(layout).items():
                same = _share_changed(picture, usual[name]) < 0.002
                check(f"{name} does the same under {called}", same)


def ibus(session: Session) -> None:
    debian = session.debian
    session.set("org.freedesktop.ibus.engine.hangul", "initial-input-mode", "hangul")
    with session.running("ibus-daemon", "--panel", "disable"):
        eventually("ibus starts", lambda: list(debian.home.glob(".config/ibus/bus/*")))
        time.sleep(START_UP)
        debian.as_player("ibus", "engine", "hangul")
        with session.scarbook(_roster(session, "ibus"), "QT_IM_MODULE=ibus"):
            session.press("F2", *"tj", "space", *"gkfls")
            picture = session.picture("ibus")
            # The panel's button is the only one of its colour at the right of the window.
            red = _has_colour(picture, LIGHT.accent_fill)
            button = [(x, y) for x, y in red if x > picture.width() * 0.76]
            session.click(*button[len(button) // 2])
            claim = "under ibus, a click in mid-syllable keeps the whole name"
            eventually(claim, lambda: title().startswith("서 하린 "))


def fcitx(session: Session) -> None:
    session.write(".config/fcitx5/profile", FCITX_PROFILE)
    session.write(".config/fcitx5/config", "[Behavior]\nActiveByDefault=True\n")
    with session.running("fcitx5"):
        time.sleep(START_UP)
        with session.scarbook(_roster(session, "fcitx"), "QT_IM_MODULE=fcitx"):
            session.press("F2", *"tjgkfls", "End", "Return")
            eventually("under fcitx5, Hangul can be typed", lambda: title().startswith("서하린 "))


def screen_reader(session: Session) -> None:
    with session.orca() as speech, session.scarbook(_roster(session, "orca")):
        try:
            hear_play(speech)
        finally:
            write(SCRATCH / "orca.txt", "\n".join(speech.everything()))
