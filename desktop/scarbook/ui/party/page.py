"""A party's page: its heading and tabs, and everyone side by side with what they do together."""

from contextlib import suppress

from msgspec import Struct
from PySide6.QtCore import QModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QResizeEvent, QTextOption

from scarbook.roster.faults import Unreadable
from scarbook.roster.values import Listing
from scarbook.rules.game import Condition, Fact
from scarbook.rules.games import GAMES
from scarbook.rules.money import worth
from scarbook.ui.fight.companions import CompanionsCard
from scarbook.ui.fight.showing import fight_tabs
from scarbook.ui.models.rows import Cell, Row
from scarbook.ui.panels.lazy import recruit_panel
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import SHARE_ACTIONS
from scarbook.ui.sheet.action_bar import ActionBar, menu_button
from scarbook.ui.sheet.actions import PARTY_ACTIONS
from scarbook.ui.sheet.notes import Notes
from scarbook.ui.sheet.page import stores_tab
from scarbook.ui.sheet.tabs import Tab, Tabs
from scarbook.ui.stores.showing import STORES
from scarbook.ui.stores.treasure.lazy import SHARE_OUT
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.view import Pages, View
from scarbook.ui.widgets.avatar import draw_avatar
from scarbook.ui.widgets.controls import ENTER, Button
from scarbook.ui.widgets.figures import bar, fill, outline, tone_colour, write
from scarbook.ui.widgets.layout import GAP, Card, Flow, column, row
from scarbook.ui.widgets.lists import PaintedList, Place
from scarbook.ui.widgets.text import Elided, Prose

_WRAPPED = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Member(Struct, frozen=True):
    listing: Listing
    facts: tuple[Fact, ...]
    conditions: tuple[Condition, ...]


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
        self.members.rows.show([_row(member) for member in shown])
        self.members.fit()


def _row(member: Member) -> Row:
    facts = [f"{fact.label} {fact.value}" for fact in member.facts]
    words = ", ".join([member.listing.name, *facts, *(each.name for each in member.conditions)])
    whys = [fact.why for fact in member.facts] + [each.why for each in member.conditions]
    return Row(member.listing.id, (Cell(words, why="\n".join(filter(None, whys))),), value=member)


def _indent(fact: Fact) -> int:
    return QFontMetrics(font(12)).horizontalAdvance(fact.label) + 6


class Members(PaintedList):
    def __init__(self, session: Session) -> None:
        super().__init__("The party's characters")
        self._session = session
        self.setFlow(self.Flow.LeftToRight)
        self.setWrapping(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        look().changed.connect(self.fit)

    def _open(self, index: QModelIndex) -> None:
        if row := self.rows.row_at(index):
            self._session.selection.select(row.value.listing.id)

    def _card_width(self) -> int:
        width = self.width() - px(14)
        return width // max(min(width // px(175), max(len(self.rows.rows), width // px(260))), 1)

    def _height_of(self, fact: Fact) -> int:
        """A long value wraps."""
        metrics = QFontMetrics(font(bold=True))
        room = self._card_width() - GAP - 2 * px(12) - _indent(fact)
        if metrics.horizontalAdvance(fact.value) <= room:
            return px(23)
        return metrics.boundingRect(0, 0, room, 0, _WRAPPED, fact.value).height() + px(7)

    def fit(self) -> None:
        """It is no taller than its cards, so that what is under it stays near."""
        self.scheduleDelayedItemsLayout()
        if rows := self.rows.rows:
            across = max((self.width() - px(14)) // max(self._card_width(), 1), 1)
            lines = (rows[at : at + across] for at in range(0, min(len(rows), 40), across))
            self.setMaximumHeight(
                4 + sum(max(self.measure(r).height() for r in line) for line in lines)
            )

    def measure(self, row: Row) -> QSize:
        member: Member = row.value
        facts = sum(map(self._height_of, member.facts))
        conditions = max(len(each.value.conditions) for each in self.rows.rows)
        return QSize(self._card_width(), facts + px(104 + 20 * conditions))

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        member: Member = row.value
        room = place.room.adjusted(0, 0, -GAP, -GAP)
        fill(painter, room, colours().card, px(9))
        if place.focused:
            outline(painter, room, colours().focus, px(9))
        else:
            edge = colours().muted if place.pointed else colours().line
            outline(painter, room, edge, px(9), 1)
        room.adjust(px(12), px(12), -px(12), 0)
        picture = QRect(room.left(), room.top(), px(40), px(40))
        draw_avatar(painter, picture, member.listing, self._session.roster)
        painter.setFont(font(15, serif=True))
        painter.setPen(QColor(colours().foreground))
        name = QRect(picture.right() + px(9), room.top(), room.width() - px(47), px(40))
        metrics = painter.fontMetrics()
        words = metrics.elidedText(
            member.listing.name, Qt.TextElideMode.ElideRight, name.width() * 3 // 2
        )
        wrapped = QTextOption(Qt.AlignmentFlag.AlignVCenter)
        wrapped.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        painter.drawText(QRectF(name), words, wrapped)
        summary = member.listing.summary
        track = QRectF(room.left(), room.top() + px(51), room.width(), px(6))
        bar(
            painter,
            track,
            summary.current / max(summary.maximum, 1),
            colours().gold,
            colours().well,
        )
        line = QRect(room.left(), room.top() + px(65), room.width(), px(23))
        for fact in member.facts:
            painter.setFont(font(12))
            write(painter, line, fact.label, colours().muted)
            rest = line.adjusted(_indent(fact), 0, 0, self._height_of(fact) - px(23))
            painter.setFont(font(bold=True))
            painter.setPen(QColor(colours().foreground))
            painter.drawText(rest, _WRAPPED, fact.value)
            painter.fillRect(line.left(), rest.bottom(), line.width(), 1, QColor(colours().line))
            line.translate(0, rest.height())
        line.translate(0, px(4))
        painter.setFont(font(12, bold=True))
        for condition in member.conditions:
            write(painter, line, condition.name, tone_colour(condition.tone, colours().muted))
            line.translate(0, px(20))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)
