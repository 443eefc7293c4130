"""The three kinds of document, and each as plain data for the roster and for files."""

from collections.abc import Callable
from typing import Literal, TypeVar, cast

import msgspec

from scarbook.rules.amounts import in_range
from scarbook.rules.character import Character
from scarbook.rules.complaints import not_a_choice
from scarbook.rules.converting import converted
from scarbook.rules.games import GAMES
from scarbook.rules.inverse import Data
from scarbook.rules.library import SHELF_NAMES, LibraryEntry
from scarbook.rules.money import Purse
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.rules.power_checks import checked_power

Document = Character | Party | LibraryEntry
D = TypeVar("D", bound=Document)
Kind = Literal["character", "party", "library"]

VERSION = 2
# From each older version to the next. Format 2 only adds fields, and each has a default.
UPGRADES: dict[int, Callable[[Kind, Data], Data]] = {1: lambda _, data: data}


class TooNew(Refusal):
    """Written by a later Scarbook."""


def kind_of(document: Document) -> Kind:
    if isinstance(document, Character):
        return "character"
    return "party" if isinstance(document, Party) else "library"


def to_data(document: Document) -> Data:
    """As JSON would give it back, with lists for tuples."""
    return cast(Data, msgspec.json.decode(msgspec.json.encode(document, enc_hook=str)))


def document_from(kind: Kind, data: object, version: int = VERSION) -> Document:
    """The document, with its text cleaned, or a refusal that names what is wrong."""
    if kind == "character":
        return character_from(data, version)
    return party_from(data, version) if kind == "party" else entry_from(data, version)


def character_from(data: object, version: int = VERSION) -> Character:
    data = _upgraded("character", data, version)
    game = GAMES[str(data["game"])]
    character: Character = converted(data, game.character_type)
    _check_ids(character)
    _check_change(character, game.id)
    for adjustment in character.adjustments:
        if adjustment.target not in game.adjustable:
            cause = not_a_choice(adjustment.target, game.adjustable)
            raise Refusal(
                f"An adjustment is for a number that the sheet does not have: “target” {cause}."
            )
    for trait in character.traits:
        checked_power(trait.power, game.powers)
    for counter in character.counters:
        in_range(counter.count, counter.name, 0, counter.limit)
    game.verify(character)
    return character


def party_from(data: object, version: int = VERSION) -> Party:
    data = _upgraded("party", data, version)
    party = converted(data, GAMES[str(data["game"])].party_type)
    _check_ids(party)
    for store in party.stores:
        _check_ids(store)
        _check_change(store, party.game)
        GAMES[party.game].goods.verify(store.gear)
    return party


def entry_from(data: object, version: int = VERSION) -> LibraryEntry:
    entry = converted(_upgraded("library", data, version), LibraryEntry)
    game = GAMES[entry.game]
    if entry.shelf not in game.shelves:
        raise Refusal(f"{game.title} keeps no {SHELF_NAMES[entry.shelf].lower()} in the library.")
    game.shelves[entry.shelf].copy_of(entry)
    return entry


def _upgraded(kind: Kind, data: object, version: int) -> Data:
    """In today's format, and of a known game."""
    check_version(version)
    what = "library entry" if kind == "library" else kind
    if not isinstance(data, dict):
        raise Refusal(f"It holds no {what}.")
    try:
        for older in range(version, VERSION):
            data = UPGRADES[older](kind, data)
    except (LookupError, TypeError, AttributeError, ValueError) as error:  # It is not checked yet.
        raise Refusal(f"It is not a well-formed file of format {version}.") from error
    if str(data.get("game")) not in GAMES:
        cause = not_a_choice(data["game"], GAMES) if "game" in data else "is missing"
        raise Refusal(f"It is not a {what} of a game that this Scarbook knows: “game” {cause}.")
    return data


def check_version(version: int) -> None:
    if version > VERSION:
        raise TooNew(
            f"It comes from a newer Scarbook (format {version}; this one reads up to {VERSION}). "
            "Update Scarbook to open it."
        )
    if version < 1:
        raise Refusal(f"There is no format version {version}.")


def storable(document: D) -> D:
    """The document as it would be read back, so that nothing unreadable is ever written."""
    data = msgspec.to_builtins(document, enc_hook=str)
    return cast(D, document_from(kind_of(document), data))


def _check_change(purse: Purse, game_id: str) -> None:
    if purse.change and not GAMES[game_id].currency.metals:
        raise Refusal(f"{GAMES[game_id].title} counts whole coins, so “change” must be 0.")


def _check_ids(document: msgspec.Struct) -> None:
    for field, value in msgspec.structs.asdict(document).items():
        if isinstance(value, tuple):
            ids = [entry.id for entry in value if hasattr(entry, "id")]
            if len(set(ids)) < len(ids):
                raise Refusal(f"Two entries of “{field}” have the same id.")
