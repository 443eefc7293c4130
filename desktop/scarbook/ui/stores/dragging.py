"""Dragging an item or a purse onto a store or a character. What it will do shows on the way."""

import msgspec
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFrame, QWidget

from scarbook.roster.commits import edits_of
from scarbook.rules.lists import found
from scarbook.rules.outcome import Refusal
from scarbook.rules.store import Holder, Lot
from scarbook.rules.store_words import foreseen
from scarbook.ui.models.rows import GOODS
from scarbook.ui.session.action import Action
from scarbook.ui.session.session import Session
from scarbook.ui.stores import lazy
from scarbook.ui.stores.moving import holdings, moved
from scarbook.ui.theme import px
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.text import Prose


class _Forecast(QFrame):
    """Beside the pointer. Tooltips do not show during a drag."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setObjectName("card")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.about: object = None
        self.allowed = False
        self.words = Prose()
        column(self.words, on=self).setContentsMargins(10, 7, 10, 7)

    def follow(self, pointer: QPoint) -> None:
        window = self.window()
        self.resize(px(290), self.heightForWidth(px(290)))
        left = min(pointer.x() + px(16), window.width() - self.width())
        top = pointer.y() - px(14) - self.height()  # What is dragged hangs below the pointer.
        self.move(left, top if top > 0 else pointer.y() + px(30))
        self.show()
        self.raise_()


def hover(session: Session, over: QWidget, event: QDropEvent, to: Holder | None) -> None:
    lot = _lot(session, event)
    if lot is None or to is None or to == lot.holder:
        leave(session)
        event.ignore()
        return
    forecast = session.window.findChild(_Forecast) or _Forecast(session.window)
    if forecast.about != (lot, to):
        try:
            held = holdings(session, lot.holder, to)
            result = moved(held, lot, to)
            title = edits_of(result)[0].title
            lines, allowed = (f"{title}.", *foreseen(held, result)), True
        except Refusal as refusal:
            lines, allowed = (str(refusal),), False
        forecast.about, forecast.allowed = (lot, to), allowed
        forecast.words.setText("\n".join(lines))
    forecast.follow(over.mapTo(session.window, event.position().toPoint()))
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(forecast.allowed)


def leave(session: Session) -> None:
    if forecast := session.window.findChild(_Forecast):
        forecast.about = None
        forecast.hide()


def drop(session: Session, event: QDropEvent, to: Holder | None) -> None:
    """A single thing moves at once. For a stack or a purse, a panel asks how much."""
    leave(session)
    lot = _lot(session, event)
    if lot is None or to is None or to == lot.holder:
        event.ignore()
        return

    def move(session: Session) -> None:
        held = holdings(session, lot.holder, to)
        if lot.item and found(held.gear(lot.holder), lot.item).quantity <= 1:
            session.commands.commit(moved(held, lot, to))
        else:
            session.open(lazy.move_goods_panel, lot, to)

    # As a move, Qt would remove the row itself. Only the roster changes what is shown.
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
    action: Action = Action("Move", move)
    action.run(session)


def _lot(session: Session, event: QDropEvent) -> Lot | None:
    """None for anything else, and for what was dragged from another roster's window."""
    source = event.source()
    if isinstance(source, QWidget) and source.window() is not session.window:
        return None
    try:
        lot = msgspec.json.decode(bytes(event.mimeData().data(GOODS).data()), type=Lot)
    except msgspec.DecodeError:
        return None
    # A sheet's rows name no holder, since they serve each character in turn.
    return Lot(lot.holder or session.selection.current or "", lot.item)
