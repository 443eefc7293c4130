"""Remakes resources/samples by playing them: `python -m tests.samples.make`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from scarbook.assets import asset
from tests.clock import Clock
from tests.player import Player
from tests.samples import hit_dice, nerve
from tests.samples.table import Table

PLAYS = {"nerve": nerve.play, "hit-dice": hit_dice.play}


def as_played(player, game_id):
    """The bytes of the game's sample."""
    table = Table(player.session, Clock())
    with patch("scarbook.roster.clock.now", table.clock.now):
        PLAYS[game_id](table)
    return table.file()


if __name__ == "__main__":
    app = QApplication(["samples", "-platform", "offscreen"])
    for game in PLAYS:
        with TemporaryDirectory() as scratch:
            seated = Player(None, Path(scratch))
            asset("samples", f"{game}.scarbook").write_bytes(as_played(seated, game))
            seated.close()
