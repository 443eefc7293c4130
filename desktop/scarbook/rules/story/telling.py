"""Telling a game night from its events. Nothing is said that an event or a player did not say."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import get_args

from msgspec.structs import replace

from scarbook.rules.amounts import percent
from scarbook.rules.character import Character
from scarbook.rules.events import (
    DayPassed,
    FightBegun,
    FightEnded,
    FoeFelled,
    Hauled,
    Hired,
    InRound,
    Purpose,
    Rolled,
    TrackMoved,
    WanderedBy,
)
from scarbook.rules.fight import tally_of
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.names import name_order
from scarbook.rules.party import Party
from scarbook.rules.story.deeds import (
    Deed,
    TurningKind,
    TurningPoint,
    is_marked,
    turns_in,
)
from scarbook.rules.story.haul import haul_of
from scarbook.rules.story.nights import Night, is_play
from scarbook.rules.story.recap import Recap, RecapLine
from scarbook.rules.text import capitalised, counted, sentences

_GRAVITY = get_args(TurningKind)
_MOST_MARKED = 6
_FAIR = 0.5  # A roll is lucky or unlucky only against the odds.


def recap_of(
    party: Party,
    cast: Sequence[Character],
    night: Night,
    deeds: Sequence[Deed],
    tracks: Mapping[str, TrackMoved] | None,
    gone: Collection[str] = (),
) -> Recap:
    """`deeds` are the night's, oldest first. `tracks` holds how each ended it, where that is known.

    With None it is the latest night, and everyone stands as their sheet does. Those of the
    `cast` who are `gone` have left the party since.
    """
    deeds = [deed for deed in deeds if not (deed.record.undone or deed.record.private)]
    people = {each.id: each for each in sorted(cast, key=lambda each: name_order(each.name))}
    paragraphs = filter(None, (line.strip() for line in night.words.splitlines()))
    words = [RecapLine(f"words {place}", text) for place, text in enumerate(paragraphs)]
    happened = list(_happened(deeds, people, several=not party.owner))
    if not words:  # Then their entries are all that they wrote, and so come first.
        own = {str(deed.id) for deed in deeds if deed.record.own}
        words = [replace(item, aside="") for item in happened if item.key in own]
        happened = [item for item in happened if item.key not in own]
    return Recap(
        people[party.owner].name if party.owner in people else party.name,
        party.game,
        night,
        tuple(people.values()),
        tuple(words),
        tuple(_people(deeds, people)),
        tuple(happened),
        tuple(haul_of(deeds, GAMES[party.game].currency)),
        tuple(_luck(deeds, people)),
        tuple(_standing([p for p in people.values() if tracks or p.id not in gone], tracks)),
    )


def _people(deeds: Sequence[Deed], people: Mapping[str, Character]) -> Iterator[RecapLine]:
    felled: dict[str, list[str]] = {}
    for foe in (foe for deed in deeds for foe in deed.of(FoeFelled) if foe.by):
        felled.setdefault(foe.by, []).append(foe.name)
    told = []
    for person in people.values():
        own = [deed for deed in deeds if deed.who == person.id]
        turns = _in_brief(
            [turn for deed in own for turn in turns_in(deed, person, _recruit(deed, deeds, people))]
        )
        if person.standing == "dead" and turns and turns[0].kind == "death":
            turns = [turn for turn in turns if turn.kind != "brush"]  # They would follow the death.
        gravity = _GRAVITY.index(turns[0].kind) if turns else len(_GRAVITY)
        items = [_said(person.name, t.key, t.did, t.detail, person.id, t) for t in turns]
        if foes := felled.pop(person.name, None):
            items.append(_felled(person.name, foes, person.id))
        items += _marked(person, own)
        told.append((gravity, items or list(_unscathed(person, own))))
    for _, items in sorted(told, key=lambda pair: pair[0]):
        yield from items
    yield from (_felled(name, foes, "") for name, foes in felled.items())


def _recruit(deed: Deed, deeds: Sequence[Deed], people: Mapping[str, Character]) -> str:
    """The event has the name that the dice gave. The hireling is the action's other character."""
    if not deed.of(Hired):
        return ""
    there = {each.who for each in deeds if each.record.when == deed.record.when} - {deed.who}
    names = [people[who].name for who in there if who in people]
    return names[0] if len(names) == 1 else ""


def _in_brief(turns: Sequence[TurningPoint]) -> list[TurningPoint]:
    """The gravest first. One that came several times is told once, and only the last level."""
    alike: dict[tuple[str, str], list[TurningPoint]] = {}
    for turn in turns:
        subjects = {"scar": turn.key, "level": "", "rank": turn.skill}
        alike.setdefault((turn.kind, subjects.get(turn.kind, turn.did)), []).append(turn)
    brief = [
        replace(same[-1], did=f"{same[-1].did}, {len(same):,} times", detail="")
        if len(same) > 1 and same[-1].kind == "brush"
        else same[-1]
        for same in alike.values()
    ]
    return sorted(brief, key=lambda turn: _GRAVITY.index(turn.kind))


def _said(
    name: str, key: str, did: str, detail: str, who: str, turn: TurningPoint | None = None
) -> RecapLine:
    aside = sentences((capitalised(did), detail))
    return RecapLine(key, f"{name} {did}", detail, who, turn.tone if turn else "plain", aside=aside)


def _felled(name: str, foes: Sequence[str], who: str) -> RecapLine:
    """The events do not say whether a foe was slain, put to sleep or routed."""
    return _said(name, f"felled {who or name}", f"defeated {tally_of(foes)}", "", who)


def _marked(person: Character, own: Sequence[Deed]) -> Iterator[RecapLine]:
    for tone, label in (("harm", "harms"), ("good", "gains")):
        marked = [d.record for d in own if is_marked(d.record) and d.record.tone == tone]
        titles = Counter(record.title for record in marked)
        said = [title + f" ({count:,} times)" * (count > 1) for title, count in titles.items()]
        earlier = [f"And {len(said) - _MOST_MARKED:,} earlier"] * (len(said) > _MOST_MARKED)
        if text := sentences((*said[-_MOST_MARKED:], *earlier)):
            head, aside = f"{person.name}'s {label}", f"{label.capitalize()}: {text}"
            yield RecapLine(
                f"{label} {person.id}", head, text, person.id, marked[0].tone, aside=aside
            )


def _unscathed(person: Character, own: Sequence[Deed]) -> Iterator[RecapLine]:
    """Without events, as in format 1, a loss of nerve leaves no mark, so nothing can be said."""
    moves = [move for deed in own for move in deed.of(TrackMoved)]
    if lost := sum(max(move.before - move.after, 0) for move in moves):
        did = f"lost {lost:,} {game_of(person).track_name} in all"
        yield _said(person.name, f"lost {person.id}", did, "", person.id)
    elif (played := [deed for deed in own if is_play(deed.record)]) and all(
        deed.events for deed in played
    ):
        yield _said(person.name, f"unhurt {person.id}", "took no new harm", "", person.id)


def _happened(
    deeds: Sequence[Deed], people: Mapping[str, Character], *, several: bool
) -> Iterator[RecapLine]:
    days = [day for deed in deeds for day in deed.of(DayPassed)]
    day, unfinished = days[0].before if days else 0, None
    ends = {deed.record.when for deed in deeds if deed.of(FightEnded)}
    for deed in deeds:
        record, key = deed.record, str(deed.id)
        when = f"Day {day:,}" if day else f"{record.when.astimezone():%H:%M}"
        by = f"{people[deed.who].name}: " if several and deed.who in people else ""
        if record.own or deed.of(Purpose):
            yield RecapLine(key, by + record.title, aside=when)
        for haul in deed.of(Hauled):
            if haul.where:
                yield RecapLine(f"{key} loot", f"Loot from {haul.where}.", aside=when)
        for wanderer in deed.of(WanderedBy):
            words = f"Something wandered by, on turn {wanderer.turn:,}."
            yield RecapLine(f"{key} turn {wanderer.turn}", words, aside=when)
        for fight in deed.of(FightEnded):
            yield RecapLine(f"{key} fight", _fought(fight), aside=when)
        if record.when in ends:
            unfinished = None
        elif any(isinstance(event, FightBegun | InRound) for event in deed.events):
            unfinished = RecapLine("unfinished", "A fight was left unfinished.", aside=when)
        day = next((passed.after for passed in deed.of(DayPassed)), day)
    if unfinished:
        yield unfinished


def _fought(fight: FightEnded) -> str:
    facts = [counted(fight.rounds, "round")] * bool(fight.rounds)
    if fight.foes:
        facts.append(f"{fight.felled:,} of {fight.foes:,} defeated")
    against = f"Fought {fight.against}" if fight.against else "A fight"
    return f"{against}: {', '.join(facts)}." if facts else f"{against}."


def _luck(deeds: Sequence[Deed], people: Mapping[str, Character]) -> Iterator[RecapLine]:
    rolls = [
        (roll, person)
        for deed in deeds
        for roll in deed.of(Rolled)
        if roll.who and (person := people.get(roll.who) or people.get(deed.who))
    ]
    lucky = [each for each in rolls if each[0].won and each[0].chance <= _FAIR]
    unlucky = [each for each in rolls if not each[0].won and each[0].chance >= _FAIR]
    for key, head, found in (
        ("lucky", "Longest odds beaten", min(lucky, key=lambda e: e[0].chance, default=None)),
        ("unlucky", "Surest thing missed", max(unlucky, key=lambda e: e[0].chance, default=None)),
    ):
        if found:
            roll, person = found
            text = f"{person.name}'s {roll.feat}, at {percent(roll.chance)}"
            yield RecapLine(key, head, text, person.id, "good" if roll.won else "harm", roll.faces)


def _standing(
    people: Sequence[Character], tracks: Mapping[str, TrackMoved] | None
) -> Iterator[RecapLine]:
    """Only the latest night has conditions, since no event says when one ends."""
    for person in people:
        game, key = game_of(person), f"standing {person.id}"
        if tracks is None and person.standing == "active" and not person.binned:
            now = game.summary(person)
            yield RecapLine(key, person.name, now.text, person.id, track=(now.current, now.maximum))
        elif tracks and (then := tracks.get(person.id)):
            text = f"{game.track_title} {then.after:,} of {then.maximum:,}"
            yield RecapLine(key, person.name, text, person.id, track=(then.after, then.maximum))
