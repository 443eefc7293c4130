"""The actions that every game's characters and parties have."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from scarbook.rules import edits, party
from scarbook.rules.character import Standing
from scarbook.ui.session.action import Action, Opens, calls, has_character, has_party
from scarbook.ui.session.session import Desk
from scarbook.ui.widgets.lists import Choices


def choices_of(desk: Desk[Any], actions: Sequence[Action]) -> Choices:
    """Those that can be done now, for a pop-up menu."""
    return [(action.name, partial(action.run, desk)) for action in actions if action.when(desk)]


def _duplicate(desk: Desk[Any]) -> None:
    from scarbook.importing import as_copy

    copy = as_copy(desk.roster, desk.roster.dossier(desk.character.id))
    desk.select(desk.roster.bring_in(copy, as_copy=True))


def _stand(name: str, standing: Standing) -> Action:
    return Action(
        name,
        lambda desk: desk.do(lambda character: edits.set_standing(character, standing)),
        when=lambda desk: has_character(desk) and desk.character.standing != standing,
    )


def _disband(desk: Desk[Any]) -> None:
    cards = desk.cards_of(desk.party)
    desk.commit(party.disband([desk.load(card.id) for card in cards if not card.unreadable]))


def _is_binned(desk: Desk[Any]) -> bool:
    return desk.card is not None and desk.card.binned and not desk.card.unreadable


def _has_portrait(desk: Desk[Any]) -> bool:
    return has_character(desk) and bool(desk.character.portrait)


RESTORE = Action(
    "Restore from the bin",
    lambda desk: desk.do(lambda character: edits.set_binned(character, False)),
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
        lambda desk: desk.do(lambda character: edits.set_portrait(character, "")),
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
        lambda desk: desk.do(lambda character: edits.set_binned(character, True)),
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
