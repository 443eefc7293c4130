"""The page of a character whose sheet cannot be read."""

from typing import Any

from scarbook.roster.faults import Unreadable
from scarbook.roster.journal import dated
from scarbook.roster.values import Entry
from scarbook.ui.backups.confirmations import remove_for_good, return_to
from scarbook.ui.session.action import calls
from scarbook.ui.session.session import Desk
from scarbook.ui.shell.notices import Notice
from scarbook.ui.widgets.controls import Button


class UnreadablePage(Notice):
    def __init__(self, desk: Desk[Any]) -> None:
        backups = calls("backups.restore:show_backups")
        back = Button("Return to the last good sheet", lambda: desk.attempt(self._back), "primary")
        restore = Button("Look in the backups…", lambda: desk.attempt(lambda: backups(desk)))
        remove = Button("Remove for good…", self._remove)
        super().__init__(desk, back, restore, remove)
        self._buttons = (back, restore, remove)
        self._offer: Entry | None = None

    def refresh(self) -> None:
        card = self.desk.card
        if card is None:
            return
        cause, newer = "", False
        try:
            self.desk.roster.load(card.id)
        except Unreadable as fault:
            cause, newer = str(fault), fault.newer
        offer = self._offer = None if newer else self.desk.roster.last_good(card.id)
        if newer:
            advice = "The sheet has been left as it is."
        elif offer:
            advice = (
                f"The last good one is from “{offer.record.title}”, on {dated(offer.record.when)}."
            )
        else:
            advice = "The roster has no earlier sheet that can be read. A backup may have one."
        self.title.setText(f"{card.name} cannot be opened")
        self.words.setText(f"{cause} No one else is affected.\n\n{advice}")
        wanted = (offer is not None, not newer, not (offer or newer))
        for button, shown in zip(self._buttons, wanted, strict=True):
            button.setVisible(shown)

    def _back(self) -> None:
        if self._offer:
            return_to(self.desk, self._offer)

    def _remove(self) -> None:
        if card := self.desk.card:
            remove_for_good(self.desk, [card], "Remove for good")
