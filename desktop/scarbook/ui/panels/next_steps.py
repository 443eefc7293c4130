"""What the result card offers in every game."""

from collections.abc import Sequence
from functools import partial

from scarbook.rules.events import Died, Event
from scarbook.ui.panels.lazy import death_panel
from scarbook.ui.session.next_step import NextStep, StepButton
from scarbook.ui.session.session import Session


def lay_to_rest(session: Session, events: Sequence[Event]) -> NextStep | None:
    for event in events:
        fallen = session.roster.characters().get(event.who) if isinstance(event, Died) else None
        if fallen and fallen.standing == "dead" and not fallen.binned:
            return StepButton("Lay to rest…", partial(session.open, death_panel, fallen.id))
    return None
