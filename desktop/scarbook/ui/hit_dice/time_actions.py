"""Time that passes with no panel: a night, a day, and dungeon turns."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from scarbook.rules.dice import Request, run
from scarbook.rules.events import Event, LightOut
from scarbook.rules.hit_dice import rest, turns
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.ui.hit_dice import lazy
from scarbook.ui.hit_dice.passing import turns_rule, whole_rest
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.next_step import NextStep, StepButton
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.actions import light_panel

HitDiceSession = Session[HitDiceCharacter]
_TURNS = "Dungeon turns"


def _rest(days: int, session: HitDiceSession) -> None:
    session.commands.commit(whole_rest(session, rest.rest(session.character, days), days))


def _a_turn(session: HitDiceSession) -> None:
    """The panel opens only if there is a roll to make."""
    result = run(turns_rule(session, 1))
    if isinstance(result, Request):
        session.open(lazy.turns_panel, False)
    else:
        session.commands.commit(result)


def _underground(session: HitDiceSession) -> bool:
    party = session.selection.home_party
    return bool(party and party.shows_light)


def _leave(session: HitDiceSession) -> None:
    session.commands.commit(turns.leave_dungeon(session.selection.home.party))


def light_another(session: HitDiceSession, events: Sequence[Event]) -> NextStep | None:
    for event in events:
        if isinstance(event, LightOut):
            opens = partial(session.open, light_panel, event.flame, event.bearer)
            return StepButton("Light another", opens)
    return None


NIGHTS_REST = Action("Night's rest", partial(_rest, 0), "Ctrl+1", "Healing", group="Rest")
DAYS_REST = Action("Day's rest", partial(_rest, 1), "Ctrl+2", "Healing", group="Rest")
_A_TURN = Action("A turn passes", _a_turn, "Ctrl+9", _TURNS, "menu", _TURNS)
TURN_ACTIONS: tuple[Action[HitDiceCharacter], ...] = (
    _A_TURN,
    Action("Several turns pass…", Opens(lazy.turns_panel), "", _TURNS, "menu", _TURNS),
    Action("Leave the dungeon", _leave, "", _TURNS, "menu", _TURNS, _underground),
)
TURN_BUTTON = replace(
    _A_TURN, shortcut="", place="bar-end", group="", when=_underground, hides=True
)
