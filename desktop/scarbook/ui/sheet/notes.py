"""The notes and private notes of a character or a party, and a character's description."""

from PySide6.QtCore import QSize

from scarbook.roster.commits import Result
from scarbook.rules import edits, membership
from scarbook.rules.character import Character
from scarbook.rules.edits import Writing
from scarbook.rules.party import Party
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.autosave import AutosaveText
from scarbook.ui.theme import px
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import Card, Columns, column
from scarbook.ui.widgets.text import Label

_MOST_LINES = 14
_WORDS: dict[Writing, tuple[str, str]] = {
    "notes": ("Notes", "Names, debts, clues…"),
    "private_notes": ("Private notes", "For your eyes only…"),
    "description": ("Description", "Looks, manner, past…"),
}


class Notes(View):
    """For the kind of document that is selected when it is built."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        notes, private = NoteCard(session, "notes"), NoteCard(session, "private_notes")
        self._cards = [notes, private]
        if session.selection.listing is None:
            column(Columns((notes, 3), (private, 2)), on=self)
        else:
            self._cards.append(description := NoteCard(session, "description"))
            column(Columns((column(description, private), 1), (notes, 1)), on=self)

    def refresh(self) -> None:
        for card in self._cards:
            card.refresh()


class NoteCard(View):
    def __init__(self, session: Session, writing: Writing) -> None:
        super().__init__(session)
        title, hint = _WORDS[writing]
        self._field: AutosaveText[Character | Party] = AutosaveText(
            session,
            title,
            self._shown,
            lambda document: str(getattr(document, writing)),
            lambda document, text: _write(document, writing, text),
        )
        self._field.setPlaceholderText(hint)
        self._field.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        where = "left out of" if writing == "private_notes" else "on"
        caption = Label(f"{where} shared sheets", "caption")
        column(Card(title, self._field, aside=(caption,)), on=self)

    def sizeHint(self) -> QSize:
        """Among other cards it grows with its words, up to a point."""
        hint, field = super().sizeHint(), self._field
        lines = min(max(round(field.document().size().height()), 3), _MOST_LINES) + 1
        tall = lines * field.fontMetrics().lineSpacing() + px(14)
        return QSize(hint.width(), hint.height() - field.sizeHint().height() + tall)

    def _shown(self) -> Character | Party:
        selection = self.session.selection
        if selection.listing or not selection.current:
            return selection.character
        return self.session.documents.party(selection.current)

    def refresh(self) -> None:
        self._field.refresh()


def _write(document: Character | Party, writing: Writing, text: str) -> Result:
    if isinstance(document, Character):
        return edits.write(document, writing, text)
    assert writing != "description"
    return membership.write(document, writing, text)
