"""The description, the notes and the private notes."""

from scarbook.rules.character import Character
from scarbook.rules.edits import Writing, write
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.autosave import AutosaveText
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import Card, Columns, column
from scarbook.ui.widgets.text import Label


class Notes(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._fields: list[AutosaveText[Character]] = []
        description = self._card("description", "Description", "Looks, manner, past…")
        private = self._card("private_notes", "Private notes", "For your eyes only…", private=True)
        notes = self._card("notes", "Notes", "Names, debts, clues…")
        column(Columns((column(description, private), 1), (notes, 1)), on=self)

    def _card(self, writing: Writing, title: str, hint: str, *, private: bool = False) -> Card:
        field: AutosaveText[Character] = AutosaveText(
            self.session,
            title,
            lambda character: str(getattr(character, writing)),
            lambda character, text: write(character, writing, text),
        )
        field.setPlaceholderText(hint)
        self._fields.append(field)
        aside = Label("left out of shared sheets" if private else "on shared sheets", "caption")
        return Card(title, field, aside=(aside,))

    def refresh(self) -> None:
        for field in self._fields:
            field.refresh()
