"""A character with what travels beside it, between the roster and a file."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from scarbook.rules.character import Character, Part
from scarbook.rules.outcome import Tone

Moment = Annotated[datetime, Meta(tz=True)]
Face = Annotated[int, Meta(ge=1, le=1000)]


class Record(Part, frozen=True):
    """One entry of a journal."""

    when: Moment
    title: str
    lines: tuple[str | tuple[str | Face, ...], ...] = ()
    tone: Tone = "plain"
    own: bool = False  # The player wrote it. Its text is the title.
    undone: bool = False


class Dossier(Struct, frozen=True):
    character: Character
    changed: datetime  # When the character last changed.
    portrait: bytes | None = None  # The picture that `character.portrait` names.
    journal: tuple[Record, ...] | None = None  # Oldest first. None when it was left out.
    has_private_notes: bool = True  # False when they were left out, which is not the same as blank.
