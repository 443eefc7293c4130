"""The library as a table model. It is made from listings, and reads no document."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import cast

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer
from PySide6.QtGui import QColor

from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.games import GAMES
from scarbook.rules.library import SHELF_NAMES, LibraryEntry, ShelfId
from scarbook.rules.names import Search, name_order, searchable
from scarbook.rules.shipped import shipped
from scarbook.ui.models.rows import Index
from scarbook.ui.plain_text import as_tip
from scarbook.ui.theme import colours

COLUMNS = ("Name", "Kind", "About")
PAGE = 100
_AT_A_TIME = 20
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ANSWERED = frozenset((_Role.DisplayRole, _Role.ToolTipRole, _Role.ForegroundRole))


class LibraryRow:
    """One of the player's entries, or one that ships. Its words are worked out when wanted."""

    def __init__(self, of: Listing | LibraryEntry) -> None:
        self.of, self.id, self.game, self.name = of, of.id, of.game, of.name
        self.shipped = of if isinstance(of, LibraryEntry) else None

    @cached_property
    def shelf(self) -> ShelfId:
        if isinstance(self.of, LibraryEntry):
            return self.of.shelf
        return cast(ShelfId, self.of.summary.text.partition("\n")[0])

    @cached_property
    def cells(self) -> tuple[str, str, str]:
        kind = kind_words(self.game, self.shelf)
        return self.name, kind if self.shipped else f"Your {kind}", "".join(self._texts()[:1])

    @cached_property
    def search_text(self) -> str:
        return searchable(" ".join((*self.cells, *self._texts()[1:])))

    def _texts(self) -> list[str]:
        """Its line, then its other names."""
        if isinstance(self.of, LibraryEntry):
            return [GAMES[self.game].shelves[self.shelf].line(self.of), *self.of.other_names]
        return self.of.summary.text.split("\n")[1:]


def kind_words(game_id: str, shelf: ShelfId) -> str:
    """Such as "Hit Dice spell"."""
    return f"{GAMES[game_id].title} {shelf}"


def shelves_in_use() -> list[ShelfId]:
    return [each for each in SHELF_NAMES if any(each in game.shelves for game in GAMES.values())]


@cache
def _shipped_rows() -> list[LibraryRow]:
    shelves = ((game.id, shelf) for game in GAMES.values() for shelf in game.shelves)
    return _in_order(LibraryRow(entry) for each in shelves for entry in shipped(*each))


def _in_order(rows: Iterable[LibraryRow]) -> list[LibraryRow]:
    return sorted(rows, key=lambda row: (*name_order(row.name), row.game, row.id))


class LibraryModel(QAbstractTableModel):
    """The player's own first. It filters a plain list: a proxy would call Python for each row."""

    def __init__(self, roster: Roster, parent: QObject, *, removed: bool) -> None:
        super().__init__(parent)
        self._roster, self._removed = roster, removed
        self._listings: list[Listing] | None = None
        self._all: list[LibraryRow] = []
        self._unprepared: list[LibraryRow] = []
        self._filter: tuple[str, str, str] | None = None
        self.found: Sequence[LibraryRow] = ()
        self._fetched = 0
        self._settled = True  # A view must not fetch more in the middle of a change.
        self._idle = QTimer(self, interval=0)
        self._idle.timeout.connect(self._prepare)

    def show(self, typed: str, game_id: str, shelf: str) -> None:
        """Catch up with the roster, and list what matches. A blank game or shelf means any."""
        wanted = (typed, game_id, shelf)
        if not self._caught_up() and wanted == self._filter:
            return
        search = Search(typed)
        found = [
            row
            for row in self._all
            if game_id in ("", row.game)
            and (not shelf or shelf == row.shelf)
            and (not typed or search.finds_in(row.search_text))
        ]
        if search:  # Those that have the words in their names come first.
            found.sort(key=lambda row: not search.finds_in(row.search_text[: len(row.name) + 1]))
        fetched = self._fetched if wanted == self._filter else 0
        self._settled = False
        self.beginResetModel()
        self._filter, self.found, self._fetched = wanted, found, min(max(fetched, PAGE), len(found))
        self.endResetModel()
        self._settled = True

    def reveal(self, entry_id: str) -> QModelIndex:
        at = next((n for n, row in enumerate(self.found) if row.id == entry_id), -1)
        self.fetch_to(at + 1)
        return self.index(at, 0)

    def rows_at(self, numbers: Iterable[int]) -> list[LibraryRow]:
        return [self.found[number] for number in sorted(numbers)]

    def fetch_to(self, count: int) -> None:
        if (count := min(count, len(self.found))) > self._fetched:
            self._settled = False
            self.beginInsertRows(_ROOT, self._fetched, count - 1)
            self._fetched = count
            self.endInsertRows()
            self._settled = True

    def canFetchMore(self, parent: Index) -> bool:
        return self._settled and not parent.isValid() and self._fetched < len(self.found)

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self.fetch_to(self._fetched + PAGE)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._fetched

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> object:
        titled = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return COLUMNS[section] if titled and section < len(COLUMNS) else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role not in _ANSWERED or not index.isValid():
            return None
        if role == _Role.ForegroundRole:
            return QColor(colours().muted) if index.column() else None
        text = self.found[index.row()].cells[index.column()]
        return as_tip(text) if role == _Role.ToolTipRole else text

    def _caught_up(self) -> bool:
        """Whether there was anything to catch up with."""
        listings = list(self._roster.library().values())
        if listings == self._listings:
            return False
        known = {row.id: row for row in self._all}
        own = [
            row if (row := known.get(each.id)) and row.of is each else LibraryRow(each)
            for each in listings
            if each.binned == self._removed
        ]
        self._listings = listings
        self._all = [*_in_order(own), *(() if self._removed else _shipped_rows())]
        self._unprepared = list(self._all)
        self._idle.start()
        return True

    def _prepare(self) -> None:
        """Fold the texts a few at a time, so that the first keystroke need not."""
        for row in self._unprepared[-_AT_A_TIME:]:
            _ = row.search_text
        del self._unprepared[-_AT_A_TIME:]
        if not self._unprepared:
            self._idle.stop()
