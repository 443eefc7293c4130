"""The Tab key's order, taken from the layouts, since pages and panels are built out of order."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget


def neighbour(within: QWidget, current: QWidget | None, *, forward: bool) -> QWidget | None:
    """The control that Tab, or Shift+Tab, goes to from `current`."""
    stops = list(_stops(within, current))
    if not forward:
        stops.reverse()
    at = next((n for n, stop in enumerate(stops) if _holds(stop, current)), -1)
    onward = (*stops[at + 1 :], *stops[: at + 1])
    return next((stop for stop in onward if stop.isVisible() and stop.isEnabled()), None)


def _holds(stop: QWidget, current: QWidget | None) -> bool:
    return current is not None and (stop is current or stop.isAncestorOf(current))


def _stops(widget: QWidget, current: QWidget | None) -> Iterator[QWidget]:
    if widget.isHidden() or not widget.isEnabled():
        if _holds(widget, current):  # It is just going, and the focus moves on from its place.
            yield widget
    elif widget is current or _takes_tab(widget):
        yield widget
    elif isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from _stops(content, current)
    elif layout := widget.layout():
        for child in _widgets(layout):
            yield from _stops(child, current)


def _takes_tab(widget: QWidget) -> bool:
    if isinstance(widget, QAbstractButton) and widget.group():
        return widget.isChecked()  # The arrow keys move within a group.
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _widgets(layout: QLayout) -> Iterator[QWidget]:
    for number in range(layout.count()):
        item = layout.itemAt(number)
        if item and (widget := item.widget()):
            yield widget
        elif item and (inner := item.layout()):
            yield from _widgets(inner)
