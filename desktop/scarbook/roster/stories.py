"""Reading the journals for a night's recap, or for a character's life.

chronicle = Chronicle.of(roster, id_of_a_party_or_a_character)
recap(chronicle, chronicle.numbered(7))  # Or any of `chronicle.nights`.
"""

from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, func, or_, select

from scarbook.roster import clock
from scarbook.roster.chronicle import Chronicle
from scarbook.roster.journal import LISTED, WITH_ACTION
from scarbook.roster.records import RECORD, record_of
from scarbook.roster.tables import State, constant, entry
from scarbook.rules.character import Character
from scarbook.rules.events import (
    Died,
    FightEnded,
    Hauled,
    InRound,
    SharedOut,
    TrackMoved,
    XpEarned,
    tags,
)
from scarbook.rules.fight import tally
from scarbook.rules.story.deeds import Deed
from scarbook.rules.story.life import TOLD_FROM, Life, life_of
from scarbook.rules.story.nights import Night, latest, milliseconds, night_at
from scarbook.rules.story.recap import Recap
from scarbook.rules.story.telling import recap_of

_STANDS = entry.c.state == constant(State.STANDING)
_DEEDS = (
    select(entry.c.id, entry.c.document_id, RECORD).select_from(WITH_ACTION).where(*LISTED, _STANDS)
)


def recap(chronicle: Chronicle, night: Night) -> Recap:
    roster, members = chronicle.roster, chronicle.members
    left = {
        key: until
        for key, stays in chronicle.stays.items()
        for since, until in stays
        if key not in members and since <= night.last and until >= night.first
    }
    here, listings = [*members, *left], roster.characters()
    found = roster.load_many([listings[key] for key in here if key in listings])
    cast = [each for each in found if isinstance(each, Character)]
    within = (entry.c.moment >= night.start, entry.c.moment < night.end)
    deeds = [
        deed
        for deed in _deeds(chronicle, entry.c.document_id.in_(here), *within)
        if deed.who in members or milliseconds(deed.record.when) <= left[deed.who]
    ]
    tracks = None
    if night != latest(chronicle.nights, clock.now()):
        tracks = {each.id: then for each in cast if (then := _track(chronicle, each.id, night))}
    return recap_of(chronicle.party, cast, night, deeds, tracks, gone=left.keys())


def life(chronicle: Chronicle, character: Character) -> Life:
    own, nights = entry.c.document_id == character.id, chronicle.nights
    first = select(entry.c.id).where(own, _STANDS).order_by(entry.c.moment).limit(1)
    harm = func.instr(entry.c.record, '"tone":"harm"') > 0
    deeds = _deeds(chronicle, own, or_(entry.c.id.in_(first), harm, _tells(TOLD_FROM)))
    played = chronicle.written_in([character.id], [(n.first, n.last + 1) for n in nights])
    there = {nights[place] for place in played}
    there |= {night for deed in deeds[1:] if (night := night_at(nights, deed.record.when))}
    return life_of(character, [night for night in nights if night in there], deeds)


def last_foes(chronicle: Chronicle, key: str) -> str:
    """Those of the fight in which a character died, if any. No event names the killer."""
    deaths = _deeds(chronicle, entry.c.document_id == key, _tells(tags(Died)))
    if not (deaths and deaths[-1].of(InRound)):
        return ""
    since = entry.c.moment >= milliseconds(deaths[-1].record.when)
    own = entry.c.document_id.in_(chronicle.members)
    ends = _deeds(chronicle, own, since, _tells(tags(FightEnded)))
    fights = (fight.against for deed in ends for fight in deed.of(FightEnded))
    return next(fights, tally(chronicle.party.foes))


def too_late_for_loot(chronicle: Chronicle, keys: Collection[str]) -> set[str]:
    """Those of these who were made after all that waits for a share-out was won."""
    own, won = entry.c.document_id.in_(chronicle.members), tags(Hauled, XpEarned, SharedOut)
    deeds = _deeds(chronicle, own, _tells(won)) if keys else []
    if not deeds or deeds[-1].of(SharedOut):
        return set()
    by_then = select(entry.c.document_id).distinct().where(entry.c.document_id.in_(keys))
    with chronicle.roster.database.reading() as sql:
        asked = by_then.where(entry.c.moment <= milliseconds(deeds[-1].record.when))
        return set(keys) - set(sql.execute(asked).scalars())


def _deeds(chronicle: Chronicle, *conditions: ColumnElement[bool]) -> list[Deed]:
    asked = _DEEDS.where(*conditions).order_by(entry.c.moment, entry.c.action_id, entry.c.id)
    with chronicle.roster.database.reading() as sql:
        return [Deed(key, who, record_of(data)) for key, who, data in sql.execute(asked).all()]


def _track(chronicle: Chronicle, key: str, night: Night) -> TrackMoved | None:
    """How a character ended a night. None for one who was dead, or if it is not known."""
    asked = _DEEDS.where(entry.c.document_id == key, entry.c.moment < night.end)
    asked = asked.where(_tells(tags(TrackMoved, Died)))
    with chronicle.roster.database.reading() as sql:
        row = sql.execute(asked.order_by(entry.c.moment.desc(), entry.c.id.desc()).limit(1)).first()
    deed = Deed(row[0], key, record_of(row[2])) if row else None
    return next(iter(deed.of(TrackMoved)), None) if deed and not deed.of(Died) else None


def _tells(kinds: Iterable[str]) -> ColumnElement[bool]:
    """A quick first sieve. A quote in a player's text is escaped, so it cannot pass for this."""
    return or_(*(func.instr(entry.c.record, f'"kind":"{kind}"') > 0 for kind in sorted(kinds)))
