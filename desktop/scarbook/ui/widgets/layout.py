"""Cards, and ways to arrange widgets that hold at any zoom."""

from typing import TypeVar

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from scarbook.ui.widgets.text import Label

# None is empty space that stretches. A pair gives a part its share of the spare room.
Part = QWidget | QLayout | None | tuple[QWidget | QLayout, int]
B = TypeVar("B", bound=QBoxLayout)
GAP = 10


def row(*parts: Part, gap: int = 8, on: QWidget | None = None) -> QHBoxLayout:
    """Side by side. `on` is the widget whose layout this is."""
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = GAP, on: QWidget | None = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), parts, gap)


def _filled(box: B, parts: tuple[Part, ...], gap: int) -> B:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(gap)
    add(box, *parts)
    return box


def add(box: QBoxLayout, *parts: Part) -> None:
    for part in parts:
        inner, share = part if isinstance(part, tuple) else (part, 0)
        if inner is None:
            box.addStretch(1)
        elif isinstance(inner, QLayout):
            box.addLayout(inner, share)
        else:
            box.addWidget(inner, share)


def boxed(layout: QLayout) -> QWidget:
    """A widget around a layout, to show or hide it as one."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def divider() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    return line


class Card(QFrame):
    """A titled box of the sheet. `aside` widgets stand at the right of the title."""

    def __init__(self, title: str, *parts: Part, aside: tuple[QWidget, ...] = ()) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName(title)
        self.title = Label(title, "heading")
        self.body = column(row(self.title, None, *aside), *parts, gap=5, on=self)
        self.body.setContentsMargins(13, 9, 13, 9)


class Columns(QWidget):
    """Parts side by side, or stacked where the window is too narrow for that."""

    def __init__(self, *parts: Part) -> None:
        super().__init__()
        self._box = row(*parts, gap=GAP, on=self)

    def _widths(self) -> list[int]:
        items = (self._box.itemAt(index) for index in range(self._box.count()))
        return [item.minimumSize().width() for item in items if item]

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths()), self._box.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = self._widths()
        fits = sum(widths) + GAP * (len(widths) - 1) <= self.width()
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.LeftToRight if fits else direction.TopToBottom)


class Flow(QLayout):
    """Widgets in a row that wraps like text."""

    def __init__(self, *widgets: QWidget, gap: int = 6, on: QWidget | None = None) -> None:
        super().__init__(on)
        self._items: list[QLayoutItem] = []
        self._known: list[tuple[QLayoutItem, QSize]] | None = None
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._known = None
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._known = None
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(size.width() + self._gap for _, size in self._sizes())
        return QSize(max(width - self._gap, 0), self.minimumSize().height())

    def minimumSize(self) -> QSize:
        least = QSize(0, 0)
        for _, size in self._sizes():
            least = least.expandedTo(size)
        return least

    def setGeometry(self, room: QRect) -> None:
        super().setGeometry(room)
        for item, place in self._places(room.width()):
            item.setGeometry(place.translated(room.topLeft()))

    def _sizes(self) -> list[tuple[QLayoutItem, QSize]]:
        if self._known is None:
            self._known = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        return self._known

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        x = y = tallest = 0
        for item, size in self._sizes():
            if x and x + size.width() > width:
                x, y, tallest = 0, y + tallest + self._gap, 0
            places.append((item, QRect(x, y, size.width(), size.height())))
            x += size.width() + self._gap
            tallest = max(tallest, size.height())
        return places


class Scroller(QScrollArea):
    """Scrolls its content only when there is no room for it."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        content.setObjectName("scrolled")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)
