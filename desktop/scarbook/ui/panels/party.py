"""Panels for parties."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal

from scarbook.roster.commits import Result
from scarbook.roster.values import Listing
from scarbook.rules import membership
from scarbook.rules.games import GAMES
from scarbook.rules.membership import names_of
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.regrouping import formed, moved
from scarbook.ui.session.households import with_hirelings
from scarbook.ui.session.party_actions import taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Pick, TextField
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Prose


class Who(Table):
    """Characters to tick. `value` is the ids of the ticked."""

    changed = Signal()

    def __init__(self, listings: Sequence[Listing], ticked: Collection[str] = ()) -> None:
        columns = (Column("Character", 3), Column("Party", 2))
        empty = "No one is free to pick. Make a character first."
        super().__init__("Characters", columns, empty, header=False, tall=7)
        self._ticked = set(ticked)
        self.rows.on_edit = self._tick
        self.offer(listings)

    def offer(self, listings: Sequence[Listing]) -> None:
        self._listings = listings
        mixed = len({listing.party for listing in listings}) > 1
        self.show_rows(
            [
                Row(
                    listing.id,
                    (
                        Cell(listing.name, ticked=listing.id in self._ticked),
                        Cell(listing.party if mixed else "", "muted"),
                    ),
                )
                for listing in listings
            ]
        )

    @property
    def value(self) -> tuple[str, ...]:
        return tuple(listing.id for listing in self._listings if listing.id in self._ticked)

    def _tick(self, character_id: str, column: int, on: bool) -> None:
        self._ticked ^= {character_id}
        self.offer(self._listings)
        self.changed.emit()


def whole_party(session: Session) -> Who:
    """The party's characters in play, all ticked."""
    listings = [session.roster.characters()[each.id] for each in taking_part(session)]
    return Who(listings, [listing.id for listing in listings])


class NewParty(Panel):
    title = "New party"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.name = self.form.add("Name", TextField(hint="Such as Thursday crew…"))
        games = [(game.id, game.title) for game in GAMES.values()]
        self.game: Chips[str] = self.form.add("Game", Chips(games, session.selection.game_id))
        listing = session.selection.listing
        self.who = self.form.add_bare(
            Who([], [listing.id] if listing and not listing.party else [])
        )
        self.form.add_bare(Prose("Tick no one to start it empty.", "muted"))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        self.who.offer(
            sorted(self.session.parties.players(self.game.value), key=lambda c: bool(c.party))
        )

    def plan(self) -> Plan:
        members = [self.session.documents.load(each) for each in self.who.value]
        return Plan(
            lambda _: formed(self.session, self.game.value, self.name.value, members),
            "Form the party",
        )

    def finish(self, result: Result) -> None:
        self.session.selection.select(self.session.commands.commit(result)[0])


class RenameParty(Panel):
    title = "Rename the party"
    is_edit = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._old = session.selection.party.name if session.selection.party else ""
        self.name = self.form.add("Name", TextField(self._old))
        self.setFocusProxy(self.name)

    def plan(self) -> Plan:
        session = self.session
        company = session.selection.company
        taken = [
            name
            for name in session.parties.party_names(session.selection.game_id)
            if name != self._old
        ]
        return Plan(lambda _: membership.rename(company, self.name.value, taken), "Rename")


class Recruit(Panel):
    title = "Add to the party"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._party = session.selection.party.name if session.selection.party else ""
        others = [
            listing
            for listing in session.parties.players(session.selection.game_id)
            if listing.party != self._party
        ]
        self.who = self.form.add_bare(Who(sorted(others, key=lambda listing: bool(listing.party))))
        self.setFocusProxy(self.who)

    def plan(self) -> Plan:
        joining = [self.session.documents.load(each) for each in self.who.value]
        return Plan(lambda _: moved(self.session, joining, self.session.selection.party), "Add")


class MoveToParty(Panel):
    title = "Move to a party"
    is_edit = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        parties = [(name, name) for name in session.parties.party_names(session.selection.game_id)]
        options: list[tuple[str | bool, str]] = [("", "No party"), *parties, (True, "A new party…")]
        self.party = self.form.add("Party", Pick(options, session.character.party))
        self.name = self.form.add("Name", TextField())
        self.setFocusProxy(self.party)

    def refresh(self) -> None:
        self.form.reveal(self.name, self.party.value is True)

    def plan(self) -> Plan:
        session, chosen = self.session, self.party.value
        who, game_id = [session.character], session.selection.game_id
        if isinstance(chosen, str):
            to = session.roster.party_named(game_id, chosen)
            staff = with_hirelings(session, who, chosen)[1:]
            notes = [f"{names_of(staff)} will go too."] if staff else []
            if staff and to is None:
                notes.append("In no party they share no fight or store. A new party keeps that.")
            return Plan(lambda _: moved(session, who, to), "Move", notes=tuple(notes))
        return Plan(lambda _: formed(session, game_id, self.name.value, who), "Move")
