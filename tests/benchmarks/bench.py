"""Prints the table of docs/speed.md. Run it through scripts/bench.

Each part yields its row's name, the roster's size, a figure, and the floor taken beside it.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import mkdtemp

from scarbook.rules.games import GAMES
from scarbook.ui.theme import LIGHT
from tests.benchmarks.rosters import FOLDER, ROOT, SHOWN, format_1_of, roster_of
from tests.benchmarks.screen import Screen
from tests.benchmarks.session import SCENES
from tests.benchmarks.table import LARGE, ROWS, SMALL, table

SCRATCH = FOLDER / "scratch"
APP = Path(sys.executable).with_name("scarbook")
FLOOR = Path(__file__).with_name("floor.py")
LAUNCHES = 11
SESSIONS = 5
MIGRATIONS = 3


class Bench:
    def __init__(self, screen):
        self.screen = screen
        settings = SCRATCH / "config" / "scarbook" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[General]\ncharacter={SHOWN}\ntheme=light\n", encoding="utf-8")
        homes = {f"XDG_{k.upper()}_HOME": str(SCRATCH / k) for k in ("config", "data", "state")}
        self.env = {**os.environ, **homes, "QT_QPA_PLATFORM": "xcb", "DISPLAY": screen.display}
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.

    def measure(self, parts):
        if "launch" in parts:
            yield from self.launches("launch", (APP,), (sys.executable, FLOOR))
        if "frozen" in parts:
            sys.path.insert(0, str(ROOT / "packaging"))
            from freeze import clean_python, freeze

            python = clean_python()
            yield from self.launches("frozen", (freeze(python),), (freeze(python, FLOOR),))
        if "pdf" in parts:
            yield from self.exports()
        if scenes := [scene for scene in SCENES if scene in parts and scene != "wear"]:
            yield from self.sessions(scenes)
        if "fight" in parts:
            yield from self.fights()
        if "migration" in parts:
            yield from self.migrations()
        if "wear" in parts:
            yield from self.session(SMALL, ["wear"])

    def launches(self, name, app, floor):
        rosters = {size: fresh(roster_of(size)) for size in (SMALL, LARGE)}
        for _ in range(LAUNCHES):
            bare = self.screen.launch((*floor, rosters[SMALL], LIGHT.ground), self.env)
            for size, roster in rosters.items():
                taken, peak = self.screen.launch((*app, "--roster", roster), self.env)
                yield name, size, taken, bare[0]
                if name == "launch":
                    yield "memory", size, peak, bare[1]

    def exports(self):
        rosters = {size: fresh(roster_of(size)) for size in (SMALL, LARGE)}
        words = ("export", "Aldith Crowe", "--format", "pdf", "--to", SCRATCH / "out")
        for _ in range(LAUNCHES):
            floor = (sys.executable, FLOOR, rosters[SMALL], LIGHT.ground)
            bare, _ = self.screen.launch(floor, self.env)
            for size, roster in rosters.items():
                start = time.perf_counter()
                self.run(APP, "--roster", roster, *words)
                yield "pdf", size, (time.perf_counter() - start) * 1000, bare

    def sessions(self, scenes):
        growing = [scene for scene in scenes if any(r.grows and r.part == scene for r in ROWS)]
        for _ in range(SESSIONS):
            yield from self.session(SMALL, scenes)
            if growing:
                yield from self.session(LARGE, growing)

    def session(self, size, scenes):
        roster = fresh(roster_of(size))
        for name, pair in self.module("session", roster, *scenes).items():
            yield name, size, *pair
        shutil.rmtree(roster.parent)

    def fights(self):
        for game in GAMES:
            figures = self.module("fight", mkdtemp(dir=SCRATCH), game)
            yield f"fight-{game}", SMALL, figures["attack"], figures["repaint"]

    def migrations(self):
        for _ in range(MIGRATIONS):
            rosters = [fresh(format_1_of(size)) for size in (1_600, 160)]
            yield "migration", SMALL, *(self.module("migration", each) for each in rosters)

    def module(self, name, *words):
        return json.loads(self.run(sys.executable, "-m", f"tests.benchmarks.{name}", *words))

    def run(self, *command):
        return subprocess.check_output(command, env=self.env)


def fresh(roster):
    """A copy that is on the disk already, so that no timed commit has to flush it."""
    copy = Path(shutil.copy(roster, mkdtemp(dir=SCRATCH)))
    with copy.open("rb") as file:
        os.fsync(file.fileno())
    return copy


def chosen_rows():
    names = [row.name for row in ROWS]
    parser = ArgumentParser("scripts/bench", epilog=f"The rows: {', '.join(names)}.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help="measure only these")
    parser.add_argument("--no-frozen", action="store_true", help="skip building the frozen app")
    asked = parser.parse_args()
    if unknown := set(asked.rows) - set(names):
        parser.error(f"there is no row called {min(unknown)}")
    wanted = set(asked.rows or names) - ({"frozen"} if asked.no_frozen else set())
    return [row for row in ROWS if row.name in wanted]


def main():
    rows, pairs = chosen_rows(), defaultdict(list)
    shutil.rmtree(SCRATCH, ignore_errors=True)
    SCRATCH.mkdir(parents=True)
    with closing(Screen(SCRATCH)) as screen:
        for name, size, *pair in Bench(screen).measure({row.part for row in rows}):
            pairs[name, size].append(pair)
    print("\n".join(table(rows, pairs)))
    shutil.rmtree(SCRATCH)


if __name__ == "__main__":
    main()
