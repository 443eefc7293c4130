"""A player who presses anything, and most likely whatever they have pressed least."""

import random
import re
from collections import Counter, deque
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from scarbook.assets import asset
from scarbook.ui.panels.base import Panel
from scarbook.ui.story.last_time import LastTime
from scarbook.ui.view import Creation, View
from scarbook.ui.widgets.table import Table
from tests.ui.sharing.steps import pick_files

PLACES = (View, Creation, Panel, QDialog, LastTime)
NUMBERS = ("", "0", "1", "1", "2", "2", "3", "6", "20", "-3", "+50", "6 6", "7+2", "⅓", "99999")
WORDS = (
    *("Ash", "<b>&Ż", "x" * 201, " ", "2d6", "sword", "rope", "mule", "fire", "3 goblins", "ogre"),
    "300 gp, 40 coins, ruby 50 gp, 6 torches, sword +1",
    "Bog lurker: AC 4, HD 3+1, Att 2 × claw (1d10), ML 8",
    "Troll: total 9, obstacle 3, nerve 12",
)
KEYS = ("Return", "Return", "Tab", "Esc", "Down", "Up", "End", "Space", "Del", "+", "-", "F2")
WIDTHS = (640, 800, 1000, 1280, 1920)
OPENABLE = (asset("samples", "nerve.scarbook"), asset("library", "nerve-foe.scarbook"))
NEVER = ("Quit", "Print")  # These end the run, or reach for the system's printers.


class Monkey:
    def __init__(self, player, clock, seed):
        self.player, self.clock, self.chance = player, clock, random.Random(seed)
        self.reached = set()  # Classes of page, panel and dialog; tabs; menu items; widths.
        self.trail = deque(maxlen=12)  # The last steps, to go with a failure.
        self._used = Counter()

    def step(self):
        window, dialog = self.player.window, self._dialog()
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            menu.hide()
            self._focus()
            self._one_of(self._items(menu))
        elif isinstance(dialog, QFileDialog):
            self._one_of([("cancel the chooser", dialog.close), *self._files(dialog)])
        elif dialog and self.chance.random() < 0.08:
            self._one_of([("close a dialog", dialog.close)])
        elif dialog:
            self._one_of(self._controls(dialog))
        elif window.panel and self.chance.random() < 0.8:
            go = self.chance.random() < 0.4
            self._one_of([("go", window.host.go)] if go else self._controls(window.host))
        else:
            page = partial(self._controls, window.page_stack)
            anything = partial(self._controls, window.centralWidget())
            kinds = {
                page: 8,
                anything: 3,
                self._menu_bar: 5,
                partial(self._row_menus, window.centralWidget()): 4,
                partial(self._row_menus, window.journal): 3,
                self._elsewhere: 2,
                self._upsets: 1,
            }
            self._one_of(self.chance.choices(list(kinds), kinds.values())[0]())
        self.player.wait()
        self._focus()
        self._look()

    def tidy(self):
        """Closing a dialog may only raise a question, so they are hidden."""
        while front := QApplication.activePopupWidget() or self._dialog():
            front.hide()
        self.player.wait()

    def _one_of(self, options):
        """Each is a name and what to do."""
        if options:
            kinds = [re.sub(r"\d+", "", name)[:40] for name, _ in options]
            alike = Counter(kinds)
            weights = [1 / (1 + self._used[kind]) ** 2 / alike[kind] for kind in kinds]
            (place,) = self.chance.choices(range(len(options)), weights)
            self._used[kinds[place]] += 1
            self.trail.append(options[place][0])
            options[place][1]()

    def _dialog(self):
        shown = (each for each in self.player.window.findChildren(QDialog) if each.isVisible())
        return QApplication.activeModalWidget() or next(shown, None)

    def _focus(self):
        """Offscreen, nothing hands the keyboard back when a pop-up or a dialog goes."""
        front = self._dialog() or self.player.window
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not front:
            front.activateWindow()
            self.player.wait()

    def _look(self):
        window = self.player.window
        found = (each for kind in (*PLACES, QTabBar) for each in window.findChildren(kind))
        shown = [each for each in found if each.isVisible()]
        self.reached |= {type(each).__name__ for each in shown if isinstance(each, PLACES)}
        bars = (each for each in shown if isinstance(each, QTabBar))
        self.reached |= {f"tab {bar.tabText(bar.currentIndex())}" for bar in bars}
        self.reached.add(f"width {window.width()}")

    def _menu_bar(self):
        menus = self.player.window.menuBar().findChildren(
            QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly
        )
        game = self.player.session.selection.game_id
        menus = [each for each in menus if each.title()]  # Not the bar's own overflow.
        return [(f"{game} {name}", act) for menu in menus for name, act in self._items(menu)]

    def _items(self, menu):
        menu.aboutToShow.emit()
        below = {each.menuAction(): each for each in menu.findChildren(QMenu)}
        found = []
        for item in menu.actions():
            name = item.text().partition("\t")[0]
            if item in below:
                found += self._items(below[item])
            elif name and item.isEnabled() and not name.startswith(NEVER):
                found.append((f"menu {name}", partial(self._trigger, item, name)))
        return found

    def _trigger(self, item, name):
        self.reached.add(f"menu {name}")
        item.trigger()

    def _row_menus(self, within):
        views = within.findChildren(QAbstractItemView)
        return [
            (f"right-click {view.accessibleName()}", partial(self._point, view, right=True))
            for view in views
            if view.isVisible() and not isinstance(view, QHeaderView)
        ]

    def _files(self, chooser):
        """It saves only in the roster's own scratch folder."""
        if chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            name = f"saved {self._used.total()}.{chooser.defaultSuffix()}"
            return [("save", partial(pick_files, self.player, self.player.folder / name))]
        paths = (*OPENABLE, *sorted(self.player.folder.glob("saved *")))
        return [(f"open {each.name}", partial(pick_files, self.player, each)) for each in paths]

    def _elsewhere(self):
        selection, roster = self.player.session.selection, self.player.roster
        listings = (*roster.characters().values(), *roster.parties().values())
        return [
            (f"select {each.game} {each.kind} {each.binned}", partial(selection.select, each.id))
            for each in listings
            if not each.binned or self.chance.random() < 0.2
        ]

    def _upsets(self):
        window, keys = self.player.window, self.player.keys
        width, days = self.chance.choice(WIDTHS), self.chance.choice((1, 7, 7, 400, -2))
        return [
            (f"width {width}", partial(window.resize, width, 720)),
            (f"{days} days pass", partial(self._come_back, days)),
            *((key, partial(keys, key)) for key in ("Ctrl+Z", "Ctrl+Y", self.chance.choice(KEYS))),
        ]

    def _come_back(self, days):
        self.clock.passes(days=days)
        self.player.session.selection.select(self.player.session.selection.current)

    def _controls(self, within):
        uses = {
            QAbstractButton: self._press,
            QComboBox: self._pick,
            QAbstractItemView: self._point,
            QLineEdit | QPlainTextEdit: self._write,
        }
        found = []
        for widget in within.findChildren(QWidget):
            name = widget.accessibleName()
            if not (widget.isVisible() and widget.isEnabled()) or name.startswith(NEVER):
                continue
            if isinstance(widget, QTabBar):
                for tab in filter(widget.isTabVisible, range(widget.count())):
                    turn = partial(widget.setCurrentIndex, tab)
                    found.append((f"tab {widget.tabText(tab)}", turn))
            elif not isinstance(widget, QHeaderView):
                use = next((use for kind, use in uses.items() if isinstance(widget, kind)), None)
                found += [(f"{use.__name__[1:]} {name}", partial(use, widget))] if use else []
        return found

    def _press(self, button):
        button.setFocus()  # As a click does, which saves what was being typed.
        self.player.wait()
        if not (isValid(button) and button.isVisible()):
            return
        if menu := getattr(button, "menu", lambda: None)():
            menu.popup(button.mapToGlobal(QPoint()))  # A click would wait until it closed.
        else:
            button.click()

    def _pick(self, box):
        if box.count():
            box.setCurrentIndex(place := self.chance.randrange(box.count()))
            if isValid(box):
                box.activated.emit(place)

    def _point(self, view, right=False):
        model, port = view.model(), view.viewport()
        index = model.index(self.chance.randrange(max(model.rowCount(), 1)), 0)
        view.scrollTo(index)
        across = self.chance.randrange(max(port.width(), 1))
        down = view.visualRect(index).center().y()
        if isinstance(view, Table) and self.chance.random() < 0.5:  # For the rows under a row.
            down = self.chance.randrange(max(port.height(), 1))
        place, how = QPoint(across, down), self.chance.randrange(5)
        view.setFocus()
        if right or how == 0:
            QTest.mouseClick(port, Qt.MouseButton.RightButton, pos=place)  # It picks the row.
            by_mouse = QContextMenuEvent.Reason.Mouse
            QApplication.sendEvent(
                port, QContextMenuEvent(by_mouse, place, port.mapToGlobal(place))
            )
            return
        press = QTest.mouseDClick if how == 2 else QTest.mouseClick
        press(port, Qt.MouseButton.LeftButton, pos=place)
        self.player.wait()
        if how == 3:
            self.player.keys(self.chance.choice(KEYS))

    def _write(self, field):
        text = self.chance.choice(self.chance.choice((NUMBERS, WORDS)))
        self.trail[-1] += f": {text[:20]}"
        field.setFocus()
        field.selectAll()
        self.player.type(text + self.chance.choice(("", "\n")))
