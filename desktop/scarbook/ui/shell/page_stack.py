"""The middle of the window, which shows whatever is selected. Each page is built on first use."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from scarbook.ui.games import pages_of
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.tabs import Tabs
from scarbook.ui.view import MakeView, View
from scarbook.ui.widgets.layout import Scroller, column, discard
from scarbook.ui.widgets.text import restyle


class PageStack(Scroller):
    def __init__(self, session: Session, home: QWidget) -> None:
        """The focus goes to `home` when the page that held it goes."""
        content = QWidget()
        super().__init__(content)
        self.session, self._home = session, home
        self.page: View | None = None
        self._pages: dict[tuple[MakeView, str], View] = {}
        self._journal: QWidget | None = None
        self._holder: Tabs | None = None
        self._column = column(on=content)
        self._column.setContentsMargins(16, 14, 6, 14)
        # The scroll bar's room is always kept, so that its coming does not move the buttons.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: restyle(bar, "need", "some" if most else "none"))
        restyle(bar, "need", "none")
        session.selection.changed.connect(self.refresh)

    @property
    def tabs(self) -> Tabs | None:
        return self.page.findChild(Tabs) if self.page else None

    def hold_journal(self, journal: QWidget | None) -> None:
        """Give the journal a place in whichever page shows. With None, the caller takes it back."""
        if self._holder:
            self._holder.hold_journal(None)
        self._journal, self._holder = journal, self.tabs if journal else None
        if self._holder:
            self._holder.hold_journal(journal)
        elif journal:
            self._column.addWidget(journal, 1)
            journal.setVisible(self.session.selection.current is not None)
        if self.page and self.tabs:
            self.tabs.refresh()

    def _wanted(self) -> MakeView:
        selection = self.session.selection
        if selection.in_library:
            return _library_page
        shown = selection.shown
        if shown is None:
            return _creation_page if selection.creating else _welcome_page
        if shown.unreadable or shown.binned:
            return _unreadable_page if shown.unreadable else _bin_page
        return _character_page if selection.listing else _party_page

    def refresh(self) -> None:
        make = self._wanted()
        key = (make, self.session.selection.game_id)
        if key not in self._pages:
            self._pages[key] = make(self.session)
            self._column.addWidget(self._pages[key])
        before, self.page = self.page, self._pages[key]
        self.page.refresh()
        if before is not self.page:
            if before:
                if (focus := self.window().focusWidget()) and before.isAncestorOf(focus):
                    self._home.setFocus(Qt.FocusReason.PopupFocusReason)
                before.hide()
                if before.spent:
                    self._pages = {k: page for k, page in self._pages.items() if page is not before}
                    discard(before)
            self.page.show()
            if self._journal:
                self.hold_journal(self._journal)
            self.verticalScrollBar().setValue(0)
            if first := self.page.focusProxy():
                first.setFocus()


def _character_page(session: Session) -> View:
    from scarbook.ui.sheet.page import CharacterPage

    return CharacterPage(session, pages_of(session.selection.game_id))


def _party_page(session: Session) -> View:
    from scarbook.ui.party.page import PartyPage

    return PartyPage(session, pages_of(session.selection.game_id))


def _library_page(session: Session) -> View:
    from scarbook.ui.library.page import LibraryPage

    return LibraryPage(session)


def _creation_page(session: Session) -> View:
    from scarbook.ui.sheet.creation import CreationPage

    return CreationPage(session, pages_of)


def _welcome_page(session: Session) -> View:
    from scarbook.ui.shell.message_pages import Welcome

    return Welcome(session)


def _bin_page(session: Session) -> View:
    from scarbook.ui.shell.message_pages import InTheBin

    return InTheBin(session)


def _unreadable_page(session: Session) -> View:
    from scarbook.ui.shell.unreadable import UnreadablePage

    return UnreadablePage(session)
