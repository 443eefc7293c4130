"""Pop-up menus, from a list of choices."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QPoint,
    Qt,
)
from PySide6.QtWidgets import (
    QMenu,
    QWidget,
)

from scarbook.ui.plain_text import as_caption

# A menu's words, each with what it does or with a further menu. None is a separator.
Choices = Sequence["tuple[str, Callable[[], object] | Choices] | None"]


def pop_up(parent: QWidget, place: QPoint, choices: Choices) -> None:
    """Show a menu at a place on the screen, without blocking."""
    if choices:
        menu = QMenu(parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        _fill(menu, choices)
        menu.popup(place)


def drop_down(control: QWidget, choices: Choices) -> None:
    """Show a menu under a control."""
    pop_up(control, control.mapToGlobal(control.rect().bottomLeft()), choices)


def _fill(menu: QMenu, choices: Choices) -> None:
    for choice in choices:
        if choice is None:
            menu.addSeparator()
            continue
        words, act = choice
        if callable(act):
            menu.addAction(as_caption(words, 60)).triggered.connect(lambda _=False, do=act: do())
        else:
            _fill(menu.addMenu(as_caption(words, 60)), act)
