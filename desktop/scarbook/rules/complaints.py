"""msgspec's complaints about stored data, in a player's words."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from scarbook.rules.text import cleaned, listed, shortened

_SHOWN = 40  # Characters of a bad value.

# The first that matches is used.
_CAUSES = (
    (r"`str` of length <= (\d+)", "is longer than the limit of {0:,} characters"),
    (r"`array` of length <= (\d+)", "has more than the limit of {0:,} entries"),
    (r"<= (-?\d+)", "is above the limit of {0:,}"),
    (r">= (-?\d+)", "is below the limit of {0:,}"),
    (r"missing required field", "is missing"),
    (r"unknown field", "is not something that Scarbook knows"),
    (r"matching regex '\\+S'", "is blank"),
    (r"", "holds a value that is not possible there"),
)


def complaint(error: str, data: object, kind: type) -> str:
    """Where and why `data` is not a `kind`, from msgspec's `error`."""
    problem, at, path = error.rpartition(" - at `$")
    if not at:
        problem, path = error, ""
    steps = re.findall(r"\w+", path)
    if choices := list(dict.fromkeys(_choices(kind, steps))):
        cause = not_a_choice(_value(data, steps), choices)
    else:
        steps += re.findall(r"field `(\w{1,60})", problem)
        cause = _cause(problem)
    place = " ".join(str(int(step) + 1) if step.isdigit() else step for step in steps)
    return f"“{place.replace('_', ' ')}” {cause}." if place else f"It {cause}."


def not_a_choice(value: object, choices: Iterable[object]) -> str:
    return f"is {_shown(value)}, but must be {listed(list(map(_shown, choices)), 'or')}"


def _shown(value: object) -> str:
    if isinstance(value, str):
        return f"“{' '.join(cleaned(shortened(value, _SHOWN)).split())}”"
    if isinstance(value, dict | list | tuple):
        return "a list"
    return shortened(json.dumps(value), _SHOWN)


def _cause(problem: str) -> str:
    match, words = next((m, words) for each, words in _CAUSES if (m := re.search(each, problem)))
    return words.format(*map(int, match.groups()))


def _value(data: object, steps: Sequence[str]) -> object:
    for step in steps:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list | tuple):
            data = data[int(step)]
    return data


def _choices(kind: type, steps: Sequence[str]) -> Iterator[object]:
    """What may stand at the end of the steps, if that is one of a fixed few."""
    from msgspec import inspect  # Only a bad file pays for it.

    def within(info: inspect.Type, steps: Sequence[str]) -> Iterator[object]:
        if isinstance(info, inspect.Metadata):
            yield from within(info.type, steps)
        elif isinstance(info, inspect.UnionType):
            for each in info.types:
                yield from within(each, steps)
        elif isinstance(info, inspect.LiteralType):
            yield from info.values
        elif steps and isinstance(info, inspect.VarTupleType):
            yield from within(info.item_type, steps[1:])
        elif steps and isinstance(info, inspect.StructType):
            if steps[0] == info.tag_field:
                yield info.tag
            for field in info.fields:
                if field.encode_name == steps[0]:
                    yield from within(field.type, steps[1:])

    return within(inspect.type_info(kind), steps)
