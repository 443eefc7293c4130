"""The card of what waits for a share-out."""

from scarbook.rules.games import GAMES
from scarbook.rules.money import in_change, joined, pieces_words, worth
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
        loot = [store for store in party.stores if store.kind == "loot"]
        coins = sum(map(worth, loot))
        xp = sum(term.amount for term in earned(party, Pot()))
        self.coins.setText(GAMES[party.game].currency.words(coins) if coins else f"{xp:,} XP")
        found = [each.as_found or in_change(worth(each)) for each in loot]
        metals = pieces_words(joined(found))
        self.xp.tell(" · ".join(filter(None, (metals, f"{xp:,} XP" * bool(coins and xp)))))
        self.setVisible(bool(coins or xp))
