"""Last time: the last game night in brief, and what it left to do."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from scarbook.roster.chronicle import Chronicle
from scarbook.roster.stories import recap
from scarbook.rules.story.nights import Night
from scarbook.rules.story.pending import Pending, pending
from scarbook.ui.session.fight import FIGHT
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import open_recap
from scarbook.ui.stores.showing import STORES
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Fitted, boxed, column, discard, row
from scarbook.ui.widgets.text import Label, Prose

_MOST_PENDING = 6
_TABS = {"fight": FIGHT, "stores": STORES}


class LastTime(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setAccessibleName("Last time")
        self._session = session
        self._chronicle: Chronicle | None = None
        self._night: Night | None = None
        self._pending: list[Pending] = []
        self._told_of: set[str] = set()
        self._lines: list[QWidget] = []
        self.when, self.words, self.news = Prose(role="muted"), Prose(), Prose()
        self.when.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader reaches it.
        self.left = Label("Still to do", "strong")
        self.dismiss = Button("×", role="quiet")
        self.dismiss.setAccessibleName("Close Last time")
        self._list = column(gap=2)
        body = Fitted(
            boxed(column(self.when, self.words, self.news, self.left, self._list, None, gap=6))
        )
        whole = Button("Recap…", lambda: open_recap(session, self._night), "link")
        top = row(Label("Last time", "heading"), None, whole, self.dismiss, gap=6)
        column(top, (body, 1), gap=2, on=self).setContentsMargins(12, 7, 8, 9)

    def show_night(self, chronicle: Chronicle, night: Night) -> None:
        if (chronicle, night) != (self._chronicle, self._night):
            self.when.setText(" · ".join(filter(None, (night.title, night.name, night.date))))
            told = recap(chronicle, night)
            words, news = told.in_brief()
            self._told_of = {item.who for item in told.people}
            self._chronicle, self._night = chronicle, night
            self.words.tell(words)
            self.news.tell(news)
            self.when.setAccessibleName(f"Last time. {self.when.text()}. {words} {news}")
        waiting = list(pending(self._session.selection.home, self._told_of))
        own = self._session.selection.current
        waiting.sort(key=lambda each: each.who not in ("", own))
        self.left.setVisible(bool(waiting))
        if waiting != self._pending:
            self._pending = waiting
            for line in self._lines:
                self._list.removeWidget(line)
                discard(line)
            self._lines = [*map(self._line, waiting[:_MOST_PENDING])]
            if more := waiting[_MOST_PENDING:]:
                self._lines.append(Prose(f"And {len(more):,} more.", "muted"))
            for line in self._lines:
                self._list.addWidget(line)

    def _line(self, each: Pending) -> QWidget:
        go = Button("Show", partial(self._show, each), "link")
        go.setAccessibleName(f"Show: {each.words}")
        return boxed(row((Prose(each.words), 1), go, gap=6))

    def _show(self, each: Pending) -> None:
        selection = self._session.selection
        wanted = each.who or (selection.party.id if selection.party else selection.current)
        if wanted != selection.current:
            selection.select(wanted)
        if each.where in _TABS:
            self._session.tab_wanted.emit(_TABS[each.where])
