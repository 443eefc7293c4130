"""The library, for pickers and menus: what ships, and the player's own entries."""

from typing import Generic, cast

from scarbook.roster.change import fresh_id
from scarbook.roster.commits import Result
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing, Loaded
from scarbook.rules.character import C, Character
from scarbook.rules.library import LibraryEntry, P, Shelf, ShelfId
from scarbook.rules.names import name_order, same_name
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome
from scarbook.rules.shipped import shipped
from scarbook.ui.session.commands import Commands
from scarbook.ui.session.documents import C_co
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.selection import Selection


class Library(Generic[C_co]):
    def __init__(
        self,
        roster: Roster,
        selection: Selection[C_co],
        commands: Commands[C_co],
        notices: Notices,
    ) -> None:
        self._roster, self._selection = roster, selection
        self._commands, self._notices = commands, notices
        self._loaded: dict[str, Loaded[LibraryEntry]] = {}

    def entry(self, entry_id: str) -> LibraryEntry:
        """One of the player's own."""
        listing = self._roster.library().get(entry_id)
        if not (listing and self._known(listing)):
            self._loaded[entry_id] = self._roster.load_as(LibraryEntry, entry_id)
        return self._loaded[entry_id].document

    def own(self, game_id: str, shelf: ShelfId) -> list[LibraryEntry]:
        """The player's own entries, by name."""
        listings = {each.id: each for each in self._listings(game_id, shelf)}
        for entry in self._roster.load_many([e for e in listings.values() if not self._known(e)]):
            if isinstance(entry, LibraryEntry):
                self._loaded[entry.id] = Loaded(entry, listings[entry.id].revision)
        entries = filter(None, map(self._known, listings.values()))
        return sorted(entries, key=lambda entry: name_order(entry.name))

    def entries(self, game_id: str, shelf: ShelfId) -> list[LibraryEntry]:
        """The player's own, and then those that ship."""
        return [*self.own(game_id, shelf), *shipped(game_id, shelf)]

    def copies(self, game_id: str, shelf: Shelf[C, P]) -> list[P]:
        """A copy of each of `entries`, ready for a sheet. Its `source.entry` serves as a key."""
        return [shelf.copy_of(entry) for entry in self.entries(game_id, shelf.id)]

    def save(self, shelf: Shelf[C, P], thing: P) -> bool:
        """Save a thing from the selected character's sheet, or tell the player why not."""
        return self._notices.attempt(lambda: self._save(shelf, thing))

    def _save(self, shelf: Shelf[C, P], thing: P) -> None:
        character = cast(C, self._selection.character)
        blank = LibraryEntry(
            id=fresh_id(), game=character.game, name=thing.name, shelf=shelf.id, content={}
        )
        entry = shelf.holding(blank, thing)
        listings = self._listings(character.game, shelf.id)
        namesakes = [self.entry(each.id) for each in listings if same_name(each.name, thing.name)]
        if any(shelf.same(entry, each) for each in (*namesakes, *_shipped_as(entry))):
            self._notices.say(f"{thing.name} is already in the library.")
            return
        origin = next((e for e in namesakes if thing.source and e.id == thing.source.entry), None)
        if origin:
            entry = shelf.holding(origin, thing)
        title = f"Saved {thing.name} to the library"
        lines = ("It replaces the entry that it was copied from.",) if origin else ()
        linked: Character = shelf.updated(character, thing, shelf.copy_of(entry))
        result: Result = PartyOutcome(
            (Outcome(linked, title, lines),), (Edit(entry, title, lines),)
        )
        self._commands.commit(result)
        self._notices.say(" ".join((f"{title}.", *lines)))

    def _known(self, listing: Listing) -> LibraryEntry | None:
        loaded = self._loaded.get(listing.id)
        return loaded.document if loaded and loaded.revision == listing.revision else None

    def _listings(self, game_id: str, shelf: ShelfId) -> list[Listing]:
        return [
            each
            for each in self._roster.library().values()
            if each.game == game_id
            and each.summary.text.startswith(shelf)
            and not (each.binned or each.unreadable)
        ]


def _shipped_as(entry: LibraryEntry) -> list[LibraryEntry]:
    return [each for each in shipped(entry.game, entry.shelf) if each.name == entry.name]
