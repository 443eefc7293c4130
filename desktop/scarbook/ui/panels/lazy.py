"""Builds the shared panels. Each is imported when it is first opened, to keep the launch quick."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from scarbook.rules.events import Died, Event
from scarbook.ui.session.next_step import NextStep, StepButton
from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def adjust_panel(session: Session, target: str | None = None, why: str = "") -> "Panel":
    from scarbook.ui.panels.correct import Adjust

    return Adjust(session, target, why)


def death_panel(session: Session, fallen_id: str = "") -> "Panel":
    from scarbook.ui.panels.death import LayToRest

    return LayToRest(session, fallen_id or session.character.id)


def edit_follower_panel(session: Session, follower_id: int | None) -> "Panel":
    from scarbook.ui.panels.character import EditFollower

    return EditFollower(session, follower_id)


def free_roll_panel(session: Session) -> "Panel":
    from scarbook.ui.panels.free_roll import FreeRoll

    return FreeRoll(session)


def move_to_party_panel(session: Session) -> "Panel":
    from scarbook.ui.panels.party import MoveToParty

    return MoveToParty(session)


def edit_counter_panel(session: Session, counter_id: int | None = None) -> "Panel":
    from scarbook.ui.panels.character import EditCounter

    return EditCounter(session, counter_id)


def new_party_panel(session: Session) -> "Panel":
    from scarbook.ui.panels.party import NewParty

    return NewParty(session)


def recruit_panel(session: Session) -> "Panel":
    from scarbook.ui.panels.party import Recruit

    return Recruit(session)


def rename_panel(session: Session) -> "Panel":
    from scarbook.ui.panels.character import Rename

    return Rename(session)


def rename_party_panel(session: Session) -> "Panel":
    from scarbook.ui.panels.party import RenameParty

    return RenameParty(session)


def lay_to_rest(session: Session, events: Sequence[Event]) -> NextStep | None:
    for event in events:
        fallen = session.roster.characters().get(event.who) if isinstance(event, Died) else None
        if fallen and fallen.standing == "dead" and not fallen.binned:
            return StepButton("Lay to rest…", partial(session.open, death_panel, fallen.id))
    return None
