"""The actions that every game's characters and parties have."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from scarbook.rules import edits, party
from scarbook.rules.character import Standing
from scarbook.ui.session.action import Action, Opens, calls, has_character, has_party
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.lists import Choices


def choices_of(session: Session[Any], actions: Sequence[Action]) -> Choices:
    """Those that can be done now, for a pop-up menu."""
    return [
        (action.name, partial(action.run, session)) for action in actions if action.when(session)
    ]


def _duplicate(session: Session[Any]) -> None:
    from scarbook.importing import as_copy

    copy = as_copy(session.roster, session.roster.bundle(session.character.id))
    session.select(session.roster.bring_in(copy, as_copy=True))


def _stand(name: str, standing: Standing) -> Action:
    return Action(
        name,
        lambda session: session.do(lambda character: edits.set_standing(character, standing)),
        when=lambda session: has_character(session) and session.character.standing != standing,
    )


def _disband(session: Session[Any]) -> None:
    listings = session.listings_of(session.party)
    session.commit(
        party.disband([session.load(listing.id) for listing in listings if not listing.unreadable])
    )


def _is_binned(session: Session[Any]) -> bool:
    return session.listing is not None and session.listing.binned and not session.listing.unreadable


def _has_portrait(session: Session[Any]) -> bool:
    return has_character(session) and bool(session.character.portrait)


RESTORE = Action(
    "Restore from the bin",
    lambda session: session.do(lambda character: edits.set_binned(character, False)),
    when=_is_binned,
)
PORTRAIT_ACTIONS = (
    Action(
        "Choose a picture…", calls("sheet.portraits:choose"), group="Portrait", when=has_character
    ),
    Action(
        "Paste a picture",
        calls("sheet.portraits:paste"),
        "Ctrl+V",
        group="Portrait",
        when=has_character,
    ),
    Action(
        "Remove the portrait",
        lambda session: session.do(lambda character: edits.set_portrait(character, "")),
        group="Portrait",
        when=_has_portrait,
    ),
)
CHARACTER_ACTIONS = (
    Action("Rename…", Opens("panels.character:Rename"), "F2", when=has_character),
    Action("Move to a party…", Opens("panels.party:Move"), when=has_character),
    Action("Duplicate", _duplicate, when=has_character),
    _stand("Retire", "retired"),
    _stand("Mark as dead", "dead"),
    _stand("Back in play", "active"),
    Action(
        "Move to the bin",
        lambda session: session.do(lambda character: edits.set_binned(character, True)),
        when=has_character,
    ),
    RESTORE,
)
ADJUST = Action("Adjust a number…", Opens("panels.correct:Adjust"), "Ctrl+E", when=has_character)
SHARED_PLAY = (
    Action("Give…", Opens("panels.party:Give"), "Ctrl+G", when=has_character),
    Action("Free roll…", Opens("panels.character:FreeRoll"), "Ctrl+R", when=has_character),
)
NEW_PARTY = Action("New party…", Opens("panels.party:NewParty"), "Ctrl+Shift+N")
SPLIT_COINS = Action("Split coins…", Opens("panels.party:SplitCoins"), when=has_party)
PARTY_ACTIONS = (
    Action(
        "Rename the party…",
        Opens("panels.party:RenameParty"),
        place="bar-end",
        group="Party",
        when=has_party,
    ),
    Action(
        "Add a character…",
        Opens("panels.party:Recruit"),
        place="bar-end",
        group="Party",
        when=has_party,
    ),
    Action("Disband the party", _disband, place="bar-end", group="Party", when=has_party),
)
