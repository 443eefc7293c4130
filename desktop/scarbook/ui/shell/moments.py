"""The results that get a headline of their own: a death, a scar, a new level, a foe felled."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from scarbook.roster.values import Listing
from scarbook.rules.events import Died, Event, FoeFelled, LevelGained, Rolled, Scarred
from scarbook.rules.text import listed, shortened


class Moment(Struct, frozen=True):
    kind: Literal["death", "scar", "level", "felled"]
    words: str
    emblem: str = ""  # Drawn in place of the dice.


def moment_of(happened: Sequence[Event], characters: Mapping[str, Listing]) -> Moment | None:
    """The gravest, where there are several."""

    def names(events: Sequence[Died | Scarred]) -> list[str]:
        return [characters[event.who].name for event in events if event.who in characters]

    if dead := [event for event in happened if isinstance(event, Died)]:
        return Moment("death", _have(names(dead), "has fallen", "have fallen") or "Fallen", "†")
    if scarred := [event for event in happened if isinstance(event, Scarred)]:
        words = _have(names(scarred), "is scarred", "are scarred") or "Scarred"
        rolls = [event for event in happened if isinstance(event, Rolled)]
        grew = any(roll.won for roll in rolls if roll.sides == 6)  # The rest of a hit is d20s.
        return Moment("scar", words + ", and the tougher for it" * (grew and len(scarred) == 1))
    if levels := [event.level for event in happened if isinstance(event, LevelGained)]:
        return Moment("level", f"Level {max(levels)}!", str(max(levels)))
    if felled := [event.name for event in happened if isinstance(event, FoeFelled)]:
        return Moment("felled", _have(felled, "is down", "are down"))
    return None


def _have(names: Sequence[str], one: str, many: str) -> str:
    if len(names) > 2:
        return f"{len(names)} {many}"
    who = listed([shortened(name, 30) for name in names])
    return who and f"{who} {one if len(names) == 1 else many}"
