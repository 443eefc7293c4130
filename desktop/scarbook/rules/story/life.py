"""A character's life: its turning points night by night, and how low each night brought them."""

from collections.abc import Sequence

from msgspec import Struct

from scarbook.rules.character import Character
from scarbook.rules.dates import day_of
from scarbook.rules.events import Scarred, TrackMoved, tags
from scarbook.rules.games import game_of
from scarbook.rules.outcome import Tone
from scarbook.rules.story.deeds import TURNS, Deed, is_marked, turns_in
from scarbook.rules.story.nights import Night, night_at
from scarbook.rules.text import capitalised, counted, sentences

TOLD_FROM = TURNS | tags(TrackMoved)  # The kinds of event that a life needs.


class Milestone(Struct, frozen=True):
    head: str  # "Was scarred"
    text: str = ""
    tone: Tone = "plain"


class Chapter(Struct, frozen=True):
    title: str  # "Game night 7: The toll bridge"
    date: str  # It may be blank.
    milestones: tuple[Milestone, ...]
    night: Night | None = None


class Point(Struct, frozen=True):
    """Nerve or HD in one night."""

    night: Night
    lowest: int
    end: int
    maximum: int


class Life(Struct, frozen=True):
    character: Character
    summary: str  # "7 game nights · 2 scars · 3 brushes with death"
    track: str  # What the chart shows: "Nerve" or "HD".
    chapters: tuple[Chapter, ...]  # Oldest first, and only those with something in them.
    points: tuple[Point, ...]  # Oldest first. A night of format 1 has none.


def life_of(character: Character, nights: Sequence[Night], deeds: Sequence[Deed]) -> Life:
    """`nights` are those that they played in, and `deeds` their own, from their first."""
    game = game_of(character)
    deeds = [deed for deed in deeds if not (deed.record.undone or deed.record.private)]
    by_night: dict[Night | None, list[Deed]] = {night: [] for night in (None, *nights)}
    for deed in deeds:
        by_night[night_at(nights, deed.record.when)].append(deed)
    dated = {scar.scar for deed in deeds for scar in deed.of(Scarred)}
    scars = game.scars(character)
    old = [
        Milestone("Bears a scar", sentences(told), "harm")
        for key, told in scars.items()
        if key not in dated
    ]
    chapters, points, brushes = [], [], 0
    last: TrackMoved | None = None
    for night, its in by_night.items():
        told = []
        for deed in its:
            turns = list(turns_in(deed, character))
            brushes += any(turn.kind == "brush" for turn in turns)
            told += [Milestone(capitalised(t.did), t.detail, t.tone) for t in turns]
            if is_marked(deed.record) and deed.record.tone == "harm":
                told.append(Milestone(deed.record.title, tone="harm"))
        moves = [move for deed in its for move in deed.of(TrackMoved)]
        last = moves[-1] if moves else last
        if night is None:
            began = day_of(deeds[0].record.when) if deeds else ""
            chapters.append(
                Chapter("The beginning", began, (Milestone("Joined the roster"), *told))
            )
            continue
        if told:
            chapters.append(Chapter(night.heading, night.date, tuple(told), night))
        if last:
            lowest = min((min(move.before, move.after) for move in moves), default=last.after)
            points.append(Point(night, lowest, last.after, last.maximum))
    if old:
        chapters.insert(1, Chapter("On no known night", "", tuple(old)))
    facts = (
        counted(len(nights), "game night") if nights else "No game night yet",
        counted(len(scars), "scar") * bool(scars),
        counted(brushes, "brush with death", "brushes with death") * bool(brushes),
    )
    return Life(
        character, " · ".join(filter(None, facts)), game.track_title, tuple(chapters), tuple(points)
    )
