"""The middle of the window, which shows whatever is selected. Each page is built on first use."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from scarbook.ui.games import pages_of
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.tabs import Tabs
from scarbook.ui.view import MakeView, View
from scarbook.ui.widgets.layout import Scroller, column, discard


class PageStack(Scroller):
    def __init__(self, session: Session, home: QWidget) -> None:
        """The focus goes to `home` when the page that held it goes."""
        content = QWidget()
        super().__init__(content)
        self.session, self._home = session, home
        self.page: View | None = None
        self._pages: dict[tuple[MakeView, str], View] = {}
        self._column = column(on=content)
        self._column.setContentsMargins(16, 14, 16, 14)
        session.selection.changed.connect(self.refresh)

    @property
    def tabs(self) -> Tabs | None:
        return self.page.findChild(Tabs) if self.page else None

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
