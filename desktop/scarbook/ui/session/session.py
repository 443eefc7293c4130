"""What every part of the window works through: the selection, and the way to the roster's door."""

import random
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, cast

from msgspec import Struct
from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from scarbook.roster.faults import StorageFault
from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing, Loaded
from scarbook.rules.character import C
from scarbook.rules.dice import Dice, Request, Rule, run
from scarbook.rules.names import name_order, same_name
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal, plain
from scarbook.rules.text import as_label

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel

Result = Outcome[Any] | PartyOutcome[Any]


class Party(Struct, frozen=True):
    game: str
    name: str


Selection = str | Party | None  # A character's id, a party, or no one.


class Session(QObject, Generic[C]):
    leaving = Signal()
    selected = Signal()
    changed = Signal()  # What is selected has changed, or something else is now selected.
    roster_changed = Signal(object)  # The ids of those who changed.
    noticed = Signal(str, str)  # Words for the player, and their tone. Blank takes them down.
    told = Signal(str)  # What was just done, in the journal's words.
    panel_wanted = Signal(object)

    def __init__(self, roster: Roster, settings: QSettings, window: QWidget) -> None:
        super().__init__(window)
        self.roster, self.settings, self.window = roster, settings, window
        self.selection: Selection = None
        self.creating = False  # The New character screen is showing, and no one is selected.
        self.before_creating: Selection = None
        self.chance = random.Random()
        self.memory: dict[str, Any] = {}  # What panels recall until the window closes.
        self.end_typing: Callable[[], None] | None = None
        self._held: dict[str, Loaded] = {}
        self._typing_lost = False
        self._disk_failed = False
        self._party_ids: list[str] = []
        self._undone: list[str] = []  # Whose steps were undone, the latest last.
        self.unsubscribe = roster.subscribe(self._roster_changed)

    @property
    def listing(self) -> Listing | None:
        """The selected character's listing, or None when a party or no one is selected."""
        return (
            self.roster.characters().get(self.selection)
            if isinstance(self.selection, str)
            else None
        )

    @property
    def party(self) -> Party | None:
        """The selected party, or the selected character's."""
        if listing := self.listing:
            return party_of(listing)
        return self.selection if isinstance(self.selection, Party) else None

    @property
    def game_id(self) -> str:
        chosen = self.listing or self.party
        return chosen.game if chosen else ""

    @property
    def character(self) -> C:
        if not isinstance(self.selection, str):
            raise Refusal("Select a character first.")
        return self.load(self.selection)

    def held(self, character_id: str) -> Loaded:
        if character_id not in self._held:
            self._held[character_id] = self.roster.load(character_id)
        return self._held[character_id]

    def load(self, character_id: str) -> C:
        return cast(C, self.held(character_id).character)

    def listings_of(self, party: Party | None) -> list[Listing]:
        """Everyone who names the party, the retired and the binned too, by name."""
        if party is None:
            return []
        listings = self.roster.characters().values()
        return by_name([c for c in listings if c.party == party.name and c.game == party.game])

    def members(self) -> tuple[C, ...]:
        """Those of `party` who are in play."""
        return tuple(
            self.load(listing.id) for listing in self.listings_of(self.party) if in_play(listing)
        )

    def players(self, game_id: str) -> list[Listing]:
        """Everyone in play in a game, by name."""
        return by_name(
            [c for c in self.roster.characters().values() if c.game == game_id and in_play(c)]
        )

    def party_names(self, game_id: str) -> list[str]:
        listings = self.roster.characters().values()
        names = {c.party for c in listings if c.game == game_id and c.party and not c.binned}
        return sorted(names, key=name_order)

    def party_called(self, game_id: str, typed: str) -> str:
        """A typed party name, spelt as the roster has it where only the spelling differs."""
        name = as_label(typed, "party name")
        known = [each for each in self.party_names(game_id) if same_name(each, name)]
        return name if name in known or not known else known[0]

    def leave(self) -> None:
        """Before the selection goes: save all that was typed for it, or say why not."""
        self.settle()
        if not self._typing_lost:
            self.noticed.emit("", "plain")
        self.leaving.emit()
        self._typing_lost = False

    def select(self, selection: Selection) -> None:
        self.leave()
        self.creating = False
        self._move_to(selection)

    def create(self) -> None:
        if not self.creating:
            self.leave()
            self.creating, self.before_creating = True, self.selection
            self._move_to(None)

    def _move_to(self, selection: Selection) -> None:
        self.selection = selection
        self._held.clear()
        self._party_ids = self._shown_members()
        if isinstance(selection, str):
            try:
                self.held(selection)
            except Refusal as refusal:
                if not (self.listing and self.listing.unreadable):  # That has a page of its own.
                    self.selection = None
                    self.refuse(refusal)
        self.selected.emit()
        self.changed.emit()

    def _shown_members(self) -> list[str]:
        if not isinstance(self.selection, Party):
            return []
        return [listing.id for listing in self.listings_of(self.selection) if not listing.binned]

    def _roster_changed(self, ids: frozenset[str]) -> None:
        for character_id in ids:
            self._held.pop(character_id, None)
        if self._disk_failed:  # It has just taken a change, so the warning is out of date.
            self._disk_failed = False
            self.noticed.emit("", "plain")
        self.roster_changed.emit(ids)
        listings = self.roster.characters()
        if isinstance(self.selection, Party):
            before, self._party_ids = self._party_ids, self._shown_members()
            if self._party_ids:
                self.changed.emit()
            elif listing := next((listings[each] for each in before if each in listings), None):
                # The party was renamed or disbanded: follow its first member.
                moved_to = None if listing.binned else party_of(listing)
                self._move_to(moved_to or listing.id)
            else:
                self._move_to(self.first())
        elif self.listing is None:
            if not self.creating and (self.selection or self.first()):
                self._move_to(self.first())
        elif self.selection in ids:
            self.changed.emit()

    def first(self) -> str | None:
        """Whoever heads the roster."""
        listings = (listing for listing in self.roster.characters().values() if not listing.binned)
        listing = min(
            listings,
            key=lambda listing: (not in_play(listing), roster_order(listing)),
            default=None,
        )
        return listing.id if listing else None

    def settle(self) -> None:
        """Save whatever is half typed."""
        if self.end_typing:
            self.end_typing()
        editor = self.window.focusWidget()
        viewport = editor and editor.parentWidget()
        if viewport and hasattr(table := viewport.parentWidget(), "settle"):
            cast(Any, table).settle()

    def attempt(self, act: Callable[[], object]) -> bool:
        """Do something that may be refused, and tell the player if it is."""
        try:
            act()
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        return True

    def commit(self, result: Result, *, merge_key: str = "", portrait: bytes | None = None) -> None:
        """Save a rule's result, or raise the roster's refusal."""
        outcomes = _outcomes(result)
        base = {each.character.id: self.held(each.character.id).revision for each in outcomes}
        self.roster.commit(result, base, merge_key=merge_key, portrait=portrait)
        self.noticed.emit("", "plain")
        if not merge_key:
            self.told.emit(" ".join((f"{outcomes[0].title}.", *map(plain, outcomes[0].lines))))

    def edit(self, result: Result) -> None:
        """As `commit`, but an edit that changes nothing leaves no trace."""
        if any(each.character != self.load(each.character.id) for each in _outcomes(result)):
            self.commit(result)

    def do(self, rule: Callable[[C], Result]) -> bool:
        """Edit the selected character, or tell the player why not."""
        if self.end_typing:
            self.end_typing()
        return self.attempt(lambda: self.edit(rule(self.character)))

    def play(self, title: str, rule: Callable[[C, Dice], Result]) -> None:
        """Play a rule on the selected character at once. Any dice it needs come from the tray."""
        self.ask(title, lambda dice: rule(self.character, dice), self.commit)

    def ask(self, title: str, rule: Rule[Any], then: Callable[[Any], object]) -> None:
        """Run any rule, with the tray for its dice and choices, and hand its result to `then`."""

        def begin() -> None:
            result = run(rule)
            if isinstance(result, Request):
                from scarbook.ui.panels.base import RulePanel

                self.open(RulePanel(self, title, rule, then))
            else:
                then(result)

        self.settle()
        self.attempt(begin)

    def open(self, panel: "Panel[Any] | None") -> None:
        """Show a panel above the journal, in place of the last. None only closes that."""
        self.panel_wanted.emit(panel)

    def say(self, words: str) -> None:
        self.noticed.emit(words, "good")

    def refuse(self, refusal: Refusal | str) -> None:
        self._disk_failed = isinstance(refusal, StorageFault)
        self.noticed.emit(str(refusal), "harm")

    def refuse_typing(self, refusal: Refusal | str) -> None:
        """The click that ended the typing may also select someone, and must not hide this."""
        self._typing_lost = True
        self.refuse(refusal)

    def _undoer(self, redo: bool) -> tuple[str, str] | None:
        """Whose step comes next, and its title. In a party it is the latest of anyone's."""
        listings = self.roster.characters()
        ids = [self.selection] if isinstance(self.selection, str) else self._party_ids
        latest = sorted(
            (each for each in ids if each in listings and not listings[each].unreadable),
            key=lambda each: (redo and [each] == self._undone[-1:], listings[each].revision),
        )
        for character_id in reversed(latest):
            steps = self.roster.steps(character_id)
            if title := steps.redo if redo else steps.undo:
                return character_id, title
        return None

    def step_words(self, *, redo: bool = False) -> str:
        """Such as "Undo short break", or blank when there is no such step."""
        step = self._undoer(redo)
        return f"{'Redo' if redo else 'Undo'} {_in_sentence(step[1])}" if step else ""

    def undo(self, *, redo: bool = False) -> None:
        self.settle()
        self.attempt(lambda: self._step(redo))

    def _step(self, redo: bool) -> None:
        step = self._undoer(redo)
        if step is None:
            raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
        self._undone = self._undone[:-1] if redo else [*self._undone[-500:], step[0]]
        title = self.roster.redo(step[0]) if redo else self.roster.undo(step[0])
        self.noticed.emit("", "plain")
        self.told.emit(f"{'Redone' if redo else 'Undone'}: {title}")


def _outcomes(result: Result) -> tuple[Outcome[Any], ...]:
    return result.outcomes if isinstance(result, PartyOutcome) else (result,)


def party_of(listing: Listing) -> Party | None:
    return Party(listing.game, listing.party) if listing.party else None


def in_play(listing: Listing) -> bool:
    return listing.standing == "active" and not listing.binned and not listing.unreadable


def by_name(listings: list[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda listing: (name_order(listing.name), listing.id))


def roster_order(listing: Listing) -> tuple[bool, tuple[str, str], str, tuple[str, str], str]:
    """Parties by name, then those in none."""
    game = listing.game if listing.party else ""
    return (
        not listing.party,
        name_order(listing.party),
        game,
        name_order(listing.name),
        listing.id,
    )


def _in_sentence(title: str) -> str:
    """A thing reads on from "Undo", as in "Undo short break". A deed is quoted."""
    title = re.split("[:,] ", title)[0]
    if re.search(r"ed\b|^(Gave|Got|Put|Set|Split|Took|Wore|Left|Lost|Won)\b", title):
        return f"“{title}”"
    return title[0].lower() + title[1:] if title[1:2].islower() else title
