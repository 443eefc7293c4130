"""Prints the table of docs/speed.md. Run it through scripts/bench."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import time
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import median

from scarbook.rules.games import GAMES
from scarbook.ui.theme import LIGHT
from tests.benchmarks.rosters import SHOWN, roster_of
from tests.benchmarks.screen import Screen

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / "bench"
FLOOR = Path(__file__).with_name("floor.py")
SIZES = (500, 5_000)
LAUNCHES = 25
SESSIONS = 3


def environment(scratch):
    """Folders of its own, with the shown character remembered."""
    settings = scratch / "config" / "scarbook" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"[General]\ncharacter={SHOWN}\ntheme=light\n", encoding="utf-8")
    homes = {
        f"XDG_{kind.upper()}_HOME": str(scratch / kind) for kind in ("config", "data", "state")
    }
    return {**os.environ, **homes, "QT_QPA_PLATFORM": "xcb"}


def programs(frozen):
    """For each way of running: the command for Scarbook, and for the floor."""
    # An installed copy has its bytecode, even where Python is told not to write any.
    for folder in (ROOT / "desktop", sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2)
    ways = {"source": ([Path(sys.executable).with_name("scarbook")], [sys.executable, FLOOR])}
    if frozen:
        sys.path.insert(0, str(ROOT / "packaging"))
        from freeze import clean_python, freeze

        python = clean_python()
        ways["frozen"] = ([freeze(python)], [freeze(python, FLOOR)])
    return ways


def measure(screen, scratch, frozen):
    """Every figure's median, by its name and the roster's size. The runs take turns."""
    env, runs = environment(scratch), defaultdict(list)
    rosters = {size: shutil.copy(roster_of(size, FOLDER), scratch) for size in SIZES}
    ways = programs(frozen)
    for turn in range(LAUNCHES + 1):
        if turn == 1:
            runs.clear()  # The first turn fills the caches.
        for size, roster in rosters.items():
            for way, (app, floor) in ways.items():
                commands = {
                    "floor": [*floor, roster, LIGHT.ground],
                    "launch": [*app, "--roster", roster],
                }
                for name, command in commands.items():
                    taken, peak = screen.launch(command, env, LIGHT.ground, linger=0.3)
                    runs[f"{name} {way}", size].append(taken)
                    runs[f"{name} {way} peak", size].append(peak)
            runs["export", size].append(export(ways["source"][0], roster, scratch, env))
    env["DISPLAY"] = screen.display
    for kind, size in [("play", size) for size in SIZES] * SESSIONS + [("wear", SIZES[0])]:
        command = [sys.executable, "-m", "tests.benchmarks.session", rosters[size], kind]
        for name, figure in json.loads(subprocess.check_output(command, env=env)).items():
            runs[name, size].append(figure)
    return {key: median(figures) for key, figures in runs.items()}


def export(app, roster, scratch, env):
    shutil.rmtree(scratch / "out", ignore_errors=True)
    words = [
        "--roster",
        roster,
        "export",
        "Aldith Crowe",
        "--format",
        "pdf",
        "--to",
        scratch / "out",
    ]
    start = time.perf_counter()
    subprocess.run([*app, *words], env=env, check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - start) * 1000


HEADER = (
    "| Measure | Figure | Against | Ratio | Target | With 5,000 | Ratio | Target |",
    "|---|---|---|---|---|---|---|---|",
)
MEASURES = (
    ("Launch to the painted sheet, from source", "launch source", ("floor source",), "ms", 1.4),
    ("Launch to the painted sheet, frozen", "launch frozen", ("floor frozen",), "ms", 1.4),
    ("Peak memory with a sheet open", "launch source peak", ("floor source peak",), "MiB", 1.4),
    ("Take a hit, 95th percentile", "hit", ("commit", "repaint"), "ms", 2),
    ("Undo, 95th percentile", "undo", ("commit", "repaint"), "ms", 2),
    ("Switch character", "switch", ("repaint",), "ms", 3),
    ("One keystroke of roster search", "search", ("repaint",), "ms", 3),
    ("`scarbook export` of one PDF", "export", ("floor source",), "ms", 1.3),
)


def verdict(ratio, target):
    return f"{ratio:.2f} | {target}{'' if ratio <= target else ', missed'}"


def table(figures):
    small, large = SIZES
    for words, name, floors, unit, target in MEASURES:
        if (name, small) in figures:
            own, big = figures[name, small], figures[name, large]
            floor = [figures[each, small] for each in floors]
            against = " + ".join(f"{each:.1f}" for each in floor)
            yield (
                f"| {words} | {own:.1f} {unit} | {against} | {verdict(own / sum(floor), target)} "
                f"| {big:.1f} | {verdict(big / own, 1.25)} |"
            )
    early, late = figures["after 500", small], figures["after 5000", small]
    words = "Memory after 5,000 actions and switches"
    yield f"| {words} | {late:.1f} MiB | {early:.1f} | {verdict(late / early, 1.1)} | | | |"


def fight_rows(screen, scratch):
    env = {**os.environ, "QT_QPA_PLATFORM": "xcb", "DISPLAY": screen.display}
    for game in GAMES.values():
        folder = scratch / f"fight-{game.id}"
        folder.mkdir()
        command = [sys.executable, "-m", "tests.benchmarks.fight", folder, game.id]
        figures = json.loads(subprocess.check_output(command, env=env))
        attack, repaint = figures["attack"], figures["repaint"]
        yield (
            f"| One attack with 200 foes, {game.title} | {attack:.1f} ms | {repaint:.1f} "
            f"| {verdict(attack / repaint, 3)} | | | |"
        )


def main():
    parser = ArgumentParser("scripts/bench")
    parser.add_argument("--no-frozen", action="store_true", help="skip building the frozen app")
    parser.add_argument("--fight", action="store_true", help="measure only an attack on the board")
    asked = parser.parse_args()
    scratch = FOLDER / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)
    screen = Screen(scratch)
    try:
        rows = () if asked.fight else table(measure(screen, scratch, not asked.no_frozen))
        print("\n".join((*HEADER, *rows, *fight_rows(screen, scratch))))
    finally:
        screen.close()


if __name__ == "__main__":
    main()
