"""What can be done with the supplies in every game, from the Play menu."""

from functools import partial
from typing import TYPE_CHECKING

from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.resting import eats

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel

SUPPLIES = "Supplies"  # Its part of the Play menu, and its heading in the help.


def light_panel(session: Session, flame: str = "", bearer: str = "") -> "Panel":
    from scarbook.ui.supplies.panels import LightUp

    return LightUp(session, flame, bearer)


def _count_food(on: bool, session: Session) -> None:
    from scarbook.rules.supplies.meals import count_food

    session.commands.commit(count_food(session.selection.home.party, on))


LIGHT: Action = Action(
    "Light a torch or lantern…", Opens(light_panel), "", SUPPLIES, "menu", SUPPLIES
)
STOP_EATING: Action = Action(
    "Stop counting food", partial(_count_food, False), "", SUPPLIES, "menu", SUPPLIES, eats
)
SUPPLY_ACTIONS: tuple[Action, ...] = (
    LIGHT,
    Action(
        "Eat and drink at every rest",
        partial(_count_food, True),
        topic=SUPPLIES,
        place="menu",
        group=SUPPLIES,
        when=lambda session: not eats(session),
    ),
    STOP_EATING,
)
