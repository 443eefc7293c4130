"""The menu bar. Every action is in it, with its shortcut."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QMenu, QMenuBar

from scarbook.roster.values import LIBRARY
from scarbook.ui.backups.actions import ACTIONS as BACKUP_ACTIONS
from scarbook.ui.fight.showing import fight_actions
from scarbook.ui.games import pages_of
from scarbook.ui.plain_text import as_caption
from scarbook.ui.session import keys
from scarbook.ui.session.action import Action, has_character, has_party, has_sheets
from scarbook.ui.session.samples import REMOVE_SAMPLE
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import ACTIONS as SHARING_ACTIONS
from scarbook.ui.sheet import actions as shared
from scarbook.ui.shell.frame import Frame
from scarbook.ui.shell.journal import Journal
from scarbook.ui.shell.sidebar import Sidebar
from scarbook.ui.stores import actions as stores
from scarbook.ui.story.actions import WRITE_ABOUT
from scarbook.ui.theme import CHOICES, look

Items = Sequence[Action | None]  # None is a separator.
_ROLES = {"Quit": QAction.MenuRole.QuitRole, "About Scarbook": QAction.MenuRole.AboutRole}


class MenuTarget(Protocol):
    """What the menus need of the window."""

    session: Session
    sidebar: Sidebar
    journal: Journal
    frame: Frame

    @property
    def panel_topic(self) -> str: ...
    def close(self) -> bool: ...
    def go_to(self, entry: QLineEdit) -> None: ...
    def turn_tab(self) -> None: ...
    def next_part(self) -> None: ...
    def zoom(self, by: int) -> None: ...
    def set_theme(self, theme: str, zoom: int) -> None: ...


def play_items(session: Session) -> Items:
    fight = fight_actions(pages_of(session.selection.game_id)) if has_sheets(session) else ()
    if has_party(session):
        return (
            *pages_of(session.selection.game_id).party_actions,
            *fight,
            *stores.menu_items(pages_of(session.selection.game_id)),
            shared.CHECK_LOYALTY,
            shared.FREE_ROLL,
        )
    game = pages_of(session.selection.game_id).actions if has_character(session) else ()
    stored = stores.menu_items(pages_of(session.selection.game_id)) if game else ()
    return (*game, None, *fight, *stored, *shared.SHARED_PLAY)


def _select_party(session: Session) -> None:
    if party := session.selection.party:
        session.selection.select(party.id)


def _fixed_items(
    window: MenuTarget, listed: Callable[[], list[tuple[str, list[Action]]]]
) -> dict[str, Items]:
    def does(name: str, act: Callable[[], object], shortcut: str = "", group: str = "") -> Action:
        # Those of them that would leave an open roll ask about it themselves.
        return Action(name, lambda _: act(), shortcut, group=group, interrupts=False)

    def set_theme(choice: str) -> None:
        window.set_theme(choice, look().zoom)

    def show_rule(session: Session) -> None:
        from scarbook.ui.help import actions

        actions.show_rule(session, window.panel_topic)

    def show_shortcuts(session: Session) -> None:
        from scarbook.ui.help import actions

        actions.show_shortcuts(session, listed())

    def show_about(session: Session) -> None:
        from scarbook.ui.help import about

        about.show_about(session.window, session.roster.path)

    session = window.session
    return {
        "&File": (
            does("New character", session.selection.create, "Ctrl+N"),
            shared.NEW_PARTY,
            does("Library", lambda: session.selection.select(LIBRARY), "Ctrl+Shift+L"),
            None,
            *SHARING_ACTIONS,
            None,
            *BACKUP_ACTIONS,
            None,
            does("Quit", window.close, "Ctrl+Q"),
        ),
        "&Edit": (
            does("Undo", session.history.undo, "Ctrl+Z"),
            does("Redo", lambda: session.history.undo(redo=True), "Ctrl+Shift+Z; Ctrl+Y"),
            None,
            *shared.CHARACTER_ACTIONS,
            REMOVE_SAMPLE,
            None,
            *shared.PORTRAIT_ACTIONS,
            shared.ADJUST,
            *shared.PARTY_ACTIONS,
            None,
            does("Search the roster", lambda: window.go_to(window.sidebar.search), "Ctrl+F"),
            does("Search the journal", lambda: window.go_to(window.journal.search), "Ctrl+Shift+F"),
            replace(
                does("Write in the journal", lambda: window.go_to(window.journal.write), "Ctrl+J"),
                when=has_sheets,
            ),
            WRITE_ABOUT,
        ),
        "&Play": (),
        "&View": (
            does("Next character", lambda: window.sidebar.step(1), "Ctrl+PgDown; Alt+Down"),
            does("Previous character", lambda: window.sidebar.step(-1), "Ctrl+PgUp; Alt+Up"),
            Action(
                "The whole party",
                _select_party,
                "Ctrl+Shift+P",
                when=lambda session: has_character(session) and session.selection.party is not None,
            ),
            replace(does("Next tab", window.turn_tab, "Ctrl+Tab"), when=has_sheets),
            does("Next part of the window", window.next_part, "F6"),
            None,
            does("Show the roster", window.frame.roster_pane.toggle, "F7"),
            does("Show the journal", window.frame.journal_pane.toggle, "F8"),
            None,
            does("Zoom in", lambda: window.zoom(1), "Ctrl++; Ctrl+="),
            does("Zoom out", lambda: window.zoom(-1), "Ctrl+-"),
            does("Actual size", lambda: window.zoom(0), "Ctrl+0"),
            *(
                does(name, partial(set_theme, choice), group="Theme")
                for choice, name in CHOICES.items()
            ),
        ),
        "&Help": (
            Action("Rules and help", show_rule, "F1", interrupts=False),
            Action("Keyboard shortcuts", show_shortcuts, "Ctrl+/", interrupts=False),
            Action("About Scarbook", show_about, interrupts=False),
        ),
    }


class Menus(QObject):
    def __init__(self, bar: QMenuBar, window: MenuTarget) -> None:
        super().__init__(window.session.window)
        self._session = window.session
        self._panes = window.frame.roster_pane, window.frame.journal_pane
        self._items: dict[QMenu, list[tuple[QAction, Action]]] = {}
        self._playing: object = None
        self._fixed = {
            bar.addMenu(title): items for title, items in _fixed_items(window, self.listed).items()
        }
        _, self._edit, self._play, self._view, self._help = self._fixed
        self._bar = bar

    def begin(self) -> None:
        for menu, items in self._fixed.items():
            self._fill(menu, items)
        if keys.MAC:
            from scarbook.ui.shell import mac_menus

            mac_menus.add_editing(self._edit, self._session)
            mac_menus.add_window_menu(self._bar, self._help)
        self._edit.aboutToShow.connect(self._name_steps)
        self._view.aboutToShow.connect(self._tick_view)
        self._session.selection.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        session = self._session
        playing = (session.selection.game_id, has_party(session), has_character(session))
        if playing != self._playing:
            self._playing = playing
            self._fill(self._play, play_items(session))
        for items in self._items.values():
            for item, action in items:
                item.setEnabled(action.when(session))

    def listed(self) -> list[tuple[str, list[Action]]]:
        """Each menu's title, and its actions."""
        return [(m.title()[1:], [a for _, a in items]) for m, items in self._items.items()]

    def _fill(self, menu: QMenu, items: Items) -> None:
        for old in menu.findChildren(QMenu):
            old.clear()
            old.deleteLater()
        menu.clear()
        self._items[menu] = []
        groups: dict[str, QMenu] = {"": menu}
        for action in items:
            if action is None:
                menu.addSeparator()
                continue
            if action.group not in groups:
                groups[action.group] = menu.addMenu(as_caption(action.group))
            item = groups[action.group].addAction(as_caption(action.name))
            item.setMenuRole(_ROLES.get(action.name, QAction.MenuRole.NoRole))
            if action.shortcut and not (keys.MAC and action is shared.PASTE_PICTURE):
                item.setShortcuts(action.sequences())  # A Mac's own Paste has that one's key.
            if action.topic:
                item.setProperty("topic", action.topic)
            item.triggered.connect(lambda _=False, action=action: action.run(self._session))
            self._items[menu].append((item, action))

    def _name_steps(self) -> None:
        for (item, action), redo in zip(self._items[self._edit], (False, True), strict=False):
            item.setText(as_caption(self._session.history.step_words(redo=redo) or action.name))

    def _tick_view(self) -> None:
        ticks = {name: choice == look().choice for choice, name in CHOICES.items()}
        ticks |= {f"Show the {pane.name}": not pane.hidden for pane in self._panes}
        for item, action in self._items[self._view]:
            if action.name in ticks:
                item.setCheckable(True)
                item.setChecked(ticks[action.name])
