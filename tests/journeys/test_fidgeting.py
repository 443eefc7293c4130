"""Nothing may come of pressing anything but a change or a refusal.

For a longer run, which also lists what it did and did not reach:
`python -m tests.journeys.test_fidgeting SEED STEPS`.
"""

import pkgutil
import sys
import tempfile
import traceback
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import pytest
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

import scarbook.ui
from scarbook.rules.games import GAMES
from scarbook.rules.hit_dice.levels import set_xp
from scarbook.rules.hit_dice.spell_list import learn_several
from scarbook.ui.session.samples import open_sample
from tests.clock import Clock
from tests.monkey import PLACES, Monkey
from tests.people import sample
from tests.player import Player
from tests.rules.hit_dice.people import BOOK, made, spell


def furnish(player):
    """Two parties with a past, one of them in a fight, and three who are alone."""
    wizard = set_xp(made("Wizard", 7, name="Orrin", has=["Sling"]), 200_000).character
    player.add(learn_several(wizard, [spell(name) for name in BOOK], prepare=True).character)
    for game in GAMES:
        player.add(sample(game, name="Ash", party=""))
        player.keys("Ctrl+Shift+A")
        player.fill("Foes to add", "3 bandits\n")
        open_sample(player.session, game)


def documents(roster):
    return {key: roster.load_document(key) for key in roster.listings()}


def play(player, clock, seed, steps, watch=lambda monkey: None):
    furnish(player)
    monkey = Monkey(player, clock, seed)
    with patch.object(QDesktopServices, "openUrl"):
        for _ in range(steps):
            monkey.step()
            watch(monkey)
        monkey.tidy()
    player.session.selection.leave()
    before = documents(player.roster)
    player.reopen()
    assert documents(player.roster) == before
    return monkey.reached


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_breaks_and_all_is_kept(player, time, seed):
    reached = play(player, time, seed, 250)
    assert len(reached & every_place()) >= 30, sorted(reached)


def every_place():
    """The names of the pages, tabs, panels and dialogs, less their base classes."""
    for module in pkgutil.walk_packages(scarbook.ui.__path__, "scarbook.ui."):
        import_module(module.name)

    def leaves(kind):
        below = [each for each in kind.__subclasses__() if each.__module__.startswith("scarbook")]
        return {name for each in below for name in leaves(each)} or {kind.__name__}

    return {name for kind in PLACES for name in leaves(kind)}


def main(seed, steps):
    app = QApplication(["fidgeting", "-platform", "offscreen"])
    clock, faults, count = Clock(), [], []
    sys.excepthook = lambda _, error, __: faults.append("".join(traceback.format_exception(error)))
    qInstallMessageHandler(
        lambda _, __, words: faults.append(words) if "plugin" not in words else 0
    )

    def report(monkey):
        count.extend(faults)
        while faults:
            print("FAULT after", *monkey.trail, faults.pop(0), sep="\n  ", flush=True)

    with tempfile.TemporaryDirectory() as scratch, patch("scarbook.roster.clock.now", clock.now):
        player = Player(None, Path(scratch))
        try:
            reached = play(player, clock, seed, steps, report)
        finally:
            sys.excepthook = sys.__excepthook__
        player.close()
    app.quit()
    print("Reached:", "; ".join(sorted(reached)))
    print("Not reached:", "; ".join(sorted(every_place() - reached)))
    print(f"{steps:,} steps with seed {seed}: {len(count + faults)} faults", *faults, sep="\n")
    return bool(count + faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
