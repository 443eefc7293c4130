"""Cards, and ways to arrange widgets that hold at any zoom.

Nothing may touch a layout's items (`itemAt`, `takeAt`, a `QLayout` subclass). When Qt deletes one
along with its widget, PySide does not learn of it, and crashes once the address is used again.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from scarbook.ui.theme import px
from scarbook.ui.widgets.text import Label

# None is empty space that stretches. A pair gives a part its share of the spare room.
Part = QWidget | QLayout | None | tuple[QWidget | QLayout, int]
B = TypeVar("B", bound=QBoxLayout)
GAP = 10
_DEEPEST = 10  # Widgets with layouts, one inside another.
_REARRANGING = (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show)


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


@contextmanager
def arranged_once(widget: QWidget) -> Iterator[None]:
    """Qt lays out every ancestor again for each child that is shown. This holds that back."""
    layout = widget.layout()
    assert layout
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.invalidate()


def settle() -> None:
    """Qt passes a new size up by one parent for each turn of its loop, and paints every time."""
    for _ in range(_DEEPEST):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def settle_scroll_bars(area: QAbstractScrollArea) -> None:
    """Qt shows a scroll bar a turn of its loop late, and then paints the whole area again."""
    QCoreApplication.sendPostedEvents(area, QEvent.Type.MetaCall)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def own_viewport(area: QAbstractScrollArea) -> None:
    """Meeting a plain widget that Qt made, PySide would load every widget class to identify it."""
    area.setViewport(QWidget())
    area.viewport().setAutoFillBackground(False)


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

    def __init__(self, *parts: Part, gap: int = GAP) -> None:
        super().__init__()
        self._box = row(*parts, gap=gap, on=self)
        self._parts = [part[0] if isinstance(part, tuple) else part for part in parts]

    def _widths(self) -> list[int]:
        return [
            (part.minimumSize() if isinstance(part, QLayout) else part.minimumSizeHint()).width()
            for part in self._parts
            if part
        ]

    def minimumSizeHint(self) -> QSize:
        return QSize(max(self._widths(), default=0), self._box.minimumSize().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        widths = self._widths()
        fits = sum(widths) + self._box.spacing() * (len(widths) - 1) <= self.width()
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.LeftToRight if fits else direction.TopToBottom)


class Flow(QWidget):
    """Widgets in a row that wraps like text."""

    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        super().__init__()
        self.widgets: list[QWidget] = []
        self._gap = gap
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for widget in widgets:
            self.add(widget)

    def add(self, widget: QWidget) -> None:
        self.widgets.append(widget)
        widget.setParent(self)
        if self.isVisible():
            widget.show()
        self.arrange()

    def clear(self) -> None:
        while self.widgets:
            discard(self.widgets.pop())
        self.arrange()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        width = sum(size.width() + self._gap for _, size in self._sizes())
        return QSize(max(width - self._gap, 0), self.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return reduce(QSize.expandedTo, (size for _, size in self._sizes()), QSize(0, 0))

    def event(self, event: QEvent) -> bool:
        if event.type() in _REARRANGING:
            self.arrange()
        return super().event(event)

    def arrange(self) -> None:
        if self.isVisible():
            for widget, place in self._places(self.width()):
                widget.setGeometry(place)
        self.updateGeometry()

    @staticmethod
    def _shown(widgets: Sequence[QWidget]) -> list[QWidget]:
        # Until its parent first shows, a widget counts as hidden without having been told to hide.
        told = Qt.WidgetAttribute.WA_WState_ExplicitShowHide
        return [w for w in widgets if not (w.isHidden() and w.testAttribute(told))]

    def _sizes(self) -> list[tuple[QWidget, QSize]]:
        return [(w, w.sizeHint().expandedTo(w.minimumSize())) for w in self._shown(self.widgets)]

    def _places(self, width: int) -> list[tuple[QWidget, QRect]]:
        places = []
        x = y = tallest = 0
        for widget, size in self._sizes():
            if x and x + size.width() > width:
                x, y, tallest = 0, y + tallest + self._gap, 0
            places.append((widget, QRect(x, y, size.width(), size.height())))
            x += size.width() + self._gap
            tallest = max(tallest, size.height())
        return places


class Scroller(QScrollArea):
    """Scrolls its content only when there is no room for it."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        own_viewport(self)
        content.setObjectName("scrolled")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def floor(self) -> int:
        """How far down its content may reach without scrolling."""
        return self.viewport().height()


class Fitted(Scroller):
    """As tall as its content, until the column runs out of room."""

    def sizeHint(self) -> QSize:
        content = self.widget()
        assert content
        height = content.heightForWidth(self.width())
        height = height if height >= 0 else content.sizeHint().height()
        if content.minimumSizeHint().width() > self.width():
            height += self.horizontalScrollBar().sizeHint().height()
        return QSize(px(200), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, min(self.sizeHint().height(), px(30)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        # A longer refusal below takes room, and must not hide the field that is being typed in.
        if isinstance(field := self.focusWidget(), QLineEdit) and field.hasFocus():
            top = field.mapTo(self, QPoint()).y()
            if 0 <= top < event.oldSize().height():  # Unless the player has scrolled away from it.
                self.ensureWidgetVisible(field, 0, field.height() // 2)

    def _fit(self) -> None:
        self.updateGeometry()
        # Left to Qt, a scroll bar would stay because it makes the text wrap.
        if self.sizeHint().height() <= self.height():
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        else:  # The column may be about to make room, and a bar that comes and goes is slow.
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.User))

    def customEvent(self, event: QEvent) -> None:
        if self.sizeHint().height() > self.height():
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
