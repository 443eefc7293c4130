"""A party's page: its heading and tabs, and what everyone does together."""

from contextlib import suppress

from scarbook.roster.faults import Unreadable
from scarbook.rules.games import GAMES
from scarbook.rules.money import worth
from scarbook.ui.fight.companions import CompanionsCard
from scarbook.ui.fight.showing import fight_tabs
from scarbook.ui.panels.lazy import recruit_panel
from scarbook.ui.party.members import Member, Members
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import SHARE_ACTIONS
from scarbook.ui.sheet.action_bar import ActionBar, menu_button
from scarbook.ui.sheet.actions import PARTY_ACTIONS
from scarbook.ui.sheet.notes import Notes
from scarbook.ui.sheet.page import stores_tab
from scarbook.ui.sheet.tabs import Tab, Tabs
from scarbook.ui.stores.showing import STORES
from scarbook.ui.stores.treasure.lazy import SHARE_OUT
from scarbook.ui.view import Pages, View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, Flow, column, row
from scarbook.ui.widgets.text import Elided, Prose


class PartyPage(View):
    def __init__(self, session: Session, pages: Pages) -> None:
        super().__init__(session)
        self.name, self.subtitle = Elided(role="title"), Elided(role="muted")
        tabs: tuple[Tab, ...] = (
            ("Everyone", lambda session: Everyone(session, pages)),
            *fight_tabs(pages),
            (STORES, lambda session: stores_tab(session, pages)),
            ("Notes", Notes),
        )
        self.tabs = Tabs(session, "Parts of the party", tabs)
        heading = row(
            (column(self.name, self.subtitle, gap=0), 1),
            menu_button(session, "Party", PARTY_ACTIONS),
            menu_button(session, "Share", SHARE_ACTIONS),
        )
        column(heading, (self.tabs, 1), on=self)

    def refresh(self) -> None:
        # Finding a damaged sheet changes the roster, which has refreshed this page without it.
        with suppress(Unreadable):
            company = self.session.selection.company
            game = GAMES[company.party.game]
            day = f" · day {company.day:,} of the adventure" if game.counts_days else ""
            if turn := company.party.dungeon_turn:
                day += f" · turn {turn:,} underground"
            self.name.setText(company.party.name)
            self.subtitle.setText(game.title + day)
            self.tabs.refresh()


class Everyone(View):
    def __init__(self, session: Session, pages: Pages) -> None:
        super().__init__(session)
        self.bar = ActionBar(session, (*pages.party_actions, SHARE_OUT))
        self.totals = Prose(role="muted")
        self.members = Members(session)
        self.empty = Card(
            "No one in this party is in play",
            Prose("Add a character from the roster, or make a new one for it.", "muted"),
            Flow(
                Button("Add a character…", lambda: session.open(recruit_panel), "primary"),
                Button("Make a character", session.selection.create),
                gap=8,
            ),
        )
        parts = column(self.bar, self.totals, self.empty, (self.members, 1), on=self)
        self.companions = CompanionsCard(session, pages.fight) if pages.fight else None
        if self.companions:
            parts.addWidget(self.companions)
        parts.addStretch()

    def refresh(self) -> None:
        session, selection = self.session, self.session.selection
        game, listings = GAMES[selection.game_id], session.roster.characters()
        members = selection.members()
        coins = game.currency.words(sum(map(worth, members)))
        totals = [f"{len(members)} in play", f"{coins} between them"] if members else []
        everyone = session.parties.listings_of(selection.party)
        totals += [f"{each.name} needs mending" for each in everyone if each.unreadable]
        self.totals.tell(" · ".join(totals))
        self.bar.refresh()
        if self.companions:
            self.companions.refresh()
        self.empty.setVisible(not members)
        self.members.setVisible(bool(members))
        shown = (Member(listings[m.id], game.facts(m), game.conditions(m)) for m in members)
        self.members.show_members(shown)
