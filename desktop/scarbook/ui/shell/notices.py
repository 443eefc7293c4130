"""Pages with a few words and a button or two: the first launch, and a character in the bin."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt

from scarbook import NAME
from scarbook.assets import asset
from scarbook.rules.games import GAMES
from scarbook.ui.session.action import calls
from scarbook.ui.session.session import Desk
from scarbook.ui.sheet.actions import RESTORE
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow, column, row
from scarbook.ui.widgets.text import Prose


class Notice(View[Any]):
    def __init__(self, desk: Desk[Any], *buttons: Button) -> None:
        super().__init__(desk)
        self.title, self.words = Prose(role="title"), Prose(role="muted")
        text = column(None, self.title, self.words, Flow(*buttons, gap=8), None, None, gap=14)
        text.setAlignment(Qt.AlignmentFlag.AlignLeft)
        row(None, (text, 4), None, on=self)


class Welcome(Notice):
    def __init__(self, desk: Desk[Any]) -> None:
        new = Button("New character", desk.create, "primary")
        samples = (
            Button(f"Try the {game.title} sample", partial(open_sample, desk, game.id))
            for game in GAMES.values()
        )
        super().__init__(desk, new, *samples)
        self.setFocusProxy(new)

    def refresh(self) -> None:
        self.title.setText(f"Welcome to {NAME}")
        self.words.setText(
            "Make a character, or look around with a sample. Everything is saved as you go, "
            "and anything can be undone.\n\n"
            "Did a friend send you a sheet? Drop the file on this window."
        )


def open_sample(desk: Desk[Any], game_id: str) -> None:
    from scarbook.share.character_file import read_character

    dossier = read_character(asset("samples", f"{game_id}.scarbook").read_bytes())
    desk.attempt(lambda: desk.select(desk.roster.bring_in(dossier)))


class InTheBin(Notice):
    def __init__(self, desk: Desk[Any]) -> None:
        empty = calls("backups.confirmations:empty_bin")
        super().__init__(
            desk,
            Button("Restore", lambda: RESTORE.run(desk), "primary"),
            Button("Empty the bin…", lambda: desk.attempt(lambda: empty(desk))),
        )

    def refresh(self) -> None:
        self.title.setText(f"{self.desk.character.name} is in the bin")
        self.words.setText("The sheet, the portrait and the journal stay until the bin is emptied.")
