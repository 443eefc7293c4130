"""A virtual screen whose pixels can be watched, to time a launch from outside the program."""

import mmap
import os
import re
import struct
import subprocess
import time
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
WATCHED = (222, 400)  # In the margin of the sheet.


class Screen:
    def __init__(self, folder):
        read, write = os.pipe()
        size = f"{WIDTH}x{HEIGHT}x24"
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write), "-screen", "0", size, "-fbdir", folder, "-noreset"],
            pass_fds=[write],
            stderr=subprocess.DEVNULL,
        )
        self.display = f":{int(os.read(read, 16))}"
        with Path(folder, "Xvfb_screen0").open("rb") as dump:
            self._dump = mmap.mmap(dump.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._dump[:100])  # As XWD lays it out.
        self._at = header[0] + 12 * header[19] + WATCHED[1] * header[12] + WATCHED[0] * 4

    def close(self):
        self._server.terminate()
        self._server.wait()

    def _wait_for(self, colour):
        give_up = time.perf_counter() + 60
        while f"#{self._dump[self._at : self._at + 3][::-1].hex()}" != colour:
            if time.perf_counter() > give_up:
                raise SystemExit(f"The screen never showed {colour}.")
            time.sleep(0.001)

    def launch(self, command, environment, colour, linger=0.0):
        """Milliseconds until the colour is on screen, and the peak MiB after `linger` seconds."""
        self._wait_for("#000000")
        start = time.perf_counter()
        process = subprocess.Popen(command, env={**environment, "DISPLAY": self.display})
        try:
            self._wait_for(colour)
            taken = (time.perf_counter() - start) * 1000
            time.sleep(linger)
            return taken, memory_of(process.pid, "VmHWM")
        finally:
            process.kill()
            process.wait()


def memory_of(pid, field):
    status = Path(f"/proc/{pid}/status").read_text(encoding="ascii")
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024
