"""Kill a writing process at random moments, and look for every change that it acknowledged.

uv run python -m tests.roster.kills 10000
"""

import multiprocessing
import random
import shutil
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from scarbook.roster.backups import back_up, backups_of
from scarbook.roster.files import backup_folder
from scarbook.roster.maintenance import back_up_daily
from scarbook.roster.removal import prune
from scarbook.roster.roster import Roster
from scarbook.rules.character import Character
from scarbook.rules.library import LibraryEntry
from scarbook.rules.outcome import Edit, PartyOutcome
from tests.roster.support import FORMAT_1, coins, commit, dump, edit, form, newcomer, shelve, sql

# A fork of a server that has done the imports starts in a tenth of the time.
PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
PROCESSES.set_forkserver_preload(["tests.roster.support", "scarbook.roster.maintenance"])
BATCH = 50
LONGEST_LIFE = 0.15  # Seconds after its first acknowledgement.


def notes_for(number):
    """From one page to several, so that a torn write would show."""
    return f"{number} " * (number * 7919 % 2000)


def write_until_killed(path, parent):
    """Number each change, make it to every document, and send the number once it is done."""
    roster = Roster.open(path)
    ids, first = list(roster.listings()), next(iter(roster.characters()))
    while True:
        number = coins(roster, first) + 1
        heads = (roster.load_document(key).document for key in ids)
        edits = (Edit(numbered(head, number), str(number)) for head in heads)
        commit(roster, PartyOutcome((), tuple(edits)))
        parent.send(number)
        if number % 3 == 0:
            edits = (Edit(marked(roster.load_document(key).document), "Mistake") for key in ids)
            commit(roster, PartyOutcome((), tuple(edits)))
            roster.take_back(roster.journal(first, limit=1)[0].id)
        if number % 7 == 0:
            prune(roster.database, ids[number % len(ids)], keep=5)
        if number % 11 == 0:
            back_up(roster.database, "daily")


def numbered(head, number):
    if isinstance(head, LibraryEntry):
        return replace(head, content={"name": "Idol", "note": notes_for(number)})
    counted = {"coins": number} if isinstance(head, Character) else {}
    return replace(head, notes=notes_for(number), **counted)


def marked(head):
    """Each mistake adds one to a mark, so a take-back that reached only some would show."""
    field = "name" if isinstance(head, LibraryEntry) else "private_notes"
    return replace(head, **{field: str(mark_of(head) + 1)})


def mark_of(head):
    return int((head.name if isinstance(head, LibraryEntry) else head.private_notes) or 0)


def check(path, acknowledged):
    """The change in flight may have landed or not. Returns the number of the last that did."""
    with closing(Roster.open(path)) as roster:
        heads = [roster.load_document(key).document for key in roster.listings()]
        number = heads[0].coins
        assert number - acknowledged in (0, 1), f"{acknowledged} was acknowledged, found {number}"
        for head in heads:
            assert head == numbered(head, number)
            journal = roster.bundle_as(type(head), head.id, journal=True).journal
            assert [r.title for r in journal if r.title.isdigit()] == [
                str(n + 1) for n in range(number)
            ]
            assert mark_of(head) == sum(r.title == "Mistake" and not r.undone for r in journal)
            assert mark_of(head) == mark_of(heads[0])
    for file in (path, *(backup.path for backup in backups_of(path))):
        assert sql(file, "PRAGMA integrity_check") == [("ok",)]
        assert sql(file, "PRAGMA foreign_key_check") == []
    back_up_daily(path, datetime.now(UTC))
    return number


def migrate_until_killed(path, parent):
    while True:
        shutil.copy(FORMAT_1, draft := path.with_name("draft"))
        draft.replace(path)
        parent.send(0)
        Roster.open(path).close()


def killed(write, path, rng):
    """Start a writer and kill it. Returns the last number that it acknowledged."""
    heard, acknowledge = PROCESSES.Pipe(duplex=False)
    writer = PROCESSES.Process(target=write, args=(path, acknowledge))
    writer.start()
    acknowledge.close()
    with heard:
        number = heard.recv()
        time.sleep(rng.uniform(0, LONGEST_LIFE))
        alive = writer.is_alive()
        writer.kill()
        writer.join()
        with suppress(EOFError):
            while True:
                number = heard.recv()
    assert alive, "the writer failed by itself"
    return number


def told(roster):
    return [(roster.bundle(key, journal=True), roster.steps(key)) for key in roster.characters()]


def run_migrations(path, kills, seed=0):
    """Returns how many kills left a transaction open."""
    rng, torn, old = random.Random(seed), 0, dump(FORMAT_1)
    with closing(Roster.open(Path(shutil.copy(FORMAT_1, path)))) as roster:
        whole = told(roster)
    for _ in range(kills):
        killed(migrate_until_killed, path, rng)
        torn += Path(f"{path}-journal").exists()
        assert dump(path) == old or sql(path, "PRAGMA user_version") == [(2,)]
        with closing(Roster.open(path)) as roster:
            assert told(roster) == whole
        shutil.rmtree(backup_folder(path))
    return torn


def run(path, kills, seed=0):
    """Returns how many changes were kept, and how many kills left a transaction open."""
    rng, kept, torn = random.Random(seed), 0, 0
    with closing(Roster.open(path)) as roster:
        form(roster, "Crew", *(roster.add(newcomer(name, coins=0)) for name in ("Ash", "Bran")))
        edit(roster, shelve(roster), name="0")
    for _ in range(kills):
        acknowledged = killed(write_until_killed, path, rng)
        torn += Path(f"{path}-journal").exists()
        kept = check(path, acknowledged)
    return kept, torn


def run_batch(seed):
    """A check reads the whole journal, so each roster takes only so many kills."""
    with TemporaryDirectory() as folder:
        kept, torn = run(Path(folder, "roster.sqlite"), BATCH - BATCH // 5, seed)
        return kept, torn + run_migrations(Path(folder, "old.sqlite"), BATCH // 5, seed)


def run_many(kills):
    kept = torn = 0
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        for done, (more, open_) in enumerate(pool.map(run_batch, range(kills // BATCH)), 1):
            kept, torn = kept + more, torn + open_
            print(
                f"{done * BATCH} kills, a fifth of them in a migration, and {torn} within a "
                f"transaction. {kept} numbered changes kept, none lost.",
                flush=True,
            )


if __name__ == "__main__":
    run_many(int(sys.argv[1]))
