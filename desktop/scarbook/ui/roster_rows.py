"""The roster's cards, as the rows of the sidebar: grouped, searched, and made only as needed."""

import re
from collections.abc import Iterator, Mapping
from typing import Literal
from unicodedata import normalize

from msgspec import Struct

from scarbook.roster.values import Card
from scarbook.ui.desk import Party, Selection, roster_order
from scarbook.ui.widgets.rows import Cell, Row

Shelf = Literal["playing", "retired", "bin"]
FOLDS: dict[Shelf, str] = {"retired": "Retired and fallen", "bin": "Bin"}
_ACCENTS = re.compile("[\u0300-\u036f]")


class Fold(Struct, frozen=True):
    """The key of a heading that opens and shuts."""

    shelf: Shelf


Line = str | Fold  # A character's id, or a fold.


class Heading(Struct, frozen=True):
    text: str
    unfolded: bool | None = None


def shelf_of(card: Card) -> Shelf:
    return "bin" if card.binned else "playing" if card.standing == "active" else "retired"


def _place(card: Card | None) -> object:
    return card and (shelf_of(card), card.party, card.name)


class RosterRows:
    """`found` holds everyone who is listed, in order. Rows are made only for a stretch of them."""

    def __init__(self) -> None:
        self.found: list[Line] = []
        self._unfolded: set[Shelf] = set()
        self._search = ""
        self._cards: dict[str, Card] = {}
        self._shelves: dict[Shelf, list[tuple[str, str]]] = {}  # Words to search, and the id.
        self._counts: dict[Shelf, int] = {}

    def take(self, cards: Mapping[str, Card], ids: frozenset[str] | None = None) -> None:
        """Sort again only when someone's place has changed."""
        if ids is not None and all(_place(self._cards.get(i)) == _place(cards.get(i)) for i in ids):
            self._cards.update((each, cards[each]) for each in ids if each in cards)
            return
        self._cards = dict(cards)
        self._shelves = {"playing": [], "retired": [], "bin": []}
        for card in sorted(cards.values(), key=roster_order):
            self._shelves[shelf_of(card)].append((_bare(f"{card.name}\n{card.party}"), card.id))
        self._find()

    def search(self, typed: str) -> None:
        self._search = _bare(typed).strip()
        self._find()

    def fold(self, shelf: Shelf) -> None:
        self._unfolded ^= {shelf}
        self._find()

    def place_of(self, selection: Selection) -> int | None:
        """Where it is in `found`, once its fold is opened."""
        if isinstance(selection, Party):
            cards = (
                self._cards.get(line) if isinstance(line, str) else None for line in self.found
            )
            return next((n for n, c in enumerate(cards) if c and _party(c) == selection), None)
        if selection in self._cards and selection not in self.found:
            self._unfolded.add(shelf_of(self._cards[selection]))
            self._find()
        return self.found.index(selection) if selection in self.found else None

    def rows(self, start: int, stop: int) -> Iterator[Row]:
        before = self.found[start - 1] if 0 < start <= len(self.found) else None
        last = _party(self._cards[before]) if isinstance(before, str) else None
        for line in self.found[start:stop]:
            if isinstance(line, Fold):
                yield self._fold_row(line)
                continue
            card = self._cards[line]
            if shelf_of(card) == "playing" and (party := _party(card)) != last:
                text = party.name if party else "In no party"
                yield _heading(party, Heading(text), f"The party {text}" if party else text)
                last = party
            yield Row(card.id, (Cell(f"{card.name}, {card_line(card)}"),), value=card)

    def _find(self) -> None:
        search, self.found = self._search, []
        for shelf, everyone in self._shelves.items():
            ids = [each for words, each in everyone if search in words]
            self._counts[shelf] = len(ids)
            if shelf in FOLDS and ids:
                self.found.append(Fold(shelf))
            if self._is_open(shelf):
                self.found += ids

    def _is_open(self, shelf: Shelf) -> bool:
        return shelf not in FOLDS or shelf in self._unfolded or bool(self._search)

    def _fold_row(self, fold: Fold) -> Row:
        text, is_open = (
            f"{FOLDS[fold.shelf]} ({self._counts[fold.shelf]})",
            self._is_open(fold.shelf),
        )
        return _heading(fold, Heading(text, is_open), f"{text}, {'open' if is_open else 'folded'}")


def _party(card: Card) -> Party | None:
    return Party(card.game, card.party) if card.party else None


def _bare(text: str) -> str:
    """Without capitals or accents, so that "eowyn" finds Éowyn."""
    return text.lower() if text.isascii() else _ACCENTS.sub("", normalize("NFKD", text.casefold()))


def card_line(card: Card) -> str:
    if card.unreadable:
        return "Needs mending"
    return card.summary.text if card.standing == "active" else card.standing.capitalize()


def _heading(key: Party | Fold | None, heading: Heading, spoken: str) -> Row:
    return Row(key, (Cell(spoken),), value=heading)
