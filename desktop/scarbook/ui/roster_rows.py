"""The roster's cards, as the rows of the sidebar: grouped, searched, and made only as needed."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Literal

from msgspec import Struct

from scarbook.roster.values import Card
from scarbook.ui.desk import Party, roster_order
from scarbook.ui.widgets.rows import Cell, Row

Shelf = Literal["playing", "retired", "bin"]
FOLDS: dict[Shelf, str] = {"retired": "Retired and fallen", "bin": "Bin"}


class Fold(Struct, frozen=True):
    """The key of a heading that opens and shuts."""

    shelf: Shelf


class Heading(Struct, frozen=True):
    text: str
    unfolded: bool | None = None


def shelf_of(card: Card) -> Shelf:
    return "bin" if card.binned else "playing" if card.standing == "active" else "retired"


def _place(card: Card | None) -> object:
    return card and (shelf_of(card), card.party, card.name)


class RosterRows:
    def __init__(self) -> None:
        self.unfolded: set[Shelf] = set()
        self._cards: dict[str, Card] = {}
        self._shelves: dict[Shelf, list[tuple[str, str]]] = {}  # Words to search, and the id.

    def take(self, cards: Mapping[str, Card], ids: frozenset[str] | None = None) -> None:
        """Sort again only when someone's place has changed."""
        if ids is not None and all(_place(self._cards.get(i)) == _place(cards.get(i)) for i in ids):
            self._cards.update((each, cards[each]) for each in ids if each in cards)
            return
        self._cards = dict(cards)
        self._shelves = {"playing": [], "retired": [], "bin": []}
        for card in sorted(cards.values(), key=roster_order):
            self._shelves[shelf_of(card)].append((f"{card.name}\n{card.party}".casefold(), card.id))

    def first(self, count: int, search: str, reach: object = None) -> list[Row]:
        """The first rows, and further ones until the key `reach` is well in view."""
        rows = self._rows(search.casefold().strip())
        taken = list(islice(rows, count))
        if reach is not None and all(row.key != reach for row in taken):
            for row in rows:
                taken.append(row)
                if row.key == reach:
                    return taken + list(islice(rows, 20))
            del taken[count:]
        return taken

    def _rows(self, search: str) -> Iterator[Row]:
        folds = (self._fold(shelf, search) for shelf in FOLDS)
        return chain(self._playing(search), chain.from_iterable(folds))

    def _found(self, shelf: Shelf, search: str) -> Iterator[Card]:
        return (self._cards[each] for words, each in self._shelves[shelf] if search in words)

    def _playing(self, search: str) -> Iterator[Row]:
        last = None
        for card in self._found("playing", search):
            party = (card.game if card.party else "", card.party)
            if party != last:
                if card.party:
                    yield _heading(Party(*party), Heading(card.party), f"The party {card.party}")
                elif last:
                    yield _heading(None, Heading("In no party"), "In no party")
            last = party
            yield _card(card)

    def _fold(self, shelf: Shelf, search: str) -> Iterator[Row]:
        count = len(list(self._found(shelf, search)) if search else self._shelves[shelf])
        if count:
            unfolded = bool(search) or shelf in self.unfolded
            text = f"{FOLDS[shelf]} ({count})"
            spoken = f"{text}, {'open' if unfolded else 'folded'}"
            yield _heading(Fold(shelf), Heading(text, unfolded), spoken)
            if unfolded:
                yield from map(_card, self._found(shelf, search))


def card_line(card: Card) -> str:
    if card.unreadable:
        return "Needs mending"
    return card.summary.text if card.standing == "active" else card.standing.capitalize()


def _heading(key: Party | Fold | None, heading: Heading, spoken: str) -> Row:
    return Row(key, (Cell(spoken),), value=heading)


def _card(card: Card) -> Row:
    return Row(card.id, (Cell(f"{card.name}, {card_line(card)}"),), value=card)
