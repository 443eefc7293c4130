"""The one item model. It compares old and new rows by key, and signals only what differs."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, Literal

from msgspec import Struct, json
from PySide6.QtCore import QMimeData, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QFont, QStandardItem, QStandardItemModel

from scarbook.rules.store import Lot
from scarbook.ui.plain_text import as_tip
from scarbook.ui.theme import colours, look

Index = QModelIndex | QPersistentModelIndex
Style = Literal["plain", "strong", "muted", "good", "harm", "link"]
Counts = Literal["never", "selected", "always", "use"]  # When a row shows − and +, or else Use.
GOODS = "application/x-scarbook-goods"  # The MIME type of a dragged item or purse.
_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_USUAL = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable


class Cell(Struct, frozen=True):
    text: str = ""
    style: Style = "plain"
    why: str = ""  # The tooltip.
    edit: str | None = None  # What its editor starts with. None cannot be edited.
    ticked: bool | None = None  # None has no tick box.
    hint: str = ""  # What the mouse can do. It ends the tooltip, and is not read out on every row.


class Row(Struct, frozen=True):
    key: Hashable  # Stable, and unique in the whole model.
    cells: tuple[Cell, ...]  # One a column.
    children: tuple["Row", ...] = ()
    drags: bool = False
    takes_drops: bool = False
    goods: Lot | None = None  # What a drag of it brings to a store or a character.
    counts: Counts = "never"
    value: Any = None  # What a painting delegate draws.


class Column(Struct, frozen=True):
    title: str
    share: int = 0  # Its share of the spare width. With none, it fits its contents.
    right: bool = False
    fits: str = ""  # It keeps room for these words, so that it does not change as they come and go.


class RowsModel(QStandardItemModel):
    """Editing a cell changes nothing here: `on_edit(key, column, text or tick)` asks the roster."""

    def __init__(self, columns: Sequence[Column], parent: QObject | None) -> None:
        super().__init__(0, len(columns), parent)
        self.columns = columns
        self.rows: Sequence[Row] = ()
        self.on_edit: Callable[[Any, int, Any], object] | None = None
        for number, column in enumerate(columns):
            header = QStandardItem(column.title)
            header.setTextAlignment(_alignment(column))
            self.setHorizontalHeaderItem(number, header)
        look().changed.connect(self._recolour)

    def show(self, rows: Sequence[Row]) -> None:
        old, self.rows = self.rows, rows
        self._compare(self.invisibleRootItem(), list(old), rows)

    def row_at(self, index: Index) -> Row | None:
        if not index.isValid():
            return None
        parent = self.row_at(index.parent())
        siblings = parent.children if parent else self.rows
        return siblings[index.row()] if index.row() < len(siblings) else None

    def index_of(self, key: Hashable) -> QModelIndex:
        """The index of the row with this key, which is invalid where there is none."""
        index = QModelIndex()
        for number in next(_paths(self.rows, key), ()):
            index = self.index(number, 0, index)
        return index

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = super().mimeData(indexes)
        if indexes and (row := self.row_at(indexes[0])) and row.goods:
            data.setData(GOODS, json.encode(row.goods))
        return data

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        row = self.row_at(index)
        if row is None or self.on_edit is None:
            return False
        if role == _Role.CheckStateRole:
            value = Qt.CheckState(value) == Qt.CheckState.Checked
        elif role != _Role.EditRole or value == row.cells[index.column()].edit:
            return False
        return self.on_edit(row.key, index.column(), value) is not False

    def _compare(self, parent: QStandardItem, old: list[Row], new: Sequence[Row]) -> None:
        kept = {row.key for row in new}
        end = len(old)
        for at in range(len(old) - 1, -2, -1):
            if at < 0 or old[at].key in kept:
                if end > at + 1:
                    del old[at + 1 : end]
                    parent.removeRows(at + 1, end - at - 1)
                end = at
        known = {row.key for row in old}
        for at, row in enumerate(new):
            if at < len(old) - 2 and old[at].key != row.key and _passed_over(old, new, at):
                known.remove(old.pop(at).key)  # Otherwise all those after it would be moved.
                parent.removeRow(at)
            if at < len(old) and old[at].key == row.key:
                if old[at] is not row and old[at] != row:
                    self._update(parent, at, old[at], row)
                continue
            if row.key in known:
                was = next(n for n in range(at, len(old)) if old[n].key == row.key)
                del old[was]
                parent.removeRow(was)
            old.insert(at, row)
            parent.insertRow(at, self._items(row))

    def _items(self, row: Row) -> list[QStandardItem]:
        items = [QStandardItem() for _ in row.cells]
        for item, cell, column in zip(items, row.cells, self.columns, strict=True):
            if column.right:
                item.setTextAlignment(_alignment(column))
            _fill_item(item, row, Cell(), cell)
        for child in row.children:
            items[0].appendRow(self._items(child))
        return items

    def _update(self, parent: QStandardItem, at: int, old: Row, new: Row) -> None:
        for number, (was, now) in enumerate(zip(old.cells, new.cells, strict=True)):
            if (was, old.drags, old.takes_drops) != (now, new.drags, new.takes_drops):
                _fill_item(parent.child(at, number), new, was, now)
        first = parent.child(at)
        if old.value != new.value:
            self.dataChanged.emit(first.index(), first.index(), [_Role.UserRole])
        if old.children != new.children:
            self._compare(first, list(old.children), new.children)

    def _recolour(self) -> None:
        def recolour(parent: QStandardItem, rows: Sequence[Row]) -> None:
            for at, row in enumerate(rows):
                for number, cell in enumerate(row.cells):
                    _style(parent.child(at, number), cell.style)
                recolour(parent.child(at), row.children)

        recolour(self.invisibleRootItem(), self.rows)


def _passed_over(old: Sequence[Row], new: Sequence[Row], at: int) -> bool:
    """Whether the old row here has gone further down, and those after it have closed up."""
    return [row.key for row in old[at + 1 : at + 3]] == [row.key for row in new[at : at + 2]]


def _paths(rows: Sequence[Row], key: Hashable) -> Iterator[tuple[int, ...]]:
    for number, row in enumerate(rows):
        if row.key == key:
            yield (number,)
        elif row.children:
            yield from ((number, *path) for path in _paths(row.children, key))


def _alignment(column: Column) -> Qt.AlignmentFlag:
    across = Qt.AlignmentFlag.AlignRight if column.right else Qt.AlignmentFlag.AlignLeft
    return across | Qt.AlignmentFlag.AlignVCenter


def _fill_item(item: QStandardItem, row: Row, was: Cell, now: Cell) -> None:
    flags = _USUAL
    for on, flag in (
        (now.edit is not None, _Flag.ItemIsEditable),
        (now.ticked is not None, _Flag.ItemIsUserCheckable),
        (row.drags, _Flag.ItemIsDragEnabled),
        (row.takes_drops, _Flag.ItemIsDropEnabled),
    ):
        if on:
            flags |= flag
    item.setFlags(flags)
    if now.text != was.text:
        item.setText(now.text)
    if (now.why, now.hint) != (was.why, was.hint):
        item.setToolTip(as_tip("\n".join(filter(None, (now.why, now.hint)))))
        item.setAccessibleDescription(now.why)
    if now.style != was.style:
        _style(item, now.style)
    if now.ticked is not None or was.ticked is not None:  # Orca does not read a cell's state.
        state = {True: "ticked", False: "not ticked", None: ""}[now.ticked]
        item.setAccessibleText(", ".join(filter(None, (now.text, state))))
    if now.ticked is None:
        if was.ticked is not None:
            item.setData(None, _Role.CheckStateRole)
    else:
        item.setCheckState(Qt.CheckState.Checked if now.ticked else Qt.CheckState.Unchecked)


def _style(item: QStandardItem, style: Style) -> None:
    foregrounds = {
        "muted": colours().muted,
        "good": colours().good,
        "harm": colours().accent,
        "link": colours().accent,
    }
    item.setData(QColor(foregrounds[style]) if style in foregrounds else None, _Role.ForegroundRole)
    bold = QFont()  # Only the weight is set, so the size follows the view's.
    bold.setWeight(QFont.Weight.DemiBold)
    item.setData(bold if style in ("strong", "link") else None, _Role.FontRole)
