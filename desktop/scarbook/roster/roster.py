"""The one door for changes: commit, then swap state, then notify."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from types import MappingProxyType
from typing import Any

from msgspec.structs import replace

from scarbook.roster import bundles, commits, history, listings, own_entries, portraits, revisions
from scarbook.roster import journal as entries
from scarbook.roster.change import Change
from scarbook.roster.database import Database
from scarbook.roster.faults import Gone, Stale, Unreadable
from scarbook.roster.opening import opened
from scarbook.roster.values import Entry, Listing, Loaded, Steps
from scarbook.rules.bundle import Bundle
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal

Listener = Callable[[frozenset[str]], None]


class Roster:
    """Whatever fails is a `Refusal`, and leaves both the file and this object as they were."""

    def __init__(self, database: Database) -> None:
        self.path = database.path
        self.database = database  # For this package's own backups and restores.
        self._listeners: list[Listener] = []
        self._merges: dict[str, tuple[str, int]] = {}  # A merge_key's key, and its last stamp.
        self._seen: tuple[int, int] | None = None
        with suppress(Refusal):  # Busy: the first poll will then read again.
            self._seen = database.outside_changes()
        with database.reading() as sql:
            self._listings = listings.all_listings(sql)
            self._stamps = listings.stamps(sql)
        database.on_detached = self._save_open_copy

    @classmethod
    def open(cls, path: Path) -> "Roster":
        """Creates a roster only where no file exists."""
        database = opened(path.resolve())
        try:
            return cls(database)
        except BaseException:
            database.close()
            raise

    def close(self) -> None:
        self.database.close()

    def _save_open_copy(self) -> None:
        """The file was deleted or replaced, so the open handle is all that is left of it."""
        from scarbook.roster.backups import back_up

        back_up(self.database, "daily")

    @property
    def damaged(self) -> bool:
        """Whether damage to the file has come to light since it was opened."""
        return self.database.damaged

    def characters(self) -> Mapping[str, Listing]:
        """A live view of everyone, the binned too, oldest first."""
        return MappingProxyType(self._listings)

    def load(self, character_id: str) -> Loaded:
        try:
            with self.database.reading() as sql:
                return revisions.head_of(sql, character_id)
        except Unreadable:
            if (listing := self._listings.get(character_id)) and not listing.unreadable:
                self._announce({character_id: replace(listing, unreadable=True)})
            raise

    def last_good(self, character_id: str) -> Entry | None:
        """The entry of the latest revision that can be read, to offer for `return_to`."""
        with self.database.reading() as sql:
            listing = listings.listing_of(sql, character_id)
            good = revisions.last_good(sql, listing) if listing else None
            return entries.entry_of(sql, character_id, good.revision) if good else None

    def portrait(self, digest: str) -> bytes | None:
        with self.database.reading() as sql:
            return portraits.picture(sql, digest)

    def add(self, outcome: Outcome[Any], portrait: bytes | None = None) -> str:
        """Add a new character under a fresh id, and return that. Creation cannot be undone."""
        with self.changing() as change:
            return commits.add(change, outcome, portrait)

    def commit(
        self,
        outcome: Outcome[Any] | PartyOutcome[Any],
        base: Mapping[str, int],
        *,
        merge_key: str = "",
        portrait: bytes | None = None,
    ) -> None:
        """Save a change that started from the revisions in `base`.

        Commits to one character with the same `merge_key`, and nothing in between, are one entry
        and one undo step. `portrait` is the picture that the character names, if that is new.
        """
        outcomes = outcome.outcomes if isinstance(outcome, PartyOutcome) else (outcome,)
        typist = outcomes[0].character.id if merge_key and len(outcomes) == 1 else ""
        with self.changing() as change:
            last = self._merges.get(typist)
            over = last is not None and last == (merge_key, listings.stamp_of(change.sql, typist))
            commits.commit(change, outcomes, base, portrait, typing=bool(typist), over=over)
        if typist in change.touched:
            self._merges[typist] = (merge_key, change.stamp)

    def steps(self, character_id: str) -> Steps:
        with self.database.reading() as sql:
            return history.steps(sql, character_id)

    def undo(self, character_id: str) -> str:
        """Returns the title of the entry undone."""
        with self.changing() as change:
            return history.travel(change, character_id, back=True)

    def redo(self, character_id: str) -> str:
        with self.changing() as change:
            return history.travel(change, character_id, back=False)

    def crossed_since(
        self, character_id: str, entry_id: int | None = None, when: datetime | None = None
    ) -> tuple[str, ...]:
        """The titles of the shared entries that going back to an entry, or a moment, crosses."""
        with self.database.reading() as sql:
            return entries.crossed(sql, character_id, entry_id, when)

    def return_to(self, character_id: str, entry_id: int) -> None:
        with self.changing() as change:
            history.return_to(change, character_id, entry_id)

    def journal(
        self,
        character_id: str,
        *,
        before: int | None = None,
        limit: int = 50,
        search: str = "",
        also: str = "",
    ) -> tuple[Entry, ...]:
        """Newest first, from the entry before the one whose id is `before`."""
        with self.database.reading() as sql:
            return tuple(entries.page(sql, character_id, before, limit, search, also))

    def write_entry(self, character_id: str, text: str) -> None:
        with self.changing() as change:
            own_entries.write(change, character_id, text)

    def edit_entry(self, entry_id: int, text: str) -> None:
        with self.changing() as change:
            own_entries.edit(change, entry_id, text)

    def remove_entry(self, entry_id: int) -> None:
        with self.changing() as change:
            own_entries.remove(change, entry_id)

    def bundle(self, character_id: str, *, journal: bool = False) -> Bundle:
        character = self.load(character_id).character
        with self.database.reading() as sql:
            return bundles.bundle_of(sql, character, journal_too=journal)

    def bring_in(self, bundle: Bundle, *, as_copy: bool = False) -> str:
        """Import or duplicate. It keeps its id if that is free and it is not `as_copy`."""
        with self.changing() as change:
            return bundles.bring_in(change, bundle, as_copy=as_copy)

    def update_from(self, bundle: Bundle, base: int) -> None:
        """Keeps the local private notes, journal and party where the bundle has none."""
        with self.changing() as change:
            bundles.update_from(change, bundle, base)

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
                stamps = listings.stamps(sql)
                news = {
                    key: listings.listing_of(sql, key)
                    for key in self._stamps | stamps
                    if self._stamps.get(key) != stamps.get(key)
                }
        except Refusal:
            return
        self._seen, self._stamps = seen, stamps
        self._announce(news)

    @contextmanager
    def changing(self) -> Iterator[Change]:
        """One transaction. Only this package writes through it."""
        try:
            with self.database.writing() as sql:
                change = Change(sql)
                yield change
                change.check_parties()
        except (Stale, Gone):
            self.poll()
            raise
        for key, listing in change.touched.items():
            if listing is None:
                self._stamps.pop(key, None)
            else:
                self._stamps[key] = change.stamp
        self._announce(change.touched)

    def _announce(self, news: Mapping[str, Listing | None]) -> None:
        for key, listing in news.items():
            old = self._listings.get(key)
            if listing is None:
                self._listings.pop(key, None)
            elif not (old and old.unreadable and old.revision == listing.revision):
                self._listings[key] = listing
        for listener in tuple(self._listeners) if news else ():
            try:
                if listener in self._listeners:  # An earlier one may have closed its view.
                    listener(frozenset(news))
            except Exception:  # The change is saved: neither its maker nor other views may miss it.
                sys.excepthook(*sys.exc_info())
