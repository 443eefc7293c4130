"""The middle of the window, which shows whatever is selected. Each page is built on first use."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from scarbook.ui.session.action import calls
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import Scroller, column, discard


class PageStack(Scroller):
    def __init__(self, session: Session[Any], home: QWidget) -> None:
        """The focus goes to `home` when the page that held it goes."""
        content = QWidget()
        super().__init__(content)
        self.session, self._home = session, home
        self.page: View[Any] | None = None
        self._pages: dict[tuple[str, str], View[Any]] = {}
        self._column = column(on=content)
        self._column.setContentsMargins(16, 14, 16, 14)
        session.changed.connect(self.refresh)

    def _wanted(self) -> str:
        session = self.session
        if listing := session.listing:
            if listing.unreadable:
                return "sheet.unreadable:UnreadablePage"
            return "shell.notices:InTheBin" if listing.binned else "sheet.page:CharacterPage"
        if session.creating:
            return "sheet.creation:CreationPage"
        return "party.page:PartyPage" if session.selection else "shell.notices:Welcome"

    def refresh(self) -> None:
        key = (self._wanted(), self.session.game_id)
        if key not in self._pages:
            made: Any = calls(key[0])(self.session)
            self._pages[key] = made
            self._column.addWidget(made)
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
