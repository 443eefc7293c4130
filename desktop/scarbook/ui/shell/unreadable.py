"""The page of a character or a party that cannot be read."""

from scarbook.roster.faults import Unreadable
from scarbook.roster.values import Entry
from scarbook.rules.dates import dated
from scarbook.rules.text import quoted
from scarbook.ui.backups.actions import show_backups
from scarbook.ui.backups.confirmations import remove_for_good, return_to
from scarbook.ui.session.session import Session
from scarbook.ui.shell.message_pages import MessagePage
from scarbook.ui.widgets.controls import Button


class UnreadablePage(MessagePage):
    def __init__(self, session: Session) -> None:
        back = Button(
            "Return to the last good sheet", lambda: session.notices.attempt(self._back), "primary"
        )
        restore = Button(
            "Look in the backups…", lambda: session.notices.attempt(lambda: show_backups(session))
        )
        remove = Button("Remove for good…", self._remove)
        super().__init__(session, back, restore, remove)
        self._buttons = (back, restore, remove)
        self._offer: Entry | None = None

    def refresh(self) -> None:
        listing = self.session.selection.shown
        if listing is None:
            return
        cause, newer = "", False
        try:
            self.session.roster.load_document(listing.id)
        except Unreadable as fault:
            cause, newer = str(fault), fault.newer
        offer = self._offer = None if newer else self.session.roster.last_good(listing.id)
        if newer:
            advice = "The sheet has been left as it is."
        elif offer:
            title, when = quoted(offer.record.title), dated(offer.record.when)
            advice = f"The last good one is from {title}, on {when}."
        else:
            advice = "The roster has no earlier sheet that can be read. A backup may have one."
        self.title.setText(f"{listing.name} cannot be opened")
        self.words.setText(f"{cause} No one else is affected.\n\n{advice}")
        wanted = (offer is not None, not newer, not (offer or newer))
        for button, shown in zip(self._buttons, wanted, strict=True):
            button.setVisible(shown)

    def _back(self) -> None:
        if self._offer:
            return_to(self.session, self._offer)

    def _remove(self) -> None:
        if listing := self.session.selection.shown:
            remove_for_good(self.session, [listing], "Remove for good")
