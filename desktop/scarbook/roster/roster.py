"""The one door for changes: commit, then swap state, then notify."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from types import MappingProxyType
from typing import cast

from msgspec.structs import replace
from sqlalchemy import Connection

from scarbook.roster import (
    bundles,
    commits,
    going_back,
    history,
    listings,
    own_entries,
    portraits,
    revisions,
)
from scarbook.roster import journal as entries
from scarbook.roster.change import Change
from scarbook.roster.commits import Result
from scarbook.roster.database import Database
from scarbook.roster.faults import Gone, Stale, Unreadable
from scarbook.roster.index import Index
from scarbook.roster.migrations import Progress, unwatched
from scarbook.roster.opening import opened
from scarbook.roster.scope import Scope, scope_of
from scarbook.roster.spans import Spans
from scarbook.roster.values import Entry, Listing, Loaded, Merge, Preview, Steps
from scarbook.rules.bundle import Bundle
from scarbook.rules.character import Character
from scarbook.rules.document import D, Document
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.party import Party

Listener = Callable[[frozenset[str]], None]


class Roster:
    """Whatever fails is a `Refusal`, and leaves both the file and this object as they were.

    A `scope` is the id of a document, or `LIBRARY`. A party's takes in its members, and a
    character's their party of one.
    """

    def __init__(self, database: Database) -> None:
        self.path = database.path
        self.database = database  # For this package's own backups and restores.
        self.spans = Spans()  # For its `Chronicle`.
        self._listeners: list[Listener] = []
        self._merges: dict[str, tuple[str, int]] = {}  # The last merge key and stamp of each.
        self._scopes: dict[str, Scope] | None = None  # Only while the views are being told.
        self._seen: tuple[int, int] | None = None
        with suppress(Refusal):  # Busy: the first poll will then read again.
            self._seen = database.outside_changes()
        with database.reading() as sql:
            self._index = Index(listings.all_listings(sql, library=False))
            self._stamps = listings.stamps(sql, library=False)
        self._library_listed = False  # It may be thousands, which most sittings never look at.
        database.on_detached = self._save_open_copy

    @classmethod
    def open(cls, path: Path, progress: Progress = unwatched) -> "Roster":
        """Creates a roster only where no file exists. `progress` follows a migration."""
        database = opened(path.resolve(), progress)
        try:
            return cls(database)
        except BaseException:
            database.close()
            raise

    def close(self) -> None:
        self.database.close()

    @property
    def damaged(self) -> bool:
        """Whether damage to the file has come to light since it was opened."""
        return self.database.damaged

    def listings(self) -> Mapping[str, Listing]:
        """A live view of every document, the binned too."""
        self._list_library()
        return MappingProxyType(self._index.all)

    def listing(self, document_id: str | None) -> Listing | None:
        if document_id and document_id not in self._index.all:
            self._list_library()
        return self._index.all.get(document_id or "")

    def characters(self) -> Mapping[str, Listing]:
        return MappingProxyType(self._index.of_kind["character"])

    def library(self) -> Mapping[str, Listing]:
        self._list_library()
        return MappingProxyType(self._index.of_kind["library"])

    def parties(self) -> Mapping[str, Listing]:
        """Those to show just now. One that was only a name goes when its last member does."""
        return self._index.parties()

    def party_named(self, game: str, name: str) -> Listing | None:
        """The party of those who name it. It is there for every character who is not binned."""
        return self._index.party_named(game, name)

    def naming(self, game: str, name: str) -> list[Listing]:
        """The characters who name a party, the binned too."""
        return self._index.naming(game, name)

    def party_of_one(self, character_id: str) -> Listing | None:
        """The hidden party that holds the fight and stores of a character who is in none."""
        return self._index.party_of_one(character_id)

    def avatar_colour(self, listing: Listing) -> str:
        return self._index.avatar_colour(listing)

    def load(self, character_id: str) -> Loaded[Character]:
        return self.load_as(Character, character_id)

    def load_as(self, kind: type[D], document_id: str) -> Loaded[D]:
        loaded = self.load_document(document_id)
        if not isinstance(loaded.document, kind):
            raise Gone
        return cast(Loaded[D], loaded)

    def load_document(self, document_id: str) -> Loaded[Document]:
        try:
            with self.database.reading() as sql:
                return revisions.load(sql, document_id)
        except Unreadable:
            if (listing := self.listing(document_id)) and not listing.unreadable:
                self._announce({document_id: replace(listing, unreadable=True)})
            raise

    def load_many(self, wanted: Sequence[Listing]) -> list[Document]:
        """As they were listed, in one reading. Any that cannot be read are left out."""
        found = []
        with self.database.reading() as sql:
            for listing in wanted:
                with suppress(Unreadable):
                    found.append(revisions.head_of(sql, listing))
        return found

    def last_good(self, document_id: str) -> Entry | None:
        """The entry of the latest revision that can be read, to offer for `return_to`."""
        with self.database.reading() as sql:
            listing = listings.listing_of(sql, document_id)
            good = revisions.last_good(sql, listing) if listing else None
            if good is None:
                return None
            return Entry(good.revision, going_back.record_at(sql, good.revision), True)

    def mentioning(self, text: str) -> list[str]:
        """The characters whose stored sheets hold this id, found without decoding any."""
        with self.database.reading() as sql:
            return revisions.mentioning(sql, text)

    def portrait(self, digest: str) -> bytes | None:
        with self.database.reading() as sql:
            return portraits.picture(sql, digest)

    def add(self, outcome: Outcome[Character], portrait: bytes | None = None) -> str:
        """Add a new character under a fresh id, and return that. Creation cannot be undone."""
        with self.changing() as change:
            return commits.add(change, outcome, portrait)

    def commit(
        self,
        result: Result,
        base: Mapping[str, int],
        *,
        merge_key: str = "",
        portrait: bytes | None = None,
    ) -> list[str]:
        """Save one action that started from the revisions in `base`. Returns its documents' ids.

        Commits to one document with the same `merge_key`, and nothing in between, are one entry
        and one undo step. `portrait` is the picture that the character names, if that is new.
        """
        edits = commits.edits_of(result)
        typist = edits[0].document.id if merge_key and len(edits) == 1 else ""
        with self.changing() as change:
            last = self._merges.get(typist)
            over = last is not None and last == (merge_key, listings.stamp_of(change.sql, typist))
            ids = commits.commit(change, edits, base, portrait, typing=bool(typist), over=over)
        if typist in change.touched:
            self._merges[typist] = (merge_key, change.stamp)
        return ids

    def steps(self, scope: str) -> Steps:
        with self.database.reading() as sql:
            return history.steps(sql, self._scope(sql, scope))

    def undo(self, scope: str) -> str:
        """Undo the newest standing action in that journal, and return its title."""
        with self.changing() as change:
            return history.travel(change, scope, back=True)

    def redo(self, scope: str) -> str:
        with self.changing() as change:
            return history.travel(change, scope, back=False)

    def preview_take_back(self, entry_id: int) -> Preview:
        """A refusal names the later action that is in the way."""
        with self.database.reading() as sql:
            return going_back.preview_take_back(sql, entry_id)

    def take_back(self, entry_id: int, base: Mapping[str, int] | None = None) -> str:
        """Remove one earlier action, keep those after it, and return its title."""
        with self.changing() as change:
            return going_back.take_back(change, entry_id, base)

    def preview_return(self, entry_id: int) -> Preview:
        with self.database.reading() as sql:
            return going_back.preview_return(sql, entry_id)

    def return_to(self, entry_id: int) -> None:
        """Make a document as it was after one of its entries, and strike out those since."""
        with self.changing() as change:
            going_back.return_to(change, entry_id)

    def crossed_since(self, document_id: str, when: datetime, along: str = "") -> tuple[str, ...]:
        """The titles of the shared actions that going back to a moment would cross.

        What was shared only with the document `along`, which goes back too, is not crossed.
        """
        with self.database.reading() as sql:
            return entries.crossed_since(sql, document_id, when, along)

    def journal(
        self,
        scope: str,
        *,
        before: int | None = None,
        limit: int = 50,
        search: str = "",
        highlights: bool = False,
        within: tuple[int, int] | None = None,
        one_standing: bool = False,
    ) -> tuple[Entry, ...]:
        """Newest first, from the entry before the one whose id is `before`.

        `within` is a game night's start and end.
        """
        wanted = entries.Wanted(search, highlights, within, one_standing)
        with self.database.reading() as sql:
            return tuple(entries.page(sql, self._scope(sql, scope), before, limit, wanted))

    def write_entry(self, document_id: str, text: str) -> None:
        with self.changing() as change:
            own_entries.write(change, document_id, text)

    def written(self, entry_id: int) -> str:
        """The player's own words, without the name that a party's journal puts before them."""
        with self.database.reading() as sql:
            return going_back.record_at(sql, entry_id).title

    def edit_entry(self, entry_id: int, text: str) -> None:
        with self.changing() as change:
            own_entries.edit(change, entry_id, text)

    def keep_private(self, entry_id: int, private: bool) -> None:
        with self.changing() as change:
            own_entries.keep_private(change, entry_id, private)

    def remove_entry(self, entry_id: int) -> None:
        with self.changing() as change:
            own_entries.remove(change, entry_id)

    def bundle(self, character_id: str, *, journal: bool = False) -> Bundle[Character]:
        return self.bundle_as(Character, character_id, journal=journal)

    def bundle_as(self, kind: type[D], document_id: str, *, journal: bool = False) -> Bundle[D]:
        head = self.load_as(kind, document_id).document
        with self.database.reading() as sql:
            return bundles.bundle_of(sql, head, journal_too=journal)

    def bring_in(self, bundle: Bundle[Document], *, as_copy: bool = False) -> str:
        """Import or duplicate. It keeps its id if that is free and it is not `as_copy`."""
        with self.changing() as change:
            return bundles.bring_in(change, bundle, as_copy=as_copy)

    def bring_in_all(
        self,
        together: Sequence[Bundle[Document]],
        bases: Mapping[str, int] | None = None,
        own: Bundle[Party] | None = None,
    ) -> list[str]:
        """All or none. What they did together is one action again in their party's journal.

        One whose id is in `bases` updates the document that is at that revision. `own` is the
        party of one of the first, who is then a lone character.
        """
        with self.changing() as change:
            ids = bundles.bring_in_all(change, together, bases or {})
            if own:
                bundles.take_own(change, change.listing(ids[0]), own)
            return ids

    def preview_update(self, bundle: Bundle[D]) -> Merge[D] | None:
        """None when there is no document that the bundle could update."""
        with self.database.reading() as sql:
            listing = bundles.match(sql, bundle.document)
            return bundles.merge(sql, listing, bundle) if listing else None

    def update_from(self, bundle: Bundle[Document], base: int) -> str:
        """Keeps the local private notes, journal and party where the bundle has none."""
        with self.changing() as change:
            return bundles.update_from(change, bundle, base)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        """Hear whose state or journal changed, after each commit. Returns the way to stop."""

        def unsubscribe() -> None:
            with suppress(ValueError):
                self._listeners.remove(listener)

        self._listeners.append(listener)
        return unsubscribe

    def poll(self) -> None:
        """Catch up with other processes. While the file is busy or away, there is no news."""
        try:
            seen = self.database.outside_changes()
            if seen == self._seen:
                return
            with self.database.reading() as sql:
                stamps = listings.stamps(sql, library=None if self._library_listed else False)
                ids = [k for k in self._stamps | stamps if self._stamps.get(k) != stamps.get(k)]
                news = listings.listings_of(sql, ids)
        except Refusal:
            return
        self._seen, self._stamps = seen, stamps
        self.spans.forget(news)
        self._announce(news)

    @contextmanager
    def changing(self) -> Iterator[Change]:
        """One transaction. Only this package writes through it."""
        try:
            with self.database.writing() as sql:
                change = Change(sql)
                yield change
                change.finish()
                news = listings.listings_of(sql, change.touched)
        except (Stale, Gone):
            self.poll()
            raise
        for key, listing in news.items():
            if listing is None:
                self._stamps.pop(key, None)
            else:
                self._stamps[key] = change.stamp
        self.spans.forget(news, change.earliest)
        self._announce(news)

    def _list_library(self) -> None:
        if not self._library_listed:
            with self.database.reading() as sql:
                found = listings.all_listings(sql, library=True)
                self._stamps |= listings.stamps(sql, library=True)
            self._index.add_library(found)
            self._library_listed = True

    def _save_open_copy(self) -> None:
        """The file was deleted or replaced, so the open handle is all that is left of it."""
        from scarbook.roster.backups import back_up

        back_up(self.database, "daily")

    def _scope(self, sql: Connection, key: str) -> Scope:
        """Several views ask for the same one after each change."""
        known = {} if self._scopes is None else self._scopes
        if key not in known:
            known[key] = scope_of(sql, key)
        return known[key]

    def _announce(self, news: Mapping[str, Listing | None]) -> None:
        self._index.take(news)
        self._scopes = {}
        for listener in tuple(self._listeners) if news else ():
            try:
                if listener in self._listeners:  # An earlier one may have closed its view.
                    listener(frozenset(news))
            except Exception:  # The change is saved: neither its maker nor other views may miss it.
                sys.excepthook(*sys.exc_info())
        self._scopes = None
