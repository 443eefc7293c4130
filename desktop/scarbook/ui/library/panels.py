"""Giving an entry to a character, and updating the characters who have it."""

from collections.abc import Sequence

from scarbook.library_importing import updates_for
from scarbook.rules.character import Character
from scarbook.rules.games import GAMES
from scarbook.rules.library import LibraryEntry
from scarbook.rules.library_changes import Update, updating
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, Tick
from scarbook.ui.widgets.text import Prose


class Give(Panel):
    def __init__(self, session: Session, entry: LibraryEntry) -> None:
        super().__init__(session)
        self._entry, self.title = entry, f"Give {entry.name}"
        players = session.parties.players(entry.game)
        if not players:
            raise Refusal(f"There is no {GAMES[entry.game].title} character to give it to.")
        names = [(p.id, " · ".join(filter(None, (p.name, p.party)))) for p in players]
        last = Key[str](f"{entry.game} library receiver")
        self.to = self.form.add("To", self.remembered(last, Pick(names)))
        self.setFocusProxy(self.to)

    def plan(self) -> Plan:
        shelf = GAMES[self._entry.game].shelves[self._entry.shelf]
        character = self.session.documents.load(self.to.value)
        return Plan(lambda _: shelf.give(character, self._entry), "Give")

    def finish(self, result: Outcome[Character]) -> None:
        super().finish(result)
        name = result.character.name
        self.session.notices.say(f"{name} has {self._entry.name}. Undo for that is on their sheet.")


class UpdateCharacters(Panel):
    title = "Update the characters?"

    def __init__(self, session: Session, entry: LibraryEntry, updates: Sequence[Update]) -> None:
        super().__init__(session)
        self._id = entry.id
        words = f"These have an older {entry.name}. What they carry, ready or have spent stays."
        self.form.add_bare(Prose(words, "muted"))
        self._ticks: dict[str, Tick] = {}
        for update in updates:
            who = update.character
            if update.problem:
                self.form.add_bare(Prose(f"Not {who.name}. {update.problem}", tone="harm"))
            else:
                self._ticks[who.id] = self.form.add_bare(Tick(who.name, True))

    def plan(self) -> Plan:
        entry = self.session.library.entry(self._id)
        ticked = (key for key, tick in self._ticks.items() if tick.value)
        updates = updates_for(self.session.roster, {entry.id: entry}, ticked)
        if not (updates := [each for each in updates if not each.problem]):
            raise Refusal("No one is to be updated. Esc leaves them as they are.")
        return Plan(lambda _: updating(entry, updates), "Update")
