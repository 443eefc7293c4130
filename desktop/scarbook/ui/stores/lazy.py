"""Builds the stores' panels, each on first use."""

from typing import TYPE_CHECKING

from scarbook.rules.store import Holder, Lot
from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def store_panel(session: Session, store_id: int | None = None) -> "Panel":
    from scarbook.ui.stores.panels import EditStore

    return EditStore(session, store_id)


def move_goods_panel(session: Session, lot: Lot, to: Holder | None = None) -> "Panel":
    from scarbook.ui.stores.move_panel import MoveGoods

    return MoveGoods(session, lot, to)


def give_panel(session: Session, item_id: int = 0) -> "Panel":
    """For the selected character. Coins are item 0."""
    from scarbook.ui.stores.move_panel import MoveGoods

    return MoveGoods(session, Lot(session.character.id, item_id), None, giving=True)


def take_out_panel(session: Session, lot: Lot) -> "Panel":
    from scarbook.ui.stores.move_panel import TakeOut

    return TakeOut(session, lot)


def correct_coins_panel(session: Session, store_id: int) -> "Panel":
    from scarbook.ui.stores.panels import CorrectCoins

    return CorrectCoins(session, store_id)


def stored_item_panel(session: Session, store_id: int, item_id: int) -> "Panel":
    from scarbook.ui.stores.panels import EditStoredItem

    return EditStoredItem(session, store_id, item_id)
