"""A character as the JSON of a revision."""

import msgspec

from scarbook.roster.faults import Unreadable
from scarbook.rules.character import Character
from scarbook.rules.document import VERSION, TooNew, check_version, from_document, to_document
from scarbook.rules.outcome import Refusal

# Checking a document costs more than fetching it, and play reads the same few over and over.
_REMEMBERED = 32
_checked: dict[tuple[int, bytes], Character] = {}


def encoded(character: Character) -> str:
    """The document of a character that has passed `storable`."""
    document = msgspec.json.encode(to_document(character))
    _remember((VERSION, document), character)
    return document.decode()


def decoded(document: bytes | None, version: object, name: str) -> Character:
    damaged = f"The saved sheet of {name} is damaged and cannot be read."
    if document is None or not isinstance(version, int):
        raise Unreadable(damaged)
    if known := _checked.get((version, document)):
        return known
    try:
        check_version(version)
        character = from_document(msgspec.json.decode(document), version)
    except TooNew as error:
        raise Unreadable(f"{name} cannot be opened. {error}", newer=True) from error
    except (Refusal, ValueError, RecursionError) as error:
        raise Unreadable(damaged) from error
    _remember((version, document), character)
    return character


def _remember(key: tuple[int, bytes], character: Character) -> None:
    if len(_checked) >= _REMEMBERED:
        del _checked[next(iter(_checked))]
    _checked[key] = character
