"""The notes and private notes of a character or a party, and a character's description."""

from scarbook.roster.commits import Result
from scarbook.rules import edits, membership
from scarbook.rules.character import Character
from scarbook.rules.edits import Writing
from scarbook.rules.party import Party
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.autosave import AutosaveText
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import Card, Columns, column
from scarbook.ui.widgets.text import Label


class Notes(View):
    """For the kind of document that is selected when it is built."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._fields: list[AutosaveText[Character | Party]] = []
        notes = self._card("notes", "Notes", "Names, debts, clues…")
        private = self._card("private_notes", "Private notes", "For your eyes only…")
        if session.selection.listing is None:
            column(Columns((notes, 3), (private, 2)), on=self)
        else:
            description = self._card("description", "Description", "Looks, manner, past…")
            column(Columns((column(description, private), 1), (notes, 1)), on=self)

    def _shown(self) -> Character | Party:
        selection = self.session.selection
        if selection.listing or not selection.current:
            return selection.character
        return self.session.documents.party(selection.current)

    def _card(self, writing: Writing, title: str, hint: str) -> Card:
        field: AutosaveText[Character | Party] = AutosaveText(
            self.session,
            title,
            self._shown,
            lambda document: str(getattr(document, writing)),
            lambda document, text: _write(document, writing, text),
        )
        field.setPlaceholderText(hint)
        self._fields.append(field)
        where = "left out of" if writing == "private_notes" else "on"
        return Card(title, field, aside=(Label(f"{where} shared sheets", "caption"),))

    def refresh(self) -> None:
        for field in self._fields:
            field.refresh()


def _write(document: Character | Party, writing: Writing, text: str) -> Result:
    if isinstance(document, Character):
        return edits.write(document, writing, text)
    assert writing != "description"
    return membership.write(document, writing, text)
