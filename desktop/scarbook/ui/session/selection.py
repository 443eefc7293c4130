"""Who or what the window is showing. It follows the roster as that changes."""

from typing import Generic

from PySide6.QtCore import QObject, Signal

from scarbook.roster.roster import Roster
from scarbook.roster.values import Listing
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.characters import C_co, Characters
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.parties import Parties, Party, in_play, party_of, roster_order
from scarbook.ui.session.pending_typing import PendingTyping

Selected = str | Party | None  # A character's id, a party, or no one.


class Selection(QObject, Generic[C_co]):
    leaving = Signal()
    selected = Signal()
    changed = Signal()  # What is selected has changed, or something else is now selected.
    roster_changed = Signal(object)  # The ids of those who changed.

    def __init__(
        self,
        parent: QObject,
        roster: Roster,
        characters: Characters[C_co],
        parties: Parties,
        notices: Notices,
        typing: PendingTyping,
    ) -> None:
        super().__init__(parent)
        self._roster, self._characters, self._parties = roster, characters, parties
        self._notices, self._typing = notices, typing
        self.current: Selected = None
        self.creating = False  # The New character screen is showing, and no one is selected.
        self.before_creating: Selected = None
        self._party_ids: list[str] = []
        self.unsubscribe = roster.subscribe(self._roster_changed)

    @property
    def ids(self) -> list[str]:
        """The selected character, or the selected party's members outside the bin."""
        return [self.current] if isinstance(self.current, str) else self._party_ids

    @property
    def listing(self) -> Listing | None:
        """The selected character's listing, or None when a party or no one is selected."""
        return (
            self._roster.characters().get(self.current) if isinstance(self.current, str) else None
        )

    @property
    def party(self) -> Party | None:
        """The selected party, or the selected character's."""
        if listing := self.listing:
            return party_of(listing)
        return self.current if isinstance(self.current, Party) else None

    @property
    def game_id(self) -> str:
        chosen = self.listing or self.party
        return chosen.game if chosen else ""

    @property
    def character(self) -> C_co:
        if not isinstance(self.current, str):
            raise Refusal("Select a character first.")
        return self._characters.load(self.current)

    def members(self) -> tuple[C_co, ...]:
        """Those of `party` who are in play."""
        return tuple(
            self._characters.load(listing.id)
            for listing in self._parties.listings_of(self.party)
            if in_play(listing)
        )

    def leave(self) -> None:
        """Before the selection goes: save all that was typed for it, or say why not."""
        self._typing.save()
        if not self._typing.refused:
            self._notices.clear()
        self.leaving.emit()
        self._typing.refused = False

    def select(self, selection: Selected) -> None:
        self.leave()
        self.creating = False
        self._move_to(selection)

    def create(self) -> None:
        if not self.creating:
            self.leave()
            self.creating, self.before_creating = True, self.current
            self._move_to(None)

    def _move_to(self, selection: Selected) -> None:
        self.current = selection
        self._characters.clear()
        self._party_ids = self._shown_members()
        if isinstance(selection, str):
            try:
                self._characters.loaded(selection)
            except Refusal as refusal:
                if not (self.listing and self.listing.unreadable):  # That has a page of its own.
                    self.current = None
                    self._notices.refuse(refusal)
        self.selected.emit()
        self.changed.emit()

    def _shown_members(self) -> list[str]:
        if not isinstance(self.current, Party):
            return []
        return [
            listing.id for listing in self._parties.listings_of(self.current) if not listing.binned
        ]

    def _roster_changed(self, ids: frozenset[str]) -> None:
        self._characters.forget(ids)
        self._notices.clear_disk_warning()  # The disk has just taken a change.
        self.roster_changed.emit(ids)
        listings = self._roster.characters()
        if isinstance(self.current, Party):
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
            if not self.creating and (self.current or self.first()):
                self._move_to(self.first())
        elif self.current in ids:
            self.changed.emit()

    def first(self) -> str | None:
        """Whoever heads the roster."""
        listings = (listing for listing in self._roster.characters().values() if not listing.binned)
        listing = min(
            listings,
            key=lambda listing: (not in_play(listing), roster_order(listing)),
            default=None,
        )
        return listing.id if listing else None
