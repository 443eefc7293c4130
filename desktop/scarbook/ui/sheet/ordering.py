"""Ordering the rows of a character's gear or spells, by drag, key or menu."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Generic

from scarbook.rules.ordering import Field, N, by_name, put_beside, reorder
from scarbook.ui.models.rows import RowsModel
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.menus import Choices

Sort = Callable[[tuple[N, ...]], tuple[N, ...]]


class Ordering(Generic[N]):
    """The rows' keys are the entries' ids. `sorts` are the ways to sort besides by name."""

    def __init__(
        self, session: Session, rows: RowsModel, field: Field, sorts: Mapping[str, Sort[N]]
    ) -> None:
        self._session, self._rows, self._field = session, rows, field
        self._sorts: dict[str, Sort[N]] = {"name": by_name, **sorts}

    def choices(self, key: int) -> Choices:
        sorts = (
            (f"Sort by {way}", partial(self._do, sort, f"Sorting {self._field} by {way}"))
            for way, sort in self._sorts.items()
        )
        order = (
            ("Move up\tCtrl+Up", partial(self.shift, key, -1)),
            ("Move down\tCtrl+Down", partial(self.shift, key, 1)),
            None,
            *sorts,
        )
        return [("Order", order)]

    def shift(self, key: Hashable, by: int) -> None:
        """Past the next row of its group."""
        index = self._rows.index_of(key)
        if other := self._rows.row_at(index.siblingAtRow(index.row() + by)):
            self.place(key, other.key)

    def place(self, key: Hashable, onto: Hashable) -> None:
        if isinstance(key, int) and isinstance(onto, int):
            self._do(lambda entries: put_beside(entries, key, onto), f"Reordering {self._field}")

    def _do(self, order: Sort[N], title: str) -> None:
        self._session.commands.do(lambda character: reorder(character, self._field, order, title))
