"""Pages with a few words and a button or two: the first launch, and whatever is in the bin."""

from functools import partial

from scarbook import NAME
from scarbook.rules.games import GAMES
from scarbook.ui.backups.actions import empty_bin
from scarbook.ui.session.samples import open_sample
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.actions import RESTORE
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow, column, row
from scarbook.ui.widgets.text import Prose

_SHEET_STAYS = "The sheet, the portrait and the journal stay until the bin is emptied."
_PARTY_STAYS = (
    "The party's notes and journal stay until the bin is emptied.\n\n"
    "Restore brings it back with no one in it. Undo brings back its characters too."
)


class MessagePage(View):
    def __init__(self, session: Session, *buttons: Button) -> None:
        super().__init__(session)
        self.title, self.words = Prose(role="title"), Prose(role="muted")
        text = column(None, self.title, self.words, Flow(*buttons, gap=8), None, None, gap=14)
        row(None, (text, 8), None, on=self)


class Welcome(MessagePage):
    def __init__(self, session: Session) -> None:
        new = Button("New character", session.selection.create, "primary")
        samples = (
            Button(f"Try the {game.title} sample", partial(_try, session, game.id))
            for game in GAMES.values()
        )
        super().__init__(session, new, *samples)
        self.setFocusProxy(new)

    def refresh(self) -> None:
        self.title.setText(f"Welcome to {NAME}")
        self.words.setText(
            "Make a character, or look around with a sample. Everything is saved as you go, "
            "and anything can be undone.\n\n"
            "Did a friend send you a sheet? Drop the file on this window."
        )


def _try(session: Session, game_id: str) -> None:
    session.notices.attempt(lambda: open_sample(session, game_id))


class InTheBin(MessagePage):
    def __init__(self, session: Session) -> None:
        super().__init__(
            session,
            Button("Restore", lambda: RESTORE.run(session), "primary"),
            Button("Empty the bin…", lambda: session.notices.attempt(lambda: empty_bin(session))),
        )

    def refresh(self) -> None:
        if shown := self.session.selection.shown:
            self.title.setText(f"{shown.name} is in the bin")
            self.words.setText(_PARTY_STAYS if shown.kind == "party" else _SHEET_STAYS)
