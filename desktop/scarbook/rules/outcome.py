"""What a rule gives back: a new character with its story, or a refusal."""

from collections.abc import Iterable
from typing import Generic, Literal, TypeVar

from msgspec import Struct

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


class PartyOutcome(Struct, Generic[C_co], frozen=True):
    """Changes to several characters that are saved, and undone, as one."""

    outcomes: tuple[Outcome[C_co], ...]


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
