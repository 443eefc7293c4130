"""The actions that every game's characters and parties have."""

from collections.abc import Sequence
from functools import partial

from scarbook.rules import edits, membership
from scarbook.rules.character import Standing
from scarbook.ui.panels.lazy import (
    adjust_panel,
    death_panel,
    free_roll_panel,
    move_to_party_panel,
    new_party_panel,
    recruit_panel,
    rename_panel,
    rename_party_panel,
)
from scarbook.ui.session.action import Action, Opens, When, has_character, has_party, has_sheets
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.lazy import loyalty_panel
from scarbook.ui.stores.lazy import give_panel
from scarbook.ui.widgets.menus import Choices


def choices_of(session: Session, actions: Sequence[Action]) -> Choices:
    """Those that can be done now, for a pop-up menu."""
    return [
        (action.name, partial(action.run, session)) for action in actions if action.when(session)
    ]


def _choose_portrait(session: Session) -> None:
    from scarbook.ui.sheet.portraits import choose

    choose(session)


def _paste_portrait(session: Session) -> None:
    from scarbook.ui.sheet.portraits import paste

    paste(session)


def _duplicate(session: Session) -> None:
    from scarbook.importing import as_copy

    copy = as_copy(session.roster, session.roster.bundle(session.character.id))
    session.selection.select(session.roster.bring_in(copy, as_copy=True))


def _stand(name: str, standing: Standing) -> Action:
    return Action(
        name,
        lambda session: session.commands.do(
            lambda character: edits.set_standing(character, standing)
        ),
        when=lambda session: has_character(session) and session.character.standing != standing,
    )


def _hire(session: Session) -> None:
    from scarbook.ui.sheet.hirelings import hire

    hire(session)


def _promote(session: Session) -> None:
    from scarbook.rules.hirelings import promote
    from scarbook.ui.sheet.hirelings import change

    change(session, session.character.id, promote)


def _is(standing: Standing, *, hireling: bool | None = None) -> When:
    return lambda session: (
        has_character(session)
        and session.character.standing == standing
        and hireling in (None, session.character.is_hireling)
    )


def _disband(session: Session) -> None:
    session.commands.commit(membership.disband(session.selection.company))


def _is_binned(session: Session) -> bool:
    shown = session.selection.shown
    return shown is not None and shown.binned and not shown.unreadable


def _restore(session: Session) -> None:
    if session.selection.listing:
        session.commands.do(lambda character: edits.set_binned(character, False))
    else:
        session.commands.commit(membership.restore(session.selection.company.party))


def _has_portrait(session: Session) -> bool:
    return has_character(session) and bool(session.character.portrait)


RESTORE = Action("Restore from the bin", _restore, when=_is_binned)
PASTE_PICTURE = Action(
    "Paste a picture", _paste_portrait, "Ctrl+V", group="Portrait", when=has_character
)
PORTRAIT_ACTIONS = (
    Action("Choose a picture…", _choose_portrait, group="Portrait", when=has_character),
    PASTE_PICTURE,
    Action(
        "Remove the portrait",
        lambda session: session.commands.do(lambda character: edits.set_portrait(character, "")),
        group="Portrait",
        when=_has_portrait,
    ),
)
CHARACTER_ACTIONS = (
    Action("Rename…", Opens(rename_panel), "F2", when=has_character),
    Action("Move to a party…", Opens(move_to_party_panel), when=has_character),
    Action("Duplicate", _duplicate, when=has_character),
    Action("Make a player's character", _promote, when=_is("active", hireling=True)),
    _stand("Retire", "retired"),
    _stand("Mark as dead", "dead"),
    Action("Lay to rest…", Opens(death_panel), topic="A death", when=_is("dead")),
    _stand("Back in play", "active"),
    Action(
        "Move to the bin",
        lambda session: session.commands.do(lambda character: edits.set_binned(character, True)),
        when=has_character,
    ),
    RESTORE,
)
ADJUST = Action("Adjust a number…", Opens(adjust_panel), "Ctrl+E", when=has_character)
FREE_ROLL = Action("Free roll…", Opens(free_roll_panel), "Ctrl+R", when=has_sheets)
CHECK_LOYALTY = Action("Check loyalty…", Opens(loyalty_panel), topic="Hirelings", when=has_sheets)
SHARED_PLAY = (
    Action("Hire someone at random", _hire, topic="Hirelings", when=_is("active", hireling=False)),
    CHECK_LOYALTY,
    Action("Give or move…", Opens(give_panel), "Ctrl+G", when=has_character),
    FREE_ROLL,
)
NEW_PARTY = Action("New party…", Opens(new_party_panel), "Ctrl+Shift+N")
PARTY_ACTIONS = (
    Action(
        "Rename the party…",
        Opens(rename_party_panel),
        place="bar-end",
        group="Party",
        when=has_party,
    ),
    Action(
        "Add a character…",
        Opens(recruit_panel),
        place="bar-end",
        group="Party",
        when=has_party,
    ),
    Action("Disband the party", _disband, place="bar-end", group="Party", when=has_party),
)
