"""Plain data as typed values."""

import re
from fractions import Fraction
from typing import TypeVar

import msgspec

from scarbook.rules.amounts import checked_pounds
from scarbook.rules.complaints import complaint
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import cleaned

T = TypeVar("T")
_NOT_TEXT = frozenset((int, bool, type(None)))
WEIGHT_PATTERN = r"^\d{1,12}(/[1-9]\d{0,5})?$"


def converted(data: object, kind: type[T]) -> T:
    """Plain data as a typed value, with its text cleaned and its limits held."""
    try:
        return msgspec.convert(_clean(data), kind, dec_hook=_custom)
    except msgspec.ValidationError as error:
        raise Refusal(complaint(str(error), data, kind)) from error
    except RecursionError as error:
        raise Refusal("It is nested more deeply than any character.") from error


def _clean(data: object) -> object:
    if isinstance(data, str):
        return cleaned(data)
    if isinstance(data, dict):
        return {
            cleaned(key): value if type(value) in _NOT_TEXT else _clean(value)
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [value if type(value) in _NOT_TEXT else _clean(value) for value in data]
    return data


def _custom(kind: type, value: object) -> object:
    """A weight, or a value that is kept as it is."""
    if kind is object:
        return value
    if kind is not Fraction or not re.fullmatch(WEIGHT_PATTERN, str(value)):
        raise ValueError("not a weight")
    return checked_pounds(Fraction(str(value)))
