"""The roster as a model: each party over its members, then those in none, the retired and the bin.

It sorts and searches for itself, since a proxy would call into Python for every row.
"""

from collections.abc import Iterable, Iterator
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import islice
from typing import Literal

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer

from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.names import Search, name_order, searchable
from scarbook.ui.models.rows import Index
from scarbook.ui.plain_text import as_tip
from scarbook.ui.session.parties import by_name, roster_order

FIRST_MATCHES = 50  # More than a tall screen shows.
_PAUSE_MS = 150
_ROOT = QModelIndex()
_Qt = Qt.ItemDataRole
_searchable = lru_cache(maxsize=20_000)(searchable)

# A party and a label are headings. A fold is one that opens and shuts.
RowKind = Literal["character", "binned party", "party", "label", "fold"]


class Role(IntEnum):
    KIND = _Qt.UserRole.value
    ID = auto()  # Of a character or a party.
    LISTING = auto()
    TITLE = auto()
    DETAIL = auto()  # The line under a name.
    SHARE = auto()  # How full a character's bar is, from 0 to 1.
    OPEN = auto()  # Whether a fold is.
    SHORT = auto()  # A fold's title as one word, for the rail.


class Section(Enum):
    NO_PARTY = "In no party"
    RETIRED = "Retired and fallen"
    BIN = "Bin"


Key = str | Section  # What a row is for: a document's id, or a section's heading.


class RosterModel(QAbstractTableModel):
    """Everyone has a row. Only a search holds some back, until the typing pauses."""

    def __init__(self, roster: Roster, parent: QObject) -> None:
        super().__init__(parent)
        self._roster = roster
        self._listings: dict[str, Listing] = {}
        self._members: dict[str, list[str]] = {}  # Of each party, both in order.
        self._sections: dict[Section, list[str]] = {section: [] for section in Section}
        self._texts: dict[str, str] = {}  # Of each party with its members, for searching.
        self._unfolded: set[Section] = set()
        self._search = Search("")
        self._keys: list[Key] = []
        self._partial = False
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self.fetchMore)

    def load(self) -> None:
        parties = self._roster.parties().values()
        listings = {**self._roster.characters(), **{party.id: party for party in parties}}
        # A heading that is now in the bin, or back from it, is a new row of another height.
        turned = {p.id for p in parties if p.binned != self._listings.get(p.id, p).binned}
        self._show([key for key in self._keys if key not in turned])
        in_order = sorted(parties, key=lambda party: (name_order(party.name), party.game))
        self._members = {party.id: [] for party in in_order if not party.binned}
        self._sections, self._texts = {section: [] for section in Section}, {}
        self._sections[Section.BIN] += (party.id for party in by_name(parties) if party.binned)
        for each in sorted(self._roster.characters().values(), key=roster_order):
            if fold := _fold_of(each):
                self._sections[fold].append(each.id)
            elif party := self._roster.party_named(each.game, each.party):
                self._members[party.id].append(each.id)
            else:
                self._sections[Section.NO_PARTY].append(each.id)
        # Rows that are about to go must answer until they have gone.
        self._listings |= listings
        self._show(list(self._found()))
        self._listings = listings
        if self._keys:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self._keys) - 1, 0))

    def refresh(self, ids: frozenset[str]) -> None:
        """Follow a change to these documents. It sorts again only if one's place has changed."""
        news = {key: self._roster.listing(key) for key in ids}
        if any(_place(self._listings.get(key)) != _place(now) for key, now in news.items()):
            self.load()
            return
        for key, now in news.items():
            if now and key in self._listings:
                self._listings[key] = now
                self._changed(key)

    def search(self, typed: str) -> None:
        self._search = Search(typed)
        keys = list(islice(self._found(), FIRST_MATCHES if self._search else None))
        self._show(keys, partial=bool(self._search) and len(keys) == FIRST_MATCHES)

    def toggle(self, index: Index) -> None:
        """Open or shut a fold."""
        if isinstance(key := self._keys[index.row()], Section) and not self._search:
            self._unfolded ^= {key}
            self._show(list(self._found()))

    def reveal(self, document_id: str | None) -> QModelIndex:
        """As `index_of`, once the fold that hides it is open."""
        listing = self._listings.get(document_id or "")
        if listing and not self.index_of(listing.id).isValid():
            self._unfolded.update(filter(None, [_fold_of(listing)]))
            self._show(list(self._found()))
        return self.index_of(document_id)

    def index_of(self, key: Key | None) -> QModelIndex:
        """Invalid where there is no such row."""
        return self.index(self._keys.index(key), 0) if key in self._keys else QModelIndex()

    def character_ids(self, rows: slice = slice(None)) -> list[str]:
        self.fetchMore()
        ids = (key for key in self._keys[rows] if isinstance(key, str))
        return [each for each in ids if self._listings[each].kind == "character"]

    def best_match(self) -> str | None:
        """A character found by their own name, or else a party by its own, or else anyone found."""
        self.fetchMore()
        found = [self._listings[key] for key in self._keys if isinstance(key, str)]
        named = [each for each in found if self._search.finds_in(_searchable(each.name))]
        best = min(named or found, key=lambda each: each.kind != "character", default=None)
        return best.id if best else None

    def headings(self, first: int, last: int) -> list[int]:
        """Those of these rows that are headings."""
        keys = enumerate(self._keys[first : last + 1], first)
        return [row for row, key in keys if key in self._members or isinstance(key, Section)]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 1

    def canFetchMore(self, parent: Index = _ROOT) -> bool:
        return self._partial and not parent.isValid()

    def fetchMore(self, parent: Index = _ROOT) -> None:
        if self.canFetchMore(parent):
            self._show(list(self._found()))

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid() or self._keys[index.row()] is Section.NO_PARTY:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable

    def data(self, index: Index, role: int = _Qt.DisplayRole) -> object:
        if not index.isValid():
            return None
        key = self._keys[index.row()]
        roles = self._roles_of(key) if isinstance(key, Section) else _roles(self._listings[key])
        if role == _Qt.ToolTipRole:
            return as_tip(str(roles[_Qt.DisplayRole]))
        return roles.get(role)

    def _roles_of(self, section: Section) -> dict[int, object]:
        if section is Section.NO_PARTY:
            return {Role.KIND: "label", Role.TITLE: section.value, _Qt.DisplayRole: section.value}
        is_open = self._is_open(section)
        count = len(self._sections[section])
        if self._search:  # All that were found follow, up to the next heading.
            after = self._keys[self._keys.index(section) + 1 :]
            count = after.index(Section.BIN) if Section.BIN in after else len(after)
        title = f"{section.value} ({count})"
        words = f"{title}, {'open' if is_open else 'folded'}"
        return {
            Role.KIND: "fold",
            Role.TITLE: title,
            Role.SHORT: "Past" if section is Section.RETIRED else section.value,
            Role.OPEN: is_open,
            _Qt.DisplayRole: words,
        }

    def _is_open(self, section: Section) -> bool:
        return section in self._unfolded or bool(self._search)

    def _matching(self, ids: Iterable[str]) -> Iterator[str]:
        if not self._search:
            return iter(ids)
        return (key for key in ids if self._search.finds_in(self._text_of(key)))

    def _text_of(self, key: str) -> str:
        return _searchable(f"{self._listings[key].name} {self._listings[key].party}")

    def _may_match(self, party: str) -> bool:
        """One look at a whole party rules most of them out."""
        if party not in self._texts:
            self._texts[party] = "\n".join(map(self._text_of, self._members[party] or [party]))
        return self._search.finds_in(self._texts[party])

    def _found(self) -> Iterator[Key]:
        """The key of each row, searched for only as far as they are asked for."""
        after_a_party = False
        for party in filter(self._may_match, self._members) if self._search else self._members:
            found = list(self._matching(self._members[party]))
            if found or not self._members[party]:
                after_a_party = True
                yield from (party, *found)
        for section, ids in self._sections.items():
            matches = self._matching(ids)
            if first := next(matches, None):
                if section is not Section.NO_PARTY or after_a_party:
                    yield section
                if section is Section.NO_PARTY or self._is_open(section):
                    yield first
                    yield from matches

    def _show(self, keys: list[Key], *, partial: bool = False) -> None:
        """Replace only the stretch that differs, so that the view keeps its place."""
        self._partial = False  # A view that fetched in the middle of this would upset it.
        start = _alike(self._keys, keys)
        end = _alike(reversed(self._keys[start:]), reversed(keys[start:]))
        if (stop := len(self._keys) - end) > start:
            self.beginRemoveRows(_ROOT, start, stop - 1)
            del self._keys[start:stop]
            self.endRemoveRows()
        if (stop := len(keys) - end) > start:
            self.beginInsertRows(_ROOT, start, stop - 1)
            self._keys = keys
            self.endInsertRows()
        self._changed(Section.RETIRED)
        self._changed(Section.BIN)
        self._partial = partial
        if partial:
            self._pause.start()

    def _changed(self, key: Key) -> None:
        if (index := self.index_of(key)).isValid():
            self.dataChanged.emit(index, index)


@lru_cache(maxsize=100)  # Painting a row asks for six of them.
def _roles(listing: Listing) -> dict[int, object]:
    kind: RowKind = "character"
    news = listing.summary.urgent or listing.summary.text
    detail = news if listing.standing == "active" else listing.standing.capitalize()
    if listing.kind == "party":
        kind, detail = ("binned party", "Party") if listing.binned else ("party", "")
    if listing.unreadable:
        detail = "Needs mending"
    name = f"The party {listing.name}" if kind == "party" else listing.name
    return {
        Role.KIND: kind,
        Role.ID: listing.id,
        Role.LISTING: listing,
        Role.TITLE: listing.name,
        Role.DETAIL: detail,
        Role.SHARE: listing.summary.current / max(listing.summary.maximum, 1),
        _Qt.DisplayRole: f"{name}, {detail}" if detail else name,
    }


def _fold_of(listing: Listing) -> Section | None:
    if listing.binned:
        return Section.BIN
    return None if listing.standing == "active" else Section.RETIRED


def _place(listing: Listing | None) -> object:
    if listing is None or listing.kind == "library" or (listing.kind == "party" and listing.party):
        return None
    return _fold_of(listing), listing.party, listing.name, listing.kept


def _alike(old: Iterable[Key], new: Iterable[Key]) -> int:
    """How many keys the two start with in common."""
    count = 0
    for was, now in zip(old, new, strict=False):
        if was != now:
            break
        count += 1
    return count
