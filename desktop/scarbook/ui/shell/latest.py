"""Which journal entry is the result on show. It follows commits, undo, redo and the selection."""

from contextlib import suppress
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from scarbook.roster.values import Entry
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.session import Session


class LatestResult(QObject):
    changed = Signal()
    arrived = Signal()  # After `changed`, when the player has just done something new.

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._scope: str | None = None
        self._entries: dict[int, Entry] = {}  # Newest first, down to one that stands.
        self._shown: int | None = None
        self._fresh: int | None = None  # Just added. It is a result if the player is told of it.
        self._results: set[datetime] = set()  # When each was made. All who shared it have that.

    def begin(self) -> None:
        self._session.selection.changed.connect(self._read)
        self._session.notices.told.connect(self._told)
        self._read()

    @property
    def record(self) -> Record | None:
        entry = self._entries.get(self._shown or 0)
        return entry.record if entry else None

    @property
    def is_newest(self) -> bool:
        """Whether it is the newest entry that stands."""
        return self._shown is not None and self._shown == self._standing()

    def is_next(self, *, redo: bool) -> bool:
        """Whether Undo, or Redo, would act on it."""
        steps = self._session.history.steps() if self.record else None
        return steps is not None and self._shown == (steps.redo_entry if redo else steps.undo_entry)

    def dismiss(self) -> None:
        if record := self.record:
            self._results.discard(record.when)
        self._shown = None
        self.changed.emit()

    def _standing(self) -> int | None:
        return next((key for key, entry in self._entries.items() if not entry.record.undone), None)

    def _read(self) -> None:
        scope, before = self._session.selection.current, self._entries
        self._entries, self._fresh = {}, None
        with suppress(Refusal):  # The journal says why.
            self._entries = self._newest(scope) if scope else {}
        if scope != self._scope:
            self._scope, newest = scope, self._entries.get(self._standing() or 0)
            self._shown = newest.id if newest and newest.record.when in self._results else None
        elif (top := next(iter(self._entries), None)) not in before:
            self._fresh = top
        else:
            for key in self._entries.keys() & before.keys():
                if self._entries[key].record.undone != before[key].record.undone:
                    self._shown = key
        self.changed.emit()

    def _newest(self, scope: str) -> dict[int, Entry]:
        entries = self._session.roster.journal(scope, limit=2, one_standing=True)
        return {entry.id: entry for entry in entries}

    def _told(self) -> None:
        if self._fresh is not None and not self._entries[self._fresh].record.own:
            self._shown, self._fresh = self._fresh, None
            self._results.add(self._entries[self._shown].record.when)
            self.changed.emit()
            self.arrived.emit()
