"""When Last time shows: from six hours after a game night until the next one begins."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from scarbook.roster import clock
from scarbook.rules.outcome import Refusal
from scarbook.rules.story.nights import is_over, latest
from scarbook.ui.session.session import Session
from scarbook.ui.story.nights import chronicle_of

if TYPE_CHECKING:
    from scarbook.ui.story.last_time import LastTime


class Greeting(QObject):
    changed = Signal(object)  # The card to show, or None.

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.card: LastTime | None = None
        self._about: tuple[str, int] | None = None
        self._closed: set[tuple[str, int] | None] = set()

    def begin(self) -> None:
        self._session.selection.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        try:
            card = self._filled()
        except Refusal:  # The page says why.
            card = None
        if self.card:
            self.changed.emit(card)

    def _filled(self) -> "LastTime | None":
        shown, self._about = self._about, None
        chronicle, now = chronicle_of(self._session), clock.now()
        night = latest(chronicle.nights, now) if chronicle else None
        if not (chronicle and night):
            return None
        whose = chronicle.party.owner or chronicle.party.id
        if not is_over(night, now):
            if shown and shown[0] == whose:  # Undoing the first roll must not bring it back.
                self._closed.add(shown)
            return None
        self._about = (whose, night.last)
        if self._about in self._closed:
            return None
        if self.card is None:
            from scarbook.ui.story.last_time import LastTime

            self.card = LastTime(self._session)
            self.card.dismiss.clicked.connect(self.close)
        self.card.show_night(chronicle, night)
        return self.card

    def close(self) -> None:
        self._closed.add(self._about)
        self.refresh()
