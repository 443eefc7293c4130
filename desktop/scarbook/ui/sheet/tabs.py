"""A page's tabs. In a narrow window the journal is one of them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTabBar, QWidget

from scarbook.ui.session.session import Session
from scarbook.ui.view import MakeView, View
from scarbook.ui.widgets.layout import column, divider

JOURNAL = "Journal"
Tab = tuple[str, MakeView]


class Tabs(View):
    """A strip of tabs over the current one's view, which is built on first use.

    The window finds it in the page, and lends it the journal, which goes before the `last` tabs.
    """

    def __init__(
        self, session: Session, name: str, tabs: Sequence[Tab], last: Sequence[Tab] = ()
    ) -> None:
        super().__init__(session)
        self._makers = dict((*tabs, *last))
        self._journal_at = len(tabs)
        self._views: dict[str, View] = {}
        self._journal: QWidget | None = None
        self.bar = QTabBar()
        self.bar.setAccessibleName(name)
        self.bar.setDrawBase(False)
        self.bar.setExpanding(False)
        self.bar.setUsesScrollButtons(False)
        for title in self._makers:
            self.bar.addTab(title)
        self.bar.currentChanged.connect(self._turned)
        self._column = column(column(self.bar, divider(), gap=0), on=self)

    @property
    def current(self) -> str:
        return self.bar.tabText(self.bar.currentIndex())

    def turn_to(self, title: str) -> None:
        titles = [self.bar.tabText(number) for number in range(self.bar.count())]
        self.bar.setCurrentIndex(titles.index(title))

    def turn(self) -> None:
        self.bar.setCurrentIndex((self.bar.currentIndex() + 1) % self.bar.count())

    def hold_journal(self, journal: QWidget | None) -> None:
        """Show the journal as a tab. With None that tab goes, and the caller takes it back."""
        before, self._journal = self._journal, journal
        if journal and not before:
            journal.hide()
            self._column.addWidget(journal, 1)
            self.bar.insertTab(self._journal_at, JOURNAL)
        elif before and not journal:
            self._column.removeWidget(before)
            self.bar.blockSignals(True)  # The page may be out of view, with nothing to show.
            if self.current == JOURNAL:
                self.bar.setCurrentIndex(0)
            self.bar.removeTab(self._journal_at)
            self.bar.blockSignals(False)

    def refresh(self) -> None:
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
