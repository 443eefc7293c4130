"""Undo, redo and going back. Each moves the head or copies a revision; none runs a rule.

Revisions form a tree. Undo goes to the head's parent and redo to its newest child, so a new
change ends redo without deleting what was undone.
"""

from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from scarbook.roster import journal, revisions
from scarbook.roster.change import Change
from scarbook.roster.faults import Inconsistent
from scarbook.roster.tables import character, entry, revision
from scarbook.roster.values import Listing, Steps
from scarbook.rules.bundle import Record
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import listed

_parent = revision.alias("parent")
_STEP = (
    select(entry.c.id, journal.RECORD, entry.c.shared, entry.c.sharers, revision.c.parent)
    .select_from(character.join(revision, revision.c.character_id == character.c.id))
    .join(entry, entry.c.id == revision.c.id)
    .where(character.c.id == bindparam("id"))
)
_UNDO = _STEP.join(_parent, _parent.c.id == revision.c.parent).where(
    revision.c.id == character.c.head
)
_REDO = _STEP.where(revision.c.parent == character.c.head).order_by(revision.c.id.desc())
_MARK = update(entry).where(entry.c.id == bindparam("key"))


def steps(sql: Connection, character_id: str) -> Steps:
    found = (_next_step(sql, character_id, back) for back in (True, False))
    return Steps(*(journal.record_of(step.record).title if step else None for step in found))


def travel(change: Change, character_id: str, *, back: bool) -> str:
    """Undo or redo one entry, for all who share it, and return its title."""
    listing = change.listing(character_id)
    step = _next_step(change.sql, character_id, back)
    if step is None:
        raise Refusal(f"There is nothing to {'undo' if back else 'redo'} for {listing.name}.")
    title = journal.record_of(step.record).title
    cannot = f"“{title}” cannot be {'undone' if back else 'redone'}"
    parts = [(listing, step)] if step.shared is None else _shared_parts(change, step, back, cannot)
    for sharer, part in parts:
        target = part.parent if back else part.id
        found = revisions.character_at(change.sql, sharer, target)
        if found is None:  # `_next_step` saw it in this transaction.
            raise Inconsistent
        change.move_head(sharer, found, target)
        change.sql.execute(_MARK, {"key": part.id, "undone": back})
    return title


def return_to(change: Change, character_id: str, entry_id: int) -> None:
    listing = change.listing(character_id)
    then = revisions.character_at(change.sql, listing, entry_id)
    if then is None:
        raise Refusal("The sheet as it was at that point is no longer kept.")
    if entry_id == listing.revision:
        raise Refusal(f"{listing.name} is at that point already.")
    point = journal.entry_of(change.sql, character_id, entry_id).record
    line = f"As after “{point.title}”, on {journal.dated(point.when)}."
    change.revise(listing, then, Record(change.now, "Returned to an earlier point", (line,)))


def _next_step(sql: Connection, character_id: str, back: bool) -> Any:
    return sql.execute(_UNDO if back else _REDO, {"id": character_id}).first()


def _shared_parts(change: Change, step: Any, back: bool, cannot: str) -> list[tuple[Listing, Any]]:
    sharers = select(entry.c.character_id, entry.c.id).where(entry.c.shared == step.shared)
    rows = change.sql.execute(sharers.order_by(entry.c.id)).all()
    if len(rows) != step.sharers:
        raise Refusal(f"{cannot}: someone who shared in it has been removed for good.")
    parts, moved_on = [], []
    for sharer, entry_id in rows:
        listing, part = change.listing(sharer), _next_step(change.sql, sharer, back)
        if part is not None and part.id == entry_id:
            parts.append((listing, part))
        elif back and listing.revision == entry_id:
            raise Refusal(f"{cannot}: {listing.name}'s sheet from before it is no longer kept.")
        else:
            moved_on.append(listing.name)
    if moved_on:
        who = f"{listed(moved_on)} {'has' if len(moved_on) == 1 else 'have'} moved on since"
        advice = " Undo their later changes first." if back else ""
        raise Refusal(f"{cannot}: it was shared, and {who}.{advice}")
    return parts
