"""What the result card offers after a hiring."""

from collections.abc import Sequence
from functools import partial

from scarbook.rules.events import Event, Hired
from scarbook.ui.session.next_step import NextStep, StepField
from scarbook.ui.session.session import Session


def rename_the_hireling(session: Session, events: Sequence[Event]) -> NextStep | None:
    hired = {event.hireling for event in events if isinstance(event, Hired)}
    for each in session.selection.home.members if hired else ():
        if each.is_hireling and each.standing == "active" and each.name in hired:
            return StepField("Rename", partial(_rename, session, each.id))
    return None


def _rename(session: Session, hireling_id: str, name: str) -> None:
    from scarbook.ui.sheet.hirelings import rename  # Launch does without it.

    rename(session, hireling_id, name)
