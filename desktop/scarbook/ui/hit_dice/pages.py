"""Hit Dice's actions, cards and tabs."""

from collections.abc import Callable

from msgspec.structs import replace

from scarbook.rules.hit_dice import attack, rest, spell_list
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.class_shelf import CLASSES
from scarbook.rules.hit_dice.foe_shelf import FOE_SHELF
from scarbook.rules.hit_dice.item_shelf import ITEMS
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import slots
from scarbook.rules.outcome import Outcome
from scarbook.ui.fight.lazy import add_foes_panel
from scarbook.ui.hit_dice import fight_actions, lazy, next_steps
from scarbook.ui.hit_dice.gear_card import GearCard
from scarbook.ui.hit_dice.sheet import SheetTab
from scarbook.ui.hit_dice.time_actions import (
    DAYS_REST,
    NIGHTS_REST,
    TURN_ACTIONS,
    TURN_BUTTON,
    light_another,
)
from scarbook.ui.hit_dice.top import Top
from scarbook.ui.powers.card import ADD_TRAIT
from scarbook.ui.powers.lazy import trait_editor
from scarbook.ui.session.action import Act, Action, Opens, When
from scarbook.ui.session.fight import AnyFight, in_a_fight
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.actions import SUPPLY_ACTIONS
from scarbook.ui.view import Creation, Pages, View, editor


def _at_once(
    rule: Callable[[HitDiceCharacter], Outcome[HitDiceCharacter]],
) -> Act[HitDiceCharacter]:
    """With no panel, since undo is one key away."""
    return lambda session: session.commands.commit(rule(session.character))


def _takes_a_turn(
    rule: Callable[[HitDiceCharacter], Outcome[HitDiceCharacter]],
) -> Act[HitDiceCharacter]:
    def act(session: Session[HitDiceCharacter]) -> None:
        from scarbook.ui.hit_dice.fighting import as_their_turn

        session.commands.commit(as_their_turn(session, rule(session.character)))

    return act


def _if(test: Callable[[HitDiceCharacter], bool]) -> When[HitDiceCharacter]:
    return lambda session: test(session.character)


class _StartsARound(Opens[HitDiceCharacter]):
    """Once a fight is under way there is nothing to ask, so it goes straight to the next round."""

    def __call__(self, session: Session[HitDiceCharacter]) -> None:
        fight_actions.NEXT_ROUND.act(session)


def _spell_book(session: Session[HitDiceCharacter]) -> View[HitDiceCharacter]:
    from scarbook.ui.hit_dice.spell_book import SpellBook

    return SpellBook(session)


def _level_table(session: Session[HitDiceCharacter]) -> View[HitDiceCharacter]:
    from scarbook.ui.hit_dice.level_table import LevelTable

    return LevelTable(session)


def _fight() -> AnyFight:
    from scarbook.ui.hit_dice.board import FIGHT

    return FIGHT


def _creation(session: Session[HitDiceCharacter]) -> Creation[HitDiceCharacter]:
    from scarbook.ui.hit_dice.creation import HitDiceCreation

    return HitDiceCreation(session)


_INITIATIVE = Action(
    "Initiative…", Opens(lazy.initiative_panel), "", "Hit Dice and levels", folds=True
)
_CASTS = _if(lambda character: bool(slots(character)))
_DRAFT = Opens(lazy.draft_panel)
# The Play menu has it for every game, with its key. A player looks for it under Fight too.
_ADD_FOES = Action(
    "Add foes…",
    Opens(lambda session: add_foes_panel(session, _fight())),
    "",
    "Fights",
    group="Fight",
)

_PLAY: tuple[Action[HitDiceCharacter], ...] = (
    Action("Skill roll…", Opens(lazy.skill_roll_panel), "Ctrl+K", "Skills"),
    Action("Attack…", Opens(lazy.attack_panel), "Ctrl+T", "Attacking"),
    Action("Cast…", Opens(lazy.cast_panel), "Ctrl+8", "Spells", when=_CASTS, hides=True),
    Action("Take a hit…", Opens(lazy.take_hit_panel), "Ctrl+H", "Armour"),
    Action("Save…", Opens(lazy.save_panel), "Ctrl+D", "Saves"),
    replace(_INITIATIVE, act=_StartsARound(lazy.initiative_panel), shortcut="Ctrl+I"),
)
_FIGHT: tuple[Action[HitDiceCharacter], ...] = (
    _ADD_FOES,
    Action("New fight", _at_once(attack.new_fight), "Ctrl+Shift+I", "Combat", group="Fight"),
    Action("Cleave…", Opens(lazy.attack_panel, "cleave"), "Ctrl+5", "Attacking", group="Fight"),
    Action(
        "Aim for a round",
        _takes_a_turn(attack.aim),
        "Ctrl+6",
        "Party perks",
        group="Fight",
        when=_if(lambda character: character.expert("bow")),
    ),
    Action(
        "Regain reach",
        _takes_a_turn(attack.regain_reach),
        "Ctrl+7",
        "Spears",
        group="Fight",
        when=_if(lambda character: character.fight.reach_lost),
    ),
    replace(fight_actions.NEXT_ROUND, shortcut="", when=in_a_fight),  # Initiative has its key.
    *(action for action in fight_actions.ALL if action is not fight_actions.NEXT_ROUND),
)
_REST: tuple[Action[HitDiceCharacter], ...] = (
    NIGHTS_REST,
    DAYS_REST,
    Action("Longer rest…", Opens(lazy.rest_panel), "Ctrl+4; Ctrl+3", "Healing", group="Rest"),
    Action("Heal…", Opens(lazy.heal_panel), "Ctrl+Shift+H", "Healing", group="Rest"),
    Action(
        "Tend",
        _at_once(rest.tend),
        "Ctrl+Shift+T",
        "Saves",
        group="Rest",
        when=_if(lambda character: character.unconscious),
    ),
)
_UPKEEP: tuple[Action[HitDiceCharacter], ...] = (
    Action("Level up…", Opens(lazy.level_up_panel), "Ctrl+L", "Classes", "bar-end"),
    Action("Prepare spells…", Opens(lazy.prepare_panel), "", "Spells", "menu", when=_CASTS),
    Action("Add spells…", Opens(lazy.add_spells_panel), "Ctrl+Shift+M", "Spells", "menu"),
    Action("Write a spell…", Opens(lazy.edit_spell_panel), "", "Spells", "menu"),
    Action("Add gear…", Opens(lazy.add_gear_panel), "Ctrl+M", "Gear", "menu"),
    Action("Paste a list of gear…", Opens(lazy.paste_gear_panel), "", "Gear", "menu"),
    Action("Make a custom item…", Opens(lazy.edit_item_panel), "Ctrl+Shift+X", "Gear", "menu"),
    ADD_TRAIT,
    Action("Perk draft…", _DRAFT, "Ctrl+Shift+D", "Party perks", "menu"),
    Action("Add a perk…", Opens(lazy.add_perk_panel), "", "Party perks", "menu"),
    Action("Change class…", Opens(lazy.change_class_panel), "", "Changing class", "menu"),
    Action("HD…", Opens(lazy.correct_hd_panel), "", "Saves", "menu", "Correct by hand"),
    Action("Condition…", Opens(lazy.correct_health_panel), "", "Saves", "menu", "Correct by hand"),
)

PAGES = Pages[HitDiceCharacter](
    actions=(*_PLAY, *_FIGHT, *_REST, *SUPPLY_ACTIONS, *TURN_ACTIONS, *_UPKEEP),
    party_actions=(
        _INITIATIVE,
        Action("Rest the party…", Opens(lazy.rest_party_panel), "Ctrl+4; Ctrl+3", "Healing"),
        _ADD_FOES,
        *fight_actions.ALL,
        Action("Perk draft…", _DRAFT, "Ctrl+Shift+D", "Party perks"),
        *SUPPLY_ACTIONS,
        *TURN_ACTIONS,
    ),
    store_actions=(TURN_BUTTON,),
    top=Top,
    gear=GearCard,
    tabs=(
        ("Sheet", SheetTab),
        ("Spells", _spell_book),
        ("Levels", _level_table),
    ),
    creation=_creation,
    fight=_fight,
    editors={
        "foe": editor(FOE_SHELF, lazy.library_foe_panel),
        "item": editor(ITEMS, lazy.library_item_panel),
        "trait": trait_editor(POWERS),
        "spell": editor(spell_list.SPELLS, lazy.library_spell_panel),
        "class": editor(CLASSES, lazy.class_editor),
    },
    next_steps=(
        light_another,
        next_steps.cleave,
        next_steps.declare_late,
        next_steps.name_new_skill,
        next_steps.save_against,
    ),
)
