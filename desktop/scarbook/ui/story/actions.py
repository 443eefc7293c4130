"""What the player can do to a game night."""

from collections.abc import Callable
from datetime import datetime

from scarbook.roster.chronicle import Chronicle
from scarbook.rules.outcome import Edit
from scarbook.rules.party import Party
from scarbook.rules.story.nights import Night
from scarbook.ui.session.action import Action, has_sheets
from scarbook.ui.session.session import Openable, Session
from scarbook.ui.story.nights import chronicle_of


def night_panel(session: Session, night: Night) -> Openable:
    from scarbook.ui.story.night_panel import NightPanel

    return NightPanel(session, night)


def split_at(session: Session, when: datetime) -> None:
    from scarbook.rules.story.marking import split

    _mark(session, lambda chronicle: split(chronicle.party, chronicle.nights, when))


def merge_back(session: Session, night: Night) -> None:
    from scarbook.rules.story.marking import merge

    _mark(session, lambda chronicle: merge(chronicle.party, chronicle.play, night))


def _mark(session: Session, rule: Callable[[Chronicle], Edit[Party]]) -> None:
    def act(session: Session) -> None:
        if chronicle := chronicle_of(session):
            session.commands.edit(rule(chronicle))

    Action("Game night", act).run(session)


def _write_latest(session: Session) -> None:
    if chronicle := chronicle_of(session):
        session.open(night_panel, chronicle.numbered())


WRITE_ABOUT = Action("Write about the game night…", _write_latest, when=has_sheets)
