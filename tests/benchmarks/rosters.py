"""Large rosters, made through the roster's own door and kept until the format changes."""

import random
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from itertools import count, cycle, islice
from pathlib import Path
from unittest.mock import patch
from zlib import crc32

from msgspec.structs import replace

from scarbook.library_importing import LibraryArrival
from scarbook.roster import clock, migrations
from scarbook.roster.roster import Roster
from scarbook.rules import edits
from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.dice import throw
from scarbook.rules.fight_edits import add_foes
from scarbook.rules.fight_rules import Band
from scarbook.rules.games import GAMES
from scarbook.rules.limits import LIBRARY_SIZE
from scarbook.rules.nerve.checks import Check, make_check
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.outcome import Outcome
from scarbook.rules.party import Party
from scarbook.rules.shipped import shipped
from scarbook.ui.games import pages_of
from tests.people import sample
from tests.roster.support import commit

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / "bench"
SHOWN = "shown"  # The id of the character on screen: the sample, midway down the roster.
PARTY = (SHOWN, "second", "third", "fourth")
PARTY_NAME = "Company 5"
NIGHTS = 100
ENTRIES_EACH = 100
_LINE = ("Nerve 5 → 2. Rolled ", 14, ", needed 1 to 6. Marked as used.")


def roster_of(size):
    """The campaign, and others in parties of four up to that many. Half are of each game."""
    return _kept(f"roster-{size}", partial(_with_others, size))


def format_1_of(size):
    """Release 1's own roster, copied over and over up to that many characters."""
    return _kept(f"format-1-{size}", partial(_multiplied, size))


def library_entries():
    """What ships, over and over under other names."""
    shelves = [(game.id, shelf) for game in GAMES.values() for shelf in game.shelves.values()]
    ships = [(shelf, entry) for game, shelf in shelves for entry in shipped(game, shelf.id)]
    for number, (shelf, entry) in enumerate(islice(cycle(ships), LIBRARY_SIZE)):
        thing = replace(shelf.copy_of(entry), name=f"{entry.name} {number}")
        yield shelf.holding(replace(entry, id=f"entry-{number}"), thing)


def _kept(name, make):
    statements = (each for step in migrations.STEPS for each in step if isinstance(each, str))
    path = FOLDER / f"{name}-{crc32(''.join(statements).encode()):08x}.db"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        make(draft)
        draft.replace(path)
    return path


def _campaign(path):
    """A full library, and a party that played weekly until last week, and stopped in a fight."""
    roster, chance = Roster.open(path), random.Random(1)
    first = clock.now() - timedelta(weeks=NIGHTS)
    with _clock_from(first - timedelta(hours=1)):
        arrival = LibraryArrival(roster, list(library_entries()), overwrite=True)
        arrival.save(arrival.incoming)
        for key in PARTY:
            name = {} if key == SHOWN else {"name": f"The {key}"}
            roster.bring_in(Bundle(sample(id=key, party=PARTY_NAME, **name), clock.now()))
    for night in range(NIGHTS):
        with _clock_from(first + timedelta(weeks=night)):
            for key in PARTY * 2:
                _take_turn(roster, key, chance)
            if night == NIGHTS - 1:
                _start_fight(roster, chance)
    roster.close()


@contextmanager
def _clock_from(start):
    minutes = count()
    with patch.object(clock, "now", lambda: start + timedelta(minutes=next(minutes))):
        yield


def _take_turn(roster, key, chance):
    """A check, a hit, some coins, and a rest that puts the rest of the sheet back as it was."""
    fresh = roster.load(key).character
    for rule in (
        lambda who, dice: make_check(who, Check("fortitude"), dice),
        lambda who, dice: take_hit(who, Hit(1, type=None), dice),
        lambda who, _: edits.set_coins(who, "+1"),
        lambda who, _: Outcome(replace(fresh, coins=who.coins), "Rested"),
    ):
        commit(roster, throw(partial(rule, roster.load(key).character), chance.randrange))


def _start_fight(roster, chance):
    party = roster.load_as(Party, roster.party_named("nerve", PARTY_NAME).id)
    rules, shelf = pages_of("nerve").fight().rules, GAMES["nerve"].shelves["foe"]
    bands = [Band(rules.from_library(shelf.copy_of(shipped("nerve", "foe")[0])), 5)]
    result = throw(partial(add_foes, party.document, rules, bands), chance.randrange)
    roster.commit(result, {party.document.id: party.revision})


def _with_others(size, path):
    shutil.copy(_kept("campaign", _campaign), path)
    roster, chance, now = Roster.open(path), random.Random(1), datetime.now(UTC)
    others = []
    for number in range(size - len(PARTY)):
        game = list(GAMES.values())[number // 4 % len(GAMES)]
        made = throw(game.random_character, chance.randrange).character
        # Sorted by name, half of the parties come before the campaign's.
        party = f"Company {number // 8 % 2 * 9} {number // 4:04}"
        others.append(Bundle(replace(made, party=party), now, journal=_journal(now)))
    roster.bring_in_all(others)
    roster.close()


@cache
def _journal(now):
    ages = range(ENTRIES_EACH - 1, 0, -1)
    return tuple(Record(now - timedelta(weeks=n), "Swimming check failed", (_LINE,)) for n in ages)


def _multiplied(size, path):
    """Each copy has ids and a party of its own, and each journal is filled up to 100 entries."""
    shutil.copyfile(ROOT / "tests" / "fixtures" / "format-1" / "roster.sqlite", path)
    with closing(sqlite3.connect(path)) as sql, sql:
        (held,) = sql.execute("SELECT count(*) FROM character").fetchone()
        (last,) = sql.execute("SELECT max(id) FROM entry").fetchone()
        for copy in range(1, size // held):
            for statement in _COPYING:
                sql.execute(statement, {"tail": f"-{copy}", "shift": copy * last, "last": last})
        (entries,) = sql.execute("SELECT count(*) FROM entry").fetchone()
        for _ in range(ENTRIES_EACH - entries // size):
            sql.execute(_FILLING)


_COPYING = (
    """INSERT INTO character SELECT id || :tail, head + :shift, changed, stamp, game, name,
        party || :tail, standing, binned, portrait, summary, bar_current, bar_maximum
        FROM character WHERE head <= :last""",
    """INSERT INTO entry SELECT id + :shift, character_id || :tail, record, undone,
        shared + :shift, sharers FROM entry WHERE id <= :last""",
    """INSERT INTO revision SELECT id + :shift, character_id || :tail, parent + :shift, portrait,
        version, json_set(document, '$.id', character_id || :tail,
        '$.party', json_extract(document, '$.party') || :tail) FROM revision WHERE id <= :last""",
)
_FILLING = """INSERT INTO entry (character_id, record)
    SELECT character.id, record FROM character, entry WHERE entry.id = 1"""
