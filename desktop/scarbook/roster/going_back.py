"""Taking back one earlier action, and returning to an earlier point. Each is a new action."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from scarbook.roster import actions, reversal, revisions
from scarbook.roster.actions import Part, StoredAction
from scarbook.roster.change import Change
from scarbook.roster.commits import succeeding
from scarbook.roster.faults import Gone, Unreadable
from scarbook.roster.journal import WITH_ACTION
from scarbook.roster.listings import listing_of
from scarbook.roster.records import RECORD, record_of
from scarbook.roster.tables import State, action, entry, mark
from scarbook.roster.values import Listing, Preview
from scarbook.rules.bundle import Record
from scarbook.rules.character import Character
from scarbook.rules.dates import dated
from scarbook.rules.differences import changes_between
from scarbook.rules.document import Document
from scarbook.rules.events import SharedOut, Stored, known, stored
from scarbook.rules.milestones import track_of
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.rules.text import quoted, shortened

_TITLE_LENGTH = 200
_RUB_OUT = "Friends on paper rub out what the struck entry told them to write down."


def preview_take_back(sql: Connection, entry_id: int) -> Preview:
    step, chosen = actions.having(sql, entry_id)
    title = shortened(chosen.record.title, _TITLE_LENGTH)
    cannot = f"{quoted(title)} cannot be taken back"
    if not _standing(step):
        raise Refusal(f"{quoted(title)} is struck out already.")
    if step.kind == "creation":
        raise Refusal(f"{cannot}. To remove a character, move them to the bin.")
    if step.kind == "imported":
        raise Refusal(f"{cannot}: the sheets from before and after it are not in this roster.")
    if not step.whole:
        raise Refusal(f"{cannot}: someone who shared in it has been removed for good.")
    base, changes = {}, []
    for part in _standing(step):
        listing = _listing(sql, part.document_id)
        base[listing.id] = listing.revision
        if part.revised:
            after = reversal.document_after(sql, step, part, cannot)
            changes.append((revisions.head_of(sql, listing), after))
    told = (event for part in _standing(step) for event in known(part.record.events))
    on_paper = any(isinstance(event, SharedOut) and event.on_paper for event in told)
    return Preview(title, tuple(changes), base, advice=(_RUB_OUT,) * on_paper)


def take_back(change: Change, entry_id: int, base: Mapping[str, int] | None) -> str:
    """`base` is that of the preview which the player saw."""
    for key, revision_id in (base or {}).items():
        change.listing_at(key, revision_id)
    preview = preview_take_back(change.sql, entry_id)
    step, _ = actions.having(change.sql, entry_id)
    changed = {before.id: (before, after) for before, after in preview.changes if before != after}
    made = change.begin("take-back", list(preview.base), len(changed), step.id)
    for part in _standing(step):
        what = "a written entry" if part.record.own else quoted(part.record.title)
        title = shortened(f"Took back {what}", _TITLE_LENGTH)
        if ends := changed.get(part.document_id):
            lines = (*preview.advice * isinstance(ends[1], Party), *changes_between(*ends))
            record = Record(change.now, title, lines, events=_standing_of(ends[1]))
            change.revise(made, change.listing(part.document_id), ends[1], record)
        else:
            change.write(made, part.document_id, Record(change.now, title))
        change.set_state(part.id, State.TAKEN_BACK, made)
    for marked, was, _ in actions.marks(change.sql, step.id):
        change.set_state(marked, was, made)
    return preview.title


def preview_return(sql: Connection, entry_id: int) -> Preview:
    listing, then = _point(sql, entry_id)
    struck, crossed = [], []
    for key, state in _states_at(sql, listing, entry_id).items():
        step, part = actions.having(sql, key) if state != State.HIDDEN else (None, None)
        if step and part:
            struck += [part.record.title] * (state != State.STANDING)
            crossed += [part.record.title] * (sum(each.revised for each in step.parts) > 1)
    try:
        changes = ((revisions.head_of(sql, listing), then),)
    except Unreadable:
        changes = ((then, then),)
    title = record_at(sql, entry_id).title
    return Preview(title, changes, {listing.id: listing.revision}, tuple(struck), tuple(crossed))


def return_to(change: Change, entry_id: int) -> None:
    listing, then = _point(change.sql, entry_id)
    good, point = revisions.last_good(change.sql, listing), record_at(change.sql, entry_id)
    target = change.sql.execute(select(entry.c.action_id).where(entry.c.id == entry_id)).scalar()
    made = change.begin("return", [listing.id], 1, target)
    for key, state in _states_at(change.sql, listing, entry_id).items():
        change.set_state(key, state, made)
    line = f"As after {quoted(point.title)}, on {dated(point.when)}."
    record = Record(change.now, "Returned to an earlier point", (line,), events=_standing_of(then))
    change.revise(made, listing, succeeding(good.document if good else None, then), record)


def record_at(sql: Connection, entry_id: int) -> Record:
    return record_of(sql.execute(select(RECORD).where(entry.c.id == entry_id)).scalar() or b"")


def _point(sql: Connection, entry_id: int) -> tuple[Listing, Document]:
    owner = sql.execute(select(entry.c.document_id).where(entry.c.id == entry_id)).scalar()
    listing = _listing(sql, owner or "")
    then = revisions.at(sql, listing, entry_id)
    if then is None:
        raise Refusal("The sheet as it was at that point is no longer kept.")
    if entry_id == listing.revision:
        raise Refusal(f"{listing.name} is at that point already.")
    return listing, then


def _states_at(sql: Connection, listing: Listing, point: int) -> dict[int, int]:
    """The entries that a return strikes out or revives, with the state that each then has."""
    line = revisions.lineage(revisions.parents(sql, listing.id), point)[::-1]
    own = entry.c.document_id == listing.id
    asked = select(entry.c.id, entry.c.action_id, entry.c.state, entry.c.revised, action.c.kind)
    rows = sql.execute(asked.select_from(WITH_ACTION).where(own).order_by(entry.c.id)).all()
    marked = select(mark).join(entry, entry.c.id == mark.c.entry_id).where(own)
    marks: dict[int, list[tuple[int, int, int]]] = {}
    for action_id, key, was, now in sql.execute(marked).all():
        marks.setdefault(action_id, []).append((key, was, now))
    action_of, on_line = {row.id: row.action_id for row in rows}, set(line)
    stood: dict[int, bool] = {}
    for row in reversed(rows):  # What the abandoned actions struck out stands again.
        if row.id > line[0] and row.id not in on_line and (row.revised or row.id > point):
            stood.setdefault(row.id, False)
            if row.state == State.STANDING or row.kind == "internal":
                earlier = (each for each in marks.get(row.action_id, ()) if each[0] < point)
                stood |= {key: was == State.STANDING for key, was, _ in earlier}
    stood |= {row.id: False for row in rows if row.revised and row.id > line[0]}
    for key in line:
        stood[key] = True
        stood |= {each: now == State.STANDING for each, _, now in marks.get(action_of[key], ())}
    return {
        row.id: State.STANDING if stood[row.id] else State.TAKEN_BACK
        for row in rows
        if row.kind not in ("note", "rewording", "imported", "internal")
        and stood.get(row.id, row.state == State.STANDING) != (row.state == State.STANDING)
    }


def _standing_of(document: Document) -> tuple[Stored, ...]:
    """So that a story does not go by a later entry's figure, which is now out of date."""
    return stored([track_of(document)] if isinstance(document, Character) else [])


def _standing(step: StoredAction) -> list[Part]:
    return [part for part in step.parts if part.state == State.STANDING]


def _listing(sql: Connection, document_id: str) -> Listing:
    listing = listing_of(sql, document_id)
    if listing is None:
        raise Gone
    return listing
