"""Whatever bytes of a roster go bad, nothing but a refusal comes out."""

import random
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial

import pytest

from scarbook.roster import maintenance, removal
from scarbook.roster.recovery import rescue
from scarbook.roster.roster import Roster
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Refusal
from tests.roster.support import DIGEST, PICTURE, edit, give, newcomer


@pytest.fixture
def sound(roster, ash, bran, path):
    edit(roster, ash, portrait=DIGEST, picture=PICTURE, party="Crew")
    give(roster, ash, bran)
    roster.add(newcomer("Seo", "hit-dice"))
    return path.read_bytes()


def use(roster):
    for key, listing in dict(roster.characters()).items():
        assert listing.game in GAMES
        assert (type(listing.name), type(listing.summary.maximum)) == (str, int)
        for act in (
            *(roster.load, roster.steps, roster.journal, roster.last_good),
            partial(roster.crossed_since, when=datetime(2001, 1, 1, tzinfo=UTC)),
            lambda key: [roster.take_back(entry.id) for entry in roster.journal(key)[1:2]],
            *(roster.undo, roster.redo, partial(roster.bundle, journal=True)),
            partial(edit, roster, coins=1),
            partial(removal.prune, roster.database, keep=1),
        ):
            with suppress(Refusal):
                act(key)
    maintenance.suspects(roster.path)


def spoilt(sound, rng):
    data = bytearray(sound)
    # A byte in use, on a page picked first, or the long documents would take every hit.
    for _ in range(4):
        page = rng.randrange(len(data) // 4096) * 4096
        if used := [at for at in range(page, page + 4096) if data[at]]:
            data[rng.choice(used)] = rng.randrange(256)
    return data


def test_bad_bytes_bring_only_refusals(sound, tmp_path, open_roster):
    rescuer, opened = open_roster(tmp_path / "rescuer.sqlite"), 0
    for seed in range(40):
        wreck = tmp_path / f"{seed}.sqlite"
        wreck.write_bytes(spoilt(sound, random.Random(seed)))
        rescue(rescuer, wreck)
        with suppress(Refusal), closing(Roster.open(wreck)) as roster:
            opened += 1
            use(roster)
    assert opened
