"""The Tab key's order, taken from the layouts, since pages and panels are built out of order."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget

from scarbook.ui.widgets.layout import Flow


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
    else:
        for child in _children(widget):
            yield from _stops(child, current)


def _takes_tab(widget: QWidget) -> bool:
    if isinstance(widget, QAbstractButton) and widget.group():
        return widget.isChecked()  # The arrow keys move within a group.
    return bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)


def _children(widget: QWidget) -> Sequence[QWidget]:
    if isinstance(widget, Flow):
        return widget.widgets
    layout = widget.layout()
    if layout is None:
        return ()
    children = (child for child in widget.children() if isinstance(child, QWidget))
    places = {child: place for child in children if (place := _place(layout, child))}
    return sorted(places, key=places.__getitem__)


def _place(layout: QLayout, widget: QWidget) -> tuple[int, ...]:
    """Its index in each layout from this one inward, or nothing where it is in none."""
    if (index := layout.indexOf(widget)) >= 0:
        return (index,)
    for inner in layout.children():
        if isinstance(inner, QLayout) and (place := _place(inner, widget)):
            return (layout.indexOf(inner), *place)
    return ()
