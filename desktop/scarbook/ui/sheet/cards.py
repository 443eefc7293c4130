"""A tab of cards, dealt into as many columns as the page has room for."""

from collections.abc import Sequence

from scarbook.ui.session.documents import C_co
from scarbook.ui.session.session import Room, Session
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import column
from scarbook.ui.widgets.piles import Piles

Deal = Sequence[tuple[int, Sequence[View]]]  # Each column's share of the width, and its cards.


class Cards(View[C_co]):
    """In a roomy page the description and notes join the last column."""

    def __init__(self, session: Session[C_co], *, tight: Deal, usual: Deal, roomy: Deal) -> None:
        super().__init__(session)
        self._deals: dict[Room, Deal] = {"tight": tight, "usual": usual, "roomy": roomy}
        self._has_notes = False
        self._piles = Piles(*usual)
        self._dealt = {card for _, cards in usual for card in cards}
        column(self._piles, on=self)

    def refresh(self) -> None:
        room = self.session.room
        if room == "roomy" and not self._has_notes:
            self._add_notes()
        dealt = [card for _, cards in self._deals[room] for card in cards]
        self._piles.deal(*self._deals[room])
        for card in self._dealt.symmetric_difference(dealt):
            card.setVisible(card in dealt)
        self._dealt = set(dealt)
        for card in dealt:
            card.refresh()

    def _add_notes(self) -> None:
        from scarbook.ui.sheet.notes import NoteCard

        *first, (share, last) = self._deals["roomy"]
        notes = NoteCard(self.session, "description"), NoteCard(self.session, "notes")
        self._deals["roomy"] = (*first, (share, (*last, *notes)))
        self._has_notes = True


class OneCard(View):
    """A card that has a tab to itself."""

    def __init__(self, card: View) -> None:
        super().__init__(card.session)
        self._card = card
        column(Piles((1, (card,))), on=self)

    def refresh(self) -> None:
        self._card.refresh()
