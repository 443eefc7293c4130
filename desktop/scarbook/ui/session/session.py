"""The one object that views and panels are given. Each of its parts has one job."""

import random
from collections.abc import Callable
from typing import Concatenate, Generic, Literal, ParamSpec, Protocol, Self

from msgspec import Struct
from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QDialog, QWidget

from scarbook.roster.roster import Roster
from scarbook.ui.session.commands import Commands
from scarbook.ui.session.documents import C_co, Documents
from scarbook.ui.session.history import History
from scarbook.ui.session.library import Library
from scarbook.ui.session.memory import Memory
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.open_roll import OpenRoll
from scarbook.ui.session.parties import Parties
from scarbook.ui.session.pending_typing import PendingTyping
from scarbook.ui.session.selection import Selection

P = ParamSpec("P")
Room = Literal["tight", "usual", "roomy"]


class Opener(Struct, frozen=True):
    """How a panel was opened, so that its button can be lit and it can be opened again."""

    source: object
    build: Callable[[], "Openable"]


class Openable(Protocol):
    """A panel, as far as the session needs to know it."""

    opener: Opener | None


class Session(QObject, Generic[C_co]):
    panel_wanted = Signal(object, bool)  # A panel or None, and whether it takes the focus.
    tab_wanted = Signal(str)  # The title of a tab of the page on show.
    other_roster_wanted = Signal()

    def __init__(self, roster: Roster, settings: QSettings, window: QWidget) -> None:
        super().__init__(window)
        self.roster, self.settings, self.window = roster, settings, window
        self.chance = random.Random()
        self.memory = Memory()
        self.room: Room = "usual"  # How wide the page is. It is refreshed when this changes.
        self.open_roll = open_roll = OpenRoll()
        self.notices = notices = Notices(self)
        self.typing = typing = PendingTyping(window, notices)
        self.documents: Documents[C_co] = Documents(roster)
        self.parties: Parties[C_co] = Parties(roster, self.documents)
        self.selection: Selection[C_co] = Selection(
            self, roster, self.documents, self.parties, notices, typing, open_roll
        )
        self.commands: Commands[C_co] = Commands(
            self, roster, self.documents, self.selection, notices, typing, open_roll
        )
        self.library: Library[C_co] = Library(roster, self.selection, self.commands, notices)
        self.history = History(roster, self.selection, notices, typing, open_roll)

    @property
    def character(self) -> C_co:
        """The selected character. It refuses when there is none."""
        return self.selection.character

    def open(
        self, make: Callable[Concatenate[Self, P], Openable], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Show `make(session, …)` in place of the last panel, or say why not."""
        self.typing.save()
        if not self.open_roll.holds_panel(lambda: self.open(make, *args, **kwargs)):
            self._show(Opener(make, lambda: make(self, *args, **kwargs)), focus=True)

    def reopen(self, opener: Opener) -> None:
        """Build a panel again for the new selection, and leave the focus where it is."""
        self._show(opener, focus=False)

    def close_panel(self) -> None:
        if not self.open_roll.holds_panel(self.close_panel):
            self.panel_wanted.emit(None, True)

    def _show(self, opener: Opener, *, focus: bool) -> None:
        def show() -> None:
            panel = opener.build()
            panel.opener = opener
            if isinstance(panel, QDialog):  # An editor that is too wide for the panels' column.
                panel.open()
            else:
                self.panel_wanted.emit(panel, focus)

        self.notices.attempt(show)
