"""Large rosters, made through the roster's own door and kept for the next run."""

import random
from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from scarbook.roster.roster import Roster
from scarbook.rules import edits
from scarbook.rules.bundle import Bundle, Record
from scarbook.rules.dice import throw
from scarbook.rules.games import GAMES
from tests.people import sample

ENTRIES_EACH = 100
SHOWN = "shown"  # The id of the character on screen: the sample, midway down the roster.


def roster_of(count, folder):
    """Half of each game, in parties of four, each character with 100 journal entries."""
    path = folder / f"roster-{count}.db"
    if path.exists():
        return path
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    roster, chance = Roster.open(draft), random.Random(1)
    now = datetime.now(UTC)
    line = ("Nerve 5 → 2. Rolled ", 14, ", needed 1 to 6. Marked as used.")
    journal = tuple(
        Record(now - timedelta(hours=3 * age), "Swimming check failed", (line,))
        for age in range(ENTRIES_EACH - 1, 0, -1)
    )
    middle = count // 16 * 8
    for number in range(count):
        game = list(GAMES.values())[number // 4 % len(GAMES)]
        made = throw(game.random_character, chance.randrange).character
        character = sample(id=SHOWN) if number == middle else made
        character = replace(character, party=f"Company {number // 4:04}")
        added = roster.bring_in(Bundle(character, now, journal=journal))
        for _ in range(ENTRIES_EACH if added == SHOWN else 0):
            held = roster.load(added)
            roster.commit(edits.set_coins(held.character, "+1"), {added: held.revision})
    roster.close()
    return draft.rename(path)
