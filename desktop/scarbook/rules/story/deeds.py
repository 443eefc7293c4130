"""The entries that a story is told from, and what each tells of a character's life."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct

from scarbook.rules.bundle import Record
from scarbook.rules.character import Character
from scarbook.rules.events import (
    Died,
    Event,
    FightEnded,
    Hauled,
    HeirNamed,
    Hired,
    Hurt,
    LevelGained,
    Promoted,
    Purpose,
    RankGained,
    Scarred,
    SharedOut,
    known,
    tags,
)
from scarbook.rules.games import game_of
from scarbook.rules.outcome import Tone
from scarbook.rules.text import sentences

E = TypeVar("E", bound=Event)
TurningKind = Literal["death", "scar", "brush", "level", "rank", "household"]  # The gravest first.

TURNS = tags(Died, Scarred, Hurt, LevelGained, RankGained, Hired, Promoted, HeirNamed)
_HIGHLIGHTS = TURNS | tags(FightEnded, Hauled, SharedOut, Purpose)
_HURTS = {
    "injured": "was injured",
    "critical": "was critically injured",
    "unharmed": "fell to 0 HD, and got up",
    "wounded": "fell to 0 HD, and was wounded",
    "unconscious": "fell to 0 HD, and was knocked out",
}


class Deed(Struct, frozen=True, dict=True):
    """One document's part in an action that stands."""

    id: int
    who: str
    record: Record

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return tuple(known(self.record.events))

    def of(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


class TurningPoint(Struct, frozen=True):
    """A turning point. `did` follows the character's name, and never needs a pronoun."""

    key: str
    kind: TurningKind
    did: str
    detail: str = ""
    tone: Tone = "plain"
    skill: str = ""  # Whose rank rose.


def is_marked(record: Record) -> bool:
    """A harm or a gain of which only the words are known, as in format 1."""
    return record.tone != "plain" and not record.events


def is_highlight(record: Record) -> bool:
    told = any(str(event.get("kind")) in _HIGHLIGHTS for event in record.events)
    return not record.undone and (record.own or told or is_marked(record))


def turns_in(deed: Deed, character: Character, recruit: str = "") -> Iterator[TurningPoint]:
    """Descriptions come from the sheet as it is now, since they are often written later.

    So does `recruit`, the name of anyone whom the deed hired, where that is known.
    """
    for place, event in enumerate(deed.events):
        key = f"{deed.id}.{place}"
        match event:
            case Died():
                yield TurningPoint(key, "death", "died", _mourning(character), "harm")
            case Scarred(scar) if scar in (scars := game_of(character).scars(character)):
                yield TurningPoint(key, "scar", "was scarred", sentences(scars[scar]), "harm")
            case Hurt(how, detail) if how in _HURTS:
                yield TurningPoint(key, "brush", _HURTS[how], detail, "harm")
            case LevelGained(level):
                yield TurningPoint(key, "level", f"rose to level {level}", tone="good")
            case RankGained(skill, rank):
                yield TurningPoint(
                    key, "rank", f"raised {skill} to {rank}", tone="good", skill=skill
                )
            case Hired(hireling):
                yield TurningPoint(key, "household", f"hired {recruit or hireling}")
            case Promoted():
                yield TurningPoint(key, "household", "became a player's character", tone="good")
            case HeirNamed(heir):
                yield TurningPoint(key, "household", f"left {heir} as heir")


def _mourning(character: Character) -> str:
    if character.standing != "dead":
        return "Has come back since."
    grave = character.grave
    return sentences((grave.cause, grave.epitaph and f"“{grave.epitaph}”"))
