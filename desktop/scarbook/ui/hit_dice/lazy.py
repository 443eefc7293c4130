"""Builds Hit Dice's panels. Each is imported when it is first opened, to keep the launch quick."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from scarbook.rules.character import Character
from scarbook.rules.events import SkillFailed
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, PerkName, Spell
from scarbook.rules.hit_dice.classes import Class
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.monster import Monster
from scarbook.rules.hit_dice.specials import SaveDue
from scarbook.ui.powers import lazy as powers
from scarbook.ui.session.fight import FoeForm, in_a_fight
from scarbook.ui.session.session import Openable, Session

if TYPE_CHECKING:
    from scarbook.ui.hit_dice.attack import Kind
    from scarbook.ui.panels.base import Panel


def add_gear_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.add_gear import AddGear

    return AddGear(session)


def add_perk_panel(
    session: Session[HitDiceCharacter], name: PerkName | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.perks import AddPerk

    return AddPerk(session, name)


def attack_panel(
    session: Session[HitDiceCharacter],
    kind: "Kind" = "usual",
    who: str = "",
    target: str = "",
    weapon: int | None = None,
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.attack import AttackPanel

    return AttackPanel(session, kind, who, target, weapon)


def add_spells_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.spell_picker import AddSpells

    return AddSpells(session)


def cast_panel(
    session: Session[HitDiceCharacter], spell_id: int | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.casting import Cast

    return Cast(session, spell_id)


def use_item_panel(
    session: Session[HitDiceCharacter], item_id: int, who: str = "", foe: str = ""
) -> "Panel[Character]":
    """In a fight, a scroll or a wand that strikes foes is cast at them."""
    from scarbook.rules.hit_dice.blasts import held_spells
    from scarbook.ui.hit_dice.casting import Cast
    from scarbook.ui.hit_dice.fighting import foes_facing, member_or_selected

    user = member_or_selected(session, who)
    if foes_facing(session, user.id) and item_id in held_spells(user):
        return Cast(session, who=who, foe=foe, item_id=item_id)
    return powers.use_item_panel(session, item_id, who, foe)


def change_class_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.change_class import ChangeClass

    return ChangeClass(session)


def class_editor(
    session: Session[HitDiceCharacter], table: Class | None, then: Callable[[Class], object]
) -> Openable:
    from scarbook.ui.hit_dice.class_editor import ClassEditor

    return ClassEditor(session, table, then)


def own_class_editor(session: Session[HitDiceCharacter]) -> Openable:
    from scarbook.ui.hit_dice.change_class import own_class_editor

    return own_class_editor(session)


def correct_hd_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.by_hand import CorrectHD

    return CorrectHD(session)


def correct_health_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.by_hand import CorrectHealth

    return CorrectHealth(session)


def declare_late_panel(
    session: Session[HitDiceCharacter], failed: SkillFailed
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.skills import DeclareLate

    return DeclareLate(session, failed)


def declare_panel(
    session: Session[HitDiceCharacter], gain_id: int | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.skills import Declare

    return Declare(session, gain_id)


def draft_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.perks import Draft

    return Draft(session)


def edit_item_panel(
    session: Session[HitDiceCharacter], item_id: int | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.item_form import ITEM_EDITOR
    from scarbook.ui.items.panels import SheetItem

    return SheetItem(session, ITEM_EDITOR, item_id)


def edit_spell_panel(
    session: Session[HitDiceCharacter], spell_id: int | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.spell_editor import EditSpell

    return EditSpell(session, spell_id)


def library_spell_panel(
    session: Session[HitDiceCharacter], spell: Spell | None, then: Callable[[Spell], object]
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.spell_editor import LibrarySpell

    return LibrarySpell(session, spell, then)


def prepare_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.spell_picker import Prepare

    return Prepare(session)


def heal_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rest import Heal

    return Heal(session)


def initiative_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rounds import FirstRound, Initiative

    return FirstRound(session) if in_a_fight(session) else Initiative(session)


def library_item_panel(
    session: Session[HitDiceCharacter], item: Item | None, then: Callable[[Item], object]
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.item_form import ITEM_EDITOR
    from scarbook.ui.items.panels import LibraryItem

    return LibraryItem(session, ITEM_EDITOR, item, then)


def paste_gear_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.paste import PasteGear

    return PasteGear(session)


def level_up_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.levels import LevelUp

    return LevelUp(session)


def blast_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.foe_attacks import Blast

    return Blast(session)


def foe_attack_panel(
    session: Session[HitDiceCharacter], who: str, target: str
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.foe_attacks import FoeAttack

    return FoeAttack(session, who, target)


def foes_attack_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.foe_attacks import FoesAttack

    return FoesAttack(session)


def morale_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rounds import Morale

    return Morale(session)


def reaction_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rounds import Reaction

    return Reaction(session)


def end_fight_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rounds import EndFight

    return EndFight(session)


def foe_form(session: Session[HitDiceCharacter], foe: HitDiceFoe | None) -> FoeForm[HitDiceFoe]:
    from scarbook.ui.hit_dice.foe_form import BoardForm

    return BoardForm(session, foe)


def library_foe_panel(
    session: Session[HitDiceCharacter], monster: Monster | None, then: Callable[[Monster], object]
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.foe_form import LibraryFoe

    return LibraryFoe(session, monster, then)


def rest_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rest import Rest

    return Rest(session)


def turns_panel(
    session: Session[HitDiceCharacter], several: bool = True
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.turns import Turns

    return Turns(session, several)


def rest_party_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.rest import RestParty

    return RestParty(session)


def save_panel(
    session: Session[HitDiceCharacter], due: SaveDue | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.saves import SavePanel

    return SavePanel(session, due)


def skill_roll_panel(
    session: Session[HitDiceCharacter], skill: str | None = None
) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.skills import SkillRoll

    return SkillRoll(session, skill)


def take_hit_panel(session: Session[HitDiceCharacter]) -> "Panel[HitDiceCharacter]":
    from scarbook.ui.hit_dice.harm import TakeHit

    return TakeHit(session)
