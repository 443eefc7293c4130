"""The Stores tab: a card for each store, beside what everyone carries."""

from scarbook.ui.session.session import Session
from scarbook.ui.sheet.action_bar import ActionBar
from scarbook.ui.stores.actions import STORE_ACTIONS
from scarbook.ui.stores.cards import CarriedCard, StoreCard
from scarbook.ui.stores.treasure.unshared import Unshared
from scarbook.ui.supplies.cards import FoodCard, LightCard
from scarbook.ui.view import MakeView, Pages, View
from scarbook.ui.widgets.layout import Card, Columns, column, discard
from scarbook.ui.widgets.piles import Piles
from scarbook.ui.widgets.text import Prose

# Small cards over the stores in every game. Each hides itself while it has nothing to say.
FIGURES: tuple[MakeView, ...] = (LightCard, FoodCard, Unshared)


class StoresTab(View):
    def __init__(self, session: Session, pages: Pages) -> None:
        super().__init__(session)
        self.setProperty("topic", "Stores")
        self.bar = ActionBar(session, (*STORE_ACTIONS, *pages.store_actions))
        self.figures = [make(session) for make in FIGURES]
        self.carried = CarriedCard(session)
        self.cards: list[StoreCard] = []
        about = "A store is a mule, a cart, a room at the inn or tonight's loot. Press Add a store."
        self._none = Card("No stores yet", Prose(about, "muted"))
        self._piles = Piles()
        self._top = Columns(*((figure, 1) for figure in self.figures))
        column(self.bar, self._top, (self._piles, 1), on=self)

    def refresh(self) -> None:
        party = self.session.selection.home.party
        stores = sorted(party.stores, key=lambda each: (not each.travelling, each.kind != "loot"))
        while len(self.cards) > len(stores):
            discard(self.cards.pop())
        while len(self.cards) < len(stores):
            self.cards.append(StoreCard(self.session))
        for card, store in zip(self.cards, stores, strict=True):
            card.show_store(party, store)
        first, second = (self._none, *self.cards[::2]), self.cards[1::2]
        if self.session.room == "tight":
            self._piles.deal((1, (self._none, *self.cards, self.carried)))
        elif self.session.room == "usual":
            self._piles.deal((3, (self._none, *self.cards)), (4, (self.carried,)))
        else:
            self._piles.deal((3, first), (3, second), (4, (self.carried,)))
        self._none.setVisible(not stores)
        self.bar.refresh()
        for view in (self.carried, *self.figures):
            view.refresh()
        self._top.setVisible(any(figure.isVisibleTo(self._top) for figure in self.figures))
