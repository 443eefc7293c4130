"""The roster at the left: search, parties, characters, the retired and the bin."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from scarbook.ui.models.roster import Fold, RosterRows
from scarbook.ui.session.session import Session
from scarbook.ui.shell.roster_list import ExpandButton, RosterList
from scarbook.ui.theme import look, px
from scarbook.ui.widgets.controls import ENTER, Button, TextField
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.lists import Choices

PAGE = 30
RAIL_WIDTH = 56  # What a compact sidebar needs, before the zoom.


class Sidebar(QFrame):
    expand_wanted = Signal()

    def __init__(self, session: Session, choices: Callable[[], Choices]) -> None:
        super().__init__()
        self.setObjectName("roster")
        self.session = session
        self._rows = RosterRows()
        self._start, self._stop = 0, PAGE  # The stretch of the roster that has rows.
        self._steering = False
        self.search = TextField(hint="Search the roster")
        self.search.setAccessibleName("Search the roster")
        self.search.changed.connect(self._searched)
        self.list = RosterList(session, choices)
        self.list.near_end.connect(self._more)
        self.list.verticalScrollBar().valueChanged.connect(self._earlier)
        self.list.clicked.connect(self._pressed)
        self.list.selectionModel().currentChanged.connect(self._moved)
        self._new = Button("New character", session.selection.create, "primary")
        self._expand = ExpandButton(self.expand_wanted.emit)
        self._column = column(self._expand, self.search, (self.list, 1), self._new, on=self)
        self.set_compact(False)
        look().changed.connect(self.list.doItemsLayout)

    def begin(self) -> None:
        self.session.selection.roster_changed.connect(self._roster_changed)
        self.session.selection.selected.connect(self._follow)
        self._rows.take_parties(self.session.roster.parties())
        self._rows.take(self.session.roster.characters())
        self._follow()

    def set_compact(self, compact: bool) -> None:
        """Be a rail of avatars, or the whole list. The window sets the width."""
        if compact:
            self.search.setText("")  # No one should be hidden by a search that is out of sight.
        self.list.set_compact(compact)
        if self.focusWidget() in ((self.search, self._new) if compact else (self._expand,)):
            self.list.setFocus(Qt.FocusReason.PopupFocusReason)
        self._expand.setVisible(compact)
        self.search.setVisible(not compact)
        self._new.setVisible(not compact)
        self._column.setContentsMargins(*((6, 8, 6, 8) if compact else (10, 12, 10, 12)))

    def step(self, by: int) -> None:
        """Select the next character up or down."""
        at = self._rows.place_of(self.session.selection.current)
        onward = list(self._rows.lines())
        if at is not None:
            past = at + isinstance(self.session.selection.current, str)
            onward = onward[past:] if by > 0 else onward[:at][::-1]
        if found := next((line for line in onward if isinstance(line, str)), None):
            self.session.selection.select(found)

    def _show(self) -> None:
        search = self.search.text()
        rows = list(self._rows.rows(self._start, self._stop))
        if self._start and len(rows) < PAGE // 2:  # The roster ends here, or has shrunk.
            self._start = max(len(list(self._rows.lines())) - PAGE, 0)
            rows = list(self._rows.rows(self._start, self._stop))
        self.list.empty = (
            "No name or party matches. Esc clears the search."
            if search
            else "No one yet. Press New character to begin."
        )
        self._steering = True
        self.list.rows.show(rows)
        self._steering = False
        self._mark(scroll=False)

    def _mark(self, *, scroll: bool) -> None:
        selection = self.session.selection.current
        index = QModelIndex() if selection is None else self.list.rows.index_of(selection)
        current = self.list.rows.row_at(self.list.currentIndex())
        if scroll or not (current and isinstance(current.key, Fold)):
            self._steering = True
            self.list.setAutoScroll(False)
            self.list.setCurrentIndex(index)
            self.list.setAutoScroll(True)
            if scroll:
                self.list.scrollTo(index)
            self._steering = False

    def _follow(self) -> None:
        """Bring the selection into view."""
        selection = self.session.selection.current
        if selection is None or not self.list.rows.index_of(selection).isValid():
            at = self._rows.place_of(selection)
            if at is not None and not self._start <= at < self._stop:
                self._start, self._stop = _around(at)
            self._show()
        self._mark(scroll=True)
        if self.list.isVisible():
            self._earlier(self.list.verticalScrollBar().value())
            if self.list.verticalScrollBar().value() == self.list.verticalScrollBar().maximum():
                self._more()

    def _roster_changed(self, ids: frozenset[str]) -> None:
        self._rows.take_parties(self.session.roster.parties())
        self._rows.take(self.session.roster.characters(), ids)
        self._show()
        if self.session.selection.current in ids:
            self._follow()

    def _searched(self) -> None:
        self._rows.search(self.search.text())
        at = 0 if self.search.text() else self._rows.place_of(self.session.selection.current) or 0
        self._start, self._stop = _around(at)
        self._show()
        if self.search.text():
            self.list.scrollToTop()
        else:
            self._mark(scroll=True)

    def _more(self) -> None:
        if next(islice(self._rows.lines(), self._stop, None), None) and not self._steering:
            self._stop += PAGE
            self._show()

    def _earlier(self, scrolled: int) -> None:
        """Add rows above, and keep in view what was in view."""
        if self._start and scrolled < px(60) and not self._steering:
            top = self.list.rows.rows[0].key
            self._start = max(self._start - PAGE, 0)
            self._show()
            self._steering = True
            self.list.scrollTo(self.list.rows.index_of(top), self.list.ScrollHint.PositionAtTop)
            bar = self.list.verticalScrollBar()
            bar.setValue(bar.value() + scrolled)
            self._steering = False

    def _moved(self, index: QModelIndex) -> None:
        row = self.list.rows.row_at(index)
        if row and not self._steering and isinstance(row.key, str):
            self.session.selection.select(row.key)

    def _pressed(self, index: QModelIndex) -> None:
        row = self.list.rows.row_at(index)
        if row and isinstance(row.key, Fold):
            self._rows.fold(row.key.shelf)
            self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape and self.search.text():
            self.search.setText("")
        elif self.search.hasFocus() and (key in ENTER or key == Qt.Key.Key_Down):
            found = [row.key for row in self.list.rows.rows if isinstance(row.key, str)]
            if found and self.search.text():
                self.session.selection.select(found[0])
            self.list.setFocus()
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            ids = [line for line in self._rows.lines() if isinstance(line, str)]
            if ids:
                self.session.selection.select(ids[0 if key == Qt.Key.Key_Home else -1])
        else:
            super().keyPressEvent(event)


def _around(at: int) -> tuple[int, int]:
    """A stretch of the roster that fills the list on either side of a place."""
    return (0 if at < PAGE else at - PAGE // 2), max(at + PAGE // 2, PAGE)
