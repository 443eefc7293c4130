"""Nerve's part of the window."""

from collections.abc import Callable
from functools import partial

from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter
from scarbook.rules.nerve.corrections import set_critical
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.nerve.item_shelf import ITEMS
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.rest import RESTS, Rest
from scarbook.ui.nerve import fighting, lazy, next_steps
from scarbook.ui.nerve.gear_card import ADD_GEAR, CUSTOM_ITEM, GearCard
from scarbook.ui.nerve.ratings import Ratings, correcting
from scarbook.ui.nerve.resting import rest_all, rest_one
from scarbook.ui.nerve.sheet_tab import OLD_SCAR, TRAIN, SheetTab
from scarbook.ui.nerve.strips import Strips
from scarbook.ui.powers.card import ADD_TRAIT
from scarbook.ui.powers.lazy import trait_editor
from scarbook.ui.session.action import Action, Opens, has_character
from scarbook.ui.session.fight import AnyFight, for_the_board
from scarbook.ui.session.party_actions import taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.actions import SUPPLY_ACTIONS
from scarbook.ui.view import Creation, Pages, editor

NerveSession = Session[NerveCharacter]

_REST_KEYS: dict[Rest, str] = {"break": "Ctrl+1", "wild": "Ctrl+2", "safe": "Ctrl+3"}


def _creation(session: NerveSession) -> Creation[NerveCharacter]:
    from scarbook.ui.nerve.creation import NerveCreation

    return NerveCreation(session)


def _fight() -> AnyFight:
    from scarbook.ui.nerve.board import FIGHT

    return for_the_board(FIGHT)


def _rest(rest: Rest, session: NerveSession) -> None:
    session.commands.play(
        RESTS[rest], lambda character, dice: rest_one(session, character, rest, dice)
    )


def _rest_party(rest: Rest, session: NerveSession) -> None:
    session.commands.ask(
        RESTS[rest],
        lambda dice: rest_all(session, taking_part(session), rest, dice),
        session.commands.commit,
    )


def _at_once(
    act: Callable[[Rest, NerveSession], None], group: str
) -> tuple[Action[NerveCharacter], ...]:
    return tuple(
        Action(RESTS[rest], partial(act, rest), keys, "Rest", "menu", group)
        for rest, keys in _REST_KEYS.items()
    )


def _by_hand(name: str, what: str, topic: str) -> Action[NerveCharacter]:
    return Action(f"{name}…", correcting(what), "", topic, "menu", "Correct by hand")


def _critical(name: str, critical: bool) -> Action[NerveCharacter]:
    return Action(
        name,
        lambda session: session.commands.do(lambda character: set_critical(character, critical)),
        topic="Nerve and injury",
        place="menu",
        group="Correct by hand",
        when=lambda session: has_character(session) and session.character.critical != critical,
    )


_ACTIONS: tuple[Action[NerveCharacter], ...] = (
    Action("Check…", Opens(lazy.check_panel), "Ctrl+K", "Checks"),
    *(action for action in fighting.ACTIONS if not action.group),
    Action("Take a hit…", Opens(lazy.take_hit_panel), "Ctrl+H", "Nerve and injury"),
    Action("Spend nerve…", Opens(lazy.spend_nerve_panel), "Ctrl+U", "Nerve and injury", folds=True),
    Action("Rest…", Opens(lazy.rest_panel), "Ctrl+4", "Rest"),
    *_at_once(_rest, "Rest at once"),
    *SUPPLY_ACTIONS,
    *(action for action in fighting.ACTIONS if action.group),
    Action("Set the level or day…", correcting("level"), topic="Characteristics", group="More"),
    ADD_GEAR,
    Action("Paste a list of gear…", Opens(lazy.paste_gear_panel), "", "Burdens", "menu"),
    CUSTOM_ITEM,
    TRAIN,
    ADD_TRAIT,
    Action("End adventure…", Opens(lazy.end_adventure_panel), "Ctrl+5", "Skills", "bar-end"),
    *(_by_hand(name.title(), name, "Characteristics") for name in CHARACTERISTICS),
    _by_hand("Nerve", "nerve", "Nerve and injury"),
    _critical("Mark as critically injured", True),
    _critical("Clear the critical injury", False),
    OLD_SCAR,
)
_PARTY_ACTIONS: tuple[Action[NerveCharacter], ...] = (
    Action("Rest the party…", Opens(lazy.party_rest_panel), "Ctrl+4", "Rest"),
    *_at_once(_rest_party, "Rest everyone at once"),
    *SUPPLY_ACTIONS,
    Action("End adventure…", Opens(lazy.end_party_adventure_panel), "Ctrl+5", "Skills"),
    *fighting.PARTY_ACTIONS,
)

PAGES = Pages[NerveCharacter](
    actions=_ACTIONS,
    party_actions=_PARTY_ACTIONS,
    store_actions=(Action("Share the load…", Opens(lazy.share_load_panel), "", "Share the load"),),
    top=Ratings,
    gear=GearCard,
    foot=Strips,
    tabs=(("Sheet", SheetTab),),
    creation=_creation,
    fight=_fight,
    editors={
        "item": editor(ITEMS, lazy.library_item_panel),
        "trait": trait_editor(POWERS),
        "foe": editor(FOE_SHELF, lazy.foe_editor),
    },
    next_steps=(next_steps.describe_scar,),
)
