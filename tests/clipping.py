"""Finds the text of a window that is cut short, and whatever scrolls sideways."""

from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStyleOptionViewItem,
    QTabBar,
    QTreeView,
    QWidget,
)

from scarbook.ui.theme import font, px


def in_reach(widget):
    """Wholly inside each parent, up to the first that scrolls."""
    room = QRect(QPoint(), widget.size())
    while not widget.isWindow():
        parent = widget.parentWidget()
        if isinstance(parent.parentWidget(), QScrollArea):
            break
        room.translate(widget.pos())
        if not parent.rect().contains(room):
            return False
        widget = parent
    return True


def faults(window):
    """A few words for each."""
    found = list(_painted(window))
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window:
            found += _of_widget(widget)
    return found


def _painted(window):
    """What our own painting ends with "…", or wraps beyond its room."""
    cut, elide, draw = [], QFontMetrics.elidedText, QPainter.drawText

    def record(metrics, text, *rest):
        if (shown := elide(metrics, text, *rest)) != text:
            cut.append(f"painted {text!r} as {shown!r}")
        return shown

    def measure(painter, *arguments):
        match arguments:
            case (QRect() as room, flags, str() as text) if int(flags) & Qt.TextFlag.TextWordWrap:
                needed = painter.fontMetrics().boundingRect(room, int(flags), text)
                if needed.width() > room.width() + 1 or needed.height() > room.height():
                    cut.append(f"painted {text!r} with too little room")
        draw(painter, *arguments)

    with (
        patch.object(QFontMetrics, "elidedText", record),
        patch.object(QPainter, "drawText", measure),
    ):
        window.grab()
    return cut


def _of_widget(widget):
    if isinstance(widget, QAbstractScrollArea):
        bar = widget.horizontalScrollBar()
        if bar.isVisible() or (isinstance(widget, QScrollArea) and bar.maximum()):
            yield f"{widget.accessibleName() or type(widget).__name__} scrolls sideways"
    if isinstance(widget, QTreeView):
        yield from _of_table(widget)
    elif words := _words(widget):
        if not _fits(widget):
            yield f"{type(widget).__name__} {words!r} is cut"
        elif not in_reach(widget):
            yield f"{type(widget).__name__} {words!r} sticks out"


def _words(widget):
    if isinstance(widget, QLabel):
        return widget.text()
    if isinstance(widget, QAbstractButton):
        return widget.text() or widget.accessibleName()
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QLineEdit):  # What is typed scrolls with the cursor.
        return "" if widget.text() else widget.placeholderText()
    if isinstance(widget, QTabBar):
        return " ".join(map(widget.tabText, range(widget.count())))
    return ""


def _fits(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        room, flags = widget.contentsRect(), Qt.TextFlag.TextWordWrap
        needed = widget.fontMetrics().boundingRect(room, flags, widget.text())
        return needed.width() <= room.width() + 1 and needed.height() <= room.height()
    if isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        room = widget.style().subControlRect(*parts, widget)
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) <= room.width()
    if isinstance(widget, QLineEdit):
        start = widget.cursorRect().center().x() if widget.alignment() & Qt.AlignLeft else 8
        needed = widget.fontMetrics().horizontalAdvance(widget.placeholderText())
        return needed <= widget.width() - 2 * start + 2
    hint = widget.sizeHint()
    return hint.width() <= widget.width() and hint.height() <= widget.height()


def _of_table(view):
    name, model, header = view.accessibleName(), view.model(), view.header()
    if header.length() > view.viewport().width() and model.rowCount():
        yield f"{name} is wider than its room"
    columns = range(model.columnCount())
    for column in columns if header.isVisible() else ():
        title = model.headerData(column, Qt.Horizontal)
        needs = QFontMetrics(font(11)).horizontalAdvance(title) + 2 * px(6)  # As it is styled.
        if title and needs > header.sectionSize(column) > 0:
            yield f"{name}: the header {title!r} is cut"
    index = model.index(0, 0)
    for _ in range(40):
        for column in columns if index.isValid() else ():
            cell = index.siblingAtColumn(column)
            if cell.data() and not view.isColumnHidden(column) and not _cell_fits(view, cell):
                yield f"{name}: the cell {cell.data()!r} is cut"
        index = view.indexBelow(index)


def _cell_fits(view, cell):
    """By the style's own idea of where the words go."""
    option = QStyleOptionViewItem()
    view.initViewItemOption(option)
    view.itemDelegate().initStyleOption(option, cell)
    option.rect = view.visualRect(cell)
    style = view.style()
    room = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, view)
    margin = style.pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin, None, view) + 1
    room.adjust(margin, 0, -margin, 0)
    flags = Qt.TextFlag.TextWordWrap if view.wordWrap() else Qt.TextFlag.TextSingleLine
    needed = QFontMetrics(option.font).boundingRect(room, flags, cell.data())
    return needed.width() <= room.width() + 1 and needed.height() <= room.height()
