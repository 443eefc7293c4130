"""How wide a table's columns are, and how tall its rows, so that every cell shows whole."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics

from scarbook.ui.models.rows import Cell
from scarbook.ui.theme import font, look, px

_MOST_LINES = 12  # A longer text is cut, and is whole in its tooltip or its editor.
_LONGEST_WORD = 130


def cell_width(cell: Cell) -> int:
    """On one line."""
    return _advance(cell.text, _is_bold(cell), look().zoom) + _around(cell)


def least_width(cell: Cell) -> int:
    """With a word on each line."""
    words = (_advance(word, _is_bold(cell), look().zoom) for word in cell.text.split())
    return min(max(words, default=0), px(_LONGEST_WORD)) + _around(cell)


def title_width(title: str) -> int:
    """In the style sheet's header. Qt's own hint leaves a narrow table no room for its names."""
    return _title_advance(title, look().zoom) + 2 * px(6) + 1


def row_height() -> int:
    return px(21) + 2


def cell_height(cell: Cell, width: int) -> int:
    if cell_width(cell) <= width:
        return row_height()
    wrapped = _height(cell.text, _is_bold(cell), look().zoom, width - _around(cell))
    return max(wrapped + px(7), row_height())


def text_height(text: str, width: int) -> int:
    return _height(text, False, look().zoom, width)


def spread(needs: Sequence[int], shares: Sequence[int], room: int) -> list[int]:
    """Widths where all fits. Each has its share of the room, or more if it needs that."""
    widths = list(needs)
    sharing = {n for n, share in enumerate(shares) if share}
    while sharing:
        spare = room - sum(need for n, need in enumerate(needs) if n not in sharing)
        whole = sum(shares[n] for n in sharing)
        offers = {n: spare * shares[n] // whole for n in sharing}
        if not (short := {n for n in sharing if offers[n] < needs[n]}):
            return [offers.get(n, need) for n, need in enumerate(needs)]
        sharing -= short
    return widths


def squeeze(needs: Sequence[int], least: Sequence[int], room: int) -> list[int]:
    """Widths where some must wrap. The widest give way first."""
    if sum(least) > room:
        needs, least = least, [0] * len(least)  # The longest words are cut.

    def capped(cap: int) -> list[int]:
        return [max(min(need, cap), low) for need, low in zip(needs, least, strict=True)]

    low, high = 0, room
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if sum(capped(middle)) <= room else (low, middle - 1)
    return capped(low)


def _is_bold(cell: Cell) -> bool:
    return cell.style in ("strong", "link")


def _around(cell: Cell) -> int:
    """The style sheet's padding, Qt's own margins, and any tick box."""
    return 2 * px(3) + 7 + (px(13) + 8) * (cell.ticked is not None)


@lru_cache
def _metrics(bold: bool, zoom: int) -> QFontMetrics:
    return QFontMetrics(font(bold=bold))


@lru_cache(maxsize=20_000)
def _advance(text: str, bold: bool, zoom: int) -> int:
    return _metrics(bold, zoom).horizontalAdvance(text)


@lru_cache
def _title_advance(title: str, zoom: int) -> int:
    return QFontMetrics(font(11)).horizontalAdvance(title)


@lru_cache(maxsize=5_000)
def _height(text: str, bold: bool, zoom: int, width: int) -> int:
    metrics = _metrics(bold, zoom)
    room = metrics.boundingRect(QRect(0, 0, max(width, 1), 0), Qt.TextFlag.TextWordWrap, text)
    return min(room.height(), _MOST_LINES * metrics.height())
