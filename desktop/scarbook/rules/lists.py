"""Lists whose entries have stable ids: gear, skills, scars, followers."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from scarbook.rules.limits import LIST_LENGTH
from scarbook.rules.outcome import Refusal


class Listed(Protocol):
    @property
    def id(self) -> int: ...


E = TypeVar("E", bound=Listed)


def next_id(entries: Iterable[Listed], retired_id: int) -> int:
    """Above every id that the list has had, since taking an action back finds entries by id."""
    return max((retired_id, *(entry.id for entry in entries))) + 1


def found(entries: Iterable[E], entry_id: int) -> E:
    for entry in entries:
        if entry.id == entry_id:
            return entry
    raise Refusal("That is no longer on the sheet.")


def added(entries: tuple[E, ...], entry: E) -> tuple[E, ...]:
    check_length(len(entries) + 1)
    return (*entries, entry)


def check_length(length: int) -> None:
    if length > LIST_LENGTH:
        raise Refusal(f"A list holds at most {LIST_LENGTH:,} entries. Remove one first.")


def swapped(entries: tuple[E, ...], changed: E) -> tuple[E, ...]:
    return tuple(changed if entry.id == changed.id else entry for entry in entries)


def without(entries: tuple[E, ...], entry_id: int) -> tuple[E, ...]:
    return tuple(entry for entry in entries if entry.id != entry_id)
