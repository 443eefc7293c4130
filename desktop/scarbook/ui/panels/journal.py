"""What can be done to one entry of the journal: take it back, return to it, or reword it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QPlainTextEdit

from scarbook.roster.faults import InTheWay
from scarbook.roster.values import Entry, Preview
from scarbook.rules.differences import changes_between
from scarbook.rules.text import counted, listed, one_line, quoted, shortened
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.text import Prose

_MOST_NAMED = 5


class TakeBack(Panel):
    title = "Take back"

    def __init__(
        self, session: Session, entry_id: int, title: str, then: Callable[[], None] | None = None
    ) -> None:
        """`then` goes back to the entry that this one was in the way of."""
        super().__init__(session)
        self._id, self._then = entry_id, then
        self._reopen = partial(session.open, TakeBack, entry_id, title, then)
        self._blocker: InTheWay | None = None
        self.form.add_bare(Prose(_quoted(title), "strong"))
        self.go_on = self.form.add_link("Go to what is in the way", self._go_to_blocker)

    def _go_to_blocker(self) -> None:
        if blocker := self._blocker:
            self.session.open(TakeBack, blocker.entry_id, blocker.title, self._reopen)

    def plan(self) -> Plan:
        self._blocker = None
        try:
            preview = self.session.roster.preview_take_back(self._id)
        except InTheWay as blocker:
            self._blocker = blocker
            raise
        finally:
            self.form.reveal(self.go_on, self._blocker is not None)
        changes = tuple(_changes(preview)) or ("It is struck out, and no sheet looks different.",)
        notes = (*changes, *preview.advice, "All that came after stays.")
        return Plan(lambda _: preview, "Take it back", notes=notes)

    def finish(self, result: Preview) -> None:
        self.session.history.take_back(self._id, result)
        if self._then:
            self._then()


class ReturnTo(Panel):
    title = "Return to this point"

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(session)
        self._id = entry.id
        self.form.add_bare(Prose(f"As just after {_quoted(entry.record.title)}", "strong"))
        if not entry.record.undone:
            self.form.add_bare(Prose("That entry itself stays. Was it the mistake?"))
            instead = partial(session.open, TakeBack, entry.id, entry.record.title)
            self.form.add_link("Take back only that", instead)

    def plan(self) -> Plan:
        preview = self.session.roster.preview_return(self._id)
        notes = [*_changes(preview)] or ["The sheet stays as it is."]
        if preview.struck:
            entries = counted(len(preview.struck), "entry is", "entries are")
            notes.append(f"{entries} struck out: {_some(preview.struck)}.")
        if preview.crossed:
            notes.append(
                f"Others took part in {_some(preview.crossed)}. They keep their side, so a gift "
                "could be doubled or lost."
            )
        return Plan(lambda _: preview, "Return", notes=tuple(notes))

    def finish(self, result: Preview) -> None:
        self.session.history.return_to(self._id)


class EditEntry(Panel):
    title = "Edit the entry"

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(session)
        self._id = entry.id
        self.text = self.form.add_bare(QPlainTextEdit(), "Entry")
        self.text.setPlainText(session.roster.written(entry.id))
        self.text.setTabChangesFocus(True)
        self.setFocusProxy(self.text)

    def plan(self) -> Plan:
        return Plan(lambda _: self.text.toPlainText())

    def finish(self, result: str) -> None:
        self.session.roster.edit_entry(self._id, result)


def _changes(preview: Preview) -> Iterator[str]:
    for before, after in preview.changes:
        whose = f"{before.name} · " if len(preview.base) > 1 else ""
        yield from (whose + line for line in changes_between(before, after))


def _quoted(title: str) -> str:
    return quoted(shortened(one_line(title), 120))


def _some(titles: Sequence[str]) -> str:
    more = len(titles) - _MOST_NAMED
    return listed([*map(_quoted, titles[:_MOST_NAMED]), *[f"{more:,} more"] * (more > 0)])
