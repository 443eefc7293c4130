"""Changing the player's own entries of the journal."""

from PySide6.QtWidgets import QPlainTextEdit

from scarbook.roster.values import Entry
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session


class EditEntry(Panel):
    title = "Edit the entry"

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(session)
        self._id = entry.id
        self.text = self.form.add_bare(QPlainTextEdit(), "Entry")
        self.text.setPlainText(entry.record.title)
        self.text.setTabChangesFocus(True)
        self.setFocusProxy(self.text)

    def plan(self) -> Plan:
        return Plan(lambda _: self.text.toPlainText())

    def finish(self, result: str) -> None:
        self.session.roster.edit_entry(self._id, result)


class RemoveEntry(Panel):
    title = "Remove the entry"

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(session)
        self._entry = entry

    def plan(self) -> Plan:
        notes = (f"“{self._entry.record.title[:300]}”", "Undo will not bring it back.")
        return Plan(lambda _: self._entry.id, "Remove", notes=notes)

    def finish(self, result: int) -> None:
        self.session.roster.remove_entry(result)
