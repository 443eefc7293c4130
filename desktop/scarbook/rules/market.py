"""What a game says about buying, selling and treasure. Amounts are in hundredths of a coin."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.derived import Term
from scarbook.rules.library import LibraryEntry
from scarbook.rules.outcome import Outcome
from scarbook.rules.party import Party
from scarbook.rules.store import StoreKind, T, altered

if TYPE_CHECKING:  # Launch does without them.
    from scarbook.rules.catalogue import Catalogue, Wanted, Wares
    from scarbook.rules.pasting.entries import Entry


class Shop(Struct, Generic[T], frozen=True):
    """A game's catalogue, with the player's own items."""

    catalogue: "Catalogue"
    item: Callable[["Wanted"], T]
    pasted: Callable[["Entry", bool], T]  # And whether an unclear weight is the whole line's.


class Experience(Struct, Generic[C], frozen=True):
    """In a game that gives XP for treasure. The party keeps count until it is shared out."""

    found: Callable[[Party, int, int], Party]  # With so much more in coin, and in valuables.
    owed: Callable[[Party], tuple[Term, ...]]
    settled: Callable[[Party], Party]
    award: Callable[[C, int], Outcome[C]]
    ready_for: Callable[[C], int | None]  # The level that there is enough XP for.


class Market(Struct, Generic[C, T], frozen=True, kw_only=True):
    wares: Callable[[Iterable[LibraryEntry]], "Wares[T]"]  # Given the player's own items.
    item_for: Callable[["Wanted", "Wares[T]"], T]
    pasted_item: Callable[["Entry", "Wares[T]", bool], T]
    details: Callable[[T], str]
    pieces: Callable[[T], Sequence[T]] = lambda item: (item,)  # Apart, if they cannot stack.
    add: Callable[[C, Sequence[T]], Outcome[C]]
    valued: Callable[[T, int], T]  # With what one piece is worth.
    price: Callable[[T], int | None] = lambda _: None  # The usual one, for all of its pieces.
    fetches: Callable[[T], int | None] = lambda _: None  # When they are sold.
    experience: Experience[C] | None = None
    store_prices: Mapping[StoreKind, int] = {}  # The usual ones.

    def stock(self, own: Iterable[LibraryEntry]) -> Shop[T]:
        wares = self.wares(own)
        return Shop(
            wares,
            lambda wanted: self.item_for(wanted, wares),
            lambda entry, of_all: self.pasted_item(entry, wares, of_all),
        )

    def counted(self, item: T, quantity: int) -> T:
        return altered(item, quantity=quantity)
