"""The middle of the window, which shows whatever is selected. Each page is built on first use."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.ui.games import pages_of
from scarbook.ui.session.session import Room, Session
from scarbook.ui.sheet.tabs import Tabs
from scarbook.ui.theme import px
from scarbook.ui.view import MakeView, View
from scarbook.ui.widgets.layout import Scroller, boxed, column, discard
from scarbook.ui.widgets.piles import Piles
from scarbook.ui.widgets.text import restyle

if TYPE_CHECKING:
    from scarbook.ui.shell.banner import Banner

_TIGHT, _ROOMY = 700, 1150  # A page's widths, before the zoom.
_BELOW = 10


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
        self._column.setContentsMargins(16, 10, 6, _BELOW)
        # It takes what the foot leaves. Over a strip that wraps, its hint would be a minimum.
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.banner: Banner | None = None
        self._height = 0
        self._foot = column(gap=0)
        self.foot = boxed(self._foot)  # The frame puts it under the page, so it covers nothing.
        # The scroll bar's room is always kept, so that its coming does not move the buttons.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, most: restyle(bar, "need", "some" if most else "none"))
        restyle(bar, "need", "none")
        session.selection.changed.connect(self.refresh)

    @property
    def tabs(self) -> Tabs | None:
        return self.page.findChild(Tabs) if self.page else None

    def set_room(self, width: int, height: int) -> None:
        """What the page has while there is no result or panel at its foot."""
        self._height = height
        room: Room = "tight" if width < px(_TIGHT) else "usual" if width < px(_ROOMY) else "roomy"
        if room != self.session.room:
            self.session.room = room
            if self.page:
                self.session.typing.save()
                self.page.refresh()

    def floor(self) -> int:
        """Cards keep their places when a fight, an injury or a result takes some of the foot."""
        notice = self.banner.height() if self.banner and self.banner.isVisible() else 0
        return self._height - notice - _BELOW

    def tell(self, words: str, tone: str) -> None:
        if self.banner is None:
            from scarbook.ui.shell.banner import Banner

            self.banner = Banner()
            self._foot.insertWidget(0, self.banner)
        self.banner.tell(words, tone)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        for piles in self.page.findChildren(Piles) if self.page else ():
            piles.arrange()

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
            if foot := self._pages[key].foot:
                self._foot.addWidget(foot)
        before, self.page = self.page, self._pages[key]
        self.page.refresh()
        selection = self.session.selection
        if before and before.spent and selection.current != selection.before_creating and self.tabs:
            self.tabs.bar.setCurrentIndex(0)  # A new character opens on their sheet.
        if before is not self.page:
            if before:
                if (focus := self.window().focusWidget()) and (
                    before.isAncestorOf(focus) or self.foot.isAncestorOf(focus)
                ):
                    self._home.setFocus(Qt.FocusReason.PopupFocusReason)
                before.hide()
                if before.foot:
                    before.foot.hide()
                if before.spent:
                    self._pages = {k: page for k, page in self._pages.items() if page is not before}
                    discard(before)
            self.page.show()
            if self.page.foot:
                self.page.foot.show()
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
