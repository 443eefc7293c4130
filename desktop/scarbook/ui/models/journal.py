"""A journal as a list model: entries under their game nights, fetched as the view asks for more."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from scarbook.roster import clock
from scarbook.roster.chronicle import Chronicle
from scarbook.roster.roster import Roster
from scarbook.roster.values import Entry
from scarbook.rules.story.nights import EVER, Night, latest, night_at
from scarbook.ui.models.journal_rows import JournalRow, Section, heading_of, rows_of

PAGE = 20
ENTRY_ROLE = Qt.ItemDataRole.UserRole  # The entry's id. A heading has none.

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_WHOLE = Section(-EVER, EVER)


class JournalModel(QAbstractListModel):
    def __init__(self, roster: Roster, parent: QObject) -> None:
        super().__init__(parent)
        self._roster = roster
        self._scope: str | None = None
        self._search, self._highlights = "", False
        self._nights: Sequence[Night] = ()
        self._sections = [_WHOLE]
        self._folds: dict[int, bool] = {}  # Those that the player has set, by their start.
        self._entries: dict[int, list[Entry]] = {}
        self._ended: set[int] = set()
        self._absent: tuple[object, set[int]] = (None, set())
        self._wanted, self._more = PAGE, False
        self.rows: list[JournalRow] = []

    def show(
        self,
        scope: str | None,
        search: str = "",
        chronicle: Chronicle | None = None,
        *,
        highlights: bool = False,
    ) -> None:
        """Read it again. What was fetched stays fetched while it is the same journal."""
        if scope != self._scope:
            self._folds.clear()
        if (scope, search, highlights) != (self._scope, self._search, self._highlights):
            self._wanted = PAGE
        self._scope, self._search, self._highlights = scope, search, highlights
        self._nights = chronicle.nights if chronicle else ()
        whole = search or highlights or not self._nights
        self._sections = self._by_night(chronicle) if chronicle and not whole else [_WHOLE]
        self._entries, self._ended = {}, set()
        self._fill()

    def fold(self, section: Section, folded: bool) -> None:
        self._folds[section.start] = folded
        self._wanted += 0 if folded else PAGE
        self._fill()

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
            self._wanted += PAGE
            self._fill()

    def _by_night(self, chronicle: Chronicle) -> list[Section]:
        """The latest first, and only those in which this journal has an entry."""
        nights, last = self._nights, latest(self._nights, clock.now())
        sections = [Section(-EVER, nights[0].start)]
        sections += [Section(night.start, night.end, night) for night in nights]
        ranges = [(section.start, section.end) for section in sections]
        if self._absent[0] != (key := (self._scope, ranges, chronicle.members)):
            party = self._scope not in self._roster.characters()
            ids = chronicle.members if party else [self._scope or ""]
            self._absent = key, set(range(len(ranges))) - chronicle.written_in(ids, ranges)
        kept = (s for at, s in enumerate(sections) if at not in self._absent[1] or s.night == last)
        return sorted(kept, key=lambda section: (section.night == last, section.start))[::-1]

    def _fill(self) -> None:
        rows: list[JournalRow] = []
        room, self._more, opened = self._wanted, False, False
        for section in self._sections if self._scope else ():
            if room <= 0:
                self._more = True
                break
            # The newest that has entries is open, and with one night so is what led up to it.
            folded = self._folds.get(section.start, opened and len(self._nights) > 1)
            entries = [] if folded and section is not _WHOLE else self._fetch(section, room)
            opened |= folded or bool(entries)
            if section is _WHOLE:
                rows += self._sifted(entries)
            elif folded or entries:
                rows += (heading_of(section, folded), *rows_of(entries, section.night))
            room -= len(entries) + 1
            if not folded and section.start not in self._ended:
                self._more = True
                break
        self._take(rows)

    def _fetch(self, section: Section, count: int) -> list[Entry]:
        entries = self._entries.setdefault(section.start, [])
        if self._scope and section.start not in self._ended and len(entries) < count:
            found = self._roster.journal(
                self._scope,
                before=entries[-1].id if entries else None,
                limit=count - len(entries),
                search=self._search,
                highlights=self._highlights,
                within=None if section is _WHOLE else (section.start, section.end),
            )
            entries += found
            if len(entries) < count:
                self._ended.add(section.start)
        return entries

    def _sifted(self, entries: Sequence[Entry]) -> Iterator[JournalRow]:
        """What a search found is under its nights too, but they do not fold."""
        for night, group in groupby(entries, lambda e: night_at(self._nights, e.record.when)):
            its = list(group)
            if night:
                yield heading_of(Section(night.start, night.end, night), None, its[0].id)
            yield from rows_of(its, night, sifted=True)

    def _take(self, new: list[JournalRow]) -> None:
        """Signal only what differs, since a reset would lose the scroll and the current row."""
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
