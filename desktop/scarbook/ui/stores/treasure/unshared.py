"""The card of what waits for a share-out."""

from scarbook.rules.games import GAMES
from scarbook.rules.money import worth
from scarbook.rules.treasure.shares import Pot, earned
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.text import Label, Prose


class Unshared(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.coins, self.xp = Label(role="title"), Prose(role="muted")
        column(Card("Not yet shared", self.coins, self.xp, None), on=self)

    def refresh(self) -> None:
        party = self.session.selection.home.party
        coins = sum(worth(store) for store in party.stores if store.kind == "loot")
        xp = sum(term.amount for term in earned(party, Pot()))
        self.coins.setText(GAMES[party.game].currency.words(coins) if coins else f"{xp:,} XP")
        self.xp.tell(f"in coin, and {xp:,} XP" if coins and xp else "")
        self.setVisible(bool(coins or xp))
