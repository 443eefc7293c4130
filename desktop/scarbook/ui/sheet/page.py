"""A character's page: the heading, the actions, the game's cards and the tabs."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from scarbook.rules.game import Condition
from scarbook.rules.games import game_of
from scarbook.ui.fight.showing import fight_tabs, fighting_alone
from scarbook.ui.panels.lazy import rename_panel
from scarbook.ui.session.fight import FIGHT
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import SHARE_ACTIONS
from scarbook.ui.sheet.action_bar import ActionBar, menu_button
from scarbook.ui.sheet.actions import PORTRAIT_ACTIONS, choices_of
from scarbook.ui.sheet.cards import OneCard
from scarbook.ui.sheet.tabs import Tab, Tabs
from scarbook.ui.stores.showing import STORES, lone_with_stores
from scarbook.ui.theme import px
from scarbook.ui.view import Pages, View
from scarbook.ui.widgets.avatar import draw_avatar
from scarbook.ui.widgets.figures import Painted
from scarbook.ui.widgets.layout import Flow, column, row
from scarbook.ui.widgets.menus import drop_down
from scarbook.ui.widgets.text import Elided, Label, explain

GEAR = "Gear"


def _notes(session: Session) -> View:
    from scarbook.ui.sheet.notes import Notes

    return Notes(session)


def _followers(session: Session) -> View:
    from scarbook.ui.sheet.followers import Followers

    return Followers(session)


def _story(session: Session) -> View:
    from scarbook.ui.story.tab import StoryTab

    return StoryTab(session)


def _house_rules(session: Session) -> View:
    from scarbook.ui.sheet.house_rules import HouseRules

    return HouseRules(session)


def stores_tab(session: Session, pages: Pages) -> View:
    from scarbook.ui.sheet.stores_tab import StoresTab

    return StoresTab(session, pages)


_SHARED_TABS: tuple[Tab, ...] = (
    ("Notes", _notes),
    ("Followers", _followers),
    ("Story", _story),
    ("House rules", _house_rules),
)


def _is_tight(session: Session) -> bool:
    return session.room == "tight"


class CharacterPage(View):
    def __init__(self, session: Session, pages: Pages) -> None:
        super().__init__(session)
        self.heading = Heading(session)
        self.bar = ActionBar(session, pages.actions)
        self.top: View = pages.top(session)
        sheet, *others = pages.tabs
        tabs = (sheet, (GEAR, lambda session: OneCard(pages.gear(session))), *others)
        # Those that come and go in play are last, so that no other moves.
        last = (
            *_SHARED_TABS,
            (STORES, lambda session: stores_tab(session, pages)),
            *fight_tabs(pages),
        )
        only_when = {FIGHT: fighting_alone, STORES: lone_with_stores, GEAR: _is_tight}
        self.tabs = Tabs(session, "Parts of the sheet", tabs, last, only_when)
        self.foot = self._strips = pages.foot(session) if pages.foot else None
        self._grave: View | None = None
        self._column = column(self.heading, self.bar, self.top, (self.tabs, 1), gap=8, on=self)

    def refresh(self) -> None:
        for view in (self.heading, self.bar, self.top, self.tabs):
            view.refresh()
        if self._strips:
            self._strips.refresh()
        self._show_grave(self.session.character.standing == "dead")

    def _show_grave(self, dead: bool) -> None:
        if dead and self._grave is None:
            from scarbook.ui.sheet.grave import GraveCard

            self._grave = GraveCard(self.session)
            self._column.insertWidget(self._column.indexOf(self.top), self._grave)
        if self._grave:
            self._grave.refresh()
            self._grave.setVisible(dead)


class Heading(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.portrait = Portrait(session)
        self.name = _Name(role="title")
        self.name.double_clicked.connect(lambda: session.open(rename_panel))
        self.subtitle = Elided(role="muted")
        self._conditions: tuple[Condition, ...] = ()
        self._badges = Flow(gap=4)
        share = menu_button(session, "Share", SHARE_ACTIONS)
        line = row((self.name, 1), column(None, self._badges, None, gap=0), share, gap=10)
        row(self.portrait, (column(line, self.subtitle, gap=0), 1), gap=10, on=self)

    def refresh(self) -> None:
        character = self.session.character
        game = game_of(character)
        for part in (self.portrait, self.subtitle):
            part.setVisible(not _is_tight(self.session))
        self.portrait.update()
        self.name.setText(character.name)
        explain(self.name, f"{character.name}\nDouble-click to rename.")
        self.subtitle.setText(game.subtitle(character))
        explain(self.subtitle, self.subtitle.text())
        conditions = game.conditions(character)
        if character.standing == "dead":
            conditions = tuple(each for each in conditions if each.tone != "good")
        standing = character.standing.capitalize()
        if character.standing != "active" and all(each.name != standing for each in conditions):
            why = "Edit ▸ Back in play returns them to the party."
            conditions = (Condition(standing, why, "plain"), *conditions)
        if character.is_hireling:
            why = f"Works for {character.employer_name or 'another'}. See the Followers tab."
            conditions = (Condition("Hireling", why, "plain"), *conditions)
        if conditions != self._conditions:
            self._conditions = conditions
            self._badges.clear()
            for condition in conditions:
                badge = Label(condition.name, "badge", condition.tone)
                explain(badge, condition.why)
                self._badges.add(badge)


class _Name(Elided):
    double_clicked = Signal()

    def mouseDoubleClickEvent(self, event: object) -> None:
        self.double_clicked.emit()


class Portrait(Painted):
    def __init__(self, session: Session) -> None:
        super().__init__("Portrait", self._offer)
        self._session = session
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        explain(self, "Click to choose a portrait, or drop a picture on the window.")

    def sizeHint(self) -> QSize:
        return QSize(px(52), px(52))

    def draw(self, painter: QPainter) -> None:
        if listing := self._session.selection.listing:
            draw_avatar(painter, self.rect(), listing, self._session.roster)

    def _offer(self) -> None:
        drop_down(self, choices_of(self._session, PORTRAIT_ACTIONS))
