"""Builds the board's panels. Each is imported on first use, to keep the launch quick."""

from typing import TYPE_CHECKING

from scarbook.ui.session.fight import AnyFight
from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def add_foes_panel(session: Session, fight: AnyFight) -> "Panel":
    from scarbook.ui.fight.add_foes import AddFoes

    return AddFoes(session, fight)


def companion_panel(session: Session, fight: AnyFight, companion_id: int | None = None) -> "Panel":
    from scarbook.ui.fight.panels import EditCompanion

    return EditCompanion(session, fight, companion_id)


def damage_panel(
    session: Session, fight: AnyFight, foe: str, by: str = "", typed: str = ""
) -> "Panel":
    from scarbook.ui.fight.panels import Damage

    return Damage(session, fight, foe, by, typed)


def edit_foe_panel(session: Session, fight: AnyFight, foe: str) -> "Panel":
    from scarbook.ui.fight.panels import EditFoe

    return EditFoe(session, fight, foe)
