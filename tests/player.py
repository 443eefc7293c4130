"""Drives a real window by clicks and keys, finding each control by the name a player sees."""

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from scarbook.roster.roster import Roster
from scarbook.rules.outcome import Outcome, plain
from scarbook.ui.session.keys import sequence
from scarbook.ui.shell.window import Window
from scarbook.ui.widgets.cells import row_height
from scarbook.ui.widgets.table import Table

LEFT = Qt.MouseButton.LeftButton


def _words(text):
    return text.partition("\t")[0].replace("&&", "\0").replace("&", "").replace("\0", "&")


class Player:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder = qtbot, folder
        self.open()

    def open(self, size=(1280, 720)):
        self.roster = Roster.open(self.folder / "roster.db")
        settings = QSettings(str(self.folder / "settings.ini"), QSettings.Format.IniFormat)
        self.window = Window(self.roster, settings)
        self.session = self.window.session
        self.session.chance.seed(1)
        if size:
            self.window.resize(*size)
        self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)
        self.wait()

    def close(self):
        self.window.close_unasked()
        self.window.deleteLater()
        self.wait()
        self.roster.close()

    def reopen(self):
        self.close()
        self.open()

    def wait(self):
        """Let layouts, timers of no length and deletions happen."""
        for _ in range(3):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def add(self, character):
        """Put a ready-made character in the roster, and select it."""
        character_id = self.roster.add(Outcome(character, "Created"))
        self.session.selection.select(character_id)
        self.wait()
        return character_id

    @property
    def character(self):
        """The selected character as stored."""
        return self.roster.load(self.session.selection.current).character

    def find(self, name, kind=QWidget, within=None):
        """The visible control of this accessible name, or else one whose name starts so.

        A dialog is searched first, then the open panel, then the window.
        """
        self.wait()
        places = [within] if within else self._places()
        for matches in (name.__eq__, lambda other: other.startswith(name)):
            for place in places:
                for widget in place.findChildren(QWidget):
                    shown = isinstance(widget, kind) and widget.isVisible()
                    if shown and matches(widget.accessibleName()):
                        return widget
        names = {
            w.accessibleName() for p in places for w in p.findChildren(QWidget) if w.isVisible()
        }
        raise AssertionError(f"no {name!r} among {sorted(names)}")

    def _places(self):
        front = QApplication.activeModalWidget() or QApplication.activeWindow()
        dialogs = [front] if front and front is not self.window else []
        return [*dialogs, *([self.window.host] if self.window.panel else []), self.window]

    def click(self, name, within=None):
        button = self.find(name, QAbstractButton, within)
        assert button.isEnabled(), f"{name!r} is disabled"
        place = button.rect().center()
        if isinstance(button, QCheckBox):
            place.setX(10)
        if getattr(button, "menu", lambda: None)():
            raise AssertionError(f"{name!r} drops a menu: use `choose`")
        QTest.mouseClick(button, LEFT, pos=place)
        self.wait()

    def choose(self, name, *path):
        """Pick from a drop-down list, or from a button's menu."""
        control = self.find(name, QComboBox | QAbstractButton)
        if isinstance(control, QComboBox):
            texts = [control.itemText(number) for number in range(control.count())]
            wanted = [text for text in texts if text.startswith(path[0])]
            assert wanted, f"no {path[0]!r} among {texts}"
            control.setCurrentIndex(texts.index(min(wanted, key=len)))
            self.wait()
        else:
            self._trigger(control.menu(), path)

    def menu(self, *path):
        """From the menu bar: `menu("Play", "Rest", "Short break")`."""
        self.wait()  # A new window fills its menus once it has painted.
        self._trigger(self.window.menuBar(), path)

    def popup(self, *path):
        """From the pop-up menu that is showing."""
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu), "no menu is showing"
        menu.hide()
        self.activate()
        self._trigger(menu, path)

    def _trigger(self, menu, path):
        if isinstance(menu, QMenu):
            menu.aboutToShow.emit()
        names = {_words(action.text()): action for action in menu.actions()}
        wanted = [name for name in names if name.startswith(path[0])]
        assert wanted, f"no {path[0]!r} among {list(names)}"
        action = names[min(wanted, key=len)]
        assert action.isEnabled(), f"{path[0]!r} is disabled"
        if path[1:]:
            submenus = menu.findChildren(QMenu)
            self._trigger(next(each for each in submenus if each.menuAction() is action), path[1:])
        else:
            action.trigger()
            self.wait()

    def fill(self, name, text):
        """Type over what a field holds, and stay in it."""
        field = self.find(name, QLineEdit | QPlainTextEdit)
        field.setFocus()
        self.wait()
        field.selectAll()
        self.type(text) if text else self.keys("Del")

    def type(self, text):
        for letter in text:
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(self.focus, press)
        self.wait()
        popup = QApplication.activePopupWidget()
        if isinstance(popup, QAbstractItemView):  # Suggestions.
            popup.hide()
        self.wait()
        active = QApplication.activeWindow()
        if not (active and active.isVisible()):  # Offscreen, a pop-up does not give it back.
            front = QApplication.activeModalWidget() or self.window
            front.activateWindow()
            assert QTest.qWaitForWindowActive(front)
            self.wait()

    def keys(self, *chords):
        """Such as `keys("Ctrl+Z")` or `keys("Tab", "Return")`, as written on a PC."""
        for chord in chords:
            combination = sequence(chord)[0]
            target = QApplication.activePopupWidget() or self.focus
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.wait()

    @property
    def focus(self):
        return QApplication.focusWidget() or self.window.focusWidget() or self.window

    def tab_to(self, name):
        """Press Tab until the focus is on a control whose name starts so."""
        passed = []
        while not self.focus.accessibleName().startswith(name):
            passed.append(self.focus.accessibleName())
            assert len(passed) < 150, f"Tab never reaches {name!r}: {passed[:60]}"
            self.keys("Tab")

    def dice(self, faces):
        """Enter real dice in the tray: `dice("6 4")`."""
        self.fill("The dice you rolled", str(faces))
        self.keys("Return")

    def go(self):
        """Press the tray's main button, which rolls or does the action."""
        QTest.mouseClick(self.window.host.tray.button, LEFT)
        self.wait()

    def click_row(self, list_name, text, column=0):
        """Click the first row of a list that starts with the text. Gives the view."""
        view = self.find(list_name, QAbstractItemView)
        flags = Qt.MatchFlag.MatchStartsWith | Qt.MatchFlag.MatchRecursive
        found = view.model().match(view.model().index(0, 0), 0, text, 1, flags)
        assert found, f"no row {text!r} in {self.rows(list_name)}"
        index = found[0].siblingAtColumn(column)
        view.scrollTo(index)
        self.wait()
        view.setFocus()
        room = view.visualRect(index)
        room.setHeight(min(room.height(), row_height()))  # Above any description.
        QTest.mouseClick(view.viewport(), LEFT, pos=room.center())
        self.wait()
        return view

    def step(self, list_name, text, by):
        """Click the − or + beside a row."""
        view = self.click_row(list_name, text)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.steps(view.currentIndex())[by].center())
        self.wait()

    def select(self, name):
        """Click a character in the roster. A party is "The party NAME"."""
        self.click_row("Roster", name)

    def rows(self, list_name):
        """The texts of a list's rows, children after their parent. Qt's model tester checks it."""
        view = self.find(list_name, QAbstractItemView)
        model = view.model()
        if not model.findChild(QAbstractItemModelTester):
            mode = QAbstractItemModelTester.FailureReportingMode.Warning
            QAbstractItemModelTester(model, mode, model)

        columns = model.columnCount() if isinstance(view, Table) else 1

        def texts(parent):
            for row in range(model.rowCount(parent)):
                cells = [model.index(row, n, parent).data() or "" for n in range(columns)]
                yield tuple(cells) if isinstance(view, Table) else cells[0]
                if isinstance(view, Table):
                    yield from texts(model.index(row, 0, parent))

        return list(texts(view.rootIndex()))

    def names(self, table_name):
        """The first cell of each row."""
        return [row[0] for row in self.rows(table_name)]

    def journal(self):
        """The selected character's entries as text, newest first."""
        entries = self.roster.journal(self.session.selection.current, limit=500)
        return ["\n".join((e.record.title, *map(plain, e.record.lines))) for e in entries]

    def reads(self, within=None):
        """All the words in view: labels, and the names of controls, painted figures included."""
        self.wait()
        widgets = (within or self.window).findChildren(QWidget)
        shown = (
            w.text() if isinstance(w, QLabel) else w.accessibleName()
            for w in widgets
            if w.isVisible()
        )
        return "\n".join(filter(None, shown)).replace("\u200b", "")

    @property
    def result(self):
        """The result card's large words, or blank."""
        self.wait()
        card = self.window.card
        return card.title.text().replace("\u200b", "") if card and card.title.isVisible() else ""

    @property
    def notice(self):
        """The banner's words, or blank."""
        banner = self.window.banner
        return banner.words.text().replace("\u200b", "") if banner and banner.isVisible() else ""
