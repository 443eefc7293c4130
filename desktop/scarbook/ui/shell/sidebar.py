"""The roster at the left: search, parties, characters, the retired and the bin."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame

from scarbook.roster.values import LIBRARY
from scarbook.ui.models.roster import Role, RosterModel
from scarbook.ui.session.session import Session
from scarbook.ui.shell.roster_list import RosterList
from scarbook.ui.theme import colours, px
from scarbook.ui.widgets.controls import ENTER, Button, TextField
from scarbook.ui.widgets.figures import Painted, fill
from scarbook.ui.widgets.layout import Columns, column
from scarbook.ui.widgets.menus import Choices

RAIL_WIDTH = 56  # What a compact sidebar needs, before the zoom.


class Sidebar(QFrame):
    expand_wanted = Signal()

    def __init__(self, session: Session, choices: Callable[[], Choices]) -> None:
        super().__init__()
        self.setObjectName("roster")
        self.session = session
        self.model = RosterModel(session.roster, self)
        self._steering = False
        self.search = TextField(hint="Search the roster")
        self.search.setAccessibleName("Search the roster")
        self.search.changed.connect(self._searched)
        self.list = RosterList(session, self.model, choices)
        self.list.clicked.connect(self._pressed)
        self.list.selectionModel().currentChanged.connect(self._moved)
        new = Button("New character", session.selection.create, "primary")
        library = Button("Library", lambda: session.selection.select(LIBRARY))
        self._buttons = Columns((new, 1), library, gap=6)
        self._expand = _ExpandButton(self.expand_wanted.emit)
        self._column = column(self._expand, self.search, (self.list, 1), self._buttons, on=self)
        self.set_compact(False)

    def begin(self) -> None:
        self.session.selection.roster_changed.connect(self._roster_changed)
        self.session.selection.selected.connect(self._follow)
        self.session.selection.stayed.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.model.load()
        self._searched()
        self.list.viewport().update()

    def set_compact(self, compact: bool) -> None:
        """Be a rail of avatars, or the whole list. The window sets the width."""
        if compact:
            self.search.setText("")  # No one should be hidden by a search that is out of sight.
        self.list.set_compact(compact)
        going = (self.search, *self._buttons.findChildren(Button)) if compact else (self._expand,)
        if self.focusWidget() in going:
            self.list.setFocus(Qt.FocusReason.PopupFocusReason)
        self._expand.setVisible(compact)
        self.search.setVisible(not compact)
        self._buttons.setVisible(not compact)
        self._column.setContentsMargins(*((6, 8, 6, 8) if compact else (10, 12, 10, 12)))

    def step(self, by: int) -> None:
        """Select the next character up or down."""
        with self._steered():
            at = self.model.reveal(self.session.selection.current).row()
        backward = by < 0 and at >= 0
        if ids := self.model.character_ids(slice(at) if backward else slice(at + 1, None)):
            self.session.selection.select(ids[-1 if backward else 0])

    @contextmanager
    def _steered(self) -> Iterator[None]:
        """Meanwhile the current row may move, but that selects no one and scrolls nowhere."""
        self._steering = True
        self.list.setAutoScroll(False)
        try:
            yield
        finally:
            self.list.setAutoScroll(True)
            self._steering = False

    def _mark(self) -> None:
        self.list.setCurrentIndex(self.model.index_of(self.session.selection.current))

    def _follow(self) -> None:
        """Bring the selection into view."""
        with self._steered():
            index = self.model.reveal(self.session.selection.current)
            self._mark()
            self.list.scrollTo(index)

    def _roster_changed(self, ids: frozenset[str]) -> None:
        with self._steered():
            self.model.refresh(ids)
            if self.list.currentIndex().data(Role.KIND) != "fold":
                self._mark()
        if self.session.selection.current in ids:
            self._follow()

    def _searched(self) -> None:
        typed = self.search.text()
        self.list.empty = (
            "No name or party matches. Esc clears the search."
            if typed
            else "No one yet. Press New character to begin."
        )
        self.list.scrollToTop()  # First, or the shorter list would be at its end, and fetch more.
        with self._steered():
            self.model.search(typed)
            self._mark()
        if not typed:
            self._follow()

    def _moved(self, index: QModelIndex) -> None:
        if not self._steering and (document_id := index.data(Role.ID)):
            self.session.selection.select(document_id)

    def _pressed(self, index: QModelIndex) -> None:
        if index.data(Role.KIND) == "fold":
            with self._steered():
                self.model.toggle(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape and self.search.text():
            self.search.setText("")
        elif self.search.hasFocus() and (key in ENTER or key == Qt.Key.Key_Down):
            if self.search.text() and (found := self.model.best_match()):
                self.session.selection.select(found)
            self.list.setFocus()
        else:
            super().keyPressEvent(event)


class _ExpandButton(Painted):
    """☰, drawn so that it is the same on every system."""

    def __init__(self, act: Callable[[], object]) -> None:
        super().__init__("Show the roster", act)
        self.describe("", "Show the roster")

    def sizeHint(self) -> QSize:
        return QSize(px(30), px(30))

    def draw(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), colours().side)
        if self.underMouse():
            fill(painter, self.rect(), colours().side_chosen, px(5))
        for down in (-5, 0, 5):
            line = QRect(self.width() // 2 - px(7), self.height() // 2 + px(down), px(14), px(1.5))
            fill(painter, line, colours().side_foreground, 0)
