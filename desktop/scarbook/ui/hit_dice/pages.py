"""Hit Dice's actions, cards and tabs."""

from collections.abc import Callable

from scarbook.rules.hit_dice import attack, rest
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.outcome import Outcome
from scarbook.ui.hit_dice.sheet import SheetTab
from scarbook.ui.hit_dice.top import Top
from scarbook.ui.session.action import Act, Action, Opens, When, calls
from scarbook.ui.view import Pages


def _at_once(rule: Callable[[HitDiceCharacter], Outcome[HitDiceCharacter]]) -> Act:
    """With no panel, since undo is one key away."""
    return lambda session: session.commit(rule(session.character))


def _if(test: Callable[[HitDiceCharacter], bool]) -> When:
    return lambda session: test(session.character)


def _opens(path: str, *arguments: object) -> Opens:
    return Opens(f"hit_dice.{path}", *arguments)


_INITIATIVE = Action("Initiative…", _opens("monsters:Initiative"), "Ctrl+I", "Hit Dice and levels")
_MONSTER = _opens("monsters:MonsterPanel")
_DRAFT = _opens("perks:Draft")

_PLAY = (
    Action("Skill roll…", _opens("skills:SkillRoll"), "Ctrl+K", "Skills"),
    Action("Attack…", _opens("attack:AttackPanel"), "Ctrl+T", "Attacking"),
    Action("Take a hit…", _opens("harm:TakeHit"), "Ctrl+H", "Armour"),
    Action("Save…", _opens("saves:SavePanel"), "Ctrl+D", "Saves"),
    _INITIATIVE,
)
_FIGHT = (
    Action("New fight", _at_once(attack.new_fight), "Ctrl+4", "Combat", group="Fight"),
    Action("Cleave…", _opens("attack:AttackPanel", "cleave"), "Ctrl+5", "Attacking", group="Fight"),
    Action(
        "Aim for a round",
        _at_once(attack.aim),
        "Ctrl+6",
        "Party perks",
        group="Fight",
        when=_if(lambda character: character.expert("bow")),
    ),
    Action(
        "Regain reach",
        _at_once(attack.regain_reach),
        "Ctrl+7",
        "Spears",
        group="Fight",
        when=_if(lambda character: character.fight.reach_lost),
    ),
    Action("Monster…", _MONSTER, "Ctrl+M", "Monsters", group="Fight"),
)
_REST = (
    Action("Night's rest", _at_once(lambda c: rest.rest(c, 0)), "Ctrl+1", "Healing", group="Rest"),
    Action("Day's rest", _at_once(lambda c: rest.rest(c, 1)), "Ctrl+2", "Healing", group="Rest"),
    Action("Longer rest…", _opens("rest:Rest"), "Ctrl+3", "Healing", group="Rest"),
    Action("Heal…", _opens("rest:Heal"), "Ctrl+Shift+H", "Healing", group="Rest"),
    Action(
        "Tend",
        _at_once(rest.tend),
        "Ctrl+Shift+T",
        "Saves",
        group="Rest",
        when=_if(lambda character: character.unconscious),
    ),
)
_UPKEEP = (
    Action("Level up…", _opens("levels:LevelUp"), "Ctrl+L", "Classes", "bar-end"),
    Action("Cast a spell…", _opens("spells:Cast"), "Ctrl+8", "Spells", "menu"),
    Action("Add a spell…", _opens("spells:EditSpell"), "Ctrl+Shift+M", "Spells", "menu"),
    Action("Add gear…", _opens("items:AddGear"), "Ctrl+U", "Gear", "menu"),
    Action("Perk draft…", _DRAFT, "Ctrl+Shift+D", "Party perks", "menu"),
    Action("Add a perk…", _opens("perks:AddPerk"), "", "Party perks", "menu"),
    Action("Correct HD…", _opens("by_hand:CorrectHD"), "", "Saves", "menu"),
    Action("Correct the condition…", _opens("by_hand:CorrectHealth"), "", "Saves", "menu"),
)

PAGES = Pages(
    actions=(*_PLAY, *_FIGHT, *_REST, *_UPKEEP),
    party_actions=(
        _INITIATIVE,
        Action("Rest the party…", _opens("rest:RestParty"), "Ctrl+3", "Healing"),
        Action("Monster…", _MONSTER, "Ctrl+M", "Monsters"),
        Action("Perk draft…", _DRAFT, "Ctrl+Shift+D", "Party perks"),
        Action("Split XP…", _opens("levels:SplitXP"), "Ctrl+L", "Hit Dice and levels"),
    ),
    top=Top,
    tabs=(
        ("Sheet", SheetTab),
        ("Spells", calls("hit_dice.spell_book:SpellBook")),
        ("Levels", calls("hit_dice.level_table:LevelTable")),
    ),
    creation=calls("hit_dice.creation:NewCharacter"),
)
