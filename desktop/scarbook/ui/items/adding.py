"""The base of each game's Add gear panel."""

from typing import Generic

from PySide6.QtWidgets import QWidget

from scarbook.rules.catalogue import Wanted
from scarbook.rules.character import C
from scarbook.rules.outcome import Outcome
from scarbook.rules.quantities import quantity_and_name
from scarbook.rules.store import T
from scarbook.ui.items.panels import ItemEditor, SheetItem
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.paste import leads_to_paste
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.picker import HowMany, Picker

NO_BONUS = "Only a weapon, armour or a shield takes its bonus from its name."
_CUSTOM = "Make a custom item"
_UNLISTED = "Anything that is not listed can be a custom item."


class AddingGear(Panel[C], Generic[C, T]):
    title = "Add gear"
    stays_open = True
    takes_unlisted = True  # Or else an unlisted thing goes by way of the custom item's form.

    def __init__(
        self,
        session: Session[C],
        editor: ItemEditor[C, T],
        picker: Picker,
        *rows: tuple[str, QWidget],
    ) -> None:
        super().__init__(session)
        self._editor: ItemEditor[C, T] = editor
        self.picker = self.form.add_bare(picker)
        picker.table.on_open = lambda _: session.notices.attempt(lambda: self.finish(self._next()))
        self.count = self.form.add("How many", HowMany())
        self._details = [self.count, *(self.form.add(*row) for row in rows)]
        paste = Button("Paste a list", lambda: self.paste(""), "link")
        links = Flow(Button(_CUSTOM, self._custom, "link"), paste, gap=14)
        self._details.append(self.form.add_bare(links))
        leads_to_paste(picker.search, self.paste)
        self.setFocusProxy(picker)

    def added(self, wanted: Wanted) -> Outcome[C]:
        raise NotImplementedError

    def notes(self, wanted: Wanted) -> tuple[str, ...]:
        raise NotImplementedError

    def paste(self, text: str) -> None:
        raise NotImplementedError

    def _custom(self) -> None:
        quantity, name = quantity_and_name(self.picker.search.value)
        self.session.open(SheetItem, self._editor, None, name, quantity or 1)

    def _leads_on(self) -> bool:
        """Whether what is wanted needs another panel first."""
        wanted = self.picker.wanted
        return bool(
            self.picker.typed_list or (wanted and not (wanted.listed or self.takes_unlisted))
        )

    def _next(self) -> Outcome[C] | None:
        return None if self._leads_on() else self.added(self.picker.required())

    def refresh(self) -> None:
        self.count.follow(self.picker.wanted)
        shown = not self._leads_on()
        for control in self._details:
            self.form.reveal(control, shown)

    def plan(self) -> Plan:
        wanted, added = self.picker.required(), self._next()
        if added:
            return Plan(lambda _: added, f"Add {wanted.label}", notes=self.notes(wanted))
        if self.picker.typed_list:
            return Plan(lambda _: None, "Check the list")
        return Plan(lambda _: None, _CUSTOM, notes=(_UNLISTED,))

    def finish(self, result: Outcome[C] | None) -> None:
        if result:
            super().finish(result)
            self.picker.ready_for_next()
        elif text := self.picker.typed_list:
            self.paste(text)
        else:
            self._custom()
