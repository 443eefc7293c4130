"""Where a library file meets the roster: what is new, what has changed, and who uses it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from scarbook.roster.change import fresh_id
from scarbook.roster.faults import Unreadable
from scarbook.roster.roster import Roster
from scarbook.rules.library import LIBRARY_FULL, LibraryEntry
from scarbook.rules.library_changes import Update, is_same, named, update_of, what_changed
from scarbook.rules.limits import LIBRARY_SIZE
from scarbook.rules.names import name_order
from scarbook.rules.outcome import Edit, PartyOutcome, Refusal
from scarbook.rules.shipped import shipped
from scarbook.rules.text import counted


class Incoming(Struct, frozen=True):
    """An entry of the file that is new, or differs from ours."""

    entry: LibraryEntry
    replaces: LibraryEntry | None = None
    is_copy: bool = False

    @property
    def changes(self) -> tuple[str, ...]:
        return what_changed(self.replaces, self.entry) if self.replaces else ()


class LibraryArrival:
    """Without `overwrite`, an entry that differs from ours comes in beside it."""

    def __init__(self, roster: Roster, entries: Sequence[LibraryEntry], *, overwrite: bool) -> None:
        self._roster, self._overwrite = roster, overwrite
        self._base = {key: each.revision for key, each in roster.listings().items()}
        self._namesakes: dict[str, list[str]] = defaultdict(list)
        for listing in roster.library().values():
            if not listing.binned:
                self._namesakes[listing.name].append(listing.id)
        self.incoming: list[Incoming] = []
        self.same: list[LibraryEntry] = []  # Ours, where the file has nothing to add.
        for entry in entries:
            self._sort(entry)

    def updates(self) -> list[Update]:
        """For those who have older copies than the file's."""
        entries = {each.id: each for each in (*self.same, *(i.entry for i in self.incoming))}
        return updates_for(self._roster, entries, self._roster.characters())

    def save(self, taken: Sequence[Incoming], characters: Iterable[str] = ()) -> list[Update]:
        """Take these entries and update these characters, as one action. Gives the updates."""
        entries = {each.id: each for each in (*self.same, *(i.entry for i in taken))}
        updates = [u for u in updates_for(self._roster, entries, characters) if not u.problem]
        held = sum(map(len, self._namesakes.values()))
        if held + sum(not each.replaces for each in taken) > LIBRARY_SIZE:
            raise Refusal(LIBRARY_FULL)
        # With no entry to take, one of ours stands for the library in the action.
        told = [each.entry for each in taken] or [e for u in updates[:1] for e in u.entries[:1]]
        if told:
            title = f"Imported {named(told)}" if taken else "Updated characters from a file"
            edits = [Edit[object](entry, title) for entry in told]
            edits[0] = replace(edits[0], lines=(tally(taken, updates),))
            result = PartyOutcome(tuple(each.outcome for each in updates), tuple(edits))
            self._roster.commit(result, self._base)
        return updates

    def _sort(self, entry: LibraryEntry) -> None:
        ours = self._own(entry.id)
        if ours and (ours.game, ours.shelf) == (entry.game, entry.shelf):
            if not is_same(ours, entry):
                if self._overwrite:
                    theirs = replace(entry, retired_id=ours.retired_id)
                    self.incoming.append(Incoming(theirs, None if ours.binned else ours))
                else:
                    self._beside(entry, is_copy=True)
            elif ours.binned:
                self.incoming.append(Incoming(replace(ours, binned=False)))
            else:
                self.same.append(ours)
        elif not entry.id or entry.id in self._base or _ships(entry, by_id=True):
            self._beside(entry, is_copy=False)
        else:
            self.incoming.append(Incoming(entry))

    def _beside(self, entry: LibraryEntry, *, is_copy: bool) -> None:
        """Under a fresh id, unless an earlier import has done that already."""
        namesakes = filter(None, map(self._own, self._namesakes.get(entry.name, ())))
        twin = next((each for each in namesakes if is_same(each, entry)), _ships(entry))
        if twin:
            self.same.append(twin)
        else:
            self.incoming.append(Incoming(replace(entry, id=fresh_id()), is_copy=is_copy))

    def _own(self, entry_id: str) -> LibraryEntry | None:
        with suppress(Unreadable):
            if entry_id in self._roster.library():
                return self._roster.load_as(LibraryEntry, entry_id).document
        return None


def _ships(entry: LibraryEntry, *, by_id: bool = False) -> LibraryEntry | None:
    """The shipped entry that has its id, or else that holds the same thing."""
    for each in shipped(entry.game, entry.shelf):
        if each.id == entry.id if by_id else each.name == entry.name and is_same(each, entry):
            return each
    return None


def updates_for(
    roster: Roster, entries: Mapping[str, LibraryEntry], character_ids: Iterable[str]
) -> list[Update]:
    """For those of the characters who have older copies of the entries, by name."""
    games = {entry.game for entry in entries.values()}

    def found() -> Iterator[Update]:
        for listing in filter(None, map(roster.characters().get, list(character_ids))):
            if listing.game in games and not listing.binned:
                with suppress(Unreadable):
                    if update := update_of(roster.load(listing.id).character, entries):
                        yield update

    return sorted(found(), key=lambda update: name_order(update.character.name))


def tally(taken: Sequence[Incoming], updates: Sequence[Update] = ()) -> str:
    """Such as "3 new entries, 1 changed entry, 2 characters updated."."""
    changed = sum(each.replaces is not None for each in taken)
    counts = (
        (len(taken) - changed, "new entry", "new entries"),
        (changed, "changed entry", "changed entries"),
        (len(updates), "character updated", "characters updated"),
    )
    return f"{', '.join(counted(*each) for each in counts if each[0]) or 'nothing new'}."
