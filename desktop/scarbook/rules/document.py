"""A character as plain data, for the roster and the character file. Both read it back here."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeVar, cast

import msgspec

from scarbook.rules.amounts import checked_pounds
from scarbook.rules.character import C, Character
from scarbook.rules.complaints import complaint, not_a_choice
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import cleaned

T = TypeVar("T")
Document = dict[str, Any]

VERSION = 2
# From each older version to the next. Format 2 only adds fields, and each has a default.
UPGRADES: dict[int, Callable[[Document], Document]] = {1: lambda document: document}
WEIGHT_PATTERN = r"^\d{1,12}(/[1-9]\d{0,5})?$"


class TooNew(Refusal):
    """Written by a later Scarbook."""


def to_document(character: Character) -> Document:
    return cast(Document, msgspec.to_builtins(character, enc_hook=str))


def from_document(document: object, version: int = VERSION) -> Character:
    """The character, with its text cleaned, or a refusal that names what is wrong."""
    check_version(version)
    if not isinstance(document, dict):
        raise Refusal("It holds no character.")
    try:
        for older in range(version, VERSION):
            document = UPGRADES[older](document)
    except (LookupError, TypeError, AttributeError, ValueError) as error:  # It is not checked yet.
        raise Refusal(f"It is not a well-formed file of format {version}.") from error
    game = GAMES.get(str(document.get("game")))
    if game is None:
        cause = not_a_choice(document["game"], GAMES) if "game" in document else "is missing"
        raise Refusal(f"It is not a character of a game that this Scarbook knows: “game” {cause}.")
    character: Character = converted(document, game.character_type)
    _check_ids(character)
    for adjustment in character.adjustments:
        if adjustment.target not in game.adjustable:
            cause = not_a_choice(adjustment.target, game.adjustable)
            raise Refusal(
                f"An adjustment is for a number that the sheet does not have: “target” {cause}."
            )
    game.verify(character)
    return character


def check_version(version: int) -> None:
    if version > VERSION:
        raise TooNew(
            f"It comes from a newer Scarbook (format {version}; this one reads up to {VERSION}). "
            "Update Scarbook to open it."
        )
    if version < 1:
        raise Refusal(f"There is no format version {version}.")


def storable(character: C) -> C:
    """The character as it would be read back, so that nothing unreadable is ever written."""
    return cast(C, from_document(to_document(character)))


def converted(data: object, kind: type[T]) -> T:
    """Plain data as a typed value, with its text cleaned and its limits held."""
    try:
        return msgspec.convert(_clean(data), kind, dec_hook=_weight)
    except msgspec.ValidationError as error:
        raise Refusal(complaint(str(error), data, kind)) from error
    except RecursionError as error:
        raise Refusal("It is nested more deeply than any character.") from error


def _clean(data: object) -> object:
    if isinstance(data, str):
        return cleaned(data)
    if isinstance(data, dict):
        return {cleaned(key): _clean(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [value if type(value) is int else _clean(value) for value in data]
    return data


def _weight(kind: type, value: object) -> Fraction:
    if kind is not Fraction or not re.fullmatch(WEIGHT_PATTERN, str(value)):
        raise ValueError("not a weight")
    return checked_pounds(Fraction(str(value)))


def _check_ids(character: Character) -> None:
    for field, value in msgspec.structs.asdict(character).items():
        if isinstance(value, tuple):
            ids = [entry.id for entry in value if hasattr(entry, "id")]
            if len(set(ids)) < len(ids):
                raise Refusal(f"Two entries of “{field}” have the same id.")
