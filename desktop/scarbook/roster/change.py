"""The writes that every change is made of, within one transaction."""

import os
from collections.abc import Iterable, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from scarbook.roster import clock, discards, documents, listings, portraits, records
from scarbook.roster.faults import Gone, Inconsistent, Stale
from scarbook.roster.tables import (
    ActionKind,
    Role,
    State,
    action,
    constant,
    document,
    entry,
    mark,
    revision,
)
from scarbook.roster.values import Listing
from scarbook.rules.bundle import Record
from scarbook.rules.character import Character
from scarbook.rules.document import VERSION, Document
from scarbook.rules.library import LIBRARY_FULL, LibraryEntry
from scarbook.rules.limits import LIBRARY_SIZE, PARTY_SIZE
from scarbook.rules.membership import new_party
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.rules.story.nights import milliseconds

REDOABLE = entry.c.state == constant(State.UNDONE)

_ADD_DOCUMENT, _ADD_ACTION = insert(document), insert(action)
_ADD_ENTRY, _ADD_REVISION = insert(entry), insert(revision)
_SET_DOCUMENT = update(document).where(document.c.id == bindparam("key"))
_SET_ACTION = update(action).where(action.c.id == bindparam("key"))
_SET_ENTRY = update(entry).where(entry.c.id == bindparam("key"))
_OWN = entry.c.document_id == bindparam("id")
_LAST_POSITION = select(func.max(entry.c.position)).where(_OWN)
_LAST_OF_ALL = select(entry.c.position).order_by(entry.c.id.desc()).limit(1)
_TO_REDO = select(entry.c.action_id).where(_OWN, REDOABLE, entry.c.action_id > bindparam("after"))
_UNDONE = (entry.c.action_id == bindparam("key"), REDOABLE)
_SHARERS = select(entry.c.document_id).where(*_UNDONE)
_ABANDON = update(entry).where(*_UNDONE).values(state=int(State.ABANDONED))
_IN_THE_LIBRARY = document.c.kind == constant("library")
_SHELVED = select(func.count()).where(_IN_THE_LIBRARY, document.c.binned == 0)
_NEW = (action.c.id >= bindparam("first"), action.c.kind != "internal")
_FIRST_IN_THE_LIBRARY = (
    select(func.min(entry.c.id))
    .join(document, document.c.id == entry.c.document_id)
    .where(
        entry.c.action_id.in_(select(action.c.id).where(*_NEW)),
        _IN_THE_LIBRARY,
    )
    .group_by(entry.c.action_id)
)
_SPEAK = update(entry).where(entry.c.id.in_(_FIRST_IN_THE_LIBRARY)).values(role=int(Role.SHELVING))
_ENTRY = select(
    entry.c.action_id, entry.c.document_id, entry.c.state, entry.c.moment, records.RECORD
).where(entry.c.id == bindparam("key"))


class Action(Struct, frozen=True):
    id: int
    position: int
    creates: bool = False  # The dice that make a character do not make a game night.


def fresh_id() -> str:
    return os.urandom(12).hex()


class Change:
    def __init__(self, sql: Connection) -> None:
        self.sql = sql
        self.now = clock.now()
        self.stamp = int.from_bytes(os.urandom(7))
        self.touched: dict[str, None] = {}  # Those whose state or journal changed, in order.
        self.earliest = milliseconds(self.now)  # No entry from before this has changed.
        self._parties: set[tuple[str, str]] = set()  # The games and names that must have one.
        self._shelved = False  # An entry has come into the library, or back from its bin.
        self._actions: list[int] = []  # Those that it has made.
        self._imported: dict[datetime, tuple[int, int, set[str]]] = {}

    def listing(self, document_id: str) -> Listing:
        listing = listings.listing_of(self.sql, document_id)
        if listing is None:
            raise Gone
        return listing

    def listing_at(self, document_id: str, base: int) -> Listing:
        listing = self.listing(document_id)
        if listing.revision != base:
            raise Stale(
                f"{listing.name} changed in the meantime, so this was not saved. "
                "Look at the sheet, then try again."
            )
        return listing

    def begin(
        self, kind: ActionKind, ids: Sequence[str], revisions: int = 0, target: int | None = None
    ) -> Action:
        """A new action on these documents. One by the player ends what they had to redo."""
        before = [self.sql.execute(_LAST_POSITION, {"id": key}).scalar() for key in ids]
        before.append(self.sql.execute(_LAST_OF_ALL).scalar())
        position = max((milliseconds(self.now), *filter(None, before)))
        for key in ids if kind != "internal" else ():
            self._abandon(key)
        row = {"version": VERSION, "kind": kind, "revisions": revisions, "target": target}
        self._actions.append(self.sql.execute(_ADD_ACTION, row).lastrowid)
        return Action(self._actions[-1], position, kind == "creation")

    def write(
        self,
        of: Action,
        document_id: str,
        record: Record,
        state: State = State.STANDING,
        *,
        revised: bool = False,
    ) -> int:
        """Add a document's part in an action to its journal, and return the entry's id."""
        self.touch(document_id)
        row = _entry_row(of, document_id, record, state, revised)
        return self.sql.execute(_ADD_ENTRY, row).lastrowid

    def write_imported(self, document_id: str, journal: Sequence[Record]) -> list[int]:
        """Add entries from elsewhere, in their place in time. Returns their ids.

        Entries of one moment in different journals were one action, and become one again.
        """
        if not journal:
            return []
        last = self.sql.execute(select(func.max(action.c.id))).scalar() or 0
        first = self.sql.execute(_LAST_POSITION, {"id": document_id}).scalar() is None
        actions, position = [], 0
        rows: list[dict[str, object]] = []
        for record in journal:
            position = min(max(position, milliseconds(record.when)), milliseconds(self.now))
            known = self._imported.get(record.when)
            if known is None or document_id in known[2] or known[1] != position:
                known = self._imported[record.when] = (last := last + 1, position, set())
                self._actions.append(last)
                actions.append({"id": last, "version": VERSION, "kind": "imported", "revisions": 0})
            known[2].add(document_id)
            state = records.state_of(record)
            made = Action(*known[:2], creates=first and not rows)
            rows.append(_entry_row(made, document_id, record, state, False))
            self.earliest = min(self.earliest, milliseconds(record.when))
        if actions:
            self.sql.execute(_ADD_ACTION, actions)
        self.sql.execute(_ADD_ENTRY, rows)
        self.touch(document_id)
        newest = self.sql.execute(select(func.max(entry.c.id))).scalar_one()
        return list(range(newest - len(rows) + 1, newest + 1))

    def revise(
        self,
        of: Action,
        was: Listing | None,
        head: Document,
        record: Record | None,
        *,
        picture: bytes | None = None,
        changed: datetime | None = None,
    ) -> int:
        """Make a storable document the head. With no record, its entry is hidden."""
        portrait = head.portrait if isinstance(head, Character) else ""
        if portrait and (picture or was is None or was.portrait != portrait):
            portraits.keep(self.sql, portrait, picture)
        state = State.STANDING if record else State.HIDDEN
        self.touched[head.id] = None  # Moving its head will stamp it.
        key = self.write(of, head.id, record or Record(self.now, ""), state, revised=True)
        row = {
            "id": key,
            "document_id": head.id,
            "parent": was.revision if was else None,
            "portrait": portrait or None,
            "version": VERSION,
            "data": documents.encoded(self.sql, head),
        }
        self.sql.execute(_ADD_REVISION, row)
        self.move_head(was, head, key, changed)
        return key

    def set_up(self, base: Document) -> Listing:
        """Add a document in silence, so that the action which fills it in can be undone."""
        self.revise(self.begin("internal", [], 1), None, base, None)
        return self.listing(base.id)

    def move_head(
        self, was: Listing | None, head: Document, key: int, changed: datetime | None = None
    ) -> None:
        row = listings.columns(head)
        row |= {"head": key, "changed": (changed or self.now).isoformat(), "stamp": self.stamp}
        if was is None:
            self.sql.execute(_ADD_DOCUMENT, row | {"id": head.id})
        else:
            self.sql.execute(_SET_DOCUMENT, row | {"key": head.id})
        self.touched[head.id] = None
        if isinstance(head, Party):  # A party of one has no name to answer to.
            names = (not head.owner and head.name, was and not was.party and was.name)
            self._parties |= {(head.game, name) for name in names if name}
        elif isinstance(head, Character) and head.party and not head.binned:
            stayed = was is not None and was.party == head.party and not was.binned
            self._parties |= set() if stayed else {(head.game, head.party)}
        elif isinstance(head, LibraryEntry) and not head.binned:
            self._shelved |= was is None or was.binned

    def touch(self, document_id: str) -> None:
        if document_id not in self.touched:
            self.sql.execute(_SET_DOCUMENT, {"key": document_id, "stamp": self.stamp})
            self.touched[document_id] = None

    def set_state(self, entry_id: int, state: int, by: Action | None = None) -> None:
        """Strike an entry out, hide it or bring it back. Undoing `by` reverses that."""
        row = self.sql.execute(_ENTRY, {"key": entry_id}).first()
        if row is None or row.state == state:  # Its document may have been removed for good.
            return
        if by:
            self.mark(by, [(entry_id, row.state, state)])
        self.earliest = min(self.earliest, row.moment)
        if state == State.HIDDEN:
            self.discard(row.document_id, [records.record_of(row.record)])
        self.sql.execute(_SET_ENTRY, {"key": entry_id, "state": int(state)})
        self.sql.execute(_SET_ACTION, {"key": row.action_id, "toggled": self.now.isoformat()})
        self.touch(row.document_id)

    def mark(self, by: Action, changes: Iterable[tuple[int, int, int]]) -> None:
        """Note each entry's state before and after an action."""
        rows = [
            {"action_id": by.id, "entry_id": key, "was": int(was), "now": int(now)}
            for key, was, now in changes
        ]
        if rows:
            self.sql.execute(insert(mark).prefix_with("OR REPLACE"), rows)

    def discard(
        self, document_id: str, journal: Iterable[Record], *, replaced: bool = False
    ) -> None:
        """Note that these entries leave the journal on purpose."""
        keys = (discards.fingerprint(document_id, record) for record in journal)
        discards.add(self.sql, document_id, keys, None if replaced else self.now)

    def withdraw(self, listing: Listing) -> Listing:
        """Remove the action that made a head, to put another in its place."""
        head = listing.revision
        row = self.sql.execute(_ENTRY, {"key": head}).first()
        parent = self.sql.execute(select(revision.c.parent).where(revision.c.id == head)).scalar()
        if row is None or parent is None:
            raise Inconsistent
        self.discard(listing.id, [records.record_of(row.record)], replaced=True)
        self.sql.execute(delete(revision).where(revision.c.id == head))
        self.sql.execute(delete(entry).where(entry.c.id == head))
        self.sql.execute(delete(action).where(action.c.id == row.action_id))
        return replace(listing, revision=parent)

    def need_party(self, game: str, name: str) -> None:
        self._parties.add((game, name))

    def finish(self) -> None:
        """Run last, since a change may move some out of a party as it moves others in."""
        if self._actions:
            self.sql.execute(_SPEAK, {"first": min(self._actions)})
        if self._shelved and self.sql.execute(_SHELVED).scalar_one() > LIBRARY_SIZE:
            raise Refusal(LIBRARY_FULL)
        for game, name in sorted(self._parties):
            members = sum(not each.binned for each in listings.naming(self.sql, game, name))
            if members > PARTY_SIZE:
                raise Refusal(
                    f"A party holds at most {PARTY_SIZE} characters, and “{name}” would have more."
                )
            parties = listings.parties_named(self.sql, game, name)
            if sum(party.kept for party in parties) > 1:
                raise Refusal(f"There is already a party called {name}. Rename that one first.")
            if members and not parties:
                self.set_up(replace(new_party(game, name), id=fresh_id()))

    def _abandon(self, document_id: str, after: int = 0) -> None:
        """A shared action cannot be redone for only some, nor can what the others did after it."""
        for key in self.sql.execute(_TO_REDO, {"id": document_id, "after": after}).scalars().all():
            sharers = self.sql.execute(_SHARERS, {"key": key}).scalars().all()
            self.sql.execute(_ABANDON, {"key": key})
            for sharer in sharers:
                self.touch(sharer)
                if sharer != document_id:
                    self._abandon(sharer, key)


def _entry_row(
    of: Action, document_id: str, record: Record, state: State, revised: bool
) -> dict[str, object]:
    return {
        "action_id": of.id,
        "document_id": document_id,
        "position": of.position,
        "state": int(state),
        "revised": revised,
        "moment": min(milliseconds(record.when), of.position),
        "role": int(Role.EDIT if of.creates else records.role_of(record)),
        "record": records.stored(record),
    }
