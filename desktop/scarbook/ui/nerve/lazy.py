"""Builds Nerve's panels. Each is imported when it is first opened, to keep the launch quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot
from scarbook.ui.session.fight import faces_foes, in_a_fight
from scarbook.ui.session.session import Session

if TYPE_CHECKING:
    from scarbook.ui.panels.base import Panel


def add_gear_panel(
    session: Session[NerveCharacter], spot: Spot | None = None
) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.add_gear import AddGear

    return AddGear(session, spot)


def attack_panel(
    session: Session[NerveCharacter], item: Item | None = None
) -> "Panel[NerveCharacter]":
    if faces_foes(session, session.character.id):
        from scarbook.ui.nerve.fight_attack import FightAttack

        return FightAttack(session, session.character.id, item=item)
    from scarbook.ui.nerve.attack_panel import AttackPanel

    return AttackPanel(session, item)


def check_panel(session: Session[NerveCharacter], skill: str = "") -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.check_panel import CheckPanel

    return CheckPanel(session, skill)


def correct_numbers_panel(
    session: Session[NerveCharacter], what: str, field: str
) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.correct_panels import CorrectNumbers

    return CorrectNumbers(session, what, field)


def defend_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    if faces_foes(session, session.character.id):
        from scarbook.ui.nerve.foes_attack import FoeAttack

        return FoeAttack(session, session.character.id)
    from scarbook.ui.nerve.defend_panel import DefendPanel

    return DefendPanel(session)


def edit_skill_panel(session: Session[NerveCharacter], skill_id: int) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.skill_panels import EditSkill

    return EditSkill(session, skill_id)


def end_adventure_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.skill_panels import EndAdventure

    return EndAdventure(session)


def end_party_adventure_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.skill_panels import EndPartyAdventure

    return EndPartyAdventure(session)


def foes_attack_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.foes_attack import FoesAttack

    return FoesAttack(session)


def foe_editor(
    session: Session[NerveCharacter], foe: NerveFoe | None, then: Callable[[NerveFoe], object]
) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.foe_form import LibraryFoe

    return LibraryFoe(session, foe, then)


def edit_item_panel(
    session: Session[NerveCharacter], item_id: int | None = None
) -> "Panel[NerveCharacter]":
    from scarbook.ui.items.panels import SheetItem
    from scarbook.ui.nerve.item_form import ITEM_EDITOR

    return SheetItem(session, ITEM_EDITOR, item_id)


def library_item_panel(
    session: Session[NerveCharacter], item: Item | None, then: Callable[[Item], object]
) -> "Panel[NerveCharacter]":
    from scarbook.ui.items.panels import LibraryItem
    from scarbook.ui.nerve.item_form import ITEM_EDITOR

    return LibraryItem(session, ITEM_EDITOR, item, then)


def paste_gear_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.paste import PasteGear

    return PasteGear(session)


def negotiation_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.negotiation_panel import NegotiationPanel

    return NegotiationPanel(session)


def opening_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    if in_a_fight(session):
        from scarbook.ui.nerve.fight_panels import MovePanel

        return MovePanel(session)
    from scarbook.ui.nerve.opening_panel import OpeningPanel

    return OpeningPanel(session)


def party_rest_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.rest_panels import PartyRest

    return PartyRest(session)


def rest_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.rest_panels import RestPanel

    return RestPanel(session)


def round_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    if in_a_fight(session):
        from scarbook.ui.nerve.fight_panels import PartyRound

        return PartyRound(session)
    from scarbook.ui.nerve.round_panel import RoundPanel

    return RoundPanel(session)


def run_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.fight_panels import MovePanel

    return MovePanel(session, "run")


def scar_panel(
    session: Session[NerveCharacter], scar_id: int | None = None
) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.correct_panels import ScarPanel

    return ScarPanel(session, scar_id)


def spend_nerve_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.harm_panels import SpendNerve

    return SpendNerve(session)


def split_stack_panel(session: Session[NerveCharacter], item_id: int) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.split_stack import SplitStack

    return SplitStack(session, item_id)


def take_hit_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.harm_panels import TakeHit

    return TakeHit(session)


def train_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.skill_panels import Train

    return Train(session)


def share_load_panel(session: Session[NerveCharacter]) -> "Panel[NerveCharacter]":
    from scarbook.ui.nerve.share_load_panel import ShareTheLoad

    return ShareTheLoad(session)
