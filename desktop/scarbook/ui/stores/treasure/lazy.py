"""The actions for treasure. Each panel is imported when it is first opened."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from scarbook.rules.events import Event, Hauled, SharedOut, XpEarned
from scarbook.ui.session.action import Action, Opens, has_sheets
from scarbook.ui.session.next_step import NextStep, StepButton
from scarbook.ui.session.session import Session
from scarbook.ui.stores.showing import show_stores
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow

if TYPE_CHECKING:
    from scarbook.rules.store import Holder
    from scarbook.ui.panels.base import Panel


def loot_panel(session: Session) -> "Panel":
    from scarbook.ui.stores.treasure.lists import AddLoot

    return AddLoot(session)


def share_out_panel(session: Session) -> "Panel":
    from scarbook.ui.stores.treasure.share_out import ShareOut

    return ShareOut(session)


def trade_panel(session: Session, holder: "Holder | None" = None, item_id: int = 0) -> "Panel":
    """With an item, it opens ready to sell that."""
    from scarbook.ui.stores.treasure.trade import Trade

    return Trade(session, holder, item_id)


def shopping_list_panel(session: Session, text: str = "") -> "Panel":
    from scarbook.ui.stores.treasure.lists import ShoppingList

    return ShoppingList(session, text)


class _AtTheStores(Opens):
    """A haul is in the party's journal alone, so a member's sheet could not show or undo it."""

    def __call__(self, session: Session) -> None:
        if session.selection.party:
            show_stores(session)
        super().__call__(session)


ADD_LOOT = Action("Add loot…", _AtTheStores(loot_panel), "Ctrl+Shift+J", "Money", when=has_sheets)
SHARE_OUT = Action("Share out…", Opens(share_out_panel), "Ctrl+Shift+S", "Money", when=has_sheets)
TRADE = Action("Buy or sell…", Opens(trade_panel), "Ctrl+Shift+B", "Money", when=has_sheets)
TREASURE_ACTIONS = (ADD_LOOT, SHARE_OUT, TRADE)


def share_the_haul(session: Session, events: Sequence[Event]) -> NextStep | None:
    hauls = [each for each in events if isinstance(each, Hauled) and each.coins]
    earned = any(isinstance(each, XpEarned) for each in events)
    if not (hauls or earned) or any(isinstance(each, SharedOut) for each in events):
        return None
    return StepButton("Share out", lambda: session.open(share_out_panel))


def pay_link(session: Session, text: Callable[[], str]) -> Flow:
    """From a pasted list of gear to buying it."""
    return Flow(Button("Pay for these…", lambda: session.open(shopping_list_panel, text()), "link"))
