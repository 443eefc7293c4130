"""A store, such as a mule or tonight's loot, and what a game says about the things in one."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from typing import Annotated, Generic, Literal, Protocol, TypeVar, cast

from msgspec import Meta, Struct
from msgspec.structs import replace

from scarbook.rules.amounts import written_pounds
from scarbook.rules.character import C
from scarbook.rules.limits import LISTED, MOST_COINS, Change, ListId, Name
from scarbook.rules.lists import found, swapped, without
from scarbook.rules.money import Pieces, joined, value_of, worth
from scarbook.rules.outcome import Outcome
from scarbook.rules.parts import Part, Source
from scarbook.rules.powers import Power
from scarbook.rules.using import Use

StoreKind = Literal["loot", "mule", "cart", "room", "other"]
Ammunition = Literal["arrows", "bolts", "stones", "shot"]
Supply = Literal[
    "none", "food", "drink", "waterskin", "torch", "candle", "lantern", "oil", Ammunition
]
Holder = str | int  # A character's id, or a store's.


class Lot(Struct, frozen=True):
    """One of a holder's items or, with none named, their money."""

    holder: Holder
    item: int = 0


class Thing(Protocol):
    """An item of either game."""

    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def quantity(self) -> int: ...

    @property
    def note(self) -> str: ...

    @property
    def source(self) -> Source | None: ...

    @property
    def in_use(self) -> bool: ...

    @property
    def power(self) -> Power: ...

    @property
    def used_up(self) -> bool: ...

    @property
    def supply(self) -> Supply | None:
        """As the player has set it. With None, its name says."""

    @property
    def pounds(self) -> Fraction | None:
        """Of one piece, if it has been weighed."""


T = TypeVar("T", bound=Thing)


class Find(Part, frozen=True):
    """The coins of one hoard."""

    id: ListId
    pieces: Pieces


class Store(Part, frozen=True, kw_only=True):
    """Each game's store extends this, and gives `gear` the type of its own items."""

    id: ListId
    name: Name
    kind: StoreKind = "other"
    travelling: bool = True
    capacity: Fraction | None = None  # In pounds. It may hold more, and is then overloaded.
    coins: Annotated[int, Meta(ge=0, le=MOST_COINS)] = 0
    change: Change = 0
    gear: tuple[Thing, ...] = ()
    finds: Annotated[tuple[Find, ...], LISTED] = ()

    @property
    def weighs_coins(self) -> bool:
        return False

    @property
    def coin_pounds(self) -> int:
        return 0

    @property
    def pounds(self) -> Fraction:
        weights = (item.pounds * item.quantity for item in self.gear if item.pounds)
        return sum(weights, Fraction(self.coin_pounds))

    @property
    def as_found(self) -> Pieces | None:
        """Its coins by metal, while they are all and only those of its `finds`."""
        pieces = joined(find.pieces for find in self.finds)
        return pieces if self.finds and value_of(pieces) == worth(self) else None

    @property
    def unweighed(self) -> int:
        return sum(item.quantity for item in self.gear if item.pounds is None)

    @property
    def nothing_weighed(self) -> bool:
        """Its load is unknown, as against 0."""
        return bool(self.unweighed or (self.coins and not self.weighs_coins)) and not self.pounds

    @property
    def empty(self) -> bool:
        return not (self.coins or self.change or self.gear)

    @property
    def overloaded(self) -> bool:
        return self.capacity is not None and self.pounds > self.capacity


class Goods(Struct, Generic[C, T], frozen=True, kw_only=True):
    """How a game's items change hands. A parcel is an item, and then whatever is inside it."""

    store_type: type[Store]
    gear: Callable[[C], tuple[T, ...]]
    # By id, what tells each item that has not run out from the others of its name.
    hints: Callable[[C], Mapping[int, str]]
    # From a list, by id and count: what is left, and the parcel.
    split: Callable[[tuple[T, ...], int, int], tuple[tuple[T, ...], tuple[T, ...]]]
    # A store's list with a parcel in it, given the party's retired id.
    stow: Callable[[tuple[T, ...], tuple[T, ...], int], tuple[T, ...]]
    regear: Callable[[C, tuple[T, ...]], Outcome[C]]  # With what is left after a split.
    use: Callable[[C, int], Use[C]]  # A magic item, by id.
    receive: Callable[[C, tuple[T, ...]], Outcome[C]]
    # Where each item is, by id: "on the belt". The flag says that the list is a store's.
    places: Callable[[tuple[T, ...], bool], Mapping[int, str]]
    # An item in a store, with another name, count and weight.
    corrected: Callable[[T, str, int, Fraction | None], T]
    load: Callable[[C], str] = lambda _: ""  # In a game that counts it: "5 of 6 burdens".
    hampered: Callable[[C], bool] = lambda _: False  # By that load.
    # A store whose coins have changed, under the options of those who keep it.
    minted: Callable[[Store, Collection[C]], Store] = lambda store, _: store
    verify: Callable[[tuple[T, ...]], object]  # Refuses a store's list that no play could make.


def amount_of(item: Thing) -> str:
    return item.name if item.quantity == 1 else f"{item.name} × {item.quantity:,}"


def weight_of_one(item: Thing) -> str:
    """Such as "0.5 lb each". Blank if it has not been weighed."""
    each = " each" * (item.quantity > 1)
    return "" if item.pounds is None else f"{written_pounds(item.pounds)} lb{each}"


def altered(item: T, **fields: object) -> T:
    """`replace`, for code that does not know whose game's item it has."""
    return cast(T, replace(cast(Struct, item), **fields))


def annotated(item: T, *lines: str) -> T:
    """With these lines added to its note. Blank ones are left out."""
    return altered(item, note="\n".join(filter(None, (item.note, *lines))))


def taken_from(gear: tuple[T, ...], item_id: int, count: int) -> tuple[tuple[T, ...], T]:
    """What is left of the list, and so many of one of its items."""
    item = found(gear, item_id)
    rest = altered(item, quantity=item.quantity - count)
    left = swapped(gear, rest) if rest.quantity else without(gear, item_id)
    return left, altered(item, quantity=count)
