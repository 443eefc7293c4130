"""Reading a journal."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from datetime import datetime
from heapq import merge
from itertools import groupby, islice

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, select, tuple_

from scarbook.roster.records import DAMAGED, RECORD, record_of
from scarbook.roster.scope import Scope
from scarbook.roster.tables import State, action, entry, revision
from scarbook.roster.values import Entry, Listing
from scarbook.rules.bundle import Record
from scarbook.rules.names import Search
from scarbook.rules.outcome import Line, plain
from scarbook.rules.story.deeds import is_highlight
from scarbook.rules.text import listed, shortened

ORDER = tuple_(entry.c.position, entry.c.action_id)
NEWEST_FIRST = (entry.c.position.desc(), entry.c.action_id.desc())
WITH_ACTION = entry.join(action, action.c.id == entry.c.action_id)

LISTED = (entry.c.state != int(State.HIDDEN), action.c.kind != "rewording")
_OWN = entry.c.document_id == bindparam("id")
_WHOLE = (
    select(RECORD, entry.c.state)
    .select_from(WITH_ACTION)
    .where(_OWN, *LISTED)
    .order_by(entry.c.position, entry.c.action_id)
)
_PAGE = (
    select(*ORDER.clauses, entry.c.id, entry.c.document_id, RECORD, entry.c.state, revision.c.id)
    .select_from(WITH_ACTION.outerjoin(revision, revision.c.id == entry.c.id))
    .where(*LISTED)
    .order_by(*NEWEST_FIRST)
)
# Adding 0 keeps SQLite to the index that is already in order, so that it need not sort a night.
_PAGE_WITHIN = _PAGE.where(
    entry.c.position >= bindparam("start"),
    entry.c.moment + 0 >= bindparam("start"),
    entry.c.moment + 0 < bindparam("end"),
)
_NAME_LENGTH = 30


class Wanted(Struct, frozen=True):
    search: str = ""
    highlights: bool = False
    within: tuple[int, int] | None = None
    one_standing: bool = False  # Go past the limit, if need be, to one that is not undone.


def page(
    sql: Connection, scope: Scope, before: int | None, limit: int | None, only: Wanted
) -> list[Entry]:
    """Newest first, from the action before the one that has the entry `before`."""
    asked, wanted = _PAGE_WITHIN if only.within else _PAGE, Search(only.search)
    within = dict(zip(("start", "end"), only.within or (), strict=False))
    if before is not None:
        start = sql.execute(select(*ORDER.clauses).where(entry.c.id == before)).first()
        if start is None:
            return []
        asked = asked.where(ORDER.op("<")(tuple_(*start)))
    whose = {listing.id: listing for listing in scope.listings}

    def entries(stack: ExitStack) -> Iterator[Entry]:
        each = [
            stack.enter_context(sql.execute(part, own | within)) for part, own in scope.parts(asked)
        ]
        rows = merge(*each, key=lambda row: (row[0], row[1]), reverse=True)
        for _, group in groupby(rows, lambda row: row[1]):
            found = sorted(group, key=lambda row: row[2])
            key, owner, kept = found[0][2], found[0][3], found[0][6]
            if scope.is_party:
                parts = [(whose[row[3]], record_of(row[4], row[5])) for row in found]
                record, names = together(parts, scope), [each.name for each, _ in parts]
                kept = None
            else:
                record, names = _alone([record_of(row[4], row[5]) for row in found]), []
                kept = kept if len(found) == 1 and owner == next(iter(whose), owner) else None
            words = (*names, record.title, *map(plain, record.lines))
            if only.highlights and not is_highlight(record):
                continue
            if not wanted or wanted.finds("\n".join(words)):
                yield Entry(
                    key, record, owner in whose and kept not in (None, whose[owner].revision)
                )

    with ExitStack() as stack:
        rest = entries(stack)
        found = list(islice(rest, limit))
        if only.one_standing and all(each.record.undone for each in found):
            for each in rest:
                found.append(each)
                if not each.record.undone:
                    break
        return found


def together(parts: Sequence[tuple[Listing, Record]], scope: Scope) -> Record:
    """The parts of one action as a party's journal tells them: once, and saying who."""
    (lead, first), people = parts[0], [part for part in parts if part[0].kind != "party"]
    title = first.title
    if lead.kind != "party":
        alike = [who for who, record in people if record.title == title]
        title = f"{_who(alike, scope)}: {title}"
    lines = list(first.lines)
    if any(record.lines != first.lines for _, record in people):
        lines = list(first.lines) if lead.kind == "party" else []
        untold = [(who, [each for each in its.lines if each not in lines]) for who, its in people]
        lines += [_under(who, own) for who, own in untold if own]
    tones = [record.tone for _, record in parts]
    return replace(
        first,
        title=title,
        lines=tuple(lines),
        tone="harm" if "harm" in tones else first.tone,
        undone=all(record.undone for _, record in parts),
        events=tuple(event for _, record in parts for event in record.events),
    )


def _alone(parts: Sequence[Record]) -> Record:
    """A character's part and that of their party of one, which need no names."""
    first = parts[0]
    for other in parts[1:]:
        lines = (*first.lines, *(line for line in other.lines if line not in first.lines))
        first = replace(first, lines=lines, events=(*first.events, *other.events))
    return first


def _who(people: Sequence[Listing], scope: Scope) -> str:
    playing = {each.id for each in scope.listings[1:] if each.standing == "active"}
    if len(people) > 2 and playing <= {each.id for each in people}:
        return "Everyone"
    names = [shortened(each.name, _NAME_LENGTH) for each in people]
    return listed(names if len(names) < 5 else [*names[:3], f"{len(names) - 3} more"])


def _under(who: Listing, lines: Sequence[Line]) -> Line:
    """One member's lines as one, after their name."""
    parts: list[str | int] = [f"{shortened(who.name, _NAME_LENGTH)}:"]
    for line in lines:
        own = (line,) if isinstance(line, str) else line
        ended = str(own[-1]).endswith((".", "!", "?", "”", ":"))
        parts += (" ", *own, *"." * (not ended))  # Without a stop, two lines would read as one.
    return tuple(parts)


def whole(sql: Connection, document_id: str) -> tuple[Record, ...]:
    """A document's own entries, oldest first."""
    return tuple(record_of(*row) for row in sql.execute(_WHOLE, {"id": document_id}).all())


def readable(sql: Connection, document_id: str) -> list[Record]:
    return [record for record in whole(sql, document_id) if record.title != DAMAGED.title]


def crossed_since(sql: Connection, document_id: str, when: datetime, along: str) -> tuple[str, ...]:
    """The titles of the shared actions that have been done, or struck out, since a moment."""
    other = entry.alias()
    theirs = select(other.c.action_id).where(other.c.document_id == along, other.c.revised == 1)
    shared = (
        select(RECORD, entry.c.state, action.c.toggled)
        .select_from(WITH_ACTION)
        .where(_OWN, entry.c.revised == 1, action.c.revisions > 1, action.c.kind == "play")
        .where((action.c.revisions > 2) | action.c.id.not_in(theirs))
        .order_by(entry.c.id)
    )
    titles = []
    for data, state, toggled in sql.execute(shared, {"id": document_id}).all():
        record = record_of(data)
        if record.when > when:
            crosses = state == State.STANDING
        else:
            crosses = toggled is not None and datetime.fromisoformat(toggled) > when
        if crosses:
            titles.append(record.title)
    return tuple(titles)
