"""A page's tabs. In a narrow window the journal is one of them."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QTabBar, QWidget

from scarbook.ui.session.action import When
from scarbook.ui.session.session import Session
from scarbook.ui.view import MakeView, View
from scarbook.ui.widgets.layout import column, divider
from scarbook.ui.widgets.text import restyle

JOURNAL = "Journal"
_ROOM_FOR = 9  # Tabs at their usual distance, in a tight page.
Tab = tuple[str, MakeView]


class Tabs(View):
    """A strip of tabs over the current one's view, which is built on first use.

    The window finds it in the page, and lends it the journal, which goes before the `last` tabs.
    A tab that `only_when` names is there only while its test holds.
    """

    def __init__(
        self,
        session: Session,
        name: str,
        tabs: Sequence[Tab],
        last: Sequence[Tab] = (),
        only_when: Mapping[str, When] | None = None,
    ) -> None:
        super().__init__(session)
        self._makers = dict((*tabs, *last))
        self._order = [*dict(tabs), JOURNAL, *dict(last)]
        self._only_when = only_when or {}
        self._absent = set(self._only_when)
        self._views: dict[str, View] = {}
        self._journal: QWidget | None = None
        self.bar = QTabBar()
        self.bar.setAccessibleName(name)
        self.bar.setDrawBase(False)
        self.bar.setExpanding(False)
        self.bar.setProperty("gap", "usual")
        self._arrange()
        session.tab_wanted.connect(self._wanted)
        self.bar.currentChanged.connect(self._turned)
        self._column = column(column(self.bar, divider(), gap=0), gap=8, on=self)

    @property
    def current(self) -> str:
        return self.bar.tabText(self.bar.currentIndex())

    def turn_to(self, title: str) -> None:
        self.bar.setCurrentIndex(self._titles().index(title))

    def _wanted(self, title: str) -> None:
        if self.isVisible() and title in self._titles():
            self.turn_to(title)

    def _titles(self) -> list[str]:
        return [self.bar.tabText(number) for number in range(self.bar.count())]

    def _arrange(self) -> None:
        """Add and remove tabs. Where the current one goes, the first takes its place."""
        absent = self._absent if self._journal else {*self._absent, JOURNAL}
        wanted = [title for title in self._order if title not in absent]
        self.bar.blockSignals(True)  # The page may be out of view, with nothing to show.
        if self.current in absent:
            self.bar.setCurrentIndex(0)
        for title in absent.intersection(self._titles()):
            self.bar.removeTab(self._titles().index(title))
        for number, title in enumerate(wanted):
            if self.bar.tabText(number) != title:
                self.bar.insertTab(number, title)
        self.bar.blockSignals(False)

    def turn(self) -> None:
        self.bar.setCurrentIndex((self.bar.currentIndex() + 1) % self.bar.count())

    def hold_journal(self, journal: QWidget | None) -> None:
        """Show the journal as a tab. With None that tab goes, and the caller takes it back."""
        before, self._journal = self._journal, journal
        if journal and not before:
            journal.hide()
            self._column.addWidget(journal, 1)
        elif before and not journal:
            self._column.removeWidget(before)
        self._arrange()

    def refresh(self) -> None:
        self._absent = {title for title, when in self._only_when.items() if not when(self.session)}
        self._arrange()
        crowded = self.session.room == "tight" and len(self._order) > _ROOM_FOR
        if self.bar.property("gap") != (gap := "small" if crowded else "usual"):
            restyle(self.bar, "gap", gap)
            self.bar.setExpanding(True)  # Only a change of its own makes it measure its tabs again.
            self.bar.setExpanding(False)
        current = self.current
        if current != JOURNAL:
            if current not in self._views:
                self._views[current] = self._makers[current](self.session)
                self._column.addWidget(self._views[current], 1)
            self._views[current].refresh()
        parts: dict[str, QWidget] = {**self._views}
        if self._journal:
            parts[JOURNAL] = self._journal
        for title in sorted(parts, key=lambda title: title == current):
            parts[title].setVisible(title == current)

    def _turned(self) -> None:
        self.session.typing.save()
        self.refresh()
