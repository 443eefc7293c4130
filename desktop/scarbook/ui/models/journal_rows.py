"""The rows of a journal: its entries, and the headings of nights, days and rounds."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec import Struct

from scarbook.roster import clock
from scarbook.roster.values import Entry
from scarbook.rules.dates import day_words
from scarbook.rules.events import FightEnded, InRound, LeftFight, known, tags
from scarbook.rules.outcome import plain
from scarbook.rules.story.nights import GAP, Night, milliseconds, moment

_FIGHT_EVENTS = tags(InRound, FightEnded, LeftFight)


class Section(Struct, frozen=True):
    """A game night or, with none, the time before the first."""

    start: int
    end: int
    night: Night | None = None

    @property
    def label(self) -> str:
        if self.night is None:
            return "Before the first game night"
        day = day_words(moment(self.night.first).astimezone().date(), _today())
        return f"{self.night.name} · {day}"


class JournalRow(Struct, frozen=True):
    """An entry, a section's heading or, with neither, the heading of a day or a round."""

    key: object
    text: str
    entry: Entry | None = None
    section: Section | None = None
    folded: bool | None = None  # None where it cannot fold.


def heading_of(section: Section, folded: bool | None, over: int = 0) -> JournalRow:
    """`over` is the entry below it, where a wrong clock could bring one night up twice."""
    title = section.night.title if section.night else ""
    words = ", ".join(filter(None, (section.label, title, "folded" * bool(folded))))
    return JournalRow(("night", section.start, over), words, None, section, folded)


def rows_of(
    entries: Sequence[Entry], night: Night | None, *, sifted: bool = False
) -> Iterator[JournalRow]:
    """Newest first. Within a night, only the edits of later days have their day over them."""
    under, today = "", _today()
    day: date | None = None
    for entry, number in zip(entries, _rounds(entries, sifted), strict=True):
        record = entry.record
        later = night is None or milliseconds(record.when) >= night.last + GAP
        if later and day != (its := record.when.astimezone().date()):
            day, under = its, ""
            yield JournalRow(("day", entry.id), day_words(its, today))
        elif not later and day:
            day, under = None, ""
            yield JournalRow(("day", entry.id), "On the night")
        if under != (under := f"Round {number:,}" * bool(number)):
            yield JournalRow(("round", entry.id), under or "Before that")
        words = "\n".join((record.title, *map(plain, record.lines)))
        state = record.struck or "private" * record.private
        yield JournalRow(entry.id, f"{state.capitalize()}: {words}" if state else words, entry)


def _today() -> date:
    return clock.now().astimezone().date()


def _rounds(entries: Sequence[Entry], sifted: bool) -> list[int]:
    """Each entry's round of a fight, or 0. A note that is written mid-round is in that round.

    Among `sifted` entries the fight's end may be missing, so each goes by its own word alone.
    """
    numbers, going, last = [], 0, 0
    for record in (entry.record for entry in reversed(entries)):
        at = milliseconds(record.when)
        going, last = going if at - last < GAP else 0, at
        events = list(known(e for e in record.events if str(e.get("kind")) in _FIGHT_EVENTS))
        own = next((event.round for event in events if isinstance(event, InRound)), 0)
        numbers.append(own or going)
        if not (record.undone or sifted):
            over = any(isinstance(event, FightEnded | LeftFight) for event in events)
            going = 0 if over else own or going
    return numbers[::-1]
