"""What the proofs of both installers share: a screen, a sample, and checks that say what held."""

import itertools
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pypdf import PdfReader

from product import NAME, ROOT, files_in, run, say

SAMPLE = ROOT / "tests/characters/nerve.scarbook"
PATIENCE = 120  # Seconds.
FIRST_DISPLAY = 26


def sample_name() -> str:
    return str(json.loads(SAMPLE.read_bytes())["characters"][0]["character"]["name"])


def check(claim: str, holds: object) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    say(f"ok: {claim}")


def eventually(claim: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not holds() and time.monotonic() < deadline:
        time.sleep(0.5)
    check(claim, holds())


def contents(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in files_in(folder)}


def check_pdf(folder: Path) -> None:
    (file,) = folder.glob("*.pdf")
    text = " ".join(PdfReader(file).pages[0].extract_text().split())
    check("the exported PDF has the sample's name as text", sample_name() in text)


@contextmanager
def running(*command: str | Path, **options: object) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def screen() -> Iterator[None]:
    """A virtual screen with a window manager, as the DISPLAY of all that runs inside."""
    number = next(
        n for n in itertools.count(FIRST_DISPLAY) if not Path(f"/tmp/.X{n}-lock").exists()
    )
    os.environ["DISPLAY"] = f":{number}"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running("Xvfb", f":{number}", "-screen", "0", "1440x900x24", "-noreset", **quiet):
        eventually("a virtual screen is up", Path(f"/tmp/.X11-unix/X{number}").exists)
        with running("openbox", **quiet):
            yield


def windows_titled(title: str) -> list[str]:
    search = ["xdotool", "search", "--onlyvisible", "--name", title]
    return subprocess.run(search, capture_output=True, text=True).stdout.split()


def _sample_windows() -> list[str]:
    return windows_titled(f"{sample_name()}.*{NAME}")


def see_sample_window(picture: Path) -> None:
    try:
        eventually("the window opens on the sample", _sample_windows)
        time.sleep(3)  # The title comes before the first paint.
    finally:
        run("import", "-window", "root", picture)
        say(f"Screenshot: {picture.relative_to(ROOT)}")


def press(chord: str) -> None:
    (window,) = _sample_windows()
    run("xdotool", "windowactivate", "--sync", window, "key", chord)


def close_window() -> None:
    press("alt+F4")
    eventually("the window closes", lambda: not windows_titled(NAME))
