"""Putting a list, such as gear or spells, in the player's own order."""

from collections.abc import Callable, Sequence
from typing import Literal, Protocol, TypeVar

from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.lists import found, without
from scarbook.rules.names import name_order
from scarbook.rules.outcome import Outcome

Field = Literal["gear", "spells"]


class Named(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def put_beside(entries: tuple[N, ...], entry_id: int, other_id: int) -> tuple[N, ...]:
    """The entry takes the other's place: after it when it goes down, and before it when up."""
    entry, at = found(entries, entry_id), entries.index(found(entries, other_id))
    rest = without(entries, entry_id)
    return (*rest[:at], entry, *rest[at:])


def by_name(entries: Sequence[N]) -> tuple[N, ...]:
    return tuple(sorted(entries, key=lambda entry: name_order(entry.name)))


def reorder(
    character: C, field: Field, order: Callable[[tuple[N, ...]], tuple[N, ...]], title: str
) -> Outcome[C]:
    return Outcome(replace(character, **{field: order(getattr(character, field))}), title)
