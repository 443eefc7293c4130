"""The window: it joins the roster, the page, the result, the open panel and the journal."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
)
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QMainWindow, QWidget

from scarbook import NAME
from scarbook.roster.roster import Roster
from scarbook.rules.dice import Rule
from scarbook.ui.session.action import Action, has_character, has_party
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.action_bar import ActionBar
from scarbook.ui.sheet.actions import CHARACTER_ACTIONS, PARTY_ACTIONS, choices_of
from scarbook.ui.sheet.tabs import JOURNAL
from scarbook.ui.shell.frame import Frame
from scarbook.ui.shell.journal import Journal
from scarbook.ui.shell.latest import LatestResult
from scarbook.ui.shell.menus import Menus
from scarbook.ui.shell.page_stack import PageStack
from scarbook.ui.shell.sidebar import Sidebar
from scarbook.ui.story.greeting import Greeting
from scarbook.ui.theme import ZOOMS, look
from scarbook.ui.widgets.focus import neighbour
from scarbook.ui.widgets.layout import settle
from scarbook.ui.widgets.text import announce

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel
    from scarbook.ui.panels.host import PanelHost
    from scarbook.ui.shell.banner import Banner
    from scarbook.ui.shell.result import ResultCard

T = TypeVar("T")
_POLL_MS = 1_000
_FRAME = QSize(8, 40)  # Room for the title bar, whose size is not known until it shows.
_USUAL_SIZE = QSize(1366, 768)


def apply_saved_theme(settings: QSettings) -> None:
    zoom = str(settings.value("zoom"))
    theme = str(settings.value("theme", "system"))
    look().apply(theme, next((each for each in ZOOMS if str(each) == zoom), 100))


class Window(QMainWindow):
    def __init__(self, roster: Roster, settings: QSettings) -> None:
        apply_saved_theme(settings)
        super().__init__()
        session: Session = Session(roster, settings, self)
        self.session = session
        self.host: PanelHost | None = None
        self.card: ResultCard | None = None
        self.latest = LatestResult(session)
        self._kind: object = None
        self._warned_of_unsaved = False
        self.sidebar = Sidebar(
            session, lambda: choices_of(session, (*CHARACTER_ACTIONS, *PARTY_ACTIONS))
        )
        self.page_stack = PageStack(session, self.sidebar.list)
        self.journal = Journal(session)
        self.frame = Frame(self.sidebar, self.page_stack, self.journal)
        self.setCentralWidget(self.frame)
        self.greeting = Greeting(session)
        self.greeting.changed.connect(self.frame.set_greeting)
        self.menus = Menus(self.menuBar(), self)
        self.setAcceptDrops(True)
        self.setMinimumSize(600, 320)
        session.notices.told.connect(lambda words: announce(self, words))
        self.latest.changed.connect(self._result_changed)
        self.latest.arrived.connect(lambda: QTimer.singleShot(0, self, self._offer_field))
        session.notices.shown.connect(self._notice)
        session.panel_wanted.connect(self._open_panel)
        session.commands.dice_wanted.connect(self._ask_for_dice)
        session.selection.selected.connect(self._selected)
        session.selection.changed.connect(self._changed)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(lambda: session.notices.attempt(roster.poll))
        self._poll.start()
        geometry = settings.value("geometry")
        if not (isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)):
            room = QGuiApplication.primaryScreen().availableSize() - _FRAME
            self.resize(room.boundedTo(_USUAL_SIZE))
        session.selection.go_back_to(str(settings.value("character", "")))
        # Only now, so that each is filled once.
        for part in (self.menus, self.sidebar, self.journal, self.latest, self.greeting):
            part.begin()
        if session.selection.current:
            self.sidebar.list.setFocus(Qt.FocusReason.ActiveWindowFocusReason)

    @property
    def panel(self) -> "Panel | None":
        return self.host.panel if self.host else None

    @property
    def banner(self) -> "Banner | None":
        return self.page_stack.banner

    @property
    def panel_topic(self) -> str:
        return self.panel.topic if self.panel else ""

    def set_theme(self, theme: str, zoom: int) -> None:
        self.session.settings.setValue("theme", theme)
        self.session.settings.setValue("zoom", zoom)
        look().apply(theme, zoom)

    def zoom(self, by: int) -> None:
        """A step in or out. By 0 is actual size."""
        step = min(max(ZOOMS.index(look().zoom) + by, 0), len(ZOOMS) - 1)
        self.set_theme(look().choice, ZOOMS[step] if by else 100)

    def go_to(self, entry: QLineEdit) -> None:
        if self.sidebar.isAncestorOf(entry):
            self.frame.pull_roster(True)
        elif self.frame.narrow and (tabs := self.page_stack.tabs):
            tabs.turn_to(JOURNAL)
        elif not entry.isVisible():
            if self.session.open_roll.holds_panel(lambda: self.go_to(entry)):
                return
            self.session.close_panel()
        entry.setFocus(Qt.FocusReason.ShortcutFocusReason)
        entry.selectAll()

    def turn_tab(self) -> None:
        if tabs := self.page_stack.tabs:
            tabs.bar.setFocus(Qt.FocusReason.ShortcutFocusReason)
            tabs.turn()

    def close_unasked(self) -> None:
        """Close where no one can be asked, as when the program is terminated."""
        if self.host:
            self.host.abandon("Scarbook closed in the middle of it.")
        self.close()

    def next_part(self) -> None:
        pages = self.page_stack
        every = (
            self.sidebar,
            pages,
            pages.foot,
            self.card,
            self.host,
            self.greeting.card,
            self.journal,
        )
        parts = [part for part in every if part and neighbour(part, None, forward=True)]
        focus = self.focusWidget()
        holding = [n for n, part in enumerate(parts) if focus and part.isAncestorOf(focus)]
        part = parts[(max(holding, default=-1) + 1) % len(parts)]
        self.frame.pull_roster(False)
        if first := neighbour(part, None, forward=True):
            first.setFocus(Qt.FocusReason.TabFocusReason)

    def focusNextPrevChild(self, next: bool) -> bool:
        focus = self.focusWidget()
        within = self.sidebar if self.frame.roster_is_out else self.frame
        target = neighbour(within, focus, forward=next)
        if focus and not (focus.isVisible() and focus.isEnabled()):
            # Qt is moving the focus off a control that has gone. The next Enter must be harmless.
            if self.host and self.panel and self.host.isAncestorOf(focus):
                if not (target and self.host.isAncestorOf(target)):
                    target = self.host.title
            elif self._undoes(focus) or (target and self._undoes(target)):
                target = self.sidebar.list
        if target:
            reason = Qt.FocusReason
            target.setFocus(reason.TabFocusReason if next else reason.BacktabFocusReason)
        return target is not None

    def _undoes(self, widget: QWidget) -> bool:
        """Whether it is in a part of the window where Enter may undo or redo."""
        in_card = self.card is not None and self.card.isAncestorOf(widget)
        return in_card or (
            self.journal.isAncestorOf(widget) and isinstance(widget, QAbstractButton)
        )

    def _selected(self) -> None:
        session, panel = self.session, self.panel
        self.frame.pull_roster(False)
        if session.selection.current:
            session.settings.setValue("character", session.selection.current)
        if self.host and panel:
            self.host.show_panel(None)
            # Such a panel is rebuilt for the next character of the same game.
            if panel.stays_open and panel.opener and self._kind == self._kind_now():
                session.reopen(panel.opener)

    def _kind_now(self) -> object:
        return self.session.selection.game_id, has_character(self.session), has_party(self.session)

    def _changed(self) -> None:
        self._warned_of_unsaved = False
        kind, self._kind = self._kind, self._kind_now()
        if kind != self._kind and self.host:
            self.host.show_panel(None)
        chosen = self.session.selection.listing or self.session.selection.party
        self.setWindowTitle(f"{chosen.name.replace('[*]', '[*][*]')} – {NAME}" if chosen else NAME)

    def _open_panel(self, panel: "Panel | None", focus: bool = True) -> None:
        if self.host is None:
            from scarbook.ui.panels.host import PanelHost

            self._make_card()
            self.host = PanelHost(self.session, self.sidebar.list, self._undoes)
            self.host.moved.connect(self._panel_moved)
            self.frame.add_host(self.host)
        self.frame.pull_roster(False)
        self.host.show_panel(panel, focus=focus)

    def _ask_for_dice(self, title: str, rule: Rule[T], then: Callable[[T], object]) -> None:
        from scarbook.ui.panels.base import RulePanel

        self._open_panel(RulePanel(self.session, title, rule, then))

    def _make_card(self) -> None:
        if self.card is None:
            from scarbook.ui.shell.result import ResultCard

            self.card = ResultCard(self.session, self.latest)
            self.frame.add_card(self.card)

    def _result_changed(self) -> None:
        if self.latest.record:
            self._make_card()
        self.frame.set_has_result(self.latest.record is not None)

    def _offer_field(self) -> None:
        if self.card and self.card.field.isVisible() and not self.panel:
            self.card.field.setFocus(Qt.FocusReason.OtherFocusReason)

    def _panel_moved(self) -> None:
        self.frame.panel_moved()
        opener = self.panel.opener if self.panel else None
        for bar in self.page_stack.findChildren(ActionBar):
            bar.mark(opener)

    def _notice(self, words: str, tone: str) -> None:
        if words:
            self.page_stack.tell(words, tone)
        elif self.banner:
            self.banner.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:  # So that a change is painted once.
            settle()
            self.journal.list.executeDelayedItemsLayout()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.banner and self.banner.isVisible():
            self.banner.hide()
        elif self.frame.roster_is_out:
            self.frame.pull_roster(False)
        elif self.panel:
            self.session.close_panel()
        elif self.frame.narrow:
            self.session.typing.save()
            self.latest.dismiss() if self.latest.record else self.greeting.close()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        held = event.mimeData()
        if held.hasImage() or any(url.isLocalFile() for url in held.urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        from scarbook.ui.sheet.portraits import files_in, take_drop

        held = event.mimeData()
        paths = files_in(held)
        image = QImage(held.imageData()) if held.hasImage() else None
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        drop: Action = Action("Drop", lambda session: take_drop(session, paths, image))
        # Later, so that a dialog does not hold up the program that the drop came from.
        QTimer.singleShot(0, self, lambda: drop.run(self.session))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.open_roll.holds_panel(self.close):
            event.ignore()
            return
        self._notice("", "plain")
        self.session.selection.leave()
        if self.banner and self.banner.isVisible() and not self._warned_of_unsaved:
            self._warned_of_unsaved = True
            event.ignore()  # Typing was not saved. The player reads why, and may close again.
            return
        self.session.settings.setValue("geometry", self.saveGeometry())
        self.session.settings.sync()
        self._poll.stop()
        self.session.selection.unsubscribe()
