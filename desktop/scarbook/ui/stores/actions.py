"""What can be done with the stores, from their tab or from the Play menu."""

from msgspec.structs import replace

from scarbook.ui.session.action import Action, Opens
from scarbook.ui.stores import lazy
from scarbook.ui.stores.showing import STORES, has_stores, show_stores
from scarbook.ui.stores.treasure.lazy import TREASURE_ACTIONS
from scarbook.ui.view import Pages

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
