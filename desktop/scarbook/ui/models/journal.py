"""A journal as a list model: entries under their days, fetched as the view asks for more."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from scarbook.roster.roster import Roster
from scarbook.roster.values import Entry
from scarbook.rules.dates import day_words
from scarbook.rules.events import FightEnded, InRound, known
from scarbook.rules.outcome import plain

PAGE = 20
ENTRY_ROLE = Qt.ItemDataRole.UserRole  # The entry's id. A day's heading has none.

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_FIGHT_EVENTS = [kind.__struct_config__.tag for kind in (InRound, FightEnded)]


class JournalRow(Struct, frozen=True):
    """An entry or, with none, the heading of a day or of a round."""

    key: object
    text: str
    entry: Entry | None = None


class JournalModel(QAbstractListModel):
    def __init__(self, roster: Roster, parent: QObject) -> None:
        super().__init__(parent)
        self._roster = roster
        self._scope: str | None = None
        self._search = ""
        self._entries: list[Entry] = []
        self._more = False
        self.rows: list[JournalRow] = []

    def show(self, scope: str | None, search: str) -> None:
        """Read it again. What was fetched stays fetched while it is the same journal."""
        same = (scope, search) == (self._scope, self._search)
        count = max(len(self._entries) if same else 0, PAGE)
        self._scope, self._search = scope, search
        self._take(self._fetch(None, count))

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        row = self.row_at(index)
        if row and role == ENTRY_ROLE:
            return row.entry.id if row.entry else None
        return row.text if row and role == Qt.ItemDataRole.DisplayRole else None

    def row_at(self, index: _Index) -> JournalRow | None:
        """What the delegate paints. Through a role, Qt would copy it on each of many calls."""
        return self.rows[index.row()] if 0 <= index.row() < len(self.rows) else None

    def canFetchMore(self, parent: _Index) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: _Index) -> None:
        if self.canFetchMore(parent):
            self._take([*self._entries, *self._fetch(self._entries[-1].id, PAGE)])

    def _fetch(self, before: int | None, count: int) -> list[Entry]:
        self._more = False
        if self._scope is None:
            return []
        found = self._roster.journal(self._scope, before=before, limit=count, search=self._search)
        self._more = len(found) == count
        return list(found)

    def _take(self, entries: list[Entry]) -> None:
        """Signal only what differs, since a reset would lose the scroll and the current row."""
        self._entries, new = entries, list(_by_day(entries))
        more, self._more = self._more, False  # A view must not ask for more in the middle.
        places = {row.key: at for at, row in enumerate(new)}
        stays, last = [], -1
        for row in self.rows:
            stays.append(places.get(row.key, -1) > last)
            last = places[row.key] if stays[-1] else last
        for first, end in reversed(list(_runs([not each for each in stays]))):
            self.beginRemoveRows(_ROOT, first, end - 1)
            del self.rows[first:end]
            self.endRemoveRows()
        kept = {row.key for row in self.rows}
        for first, end in _runs([row.key not in kept for row in new]):
            self.beginInsertRows(_ROOT, first, end - 1)
            self.rows[first:first] = new[first:end]
            self.endInsertRows()
        for at, row in enumerate(new):
            if self.rows[at] != row:
                self.rows[at] = row
                self.dataChanged.emit(self.index(at), self.index(at))
        self._more = more


def _runs(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch that is true."""
    first = None
    for at, flag in enumerate((*flags, False)):
        if flag and first is None:
            first = at
        elif not flag and first is not None:
            yield first, at
            first = None


def _rounds(entries: Sequence[Entry]) -> list[int]:
    """Each entry's round of a fight, or 0. A note that is written mid-round is in that round."""
    numbers, going, last = [], 0, None
    for record in (entry.record for entry in reversed(entries)):
        if (day := record.when.astimezone().date()) != last:
            going, last = 0, day
        events = list(known(e for e in record.events if e.get("kind") in _FIGHT_EVENTS))
        own = next((event.round for event in events if isinstance(event, InRound)), 0)
        numbers.append(own or going)
        if not record.undone:
            going = 0 if any(isinstance(event, FightEnded) for event in events) else own or going
    return numbers[::-1]


def _by_day(entries: Sequence[Entry]) -> Iterator[JournalRow]:
    last, seen, today = None, set(), date.today()
    under = 0
    for entry, number in zip(entries, _rounds(entries), strict=True):
        record = entry.record
        day = record.when.astimezone().date()
        if day != last:
            # After a wrong clock a journal can come back to a day, and keys must be unique.
            yield JournalRow((day, entry.id if day in seen else 0), day_words(day, today))
            seen.add(last := day)
            under = 0
        if number != under:
            under = number
            yield JournalRow(("round", entry.id), f"Round {number:,}" if number else "Before that")
        words = "\n".join((record.title, *map(plain, record.lines)))
        struck = f"{record.struck.capitalize()}: " if record.undone else ""
        yield JournalRow(entry.id, struck + words, entry)
