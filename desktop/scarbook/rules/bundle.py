"""A document with what travels beside it, between the roster and a file."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated, Generic

from msgspec import Meta, Struct
from typing_extensions import TypeVar

from scarbook.rules import limits
from scarbook.rules.character import Character
from scarbook.rules.document import Document
from scarbook.rules.events import Stored
from scarbook.rules.library import LibraryEntry
from scarbook.rules.limits import Moment
from scarbook.rules.outcome import Refusal, Tone
from scarbook.rules.parts import Part
from scarbook.rules.party import Party

DieFace = Annotated[int, Meta(ge=1, le=1000)]
D_co = TypeVar("D_co", bound=Document, covariant=True, default=Character)


class Record(Part, frozen=True):
    """One entry of a journal: a document's part in an action. All its parts have one `when`."""

    when: Moment
    title: str
    lines: tuple[str | tuple[str | DieFace, ...], ...] = ()
    tone: Tone = "plain"
    own: bool = False  # The player wrote it. Its text is the title.
    undone: bool = False  # It is struck out.
    taken_back: bool = False  # It was struck out by Take back, or by returning to an earlier point.
    events: tuple[Stored, ...] = ()
    private: bool = False  # The player's own entry, which is shared only as private notes are.

    @property
    def struck(self) -> str:
        """How it came to be struck out, if it is."""
        return "taken back" if self.taken_back else "undone" * self.undone


class Bundle(Struct, Generic[D_co], frozen=True):
    document: D_co
    changed: datetime  # When the document last changed.
    portrait: bytes | None = None  # The picture that `character.portrait` names.
    journal: tuple[Record, ...] | None = None  # Oldest first. None when it was left out.
    has_private_notes: bool = True  # False when they were left out, which is not the same as blank.

    @property
    def character(self: "Bundle[Character]") -> Character:
        return self.document


class Parcel(Struct, frozen=True):
    """What one file holds. A library's has no characters.

    A party's file has the party, and a lone character's has their party of one if it has stores.
    """

    characters: tuple[Bundle, ...]
    party: Bundle[Party] | None = None
    library: tuple[LibraryEntry, ...] = ()


def check_journal(journal: Sequence[Record]) -> None:
    """Hold a file's journal to its limits. `Record` has none, so that a roster always opens."""
    if len(journal) > limits.JOURNAL_ENTRIES:
        raise Refusal(f"The journal has more than the limit of {limits.JOURNAL_ENTRIES:,} entries.")
    for number, record in enumerate(journal, 1):
        for size, limit, what in _sizes(record):
            if size > limit:
                raise Refusal(
                    f"Journal entry {number:,} has {size:,} {what}, and the limit is {limit:,}."
                )


def _sizes(record: Record) -> Iterator[tuple[int, int, str]]:
    yield len(record.title), limits.NOTE_LENGTH, "characters in its title"
    yield len(record.lines), limits.ENTRY_LINES, "lines"
    yield len(record.events), limits.ENTRY_EVENTS, "events"
    lines = [(line,) if isinstance(line, str) else line for line in record.lines]
    yield max(map(len, lines), default=0), limits.LINE_PARTS, "dice and phrases in one line"
    words = [part for line in lines for part in line if isinstance(part, str)]
    yield sum(map(len, lines)) - len(words), limits.ENTRY_DICE, "dice"
    yield sum(map(len, words)), limits.ENTRY_LENGTH, "characters in its lines"
