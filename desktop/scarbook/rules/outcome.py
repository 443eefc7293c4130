"""What a rule gives back: a new character with its story, or a refusal."""

from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from scarbook.rules.events import Event

C_co = TypeVar("C_co", covariant=True)

# A line of the journal. In the tuple form each int is a die's face, and is drawn as a die.
Line = str | tuple[str | int, ...]
Tone = Literal["plain", "good", "harm"]


class Refusal(Exception):
    """Something cannot be done. The message says why, in the player's words."""


class Outcome(Struct, Generic[C_co], frozen=True):
    character: C_co
    title: str
    lines: tuple[Line, ...] = ()
    tone: Tone = "plain"
    events: tuple[Event, ...] = ()


class Edit(Struct, Generic[C_co], frozen=True):
    """As an outcome, for any document: a party or an entry of the library too."""

    document: C_co
    title: str
    lines: tuple[Line, ...] = ()
    tone: Tone = "plain"
    events: tuple[Event, ...] = ()


class PartyOutcome(Struct, Generic[C_co], frozen=True):
    """Changes to several documents that are saved, and undone, as one action."""

    outcomes: tuple[Outcome[C_co], ...]
    edits: tuple[Edit[object], ...] = ()  # To parties and the library. The first titles the action.
    # For the party's own entry, where the outcomes' first title will not do.
    title: str = ""
    lines: tuple[Line, ...] = ()  # What is the same for everyone, and so is told once.


def told(*parts: str | int | Iterable[int]) -> Line:
    """A line with dice in it: `told("Rolled ", (3, 5), ", needed 6.")`."""
    line: list[str | int] = []
    for part in parts:
        line.extend([part] if isinstance(part, str | int) else part)
    return tuple(line)


def plain(line: Line) -> str:
    """The line as text, with each die in brackets."""
    if isinstance(line, str):
        return line
    return "".join(part if isinstance(part, str) else f"[{part}]" for part in line)
