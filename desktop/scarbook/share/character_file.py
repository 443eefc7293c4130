"""The `.scarbook` file: one character, or a party, as JSON."""

import hashlib
import json
from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from scarbook.rules.bundle import Bundle, Parcel, Record, check_journal
from scarbook.rules.character import Character
from scarbook.rules.converting import converted
from scarbook.rules.document import (
    VERSION,
    character_from,
    check_version,
    party_from,
    to_data,
)
from scarbook.rules.inverse import Data
from scarbook.rules.limits import PARTY_SIZE, Moment
from scarbook.rules.outcome import Refusal
from scarbook.rules.parts import Part
from scarbook.rules.party import Party
from scarbook.share.files import importable, json_of
from scarbook.share.library_file import read_library
from scarbook.share.pictures import checked_portrait

SUFFIX = ".scarbook"
UNSHARED = ("binned", "portrait")  # The roster's own fields. The picture itself travels instead.

_NOT_OURS = "It is not a Scarbook character file."
_YEARS = range(1971, 3000)  # Every system can show these in local time.

S = TypeVar("S")
P = TypeVar("P")
Shared = TypeVar("Shared", Character, Party)


class Member(Part, Generic[S], frozen=True):
    """One character, with what travels beside it."""

    changed: Moment
    character: S
    portrait: bytes | UnsetType = UNSET
    journal: tuple[Record, ...] | UnsetType = UNSET


class PartyPart(Part, Generic[P], frozen=True):
    """The party itself, with its own entries."""

    changed: Moment
    party: P
    journal: tuple[Record, ...] | UnsetType = UNSET


class CharacterFile(Part, Generic[S, P], frozen=True):
    """A Scarbook character file: one character, or a party with its members."""

    version: int
    characters: Annotated[tuple[Member[S], ...], Meta(min_length=1, max_length=PARTY_SIZE)]
    party: PartyPart[P] | UnsetType = UNSET


def shared(
    bundle: Bundle[Shared], *, private: bool = False, journal: bool = False
) -> Bundle[Shared]:
    """The bundle less what the player did not tick. Every export starts from this."""
    document = bundle.document if private else replace(bundle.document, private_notes="")
    if isinstance(document, Party) and not private:
        document = replace(document, fight=None, foes=())
    entries = bundle.journal if journal else None
    if isinstance(document, Party) and entries is None:
        document = replace(document, nights=())
    return replace(
        bundle,
        document=replace(document, binned=False),
        journal=entries and tuple(each for each in entries if private or not each.private),
        has_private_notes=private and bundle.has_private_notes,
    )


def write_characters(bundles: Sequence[Bundle], party: Bundle[Party] | None = None) -> bytes:
    members = tuple(
        Member(each.changed, _data(each), each.portrait or UNSET, _journal(each))
        for each in bundles
    )
    part = PartyPart(party.changed, _data(party), _journal(party)) if party else UNSET
    file: CharacterFile[Data, Data] = CharacterFile(VERSION, members, part)
    return importable(json_of(file))


def read_parcel(data: bytes) -> Parcel:
    """A refusal gives the cause, and leaves naming the file to the caller."""
    parsed = _parsed(data)
    if not isinstance(parsed, dict):
        raise Refusal(_NOT_OURS)
    if type(parsed.get("version")) is int:
        check_version(parsed["version"])
    if "characters" not in parsed:
        if "library" in parsed:
            return Parcel((), library=read_library(parsed))
        raise Refusal(_NOT_OURS)
    file = converted(parsed, CharacterFile[Data, Data])
    members = tuple(_bundle(member, file.version) for member in file.characters)
    party = None if file.party is UNSET else _party(file.party, file.version)
    whose = [(each.character.id, each.character.game) for each in members]
    if party and party.document.owner and whose != [(party.document.owner, party.document.game)]:
        raise Refusal("Its stores have an “owner” who is not the file's one character.")
    return Parcel(members, party)


def _data(bundle: Bundle[Character | Party]) -> Data:
    absent = UNSHARED if bundle.has_private_notes else (*UNSHARED, "private_notes")
    fields = to_data(bundle.document).items()
    return {field: value for field, value in fields if field not in absent}


def _journal(bundle: Bundle[Character | Party]) -> tuple[Record, ...] | UnsetType:
    try:
        check_journal(bundle.journal or ())
    except Refusal as refusal:
        raise Refusal(
            f"Nobody could import the file. {refusal} Leave out the journal."
        ) from refusal
    return UNSET if bundle.journal is None else bundle.journal


def _parsed(data: bytes) -> object:
    if not data.strip():
        raise Refusal("It is empty.")
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if not (text.startswith("{") or '"characters"' in text or '"library"' in text):
            raise Refusal(_NOT_OURS) from error
        at_the_end = len(error.doc[error.pos :].strip()) < len("false") and text[-2:] != "\n}"
        if at_the_end or error.msg.startswith("Unterminated string"):
            raise Refusal("It is cut short. Ask for the file again.") from error
        raise Refusal(f"It is damaged at line {error.lineno:,}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(
            "It is not a Scarbook character file, or it was cut short or not saved as UTF-8."
        ) from error
    except (ValueError, RecursionError) as error:
        raise Refusal(_NOT_OURS) from error


def _checked_journal(part: Member[Data] | PartyPart[Data]) -> tuple[Record, ...] | None:
    journal = None if part.journal is UNSET else part.journal
    check_journal(journal or ())
    for moment in (part.changed, *(record.when for record in journal or ())):
        if moment.year not in _YEARS:
            raise Refusal(f"It holds an impossible date, in the year {moment.year}.")
    return journal


def _party(part: PartyPart[Data], version: int) -> Bundle[Party]:
    try:
        party, journal = party_from(part.party, version), _checked_journal(part)
    except Refusal as refusal:
        raise Refusal(f"Its party cannot be used. {refusal}") from refusal
    private = "private_notes" in part.party
    return Bundle(replace(party, binned=False), part.changed, None, journal, private)


def _bundle(member: Member[Data], version: int) -> Bundle:
    character, journal = character_from(member.character, version), _checked_journal(member)
    try:
        portrait = None if member.portrait is UNSET else checked_portrait(member.portrait)
    except Refusal as refusal:
        raise Refusal(f"Its portrait cannot be used. {refusal}") from refusal
    digest = hashlib.sha256(portrait).hexdigest() if portrait else ""
    return Bundle(
        replace(character, portrait=digest, binned=False),
        member.changed,
        portrait,
        journal,
        has_private_notes="private_notes" in member.character,
    )
