"""Game nights. They follow from the gaps in play, unless the player has said otherwise.

Times are milliseconds since 1970, so neither midnight nor a change of the clocks is a gap.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from functools import lru_cache

from msgspec import Struct

from scarbook.rules.bundle import Record
from scarbook.rules.dates import day_of
from scarbook.rules.events import (
    FightBegun,
    Hauled,
    Hired,
    InRound,
    LevelGained,
    RankGained,
    SharedOut,
    TrackMoved,
    known,
)
from scarbook.rules.party import NightMark

GAP = 6 * 60 * 60 * 1000
EVER = 2**62
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_PLAY = (FightBegun, InRound, Hauled, SharedOut)
_UPKEEP = (LevelGained, RankGained, Hired)  # These roll dice, and are done between nights too.


def milliseconds(when: datetime) -> int:
    return (when - _EPOCH) // timedelta(milliseconds=1)


def moment(at: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=at)


def is_play(record: Record) -> bool:
    """As against an edit. An entry of format 1 has no events, but has its dice and its tone."""
    events = list(known(record.events))
    if record.own or any(isinstance(event, _UPKEEP) for event in events):
        return False
    rolled = any(isinstance(part, int) for line in record.lines for part in line)
    hurt = any(isinstance(event, TrackMoved) and event.after < event.before for event in events)
    return rolled or hurt or record.tone == "harm" or any(isinstance(e, _PLAY) for e in events)


class Span(Struct, frozen=True, order=True):
    """Someone's play, with no gap of six hours in it."""

    first: int
    last: int
    counts: bool = True  # Otherwise it is a newcomer's, from before they joined.


class Night(Struct, frozen=True):
    number: int  # From 1. With 0 it is only a newcomer's, from before they joined.
    start: int  # Its entries are those from here to just before `end`, edits included.
    end: int
    first: int  # Its play.
    last: int
    title: str = ""
    words: str = ""

    @property
    def name(self) -> str:
        return f"Game night {self.number:,}" if self.number else "An earlier game night"

    @property
    def date(self) -> str:
        return day_of(moment(self.first))

    @property
    def heading(self) -> str:
        return f"{self.name}: {self.title}" if self.title else self.name

    def holds(self, when: datetime) -> bool:
        return self.start <= milliseconds(when) < self.end


@lru_cache(maxsize=4)  # Several views ask after each change.
def nights_of(play: tuple[Span, ...], marks: tuple[NightMark, ...]) -> tuple[Night, ...]:
    """Oldest first. A night that the player began or wrote about needs no play."""
    marked = [(milliseconds(mark.at), mark) for mark in marks]
    spans = _joined((*play, *(Span(at, at) for at, mark in marked if mark.edge != "merged")))
    starts = _starts(spans, marked)
    ends = [*starts[1:], EVER]
    held: list[list[Span]] = [[] for _ in starts]
    for span in spans:
        for place in range(bisect_right(starts, span.first) - 1, bisect_right(starts, span.last)):
            first, last = max(span.first, starts[place]), min(span.last, ends[place] - 1)
            held[place].append(Span(first, last, span.counts))
    written: list[list[NightMark]] = [[] for _ in starts]
    for at, mark in marked:
        if mark.title or mark.words:
            written[bisect_right(starts, at) - 1].append(mark)
    nights, number = [], 0
    for start, end, its, texts in zip(starts, ends, held, written, strict=False):
        counts = any(span.counts for span in its)
        number += counts
        title = next((mark.title for mark in texts if mark.title), "")
        words = "\n\n".join(mark.words for mark in texts if mark.words)
        last = max(span.last for span in its)
        nights.append(Night(number * counts, start, end, its[0].first, last, title, words))
    return tuple(nights)


def _joined(spans: Iterable[Span]) -> list[Span]:
    """In order. A party's members play at the same time, so most overlap."""
    joined: list[Span] = []
    for span in sorted(spans):
        if not joined or span.first > joined[-1].last or span.counts != joined[-1].counts:
            joined.append(span)
        elif span.last > joined[-1].last:
            joined[-1] = Span(joined[-1].first, span.last, span.counts)
    return joined


def _starts(spans: Sequence[Span], marked: Sequence[tuple[int, NightMark]]) -> list[int]:
    splits = {at for at, mark in marked if mark.edge == "split"}
    merges = [at for at, mark in marked if mark.edge == "merged"]
    starts, last = set(splits), -EVER
    for span in spans:
        if span.first - last >= GAP and span.first not in splits:
            merged = last > -EVER and any(abs(at - span.first) < GAP for at in merges)
            if not merged:  # The edits made while getting ready belong to the night ahead.
                starts.add(max(span.first - GAP, (last + span.first) // 2))
        last = max(last, span.last)
    return sorted(starts)


def night_at(nights: Sequence[Night], when: datetime) -> Night | None:
    """None before the first."""
    place = bisect_right(nights, milliseconds(when), key=lambda night: night.start)
    return nights[place - 1] if place else None


def latest(nights: Sequence[Night], now: datetime) -> Night | None:
    """A night that a wrong clock put in the future is passed over."""
    return night_at(nights, now) or next(iter(nights), None)


def is_over(night: Night, now: datetime) -> bool:
    return milliseconds(now) - night.last >= GAP
