"""The journal at the right: every change in plain words, by game night, fetched as it scrolls."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.roster.values import Entry
from scarbook.rules.outcome import Refusal
from scarbook.ui.models.journal import JournalModel
from scarbook.ui.models.journal_rows import JournalRow, Section
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import open_recap
from scarbook.ui.shell.journal_list import JournalList
from scarbook.ui.story.actions import merge_back, night_panel, split_at
from scarbook.ui.story.nights import chronicle_of
from scarbook.ui.widgets.controls import Button, TextField, Tick
from scarbook.ui.widgets.layout import column, row
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.text import Label, explain


class Journal(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.rows = JournalModel(session.roster, self)
        self._drafts: dict[str, str] = {}  # Those that could not be saved, by whose they are.
        self.undo = Button("Undo", session.history.undo, "link")
        self.undo.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.undo.setMinimumWidth(1)
        self.list = JournalList(self.rows, self._choices)
        self.write = TextField(hint="Write an entry")
        self.write.setAccessibleName("Write in the journal")
        self.write.returnPressed.connect(self._write)
        self.search = TextField(hint="Search")
        self.search.setAccessibleName("Search the journal")
        self.search.changed.connect(self._restart)
        self.highlights = Tick("Highlights")
        explain(self.highlights, "Only your own entries, deaths, scars, gains, fights and loot.")
        self.highlights.changed.connect(self._restart)
        column(
            row(Label("Journal", "heading"), None, self.undo),
            (self.list, 1),
            self.write,
            row((self.search, 1), self.highlights, gap=8),
            gap=6,
            on=self,
        )

    def begin(self) -> None:
        self.session.selection.leaving.connect(self._leave)
        self.session.selection.selected.connect(self._selected)
        self.session.selection.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        words = self.session.history.step_words(most=30)
        self.undo.set_text(words or "Nothing to undo", 30)
        self.undo.setEnabled(bool(words))
        explain(self.undo, self.session.history.step_words(most=200))
        current = self.session.selection.current
        self.write.setEnabled(self.session.selection.shown is not None)
        self.search.setEnabled(current is not None)
        search, chronicle = self.search.text().strip(), chronicle_of(self.session)
        self.highlights.setEnabled(chronicle is not None)
        self.list.empty = (
            "No entry has those words. Try fewer."
            if search
            else "No highlight yet. Your own entries, scars, gains, fights and loot will be here."
            if self.highlights.value and chronicle
            else "Every change to the library will be told here."
            if self.session.selection.in_library
            else "Every roll and change will be told here. Select or make a character to begin."
        )
        self.rows.show(
            current, search, chronicle, highlights=bool(chronicle and self.highlights.value)
        )

    def _leave(self) -> None:
        """A draft belongs to the character or party that it was typed for."""
        if current := self.session.selection.current:
            self._drafts[current] = self.write.text()
        for owner, text in list(self._drafts.items()):
            try:
                if text.strip() and self.session.roster.listing(owner):
                    self.session.roster.write_entry(owner, text)
                del self._drafts[owner]
            except Refusal as refusal:
                self.session.typing.refuse(f"Your journal entry is kept as a draft. {refusal}")
        self._show_draft()

    def _show_draft(self) -> None:
        self.write.setText(self._drafts.get(self.session.selection.current or "", ""))

    def _selected(self) -> None:
        self._show_draft()
        self.search.blockSignals(True)
        self.search.setText("")
        self.search.blockSignals(False)
        self.list.scrollToTop()

    def _restart(self) -> None:
        self.refresh()
        self.list.scrollToTop()

    def _write(self) -> None:
        session, owner, text = self.session, self.session.selection.current, self.write.text()
        if owner and session.notices.attempt(lambda: session.roster.write_entry(owner, text)):
            self._drafts.pop(owner, None)
            session.notices.clear()
            self.write.setText("")
            self.list.scrollToTop()

    def _choices(self, chosen: JournalRow) -> Choices:
        from scarbook.ui.panels.journal import EditEntry, ReturnTo, TakeBack

        session, entry = self.session, chosen.entry
        if entry is None:
            return self._night_choices(chosen.section, chosen.folded) if chosen.section else []
        record, nights = entry.record, chronicle_of(session) is not None
        privacy = "Stop keeping it private" if record.private else "Keep it private"
        offered = (
            (
                not record.undone,
                "Take back…",
                lambda: session.open(TakeBack, entry.id, record.title),
            ),
            (entry.returnable, "Return to this point…", lambda: session.open(ReturnTo, entry)),
            (record.own, "Edit…", lambda: session.open(EditEntry, entry)),
            (record.own and not record.undone, privacy, lambda: self._hide(entry)),
            (record.own, "Remove", lambda: self._remove(entry.id)),
            (nights, "Start a new game night here", lambda: split_at(session, record.when)),
            (True, "Copy", lambda: QGuiApplication.clipboard().setText(chosen.text)),
        )
        return [(words, act) for wanted, words, act in offered if wanted]

    def _night_choices(self, section: Section, folded: bool | None) -> Choices:
        session, night = self.session, section.night
        choices: list[tuple[str, Callable[[], object]]] = []
        if night:
            choices += [
                ("Recap…", lambda: open_recap(session, night)),
                ("Title and write about it…", lambda: session.open(night_panel, night)),
            ]
            chronicle = chronicle_of(session)
            if chronicle and any(each.first < night.first for each in chronicle.nights):
                merge = "Merge with the game night before"
                choices.append((merge, lambda: merge_back(session, night)))
        if folded is not None:
            fold = "Unfold" if folded else "Fold"
            choices.append((fold, lambda: self.rows.fold(section, not folded)))
        return choices

    def _hide(self, entry: Entry) -> None:
        notices, private = self.session.notices, not entry.record.private
        if notices.attempt(lambda: self.session.roster.keep_private(entry.id, private)) and private:
            notices.say("No recap has it now, and a file has it only with your private notes.")

    def _remove(self, entry_id: int) -> None:
        notices = self.session.notices
        if notices.attempt(lambda: self.session.roster.remove_entry(entry_id)):
            notices.say("Removed the entry. Undo brings it back.")
