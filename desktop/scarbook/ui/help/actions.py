"""The Help menu: the rule for what is at hand, and the shortcuts."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QObject
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QMenu, QPushButton, QWidget

from scarbook.ui.help.pages import APP_PAGE, page
from scarbook.ui.help.viewer import show_help
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.action import Action
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.table import Table

_ANYWHERE = (
    ("Do the open action, or roll its dice", "Enter"),
    ("Close the open action", "Esc"),
    ("Move between controls", "Tab"),
    ("Tick a box, or press a number to correct it", "Space"),
    ("Open the menu of a row", "Menu or Shift+F10"),
    ("One more or one fewer of a row", "+ and −"),
    ("Remove a row", "Delete"),
)


def _at_hand(window: QWidget) -> Iterator[QObject | None]:
    """What F1 may be about, the likeliest first."""
    if isinstance(menu := QApplication.activePopupWidget(), QMenu):
        yield menu.activeAction()
    if isinstance(pointed := QApplication.widgetAt(QCursor.pos()), QPushButton):
        yield pointed
    widget: QWidget | None = window.focusWidget()
    while widget:
        yield widget
        widget = widget.parentWidget()


def show_rule(session: Session, panel_topic: str) -> None:
    window = session.window
    topics = [each.property("topic") for each in _at_hand(window) if each]
    topic = next(filter(None, (*topics, panel_topic)), "")
    while popup := QApplication.activePopupWidget():
        popup.close()
    if topic and session.selection.game_id:
        game = page(session.selection.game_id)
        own = any(topic in section.headings for section in game.sections)
        show_help(window, game.id if own else APP_PAGE, topic)
    else:
        show_help(window)


def show_shortcuts(session: Session, menus: Sequence[tuple[str, Sequence[Action]]]) -> None:
    groups = [
        (
            title,
            [(each.name.removesuffix("…"), each.key_words()) for each in actions if each.shortcut],
        )
        for title, actions in menus
    ]
    table = Table("Shortcuts", (Column("Action", 3), Column("Keys", 2)), "", header=False)
    table.show_rows(
        [
            Row(
                title,
                (Cell(title, "strong"), Cell()),
                tuple(Row(pair, (Cell(pair[0]), Cell(pair[1], "muted"))) for pair in pairs),
            )
            for title, pairs in (*groups, ("Anywhere", _ANYWHERE))
            if pairs
        ]
    )
    dialog = Dialog(session.window, "Keyboard shortcuts")
    dialog.lay_out(520, 600, table, row(None, Button("Close", dialog.close, "primary")))
    dialog.show()
