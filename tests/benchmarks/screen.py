"""A virtual screen whose pixels can be watched, to time a launch from outside the program."""

import mmap
import os
import re
import struct
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
_RESTS = 70  # Hundredths of a second without a change, after which a window is complete.
_EVERY = 8  # One row of pixels in so many is watched. No line of text is lower.
_PLAIN = ("-noreset", "-nocursor")


class Screen:
    def __init__(self, folder):
        read, write = os.pipe()
        size = f"{WIDTH}x{HEIGHT}x24"
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write), "-screen", "0", size, "-fbdir", folder, *_PLAIN],
            pass_fds=[write],
            stderr=subprocess.DEVNULL,
        )
        self.display = f":{int(os.read(read, 16))}"
        with Path(folder, "Xvfb_screen0").open("rb") as dump:
            self._dump = mmap.mmap(dump.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._dump[:100])  # As XWD lays it out.
        first, length = header[0] + 12 * header[19], header[12]
        starts = range(first, first + HEIGHT * length, _EVERY * length)
        self._rows = [slice(start, start + length) for start in starts]
        self._blank = self._picture()
        self._complete = {}

    def close(self):
        self._server.terminate()
        self._server.wait()

    def launch(self, command, environment):
        """Milliseconds until the window is complete and waits for input, and the peak MiB.

        A command's first launch is not timed: it shows what complete looks like.
        """
        if command not in self._complete:
            with self._running(command, environment) as pid:
                self._complete[command] = self._settled(pid)
        start = time.perf_counter()
        with self._running(command, environment) as pid:
            _wait_until(lambda: self._shows(self._complete[command]) and _is_waiting(pid))
            taken = (time.perf_counter() - start) * 1000
            time.sleep(0.4)  # For what is loaded behind the window.
            return taken, memory_of(pid, "VmHWM")

    @contextmanager
    def _running(self, command, environment):
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        try:
            yield process.pid
        finally:
            process.kill()
            process.wait()
            _wait_until(lambda: self._shows(self._blank))

    def _settled(self, pid):
        _wait_until(lambda: not self._shows(self._blank))
        picture, rests = None, 0
        while rests < _RESTS:  # Only while it waits, since a busy machine may hold it up for long.
            time.sleep(0.01)
            rests += _is_waiting(pid)
            if (now := self._picture()) != picture:
                picture, rests = now, 0
        return picture

    def _picture(self):
        return [self._dump[row] for row in self._rows]

    def _shows(self, picture):
        return all(self._dump[row] == seen for row, seen in zip(self._rows, picture, strict=True))


def _wait_until(test):
    give_up = time.perf_counter() + 60
    while not test():
        if time.perf_counter() > give_up:
            raise SystemExit("The screen never showed what was awaited.")
        time.sleep(0.001)


def _is_waiting(pid):
    """Whether its main thread is asleep, as it is in an event loop with nothing left to do."""
    return _status(pid, "State") == "S"


def memory_of(pid, field):
    return int(_status(pid, field)) / 1024


def _status(pid, field):
    status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
    return re.search(rf"{field}:\s*(\w+)", status)[1]
