"""The panels that make or change an item, on a sheet or in the library."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from scarbook.rules.character import C
from scarbook.rules.lists import found
from scarbook.rules.outcome import Outcome
from scarbook.rules.store import T
from scarbook.ui.items.form import ItemForm
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session


class ItemEditor(Struct, Generic[C, T], frozen=True, kw_only=True):
    """A game's form for an item, and its rules for one."""

    topic: str
    form: Callable[[Session[C], T, bool], ItemForm[T]]  # Given the item, and whether it is new.
    unlisted: Callable[[str, int], T]  # A new one, given its name and how many.
    gear: Callable[[C], tuple[T, ...]]
    checked: Callable[[T], T]
    add: Callable[[C, T], Outcome[C]]
    change: Callable[[C, T], Outcome[C]]


class _ItemPanel(Panel[C], Generic[C, T]):
    grows = is_long = True

    def __init__(self, session: Session[C], editor: ItemEditor[C, T], item: T, new: bool) -> None:
        super().__init__(session)
        self._editor: ItemEditor[C, T] = editor
        self._opened, self._new, self.topic = item, new, editor.topic
        self.item = self.form.add_bare(editor.form(session, item, new))
        self.setFocusProxy(self.item)

    def refresh(self) -> None:
        self.item.refresh()


class SheetItem(_ItemPanel[C, T]):
    """Change an item on the sheet or, with no id, make a new one."""

    is_edit = True

    def __init__(
        self,
        session: Session[C],
        editor: ItemEditor[C, T],
        item_id: int | None = None,
        name: str = "",
        count: int = 1,
    ) -> None:
        gear = editor.gear(session.character)
        item = found(gear, item_id) if item_id else editor.unlisted(name.strip(), count)
        super().__init__(session, editor, item, new=not item_id)
        self.title = "Edit an item" if item_id else "Custom item"

    def plan(self) -> Plan:
        character, editor = self.session.character, self._editor
        if self._new:
            return Plan(lambda _: editor.add(character, self.item.read(self._opened)), "Add it")
        item = self.item.read(found(editor.gear(character), self._opened.id))
        return Plan(lambda _: editor.change(character, item), "Save the item")


class LibraryItem(_ItemPanel[C, T]):
    def __init__(
        self,
        session: Session[C],
        editor: ItemEditor[C, T],
        item: T | None,
        then: Callable[[T], object],
    ) -> None:
        super().__init__(session, editor, item or editor.unlisted("", 1), new=item is None)
        self._then = then
        self.title = "Edit an item" if item else "New item"

    def plan(self) -> Plan:
        return Plan(lambda _: self._editor.checked(self.item.read(self._opened)), "Save the item")

    def finish(self, result: T) -> None:
        self._then(result)
