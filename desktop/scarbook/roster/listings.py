"""Reading and writing what the lists show of each document."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVarTuple

import msgspec
from sqlalchemy import Connection, Select, bindparam, case, exists, literal_column, select, text

from scarbook.roster.faults import Inconsistent
from scarbook.roster.tables import State, action, constant, document, entry, revision
from scarbook.roster.values import Listing
from scarbook.rules.character import Character, Standing
from scarbook.rules.document import Document, Kind, kind_of
from scarbook.rules.game import Summary
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.party import Party

Ts = TypeVarTuple("Ts")
_d = document.c
_WRITTEN_IN = exists().where(
    entry.c.document_id == _d.id,
    entry.c.state == constant(State.STANDING),
    action.c.id == entry.c.action_id,
    action.c.kind == "note",
)
_KEPT = case((_d.kind != "party", 0), (_d.kept == 1, 1), else_=_WRITTEN_IN)
_ONLY_SET_UP = exists().where(
    revision.c.id == _d.head,
    revision.c.parent.is_(None),
    entry.c.id == revision.c.id,
    entry.c.state == constant(State.HIDDEN),
)
_UNMADE = case((_d.binned == 0, 0), (_d.kind != "character", 0), else_=_ONLY_SET_UP)
_ROWS = select(
    *(_d.id, _d.game, _d.name, _d.party, _d.standing, _d.binned, _d.portrait),
    *(_d.summary, _d.bar_current, _d.bar_maximum, _d.head, _d.kind, _KEPT, _UNMADE),
).order_by(literal_column("document.rowid"))
_Row = tuple[str, str, str, str, Standing, int, str, str, int, int, int, Kind, int, int]
_ONE = _ROWS.where(_d.id == bindparam("id"))
_SEVERAL = _ROWS.where(_d.id.in_(text("SELECT value FROM json_each(:ids)")))
_OF_GAME = _ROWS.where(_d.game == bindparam("game"))
_NAMED = _OF_GAME.where(
    _d.kind == constant("party"),
    _d.name == bindparam("name"),
    _d.binned == 0,
    _d.party == "",
)
_NAMING = _OF_GAME.where(_d.party == bindparam("name"), _d.kind == constant("character"))
_OWNED = _ROWS.where(_d.party == bindparam("id"), _d.kind == constant("party"))
_STAMPS = select(_d.id, _d.stamp).order_by(literal_column("rowid"))
_SHELVED = _d.kind == constant("library")
_STAMP = select(_d.stamp).where(_d.id == bindparam("id"))


def all_listings(sql: Connection, *, library: bool | None = None) -> dict[str, Listing]:
    """Oldest first. `library` asks for only its entries, or for all but those."""
    return {each.id: each for each in _listings(sql.execute(_only(_ROWS, library)).all())}


def listing_of(sql: Connection, document_id: str) -> Listing | None:
    return next(iter(_listings(sql.execute(_ONE, {"id": document_id}).all())), None)


def listings_of(sql: Connection, ids: Collection[str]) -> dict[str, Listing | None]:
    """In one reading, and in the order given."""
    rows = sql.execute(_SEVERAL, {"ids": msgspec.json.encode(list(ids)).decode()}).all()
    return dict.fromkeys(ids) | {each.id: each for each in _listings(rows)}


def parties_named(sql: Connection, game: str, name: str) -> list[Listing]:
    """The first is the party of those who name it. Any others are empty, and not shown."""
    found = _listings(sql.execute(_NAMED, {"game": game, "name": name}).all())
    return sorted(found, key=lambda party: not party.kept)


def naming(sql: Connection, game: str, name: str) -> list[Listing]:
    """The characters who name a party, the binned too."""
    return _listings(sql.execute(_NAMING, {"game": game, "name": name}).all())


def party_of_one(sql: Connection, owner: str) -> Listing | None:
    return next(iter(_listings(sql.execute(_OWNED, {"id": owner}).all())), None)


def stamps(sql: Connection, *, library: bool | None = None) -> dict[str, int]:
    """Two readings differ for exactly those whose state or journal changed in between."""
    return {row[0]: row[1] for row in sql.execute(_only(_STAMPS, library)).all()}


def stamp_of(sql: Connection, document_id: str) -> int | None:
    return sql.execute(_STAMP, {"id": document_id}).scalar()


def columns(head: Document) -> dict[str, object]:
    """What is copied from the head, so that a list reads no document."""
    row: dict[str, object] = {"party": "", "standing": "active", "portrait": "", "kept": False}
    if isinstance(head, Character):
        summary = game_of(head).summary(head)
        row |= {"party": head.party, "standing": head.standing, "portrait": head.portrait}
    elif isinstance(head, Party):
        summary = Summary("", 0, 0)
        row |= {"party": head.owner, "kept": head.has_content}
    else:
        line = GAMES[head.game].shelves[head.shelf].line(head)
        summary = Summary("\n".join((head.shelf, line, *head.other_names)), 0, 0)
    text = "\n".join(filter(None, (summary.text, summary.urgent)))
    row |= {"summary": text, "bar_current": summary.current, "bar_maximum": summary.maximum}
    return row | {
        "kind": kind_of(head),
        "game": head.game,
        "name": head.name,
        "binned": head.binned,
    }


def _only(asked: Select[*Ts], library: bool | None) -> Select[*Ts]:
    return asked if library is None else asked.where(_SHELVED if library else ~_SHELVED)


def _listings(rows: Iterable[Sequence[object]]) -> list[Listing]:
    try:
        checked = msgspec.convert([tuple(row) for row in rows], list[_Row])
    except msgspec.ValidationError as error:
        raise Inconsistent from error
    if not {row[1] for row in checked} <= GAMES.keys():
        raise Inconsistent
    return [
        Listing(
            *row[:5],
            bool(row[5]),
            row[6],
            _summary(row),
            row[10],
            False,
            row[11],
            bool(row[12]),
            bool(row[13]),
        )
        for row in checked
    ]


def _summary(row: _Row) -> Summary:
    text, _, urgent = row[7].partition("\n") if row[11] == "character" else (row[7], "", "")
    return Summary(text, row[8], row[9], urgent)
