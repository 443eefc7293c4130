"""Reading the list of characters."""

from collections.abc import Iterable
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, literal_column, select

from scarbook.roster.faults import Inconsistent
from scarbook.roster.tables import character
from scarbook.roster.values import Listing
from scarbook.rules.character import Standing
from scarbook.rules.game import Summary
from scarbook.rules.games import GAMES

_c = character.c
_ROWS = select(
    *(_c.id, _c.game, _c.name, _c.party, _c.standing, _c.binned, _c.portrait),
    *(_c.summary, _c.bar_current, _c.bar_maximum, _c.head),
)
_Row = tuple[str, str, str, str, Standing, int, str, str, int, int, int]
_ALL = _ROWS.order_by(literal_column("rowid"))
_ONE = _ROWS.where(_c.id == bindparam("id"))
_STAMPS = select(_c.id, _c.stamp).order_by(literal_column("rowid"))
_STAMP = select(_c.stamp).where(_c.id == bindparam("id"))


def all_listings(sql: Connection) -> dict[str, Listing]:
    """Oldest first."""
    return _listings(sql.execute(_ALL).all())


def listing_of(sql: Connection, character_id: str) -> Listing | None:
    return _listings(sql.execute(_ONE, {"id": character_id}).all()).get(character_id)


def stamps(sql: Connection) -> dict[str, int]:
    """Two readings differ for exactly those whose state or journal changed in between."""
    return {row[0]: row[1] for row in sql.execute(_STAMPS).all()}


def stamp_of(sql: Connection, character_id: str) -> int | None:
    return sql.execute(_STAMP, {"id": character_id}).scalar()


def _listings(rows: Iterable[Any]) -> dict[str, Listing]:
    try:
        checked = msgspec.convert([tuple(row) for row in rows], list[_Row])
    except msgspec.ValidationError as error:
        raise Inconsistent from error
    if not {row[1] for row in checked} <= GAMES.keys():
        raise Inconsistent
    return {
        key: Listing(
            key, game, name, party, standing, bool(binned), face, Summary(text, n, of), head
        )
        for key, game, name, party, standing, binned, face, text, n, of, head in checked
    }
