"""Where the board shows: its tab, and its items in the Play menu."""

from collections.abc import Callable

from scarbook.ui.fight.lazy import add_foes_panel, companion_panel
from scarbook.ui.session.action import Action, Opens, has_sheets
from scarbook.ui.session.fight import FIGHT, TOPIC
from scarbook.ui.session.session import Session
from scarbook.ui.view import Pages, View


def fight_tabs(pages: Pages) -> tuple[tuple[str, Callable[[Session], View]], ...]:
    fight = pages.fight

    def board(session: Session) -> View:
        from scarbook.ui.fight.board import Board

        assert fight
        return Board(session, fight())

    return ((FIGHT, board),) if fight else ()


def fighting_alone(session: Session) -> bool:
    """Whether a character in no party has a fight, or companions, to show."""
    party = None if session.selection.party else session.selection.home_party
    return bool(party and (party.fight or party.companions))


def fight_actions(pages: Pages) -> tuple[Action, ...]:
    """Those that are the same in every game."""
    fight = pages.fight
    if fight is None:
        return ()
    add_foes = Opens(lambda session: add_foes_panel(session, fight()))
    add_companion = Opens(lambda session: companion_panel(session, fight()))
    return (
        Action("Add foes…", add_foes, "Ctrl+Shift+A", TOPIC, when=has_sheets),
        Action("Add a companion…", add_companion, "", TOPIC, when=has_sheets),
    )
