"""Changing the library, and bringing the characters who use it up to date."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import Character
from scarbook.rules.differences import differences
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.library import LibraryEntry
from scarbook.rules.outcome import Edit, Outcome, PartyOutcome, Refusal
from scarbook.rules.text import counted, listed

_MOST_NAMED = 5


class Update(Struct, frozen=True):
    """A character who has older copies of some entries."""

    character: Character  # With the newer ones, unless there is a `problem`.
    entries: tuple[LibraryEntry, ...]
    problem: str = ""

    @property
    def outcome(self) -> Outcome[Character]:
        return Outcome(self.character, f"Updated {named(self.entries)} from the library")


def named(entries: Sequence[LibraryEntry]) -> str:
    """By name, or counted where they are many."""
    if len(entries) > _MOST_NAMED:
        return counted(len(entries), "entry", "entries")
    return listed([entry.name for entry in entries])


def is_same(one: LibraryEntry, other: LibraryEntry) -> bool:
    if (one.game, one.shelf) != (other.game, other.shelf):
        return False
    return GAMES[one.game].shelves[one.shelf].same(one, other)


def what_changed(old: LibraryEntry, new: LibraryEntry) -> tuple[str, ...]:
    found = differences(replace(old, binned=new.binned), new)
    return tuple(f"{each.what}: {each.ours} → {each.theirs}" for each in found)


def added(entry: LibraryEntry) -> Edit[LibraryEntry]:
    return Edit(entry, f"Added {entry.name}")


def edited(old: LibraryEntry, new: LibraryEntry) -> Edit[LibraryEntry]:
    return Edit(new, f"Changed {new.name}", what_changed(old, new))


def binned(entries: Sequence[LibraryEntry], on: bool) -> PartyOutcome[Character]:
    title = f"{'Removed' if on else 'Put back'} {named(entries)}"
    return PartyOutcome((), tuple(Edit(replace(each, binned=on), title) for each in entries))


def update_of(character: Character, entries: Mapping[str, LibraryEntry]) -> Update | None:
    """None when the character has no older copy of any of the entries, which are by id."""
    after, older = character, []
    for shelf_id, shelf in game_of(character).shelves.items():
        for source in shelf.sources(character):
            entry = entries.get(source.entry)
            fits = entry and (entry.game, entry.shelf) == (character.game, shelf_id)
            if entry and fits and entry.source != source and entry not in older:
                older.append(entry)
    game = game_of(character)
    try:
        for entry in older:
            after = game.shelves[entry.shelf].brought_up_to(after, entry)
        after = game.fitted(character, after) if _exceeds(after) else after
        game.verify(after)
    except Refusal as refusal:
        return Update(character, tuple(older), str(refusal))
    return Update(after, tuple(older)) if older else None


def _exceeds(character: Character) -> bool:
    """Whether a maximum has fallen below what the character has."""
    summary = game_of(character).summary(character)
    return summary.current > summary.maximum


def updating(entry: LibraryEntry, updates: Iterable[Update]) -> PartyOutcome[Character]:
    """The entry takes part, so that the library's journal tells of it and can undo it."""
    outcomes = tuple(update.outcome for update in updates)
    names = listed([each.character.name for each in outcomes])
    return PartyOutcome(outcomes, (Edit(entry, f"Updated {entry.name}", (f"For {names}.",)),))
