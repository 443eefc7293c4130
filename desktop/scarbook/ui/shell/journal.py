"""The journal at the right: every change in plain words, by day, fetched as it scrolls."""

from collections.abc import Callable, Iterator
from datetime import date

from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.roster import values
from scarbook.rules.bundle import Record
from scarbook.rules.dates import day_words
from scarbook.rules.outcome import Refusal, Tone, plain
from scarbook.ui.models.rows import Cell, Row
from scarbook.ui.session.action import has_party
from scarbook.ui.session.session import Session
from scarbook.ui.shell.journal_text import EntryText
from scarbook.ui.theme import colours, font, look, px
from scarbook.ui.widgets.controls import ENTER, Button, TextField
from scarbook.ui.widgets.figures import fill, tone_colour, write
from scarbook.ui.widgets.layout import column, row
from scarbook.ui.widgets.lists import Choices, PaintedList, Place, pop_up
from scarbook.ui.widgets.text import Label, explain

PAGE = 20


class Journal(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._count = PAGE
        self._more_to_come = False
        self._drafts: dict[str, str] = {}  # Those that could not be saved, by whose they are.
        self.undo = Button("Undo", session.history.undo, "link")
        self.undo.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.undo.setMinimumWidth(1)
        self.list = JournalList(self._choices)
        self.list.near_end.connect(self._more)
        self.write = TextField(hint="Write an entry")
        self.write.setAccessibleName("Write in the journal")
        self.write.returnPressed.connect(self._write)
        self.search = TextField(hint="Search")
        self.search.setAccessibleName("Search the journal")
        self.search.changed.connect(self._restart)
        column(
            row(Label("Journal", "heading"), None, self.undo),
            (self.list, 1),
            row((self.write, 3), (self.search, 2), gap=6),
            gap=6,
            on=self,
        )

    def begin(self) -> None:
        self.session.selection.leaving.connect(self._leave)
        self.session.selection.selected.connect(self._selected)
        self.session.selection.changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        words = self.session.history.step_words()
        self.undo.set_text(words or "Nothing to undo", 30)
        self.undo.setEnabled(bool(words))
        explain(self.undo, words)
        listing = self.session.selection.listing
        self.write.setEnabled(listing is not None)
        self.search.setEnabled(self.session.selection.current is not None)
        entries = self._entries()
        self._more_to_come = len(entries) >= self._count
        self.list.empty = (
            "No entry has those words. Try fewer."
            if self.search.text().strip()
            else "Every roll and change will be told here. Select or make a character to begin."
        )
        self.list.show_rows(list(_by_day(entries)))

    def shows_newest(self) -> bool:
        """Whether there is room for the newest entry, under its day."""
        needed = sum(self.list.measure(row).height() for row in self.list.rows.rows[:2])
        return self.isVisible() and needed <= self.list.height()

    def _entries(self) -> list[tuple[str, values.Entry]]:
        """The newest entries, each with whose it is. A party's journal is its members'."""
        session, search = self.session, self.search.text().strip()
        shown = session.selection.shown
        found = session.roster.journal(shown.id, limit=self._count, search=search) if shown else ()
        return [("", entry) for entry in found]

    def _leave(self) -> None:
        """A draft belongs to the character it was typed for."""
        if listing := self.session.selection.listing:
            self._drafts[listing.id] = self.write.text()
        for owner, text in list(self._drafts.items()):
            try:
                if text.strip() and owner in self.session.roster.characters():
                    self.session.roster.write_entry(owner, text)
                del self._drafts[owner]
            except Refusal as refusal:
                self.session.typing.refuse(f"Your journal entry is kept as a draft. {refusal}")
        self._show_draft()

    def _show_draft(self) -> None:
        self.write.setText(
            self._drafts.get(self.session.selection.listing.id, "")
            if self.session.selection.listing
            else ""
        )

    def _selected(self) -> None:
        self._show_draft()
        self._count = PAGE
        self.search.blockSignals(True)
        self.search.setText("")
        self.search.blockSignals(False)
        self.list.scrollToTop()

    def _restart(self) -> None:
        self._count = PAGE
        self.refresh()
        self.list.scrollToTop()

    def _more(self) -> None:
        if self._more_to_come:
            self._count += PAGE
            self.refresh()

    def _write(self) -> None:
        listing, text = self.session.selection.listing, self.write.text()
        if listing and self.session.notices.attempt(
            lambda: self.session.roster.write_entry(listing.id, text)
        ):
            self._drafts.pop(listing.id, None)
            self.session.notices.clear()
            self.write.setText("")
            self.list.scrollToTop()

    def _choices(self, row: Row) -> Choices:
        session, entry = self.session, row.value
        if not isinstance(entry, values.Entry):
            return []
        copy = ("Copy", lambda: QGuiApplication.clipboard().setText(row.cells[0].text))
        if has_party(session):
            return [copy]
        if entry.record.own:
            from scarbook.ui.panels.journal import EditEntry, RemoveEntry

            return [
                ("Edit…", lambda: session.open(EditEntry, entry)),
                ("Remove…", lambda: session.open(RemoveEntry, entry)),
                copy,
            ]
        if entry.returnable:
            return [("Return to this point", lambda: self._return_to(entry)), copy]
        return [copy]

    def _return_to(self, entry: values.Entry) -> None:
        from scarbook.ui.backups.confirmations import return_to

        self.session.notices.attempt(lambda: return_to(self.session, entry))


def _by_day(entries: list[tuple[str, values.Entry]]) -> Iterator[Row]:
    last = None
    seen: set[date] = set()
    for character_id, entry in entries:
        record = entry.record
        day = record.when.astimezone().date()
        if day != last:
            # An imported journal can come back to a day, and keys must be unique.
            key = (day, entry.id if day in seen else 0)
            heading = day_words(day, date.today())
            yield Row(key, (Cell(heading),), value=heading)
            seen.add(last := day)
        words = "\n".join((record.title, *map(plain, record.lines)))
        cell = Cell(f"Undone: {words}" if record.undone else words)
        yield Row((character_id, entry.id), (cell,), value=entry)


class JournalList(PaintedList):
    def __init__(self, choices: Callable[[Row], Choices]) -> None:
        super().__init__("Journal")
        self._choices = choices
        self._texts: dict[tuple[Record, int], EntryText] = {}
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        look().changed.connect(self._zoomed)

    def show_rows(self, rows: list[Row]) -> None:
        if len(self._texts) > 4 * len(rows) + 100:
            self._texts.clear()
        if rows != self.rows.rows:
            self.rows.show(rows)
            self.scheduleDelayedItemsLayout()

    def _zoomed(self) -> None:
        self._texts.clear()
        self.scheduleDelayedItemsLayout()

    def _text(self, record: Record) -> EntryText:
        # The room for a scroll bar is always left, so that its coming does not rewrap the text.
        key = (record, max(self.width() - px(20) - 4, px(60)))
        if key not in self._texts:
            self._texts[key] = EntryText(*key)
        return self._texts[key]

    def measure(self, row: Row) -> QSize:
        if isinstance(row.value, str):
            return QSize(0, px(22))
        return QSize(0, self._text(row.value.record).height + px(10))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 70)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def draw(self, painter: QPainter, place: Place, row: Row) -> None:
        room = place.room
        if isinstance(row.value, str):
            painter.setFont(font(11))
            write(painter, room, row.value.upper(), colours().muted)
            return
        record: Record = row.value.record
        pointed = place.pointed or place.focused
        if pointed:
            fill(painter, room, colours().chosen if place.focused else colours().ground, px(4))
        tone: Tone = "plain" if record.undone else record.tone
        edge = colours().gold if record.own else tone_colour(tone, colours().line)
        fill(painter, QRect(room.left(), room.top() + px(4), 2, room.height() - px(8)), edge, 0)
        self._text(record).draw(painter, QPointF(room.left() + px(10), room.top() + px(5)))
        if pointed:
            painter.setFont(font(15, bold=True))
            write(painter, _dots(room), "…", colours().accent, Qt.AlignmentFlag.AlignHCenter)

    def _open_menu(self, place: QPoint) -> None:
        if row := self.rows.row_at(self.currentIndex()):
            pop_up(self, self.viewport().mapToGlobal(place), self._choices(row))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if by_key or self.indexAt(event.pos()).isValid():
            self._open_menu(event.pos())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        place = event.position().toPoint()
        on_dots = _dots(self.visualRect(self.currentIndex())).contains(place)
        if on_dots and event.button() == Qt.MouseButton.LeftButton:
            self._open_menu(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._open_menu(self.visualRect(self.currentIndex()).center())
        else:
            super().keyPressEvent(event)


def _dots(room: QRect) -> QRect:
    return QRect(room.right() - px(20), room.top(), px(20), px(20))
