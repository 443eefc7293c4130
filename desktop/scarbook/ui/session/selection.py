"""Who or what the window is showing. It follows the roster as that changes."""

from contextlib import suppress
from typing import Generic

from PySide6.QtCore import QObject, Signal

from scarbook.roster.roster import Roster
from scarbook.roster.values import LIBRARY, Listing
from scarbook.rules.fighters import Fight
from scarbook.rules.membership import Company
from scarbook.rules.outcome import Refusal
from scarbook.rules.party import Party
from scarbook.ui.session.documents import C_co, Documents
from scarbook.ui.session.notices import Notices
from scarbook.ui.session.open_roll import OpenRoll, Then
from scarbook.ui.session.parties import Parties, in_play, roster_order
from scarbook.ui.session.pending_typing import PendingTyping

Selected = str | None  # The id of a character or a party, or `LIBRARY`.


class Selection(QObject, Generic[C_co]):
    leaving = Signal()
    selected = Signal()
    stayed = Signal()  # Something else was picked, but must wait for an open roll.
    changed = Signal()  # What is selected has changed, or something else is now selected.
    roster_changed = Signal(object)  # The ids of those who changed.

    def __init__(
        self,
        parent: QObject,
        roster: Roster,
        documents: Documents[C_co],
        parties: Parties[C_co],
        notices: Notices,
        typing: PendingTyping,
        open_roll: OpenRoll,
    ) -> None:
        super().__init__(parent)
        self._roster, self._documents, self._parties = roster, documents, parties
        self._notices, self._typing = notices, typing
        self._open_roll = open_roll
        self.current: Selected = None
        self.creating = False  # The New character screen is showing, and no one is selected.
        self.before_creating: Selected = None
        self.heir_to = ""  # The id of the fallen character whose heir is being made.
        self._members: list[str] = []  # Its party's, to go to if an undo takes it away.
        self.unsubscribe = roster.subscribe(self._roster_changed)

    @property
    def shown(self) -> Listing | None:
        """The selected character or party."""
        return None if self.in_library else self._roster.listing(self.current)

    @property
    def in_library(self) -> bool:
        return self.current == LIBRARY

    @property
    def listing(self) -> Listing | None:
        """The selected character's listing, or None when a party or no one is selected."""
        return self._roster.characters().get(self.current or "")

    @property
    def party(self) -> Listing | None:
        """The selected party, or the selected character's."""
        shown = self.shown
        if shown is None or shown.kind == "party":
            return shown
        return self._parties.party_of(shown)

    @property
    def game_id(self) -> str:
        chosen = self.shown
        return chosen.game if chosen else ""

    @property
    def character(self) -> C_co:
        if self.listing is None:
            raise Refusal("Select a character first.")
        return self._documents.load(self.listing.id)

    @property
    def company(self) -> Company[C_co]:
        """`party` with everyone in it. It refuses when there is none."""
        if self.party is None:
            raise Refusal("Select a party first.")
        return self._parties.company(self.party)

    @property
    def home(self) -> Company[C_co]:
        """Whose fight and stores are on show: the party, or a lone character's party of one.

        That has a blank id until its first use, and committing an `Edit` of it then adds it.
        """
        return self.company if self.party else self._parties.home_of(self.character)

    @property
    def home_listing(self) -> Listing | None:
        """None for a lone character until their party of one is first used."""
        return self.party or self._roster.party_of_one(self.current or "")

    @property
    def home_party(self) -> Party | None:
        """That of `home`, if it is stored and can be read. No member is read."""
        home = self.home_listing
        with suppress(Refusal):  # A party that cannot be read has a page to say so.
            return self._documents.party(home.id) if home and not home.unreadable else None
        return None

    @property
    def fight(self) -> Fight | None:
        return party.fight if (party := self.home_party) else None

    def members(self) -> tuple[C_co, ...]:
        """Those of `party` who are in play."""
        return tuple(
            self._documents.load(listing.id)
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
        if not self._held_up(lambda: self.select(selection)):
            self.leave()
            self.creating = False
            self._move_to(selection)

    def go_back_to(self, selection: Selected) -> None:
        """Or to whoever heads the roster, if that character or party is no longer there."""
        there = selection in self._roster.characters() or selection in self._roster.parties()
        self.select(selection if there else self.first())

    def create(self, *, heir_to: str = "") -> None:
        if not (self.creating or self._held_up(lambda: self.create(heir_to=heir_to))):
            self.leave()
            self.heir_to = heir_to
            self.creating, self.before_creating = True, self.current
            self._move_to(None)

    def _held_up(self, then: Then) -> bool:
        self._typing.save()
        if held := self._open_roll.holds_panel(then):
            self.stayed.emit()
        return held

    def _move_to(self, selection: Selected) -> None:
        self.current = selection
        self._documents.clear()
        if selection and not self.in_library:
            try:
                self._documents.loaded(selection)
            except Refusal as refusal:
                if not (self.shown and self.shown.unreadable):  # That has a page of its own.
                    self.current = None
                    self._notices.refuse(refusal)
        self._note_members()
        self.selected.emit()
        self.changed.emit()

    def _note_members(self) -> None:
        members = self._parties.listings_of(self.party)
        self._members = [each.id for each in members if not each.binned]

    def _roster_changed(self, ids: frozenset[str]) -> None:
        self._documents.forget(ids)
        self._notices.clear_disk_warning()  # The disk has just taken a change.
        self.roster_changed.emit(ids)
        if self.listing:
            home = self.home_listing
            if self.current in ids or (home and home.id in ids):
                self.changed.emit()
        elif self.in_library or self.current in self._roster.parties():
            self._note_members()
            self.changed.emit()
        elif not self.creating and (self.current or self.first()):
            members = (each for each in self._members if each in self._roster.characters())
            self._move_to(next(members, None) or self.first())

    def first(self) -> str | None:
        """Whoever heads the roster."""
        listings = (listing for listing in self._roster.characters().values() if not listing.binned)
        listing = min(
            listings,
            key=lambda listing: (not in_play(listing), roster_order(listing)),
            default=None,
        )
        parties = (each.id for each in self._roster.parties().values() if not each.binned)
        return listing.id if listing else next(parties, None)
