"""Saving what a rule gave back."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace
from sqlalchemy import update

from scarbook.roster import revisions
from scarbook.roster.change import Change
from scarbook.roster.tables import entry
from scarbook.rules.bundle import Record
from scarbook.rules.document import storable
from scarbook.rules.outcome import Outcome, Refusal


def fresh_id() -> str:
    return os.urandom(12).hex()


def add(change: Change, outcome: Outcome[Any], picture: bytes | None) -> str:
    character = storable(replace(outcome.character, id=fresh_id()))
    change.revise(None, character, _record(change, outcome), picture=picture)
    return str(character.id)


def commit(
    change: Change,
    outcomes: Sequence[Outcome[Any]],
    base: Mapping[str, int],
    picture: bytes | None,
    *,
    typing: bool,
    over: bool,
) -> None:
    """If anyone changes, all get a revision, so that undo works from any of their sheets."""
    ids = [outcome.character.id for outcome in outcomes]
    if len(set(ids)) < len(ids):
        raise Refusal("The same character cannot take two parts in one change.")
    before = [change.listing_at(key, base[key]) for key in ids]
    after = [storable(outcome.character) for outcome in outcomes]
    records = [_record(change, outcome) for outcome in outcomes]
    same = all(new == revisions.head_of(change.sql, new.id).character for new in after)
    if same and picture is None:  # The same picture again may be mending a damaged one.
        if not typing:  # A roll that changes nothing is news; typing that changes nothing is not.
            for listing, record in zip(before, records, strict=True):
                change.write(listing.id, record)
                change.note(listing)
        return
    parts = [
        change.revise(listing, new, record, picture=picture, over=over)
        for listing, new, record in zip(before, after, records, strict=True)
    ]
    if len(parts) > 1:
        bind = update(entry).where(entry.c.id.in_(parts))
        change.sql.execute(bind.values(shared=parts[0], sharers=len(parts)))


def _record(change: Change, outcome: Outcome[Any]) -> Record:
    return Record(change.now, outcome.title, outcome.lines, outcome.tone)
