"""Fields of any document that save as the player types. One burst of typing is one undo step."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit

from scarbook.roster.commits import Result, edits_of
from scarbook.rules.document import D, Document
from scarbook.rules.outcome import Edit, Refusal
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import TextField, left_to_menus

PAUSE_MS = 700
LONGEST_UNSAVED_MS = 1_800  # For typing that never pauses.


class Autosave(QObject, Generic[D]):
    """Each pause saves the text anew over the state that the burst began from."""

    def __init__(
        self,
        field: "AutosaveLine[D] | AutosaveText[D]",
        session: Session,
        shown: Callable[[], D],
        read: Callable[[D], str],
        write: Callable[[D, str], Result],
    ) -> None:
        super().__init__(field)
        self._field, self._session, self._read, self._write = field, session, read, write
        self._shown = shown
        self._origin: D | None = None
        self._key = ""
        self._revision = 0
        self._saved: str | None = None  # The text that the last pause saved.
        self._title = ""  # And its title in the journal.
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._deadline = QTimer(self, singleShot=True, interval=LONGEST_UNSAVED_MS)
        for timer in (self._timer, self._deadline):
            timer.timeout.connect(self._pause)

    def refresh(self) -> None:
        if self._origin is None:
            self._field.put(self._read(self._shown()))

    def edited(self) -> None:
        if self._origin is None:
            self._session.typing.save_field()
            self._begin(self._shown())
            self._session.typing.end_burst = self.end
        self._timer.start()
        if not self._deadline.isActive():
            self._deadline.start()

    def _begin(self, document: D) -> None:
        """From the document as it is stored now."""
        self._origin = self._session.documents.load_as(type(document), document.id)
        self._revision = self._session.documents.loaded(document.id).revision
        self._key = f"{self._field.accessibleName()} {self._revision}"
        self._saved = None

    def _edit(self) -> Edit[Document]:
        assert self._origin
        if self._session.documents.loaded(self._origin.id).revision != self._revision:
            saved = self._saved
            self._begin(self._origin)  # Another program changed the sheet meanwhile.
            if saved == self._field.value:  # A "+50" must not count twice.
                self._field.put(self._read(self._origin))
        return edits_of(self._write(self._origin, self._field.value))[0]

    def _save(self, edit: Edit[Document]) -> None:
        assert self._origin
        key, session = self._origin.id, self._session
        typed_back = self._saved is not None and edit.document == self._origin
        # A party's undo would take a member's action, if another program has made one since.
        if typed_back and session.roster.steps(key).undo == self._title:
            session.roster.undo(key)  # The text is as it was: leave no undo step.
            self._begin(self._origin)
        elif edit.document != session.documents.loaded(key).document:
            session.commands.commit(edit, merge_key=self._key)
            self._revision = session.documents.loaded(key).revision
            self._saved, self._title = self._field.value, edit.title

    def _pause(self) -> None:
        self._deadline.stop()
        try:
            edit = self._edit()
        except Refusal as refusal:
            if isinstance(self._field, AutosaveText):  # A number may only be half typed.
                self._session.notices.refuse(refusal)
            return
        self._session.notices.attempt(lambda: self._save(edit))

    def cancel(self) -> bool:
        """Put back what was there, and say whether anything was being typed."""
        if self._origin is None:
            return False
        self._field.put(self._read(self._origin))
        self.end()
        return True

    def end(self) -> None:
        if self._origin is None:
            return
        self._timer.stop()
        self._deadline.stop()
        self._session.typing.end_burst = None
        document_id = self._origin.id
        try:
            self._save(self._edit())
        except Refusal as refusal:
            self._field.give_up(refusal, "" if self._saved is None else document_id)
        self._origin = None
        if self._session.selection.current == document_id:
            self.refresh()


class AutosaveLine(TextField, Generic[D]):
    """`shown` gives the document, `read` its value as text, and `write` is the rule for it."""

    def __init__(
        self,
        session: Session,
        name: str,
        shown: Callable[[], D],
        read: Callable[[D], str],
        write: Callable[[D, str], Result],
        letters: int = 9,
    ) -> None:
        super().__init__(letters=letters)
        self._session = session
        self.setAccessibleName(name)
        self.autosave = Autosave(self, session, shown, read, write)
        self.textEdited.connect(self.autosave.edited)
        self.editingFinished.connect(self.autosave.end)

    def refresh(self) -> None:
        self.autosave.refresh()

    def put(self, text: str) -> None:
        if text != self.text() or self.isUndoAvailable():
            self.setText(text)

    def give_up(self, refusal: Refusal, saved_for: str) -> None:
        if saved_for:  # What a pause saved was only the start of what is now refused.
            self._session.notices.attempt(lambda: self._session.roster.undo(saved_for))
        self._session.typing.refuse(refusal)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Escape and self.autosave.cancel()):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self._select_untouched)

    def _select_untouched(self) -> None:
        if self.hasFocus() and not self.isUndoAvailable():
            self.selectAll()


class AutosaveText(QPlainTextEdit, Generic[D]):
    def __init__(
        self,
        session: Session,
        name: str,
        shown: Callable[[], D],
        read: Callable[[D], str],
        write: Callable[[D, str], Result],
    ) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.autosave = Autosave(self, session, shown, read, write)
        self.textChanged.connect(self.autosave.edited)

    @property
    def value(self) -> str:
        # `toPlainText` would turn a no-break space into a plain one.
        return self.document().toRawText().replace("\u2029", "\n")

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def refresh(self) -> None:
        self.autosave.refresh()

    def put(self, text: str) -> None:
        self.blockSignals(True)
        if text != self.value:
            self.setPlainText(text)
        self.document().clearUndoRedoStacks()
        self.blockSignals(False)

    def give_up(self, refusal: Refusal, saved_for: str) -> None:
        self.selectAll()
        self.copy()
        self._session.typing.refuse(f"{refusal} What you typed is on the clipboard.")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.autosave.end()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            document = self.document()
            if left_to_menus(event, document.isUndoAvailable(), document.isRedoAvailable()):
                return False
        return super().event(event)
