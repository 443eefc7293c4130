"""The menu items that every Mac program has. Its file dialogs get their editing keys from them."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from scarbook.ui.session.session import Session
from scarbook.ui.sheet.actions import PASTE_PICTURE

_EDITING = {"Cut": "Ctrl+X", "Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select All": "Ctrl+A"}


def add_editing(edit: QMenu, session: Session) -> None:
    """After Undo and Redo. Qt finds each one's role by its name."""
    after = edit.actions()[2]
    edit.insertSeparator(after)
    for name, keys in _EDITING.items():
        item = QAction(name, edit)
        item.setMenuRole(QAction.MenuRole.TextHeuristicRole)
        item.setShortcut(QKeySequence(keys))
        item.triggered.connect(partial(_edit, session, name))
        edit.insertAction(after, item)


def _edit(session: Session, name: str, *_: object) -> None:
    if name == "Paste" and not (_takes_text() and QApplication.clipboard().text()):
        if PASTE_PICTURE.when(session):
            PASTE_PICTURE.run(session)
    elif focus := QApplication.focusWidget():
        key = Qt.Key(ord(_EDITING[name][-1]))
        # Straight to the widget: sent the usual way, the key would trigger this item again.
        focus.event(QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.ControlModifier))


def _takes_text() -> bool:
    focus = QApplication.focusWidget()
    return focus is not None and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def add_window_menu(bar: QMenuBar, before: QMenu) -> None:
    def front() -> QWidget:
        return QApplication.activeWindow() or bar.window()

    menu = QMenu("Window", bar)
    bar.insertMenu(before.menuAction(), menu)
    for name, keys, act in (
        ("Minimise", "Ctrl+M", lambda: front().showMinimized()),
        ("Close", "Ctrl+W", lambda: front().close()),
    ):
        item = menu.addAction(name)
        item.setShortcut(QKeySequence(keys))
        item.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        item.triggered.connect(act)
