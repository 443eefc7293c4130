"""What can be done with the stores, from their tab or from the Play menu."""

from msgspec.structs import replace

from scarbook.rules.store import Lot
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Session
from scarbook.ui.stores import lazy
from scarbook.ui.stores.showing import STORES, has_stores, show_stores
from scarbook.ui.stores.treasure.lazy import TREASURE_ACTIONS
from scarbook.ui.view import Pages
from scarbook.ui.widgets.lists import Choices

# The tab's buttons in every game. `Pages.store_actions` follow them.
STORE_ACTIONS: tuple[Action, ...] = (
    *TREASURE_ACTIONS,
    Action("Add a store…", Opens(lazy.store_panel), topic="Stores"),
)


def menu_items(pages: Pages) -> tuple[Action, ...]:
    show = Action(
        "Show the stores",
        show_stores,
        "Ctrl+Shift+G",
        "Stores",
        when=lambda session: session.selection.party is not None or has_stores(session),
    )
    actions = (show, *STORE_ACTIONS, *pages.store_actions)
    return tuple(replace(action, group=STORES) for action in actions if not action.hides)


def to_a_store(session: Session, item_id: int) -> Choices:
    """For the menu of an item on the sheet, once there is a store."""
    lot = Lot(session.character.id, item_id)
    move = ("Move to a store…", lambda: session.open(lazy.move_goods_panel, lot))
    return [move] if has_stores(session) else []
