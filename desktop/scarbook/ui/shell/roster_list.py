"""The view of the roster.

It is a table of one column, because a list would ask Python for the size of every row.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QTableView

from scarbook.ui.models.roster import Role, RosterModel
from scarbook.ui.models.rows import GOODS
from scarbook.ui.session.session import Session
from scarbook.ui.shell.roster_delegate import HEADING_HEIGHT, ROW_HEIGHT, RosterDelegate
from scarbook.ui.theme import colours, look, px
from scarbook.ui.widgets.controls import ENTER
from scarbook.ui.widgets.layout import own_viewport
from scarbook.ui.widgets.lists import say_empty
from scarbook.ui.widgets.menus import Choices, pop_up


class RosterList(QTableView):
    def __init__(
        self, session: Session, model: RosterModel, choices: Callable[[], Choices]
    ) -> None:
        super().__init__()
        own_viewport(self)
        self._session, self._model, self._choices = session, model, choices
        self._delegate = RosterDelegate(session, self)
        self._by_keyboard = False
        self._pointer: QPoint | None = None
        self.empty = ""
        self.setAccessibleName("Roster")
        self.setModel(model)
        self.setItemDelegate(self._delegate)
        self.setShowGrid(False)
        self.setAcceptDrops(True)
        self.setDropIndicatorShown(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setMouseTracking(True)
        self.horizontalHeader().hide()
        self.horizontalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setDefaultSectionSize(1)
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self._fit_rows()
        model.rowsInserted.connect(lambda _, first, last: self._fit_headings(first, last))
        look().changed.connect(self._fit_rows)
        session.selection.selected.connect(self.viewport().update)
        self.verticalScrollBar().valueChanged.connect(lambda: self._point(self._pointer))

    def set_compact(self, compact: bool) -> None:
        self._delegate.compact = compact
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if compact else policy.ScrollBarAsNeeded
        )
        self.viewport().update()

    def _fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT))
        self.verticalScrollBar().setSingleStep(px(20))
        self._fit_headings(0, self._model.rowCount() - 1)

    def _fit_headings(self, first: int, last: int) -> None:
        header, height = self.verticalHeader(), px(HEADING_HEIGHT)
        header.setUpdatesEnabled(False)  # Or it adds up every row's place after each.
        header.blockSignals(True)
        for row in self._model.headings(first, last):
            header.resizeSection(row, height)
        header.blockSignals(False)
        header.setUpdatesEnabled(True)
        self.updateGeometries()
        self.viewport().update()

    def _point(self, pointer: QPoint | None) -> None:
        self._pointer = pointer
        index = QModelIndex() if pointer is None else self.indexAt(pointer)
        row = index.row() if index.flags() & Qt.ItemFlag.ItemIsEnabled else -1
        if row != self._delegate.pointed_row:
            self._delegate.pointed_row = row
            shape = Qt.CursorShape
            self.viewport().setCursor(shape.ArrowCursor if row < 0 else shape.PointingHandCursor)
            self.viewport().update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point(event.position().toPoint())
        super().mouseMoveEvent(event)

    def _character_at(self, event: QDropEvent) -> str | None:
        index = self.indexAt(event.position().toPoint())
        return str(index.data(Role.ID)) if index.data(Role.KIND) == "character" else None

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(GOODS))  # A file goes on to the window.

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        from scarbook.ui.stores import dragging

        self._point(event.position().toPoint())
        dragging.hover(self._session, self.viewport(), event, self._character_at(event))

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        from scarbook.ui.stores import dragging

        self._point(None)
        dragging.leave(self._session)

    def dropEvent(self, event: QDropEvent) -> None:
        from scarbook.ui.stores import dragging

        dragging.drop(self._session, event, self._character_at(event))

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point(None)
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        ringed = self._by_keyboard and self.hasFocus()
        self._delegate.focused_row = self.currentIndex().row() if ringed else -1
        if self._model.rowCount():
            super().paintEvent(event)
        elif not self._delegate.compact:
            say_empty(self, self.empty, colours().side_muted)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._by_keyboard = event.reason() not in (
            Qt.FocusReason.MouseFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
            Qt.FocusReason.PopupFocusReason,
        )
        # Qt would move to the first row, and so select someone else.
        if self.currentIndex().isValid():
            super().focusInEvent(event)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keyboard = True
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self.clicked.emit(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            if ids := self._model.character_ids():
                self._session.selection.select(ids[0 if event.key() == Qt.Key.Key_Home else -1])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        index, place = self.indexAt(event.pos()), event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            index = self.currentIndex()
            place = self.viewport().mapToGlobal(self.visualRect(index).center())
        if document_id := index.data(Role.ID):
            if document_id != self._session.selection.current:
                self._session.selection.select(document_id)
            pop_up(self, place, self._choices())
