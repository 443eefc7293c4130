"""Undo and redo. Neither runs a rule.

Where an action's revision is still the head, undo moves the head to its parent. Where someone
who shared in it has moved on, their part is taken back, in a revision that the journal hides.
"""

from sqlalchemy import Connection, bindparam, func, select, update

from scarbook.roster import actions, reversal, revisions
from scarbook.roster.actions import Part, StoredAction
from scarbook.roster.change import REDOABLE, Change
from scarbook.roster.journal import NEWEST_FIRST, ORDER, WITH_ACTION
from scarbook.roster.scope import Scope, scope_of
from scarbook.roster.tables import State, action, constant, entry, revision
from scarbook.roster.values import Steps
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import quoted

_UNDO = (
    select(*ORDER.clauses, entry.c.id)
    .select_from(WITH_ACTION)
    .where(entry.c.state == constant(State.STANDING), action.c.kind != "imported")
    .order_by(*NEWEST_FIRST)
    .limit(1)
)
_REDO = (
    select(action.c.turn, action.c.id, entry.c.id)
    .select_from(WITH_ACTION)
    .where(REDOABLE)
    .order_by(action.c.turn.desc())
    .limit(1)
)
_KEPT = select(revision.c.id).where(revision.c.id == bindparam("id"))
_LAST_TURN = select(func.max(action.c.turn)).select_from(WITH_ACTION).where(REDOABLE)


def steps(sql: Connection, scope: Scope) -> Steps:
    undo, redo = (_next(sql, scope, back) for back in (True, False))
    if undo and _is_the_start(sql, undo[1]):
        undo = None
    return Steps(
        undo[1].record.title if undo else None,
        redo[1].record.title if redo else None,
        undo[1].id if undo else None,
        redo[1].id if redo else None,
    )


def travel(change: Change, key: str, *, back: bool) -> str:
    """Undo or redo one action, for all who share it, and return its title."""
    scope, verb = scope_of(change.sql, key), "undo" if back else "redo"
    found = _next(change.sql, scope, back)
    if found is None or (back and not scope.is_party and _is_the_start(change.sql, found[1])):
        raise Refusal(f"There is nothing to {verb} for {scope.name}.")
    step, own = actions.read(change.sql, found[0]), found[1]
    title = own.record.title
    cannot = f"{quoted(title)} cannot be {verb}ne"
    if step.kind == "creation":
        name = change.listing(own.document_id).name
        raise Refusal(
            f"Undo stops at {name}'s arrival. For something older, use Take back in its menu."
        )
    if not step.whole:
        raise Refusal(f"{cannot}: someone who shared in it has been removed for good.")
    was, now = (State.STANDING, State.UNDONE) if back else (State.UNDONE, State.STANDING)
    if back:
        turn = max(change.sql.execute(_LAST_TURN).scalar() or 0, 0) + 1
        change.sql.execute(update(action).where(action.c.id == step.id).values(turn=turn))
    for part in step.parts:
        if part.state == was:
            if part.revised:
                _move(change, step, part, back, cannot)
            change.set_state(part.id, now)
    for entry_id, before, after in actions.marks(change.sql, step.id):
        change.set_state(entry_id, before if back else after)
    return title


def _move(change: Change, step: StoredAction, part: Part, back: bool, cannot: str) -> None:
    listing = change.listing(part.document_id)
    start, end = (part.id, part.parent) if back else (part.parent, part.id)
    if listing.revision == start and end and (head := revisions.at(change.sql, listing, end)):
        change.move_head(listing, head, end)
        return
    head = reversal.document_after(change.sql, step, part, cannot, back=back)
    made = change.begin("internal", [listing.id], 1)
    change.revise(made, listing, head, None)
    # For a later return to this point, which must know what stood then.
    states = (State.STANDING, State.ABANDONED)
    change.mark(made, [(part.id, states[not back], states[back])])


def _next(sql: Connection, scope: Scope, back: bool) -> tuple[int, Part] | None:
    """The action's id, and the part in it that gives the title."""
    parts = scope.parts(_UNDO) if back else scope.parts(_REDO)
    rows = filter(None, (sql.execute(*each).first() for each in parts))
    # Of one action's parts, the first, as in the journal.
    newest = max(rows, key=lambda row: (row[0], row[1], -row[2]), default=None)
    return (newest[1], actions.part(sql, newest[2])) if newest else None


def _is_the_start(sql: Connection, part: Part) -> bool:
    """Whether there is no sheet from before it: it made the document, or that has been pruned."""
    return part.revised and sql.execute(_KEPT, {"id": part.parent}).first() is None
