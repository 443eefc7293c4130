"""Making and changing characters in a real roster."""

import random
import sqlite3
from contextlib import closing
from hashlib import sha256

from msgspec.structs import replace

from scarbook.rules import party
from scarbook.rules.dice import throw
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import Outcome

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
    held = roster.load(key)
    outcome = Outcome(replace(held.character, **fields), title)
    roster.commit(outcome, {key: held.revision}, merge_key=merge_key, portrait=picture)


def together(roster, keys, rule):
    held = [roster.load(key) for key in keys]
    roster.commit(rule([h.character for h in held]), {h.character.id: h.revision for h in held})


def give(roster, giver, receiver, amount=10):
    together(roster, (giver, receiver), lambda pair: party.give_coins(*pair, amount))


def coins(roster, key):
    return roster.load(key).character.coins


def titles(roster, key, **asked):
    return [entry.record.title for entry in roster.journal(key, **asked)]


def sql(path, statement, *values):
    """Reach into the file, as another program would."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.execute("PRAGMA user_version"), *connection.iterdump()]


def spoil(roster, key, document='{"game": "ner'):
    """Damage the document of a character's head."""
    head = roster.characters()[key].revision
    sql(roster.path, "UPDATE revision SET document = CAST(? AS TEXT) WHERE id = ?", document, head)


def zero_table(path, name):
    """Wipe a table's first page, and leave the header sound."""
    ((page,),) = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    ((size,),) = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
