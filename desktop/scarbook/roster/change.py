"""The writes that every change is made of, within one transaction."""

import os
from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from scarbook.roster import clock, discards, documents, journal, listings, portraits, tables
from scarbook.roster.faults import Gone, Stale
from scarbook.roster.tables import entry, revision
from scarbook.roster.values import Listing
from scarbook.rules.bundle import Record
from scarbook.rules.character import Character
from scarbook.rules.document import VERSION
from scarbook.rules.games import game_of
from scarbook.rules.limits import PARTY_SIZE
from scarbook.rules.outcome import Refusal

_c = tables.character.c
_ADD_CHARACTER = insert(tables.character)
_SET_CHARACTER = update(tables.character).where(_c.id == bindparam("key"))
_ADD_ENTRY = insert(entry)
_ADD_REVISION = insert(revision)


class Change:
    def __init__(self, sql: Connection) -> None:
        self.sql = sql
        self.now = clock.now()
        self.stamp = int.from_bytes(os.urandom(7))
        self.touched: dict[str, Listing | None] = {}  # Their new listings; None for one purged.
        self._joined: set[tuple[str, str]] = set()

    def listing(self, character_id: str) -> Listing:
        listing = listings.listing_of(self.sql, character_id)
        if listing is None:
            raise Gone
        return listing

    def listing_at(self, character_id: str, base: int) -> Listing:
        listing = self.listing(character_id)
        if listing.revision != base:
            raise Stale(
                f"{listing.name} changed in the meantime, so this was not saved. "
                "Look at the sheet, then try again."
            )
        return listing

    def write(self, character_id: str, record: Record) -> int:
        """Add a journal entry, and return its id."""
        row = {"character_id": character_id, **journal.stored(record)}
        return self.sql.execute(_ADD_ENTRY, row).lastrowid

    def write_all(self, character_id: str, records: Iterable[Record]) -> None:
        if rows := [{"character_id": character_id, **journal.stored(r)} for r in records]:
            self.sql.execute(_ADD_ENTRY, rows)

    def discard(
        self, character_id: str, records: Iterable[Record], *, replaced: bool = False
    ) -> None:
        """Note that these entries leave the journal on purpose."""
        keys = (discards.fingerprint(character_id, record) for record in records)
        discards.add(self.sql, character_id, keys, None if replaced else self.now)

    def note(self, listing: Listing) -> None:
        """Mark a character whose journal alone has changed."""
        self.sql.execute(_SET_CHARACTER, {"key": listing.id, "stamp": self.stamp})
        self.touched[listing.id] = listing

    def revise(
        self,
        was: Listing | None,
        character: Character,
        record: Record,
        *,
        picture: bytes | None = None,
        changed: datetime | None = None,
        over: bool = False,
    ) -> int:
        """Make a storable character the head: after the old head, or `over` it, in its place."""
        if character.portrait and (picture or was is None or was.portrait != character.portrait):
            portraits.keep(self.sql, character.portrait, picture)
        parent = was.revision if was else None
        if over:
            parent = self._withdraw(character.id, parent)
        row = {
            "id": (head := self.write(character.id, record)),
            "character_id": character.id,
            "parent": parent,
            "portrait": character.portrait or None,
            "version": VERSION,
            "document": documents.encoded(character),
        }
        self.sql.execute(_ADD_REVISION, row)
        self.move_head(was, character, head, changed)
        return head

    def move_head(
        self, was: Listing | None, character: Character, head: int, changed: datetime | None = None
    ) -> None:
        summary = game_of(character).summary(character)
        shown = {
            name: getattr(character, name)
            for name in ("game", "name", "party", "standing", "binned", "portrait")
        }
        row = shown | {
            "head": head,
            "changed": (changed or self.now).isoformat(),
            "stamp": self.stamp,
            "summary": summary.text,
            "bar_current": summary.current,
            "bar_maximum": summary.maximum,
        }
        if was is None:
            self.sql.execute(_ADD_CHARACTER, row | {"id": character.id})
        else:
            self.sql.execute(_SET_CHARACTER, row | {"key": character.id})
        self.touched[character.id] = Listing(character.id, **shown, summary=summary, revision=head)
        stayed = was is not None and was.party == character.party and not was.binned
        if character.party and not character.binned and not stayed:
            self._joined.add((character.game, character.party))

    def check_parties(self) -> None:
        """Run last, since a change may move some out as it moves others in."""
        for game, party in self._joined:
            members = select(func.count()).where(_c.game == game, _c.party == party, _c.binned == 0)
            if self.sql.execute(members).scalar_one() > PARTY_SIZE:
                raise Refusal(
                    f"A party holds at most {PARTY_SIZE} characters, and “{party}” would have more."
                )

    def _withdraw(self, character_id: str, head: int | None) -> int | None:
        """Remove a revision and its entry, and return its parent."""
        parent = self.sql.execute(select(revision.c.parent).where(revision.c.id == head)).scalar()
        data = self.sql.execute(select(journal.RECORD).where(entry.c.id == head)).scalar_one()
        self.discard(character_id, [journal.record_of(data)], replaced=True)
        self.sql.execute(delete(revision).where(revision.c.id == head))
        self.sql.execute(delete(entry).where(entry.c.id == head))
        return parent
