"""The roster's listings, as the rows of the sidebar: grouped, searched, and made only as needed."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, compress, islice
from typing import Literal

from msgspec import Struct

from scarbook.roster.values import Listing
from scarbook.rules.names import Search, searchable
from scarbook.ui.models.rows import Cell, Row
from scarbook.ui.session.parties import roster_order
from scarbook.ui.session.selection import Selected

Shelf = Literal["playing", "retired", "bin"]
FOLDS: dict[Shelf, str] = {"retired": "Retired and fallen", "bin": "Bin"}


class Fold(Struct, frozen=True):
    """The key of a heading that opens and shuts."""

    shelf: Shelf


Line = str | Fold  # A character's id, or a fold.


class Heading(Struct, frozen=True):
    text: str
    unfolded: bool | None = None


def shelf_of(listing: Listing) -> Shelf:
    return "bin" if listing.binned else "playing" if listing.standing == "active" else "retired"


def _place(listing: Listing | None) -> object:
    return listing and (shelf_of(listing), listing.party, listing.name)


class _Shelved:
    """The listings of one shelf in order, with their words ready to search."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        self._listings = sorted(listings, key=roster_order)
        self._ids = [listing.id for listing in self._listings]

    @cached_property
    def _texts(self) -> list[str]:
        return [searchable(f"{listing.name} {listing.party}") for listing in self._listings]

    def matching(self, search: Search) -> Iterator[str]:
        return compress(self._ids, map(search.finds_in, self._texts)) if search else iter(self._ids)


class RosterRows:
    """Everyone who is listed is a line. Rows are made only for a stretch of the lines."""

    def __init__(self) -> None:
        self._unfolded: set[Shelf] = set()
        self._search = Search("")
        self._listings: dict[str, Listing] = {}
        self._party_ids: dict[tuple[str, str], str] = {}
        self._shelves: dict[Shelf, _Shelved] = {}

    def take(self, listings: Mapping[str, Listing], ids: frozenset[str] | None = None) -> None:
        """Sort again only when someone's place has changed."""
        if ids is not None and all(
            _place(self._listings.get(i)) == _place(listings.get(i)) for i in ids
        ):
            self._listings.update((each, listings[each]) for each in ids if each in listings)
            return
        self._listings = dict(listings)
        shelves: dict[Shelf, list[Listing]] = {"playing": [], "retired": [], "bin": []}
        for listing in listings.values():
            shelves[shelf_of(listing)].append(listing)
        self._shelves = {shelf: _Shelved(on_it) for shelf, on_it in shelves.items()}

    def take_parties(self, parties: Mapping[str, Listing]) -> None:
        self._party_ids = {(p.game, p.name): p.id for p in parties.values() if not p.binned}

    def search(self, typed: str) -> None:
        self._search = Search(typed)

    def fold(self, shelf: Shelf) -> None:
        self._unfolded ^= {shelf}

    def lines(self) -> Iterator[Line]:
        return chain.from_iterable(map(self._lines_of, self._shelves))

    def place_of(self, selection: Selected) -> int | None:
        """Where it is among the lines, once its fold is opened."""
        if selection in self._party_ids.values():
            return next(
                (n for n, i in enumerate(self.lines()) if self._party(i) == selection), None
            )
        if selection not in self._listings:
            return None
        self._unfolded.add(shelf_of(self._listings[selection]))
        lines = list(self.lines())
        return lines.index(selection) if selection in lines else None

    def rows(self, start: int, stop: int) -> Iterator[Row]:
        lines = islice(self.lines(), max(start - 1, 0), stop)
        last = self._party(next(lines, None)) if start else None
        for line in lines:
            if isinstance(line, Fold):
                yield self._fold_row(line)
                continue
            listing = self._listings[line]
            if shelf_of(listing) == "playing" and (party := self._party(line)) != last:
                text = listing.party if party else "In no party"
                yield _heading(party, Heading(text), f"The party {text}" if party else text)
                last = party
            words = f"{listing.name}, {listing_line(listing)}"
            yield Row(listing.id, (Cell(words, why=words),), value=listing)

    def _party(self, line: Line | None) -> str | None:
        listing = self._listings[line] if isinstance(line, str) else None
        return self._party_ids.get((listing.game, listing.party)) if listing else None

    def _lines_of(self, shelf: Shelf) -> Iterable[Line]:
        ids = self._shelves[shelf].matching(self._search)
        if shelf not in FOLDS:
            return ids
        found = list(ids)
        return [Fold(shelf), *(found if self._is_open(shelf) else ())] if found else ()

    def _is_open(self, shelf: Shelf) -> bool:
        return shelf in self._unfolded or bool(self._search)

    def _fold_row(self, fold: Fold) -> Row:
        count = len(list(self._shelves[fold.shelf].matching(self._search)))
        text, is_open = f"{FOLDS[fold.shelf]} ({count})", self._is_open(fold.shelf)
        return _heading(fold, Heading(text, is_open), f"{text}, {'open' if is_open else 'folded'}")


def listing_line(listing: Listing) -> str:
    if listing.unreadable:
        return "Needs mending"
    return listing.summary.text if listing.standing == "active" else listing.standing.capitalize()


def _heading(key: str | Fold | None, heading: Heading, spoken: str) -> Row:
    return Row(key, (Cell(spoken, why=spoken),), value=heading)
