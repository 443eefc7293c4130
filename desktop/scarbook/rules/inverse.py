"""Taking one change back out of a document that has moved on. It works on plain data.

Counts go back by their difference, entries of lists by id, and anything else only if it is
unchanged since. Nothing is clamped: what does not fit is a conflict.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import TypeGuard

from msgspec import Struct

from scarbook.rules.limits import COIN

Data = dict[str, object]
Path = tuple[str | int, ...]  # Field names, and the ids of entries in lists.

# The fields that count something. Any other number, such as a level or an id, is a plain value.
COUNTS = frozenset(
    {"coins", "count", "quantity", "xp", "hd", "ready", "spent"}
    | {"nerve", "lost_since_break", "lost_today", "full", "passive", "injury", "rank"}
    | {"day", "nights", "turn", "left", "dealt", "lost", "nerve_lost"}
    | {"coin_found", "valuables_found", "xp_unshared"}
)
_BOOKKEEPING = "retired_id"
_COINS, _CHANGE = "coins", "change"  # One count in two fields, so that it carries between them.


class Conflict(Exception):
    """The change can no longer be told apart from what came after it."""


class Delta(Struct, frozen=True):
    """One value that changed. None stands for an entry that is not in its list."""

    path: Path
    old: object
    new: object
    follows: tuple[int, ...] = ()  # For an entry that left: those before it, nearest first.

    @property
    def is_count(self) -> bool:
        return self.path[-1] in COUNTS and type(self.old) is type(self.new) is int


def deltas(before: object, after: object, path: Path = ()) -> Iterator[Delta]:
    if before == after:
        return
    if _is_data(before) and _is_data(after) and before.keys() == after.keys():
        for field in before:
            if field not in (_BOOKKEEPING, _CHANGE):
                yield from deltas(_field(before, field), _field(after, field), (*path, field))
        return
    old, new = _by_id(before), _by_id(after)
    if old is None or new is None or [k for k in old if k in new] != [k for k in new if k in old]:
        yield Delta(path, before, after)
        return
    ids = list(old)
    for key in old | new:
        if key in old and key in new:
            yield from deltas(old[key], new[key], (*path, key))
        else:
            follows = tuple(reversed(ids[: ids.index(key)])) if key in old else ()
            yield Delta((*path, key), old.get(key), new.get(key), follows)


def fields_of(change: Sequence[Delta]) -> set[str | int]:
    """Those of a document's own fields that `value_at` reads, for any path in the change."""
    return {_CHANGE, *(delta.path[0] for delta in change)}


def value_at(data: object, path: Path) -> object:
    """None where the path leads nowhere."""
    for step in path:
        if isinstance(step, int):
            data = (_by_id(data) or {}).get(step)
        else:
            data = _field(data, step) if _is_data(data) else None
    return data


def reversed_value(delta: Delta, now: object) -> object:
    """What stands in place of `now` once the delta is taken back."""
    if now == delta.new:
        return delta.old
    if delta.is_count:
        return _less(now, delta.new, delta.old)
    # A new stack that has grown since leaves what was added to it.
    added = delta.new
    if delta.old is None and _is_data(added) and _is_data(now) and "quantity" in added:
        left = _less(now["quantity"], added["quantity"], 0)
        if left and now | {"quantity": 0} == added | {"quantity": 0}:
            return now | {"quantity": left}
    raise Conflict


def without(data: Data, change: Sequence[Delta]) -> Data:
    result = deepcopy(data)
    for delta in change:
        holder, last = value_at(result, delta.path[:-1]), delta.path[-1]
        value = reversed_value(delta, value_at(result, delta.path))
        if last == _COINS and _is_data(holder) and _CHANGE in holder and isinstance(value, int):
            holder[_COINS], holder[_CHANGE] = divmod(value, COIN)
        elif isinstance(last, str) and _is_data(holder):
            holder[last] = value
        elif isinstance(last, int) and isinstance(holder, list):
            _put(holder, last, value, delta.follows)
        else:
            raise Conflict
    return result


def departed(before: object, after: object) -> int:
    """The highest id of the entries that are in a list before, and not after."""
    if before == after:
        return 0
    if _is_data(before):
        now = after if _is_data(after) else {}
        return max((departed(value, now.get(field)) for field, value in before.items()), default=0)
    old, new = _by_id(before) or {}, _by_id(after) or {}
    found = (max(key * (key not in new), departed(old[key], new.get(key))) for key in old)
    return max(found, default=0)


def _field(data: Data, field: str) -> object:
    value, change = data.get(field), data.get(_CHANGE)
    if field == _COINS and isinstance(value, int) and isinstance(change, int):
        return value * COIN + change
    return value


def _less(now: object, new: object, old: object) -> int:
    if not (isinstance(now, int) and isinstance(new, int) and isinstance(old, int)):
        raise Conflict
    if now - new + old < 0:
        raise Conflict
    return now - new + old


def _put(entries: list[object], key: int, entry: object, follows: Sequence[int]) -> None:
    ids = list(_by_id(entries) or ())
    if key in ids:
        at = ids.index(key)
        entries[at : at + 1] = [] if entry is None else [entry]
    else:
        entries.insert(next((ids.index(each) + 1 for each in follows if each in ids), 0), entry)


def _is_data(value: object) -> TypeGuard[Data]:
    return isinstance(value, dict)


def _by_id(value: object) -> dict[int, Data] | None:
    """None unless it is a list whose entries all have ids."""
    if not isinstance(value, list | tuple):
        return None
    found = {}
    for entry in value:
        key = entry.get("id") if _is_data(entry) else None
        if not isinstance(key, int):
            return None
        found[key] = entry
    return found
