"""Making and changing characters in a real roster."""

import random
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

from scarbook.rules import membership
from scarbook.rules.dice import throw
from scarbook.rules.games import GAMES
from scarbook.rules.library import LibraryEntry
from scarbook.rules.membership import Company, new_party
from scarbook.rules.outcome import Edit, Outcome
from scarbook.rules.party import Party
from tests.stores import payment

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1" / "roster.sqlite"
PICTURE = b"\x89PNG a face"
DIGEST = sha256(PICTURE).hexdigest()

# A migration step that rebuilds a parent table.
REBUILD = (
    "CREATE TABLE rebuilt (digest TEXT PRIMARY KEY NOT NULL, picture BLOB NOT NULL, caption TEXT)",
    "INSERT INTO rebuilt SELECT digest, picture, '' FROM portrait",
    "DROP TABLE portrait",
    "ALTER TABLE rebuilt RENAME TO portrait",
)


def newcomer(name, game="nerve", seed=1, **fields):
    made = throw(GAMES[game].random_character, random.Random(seed).randrange)
    return Outcome(replace(made.character, name=name, **{"coins": 100, **fields}), "Created")


def edit(roster, key, title="Edited", *, merge_key="", picture=None, **fields):
    held = roster.load_document(key)
    change = Edit(replace(held.document, **fields), title)
    roster.commit(change, {key: held.revision}, merge_key=merge_key, portrait=picture)


def commit(roster, result):
    return roster.commit(result, {key: each.revision for key, each in roster.listings().items()})


def together(roster, keys, rule):
    commit(roster, rule([roster.load(key).character for key in keys]))


def shelve(roster, name="Jade idol"):
    """Add an item to the library, and give its id."""
    entry = LibraryEntry(game="nerve", name=name, shelf="item", content={"name": name})
    return commit(roster, Edit(entry, f"Added {name}"))[0]


def form(roster, name, *keys):
    """Give the new party's id."""
    members = [roster.load(key).character for key in keys]
    new = new_party(members[0].game if members else "nerve", name)
    return commit(roster, membership.form(new, members, ()))[0]


def company(roster, key):
    whose = roster.load_as(Party, key).document
    members = (each for each in roster.characters().values() if each.party == whose.name)
    return Company(
        whose, tuple(roster.load(m.id).character for m in members if m.game == whose.game)
    )


def give(roster, giver, receiver, amount=10):
    together(roster, (giver, receiver), lambda pair: payment(*pair, amount * 100))


def coins(roster, key):
    return roster.load(key).character.coins


def titles(roster, key, **asked):
    return [entry.record.title for entry in roster.journal(key, **asked)]


def steps(roster, key):
    """The titles of what would be undone and redone."""
    found = roster.steps(key)
    return found.undo, found.redo


def sql(path, statement, *values):
    """Reach into the file, as another program would."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


def spoil(roster, key, document='{"game": "ner'):
    """Damage the document of a character's head."""
    head = roster.listings()[key].revision
    sql(roster.path, "UPDATE revision SET data = CAST(? AS TEXT) WHERE id = ?", document, head)


def zero_table(path, name):
    """Wipe a table's first page, and leave the header sound."""
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
