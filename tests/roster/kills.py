"""Kill a writing process at random moments, and look for every change that it acknowledged.

uv run python -m tests.roster.kills 1000
"""

import random
import subprocess
import sys
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.maintenance import back_up_daily
from scarbook.roster.removal import prune
from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Outcome, PartyOutcome
from tests.roster.support import coins, newcomer, sql, together

PROJECT = Path(__file__).parents[2]
LONGEST_LIFE = 0.06  # Seconds after its first acknowledgement.


def notes_for(number):
    """From one page to several, so that a torn write would show."""
    return f"{number} " * (number * 7919 % 2000)


def write_until_killed(path):
    """Number each change, make it to both characters, and print the number once it is done."""
    roster = Roster.open(path)
    pair = list(roster.characters())
    while True:
        number = coins(roster, pair[0]) + 1
        fields = {"coins": number, "notes": notes_for(number)}
        together(
            roster,
            pair,
            lambda both, fields=fields: PartyOutcome(
                tuple(Outcome(replace(one, **fields), str(fields["coins"])) for one in both)
            ),
        )
        print(number, flush=True)
        if number % 7 == 0:
            prune(roster.database, pair[number % 2], keep=5)
        if number % 50 == 0:
            back_up(roster.database, "daily")


def check(path, acknowledged):
    """The change in flight may have landed or not. Returns the number of the last that did."""
    with closing(Roster.open(path)) as roster:
        pair = [roster.load(key).character for key in roster.characters()]
        number = pair[0].coins
        assert number - acknowledged in (0, 1), f"{acknowledged} was acknowledged, found {number}"
        for one in pair:
            assert (one.coins, one.notes) == (number, notes_for(number))
            told = [entry.record.title for entry in roster.journal(one.id, limit=number)]
            assert told == [str(each) for each in range(number, 0, -1)]
    for file in (path, *(backup.path for backup in backups_of(path))):
        assert sql(file, "PRAGMA integrity_check") == [("ok",)]
        assert sql(file, "PRAGMA foreign_key_check") == []
    back_up_daily(path, datetime.now(UTC))
    return number


def run(path, kills, seed=0):
    """Returns how many changes were kept, and how many kills left a transaction open."""
    rng, kept, torn = random.Random(seed), 0, 0
    with closing(Roster.open(path)) as roster:
        for name in ("Ash", "Bran"):
            roster.add(newcomer(name, coins=0))
    command = [sys.executable, "-m", "tests.roster.kills", "--write", str(path)]
    for _ in range(kills):
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=PROJECT) as writer:
            printed = writer.stdout.readline()
            time.sleep(rng.uniform(0, LONGEST_LIFE))
            alive = writer.poll() is None
            writer.kill()
            printed += writer.stdout.read()
        assert alive, "the writer failed by itself"
        torn += Path(f"{path}-journal").exists()
        kept = check(path, int(printed.split(b"\n")[-2]))
    return kept, torn


if __name__ == "__main__":
    if sys.argv[1] == "--write":
        write_until_killed(Path(sys.argv[2]))
    with TemporaryDirectory() as folder:
        kept, torn = run(Path(folder, "roster.sqlite"), int(sys.argv[1]))
    print(f"{sys.argv[1]} kills, {torn} within a transaction; {kept} changes kept, none lost")
