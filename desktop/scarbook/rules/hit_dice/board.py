"""Hit Dice's part in the fight board."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.fight_edits import one_of
from scarbook.rules.fight_rules import Badge, Band, Face, FightRules
from scarbook.rules.hit_dice import blasts, foes
from scarbook.rules.hit_dice.arms import item_in_use, raised_shield
from scarbook.rules.hit_dice.character import HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.defence import armour_class
from scarbook.rules.hit_dice.foe_shelf import about
from scarbook.rules.hit_dice.foes import HitDiceFoe, foe_from
from scarbook.rules.hit_dice.melee import Scene, can_fight
from scarbook.rules.hit_dice.monster import Monster
from scarbook.rules.hit_dice.party import FIRST
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.hit_dice.ratings import attack_dice, maximum_hd
from scarbook.rules.hit_dice.rounds import morale_due
from scarbook.rules.hit_dice.stat_lines import read_stat_lines
from scarbook.rules.library import Shelved
from scarbook.rules.outcome import Line
from scarbook.rules.party import Companion
from scarbook.rules.text import counted


class HitDiceFights(FightRules[HitDiceCharacter, HitDiceParty, HitDiceFoe]):
    damage_unit = "HD"
    companions_have_hd = True

    def named(self, name: str) -> HitDiceFoe:
        return foe_from(Monster(name=name))

    def from_library(self, thing: Shelved) -> HitDiceFoe:
        assert isinstance(thing, Monster)
        return foe_from(thing)

    def joining(self, scene: Scene, foe: HitDiceFoe) -> HitDiceFoe:
        slower = any(member.options.slower_hit_dice for member in scene.members[:1])
        return replace(foe, slower=slower)

    def read(self, text: str, dice: Dice) -> Sequence[Band[HitDiceFoe]] | None:
        lines = read_stat_lines(text, dice)
        if not any(line.has_numbers for line in lines):
            return None
        named = (
            replace(each.monster, name=one_of(each.monster.name, each.count)) for each in lines
        )
        return [Band(foe_from(one), each.count) for one, each in zip(named, lines, strict=True)]

    def numbers(self, foe: HitDiceFoe) -> str:
        return foes.numbers(foe.monster, foe.slower)

    def hurt(self, foe: HitDiceFoe, amount: int, dice: Dice) -> tuple[HitDiceFoe, Sequence[Line]]:
        return foes.hurt(foe, amount, dice)

    def saves(self, foe: HitDiceFoe, dice: Dice) -> tuple[bool, Sequence[Line]]:
        return blasts.spell_save(foe, dice)

    def character_face(self, scene: Scene, character: HitDiceCharacter) -> Face:
        weapon, ac = item_in_use(character, Weapon), armour_class(character)
        parts = (
            weapon.name if weapon else "Bare hands",
            counted(attack_dice(character).value, "die", "dice"),
            f"AC {ac.value}",
            "shield" if raised_shield(character) else "",
        )
        badges = (
            (character.unconscious, Badge("Unconscious", "harm", urgent=True)),
            (character.wounded, Badge("Wounded", "harm", urgent=True)),
            (character.fight.reach_lost, Badge("Reach lost", "warn", urgent=True)),
            (character.fight.aiming, Badge("Aiming", "good", urgent=True)),
        )
        return Face(
            " · ".join(filter(None, parts)),
            (character.hd, maximum_hd(character).value),
            next((badge for holds, badge in badges if holds), None),
            why=ac.why,
            out=not can_fight(character),
        )

    def companion_face(self, scene: Scene, companion: Companion) -> Face:
        hd = f"{companion.hd} HD · " * bool(companion.hd)
        return Face(f"{hd}{'plays' if hd else 'Plays'} on paper", order=float("inf"))

    def foe_face(self, foe: HitDiceFoe) -> Face:
        monster, maximum = foe.monster, foe.maximum
        parts = (
            f"AC {monster.ac}" if monster.ac else "",
            "shield" * monster.shield,
            ", ".join(foes.attack_name(each) for each in foe.attacks if each.name),
        )
        return Face(
            " · ".join(filter(None, parts)),
            (foe.hd or 0, maximum) if maximum else None,
            Badge("Wounded", "harm") if foe.wounded else None,
            why="\n".join(filter(None, about(monster, foe.slower))),
        )

    def status(self, scene: Scene) -> str:
        party = scene.party
        first = (
            f"Initiative: {FIRST[party.first]}{', by surprise' * party.surprise}."
            if party.first
            else "Next round settles the initiative."
            if party.foes
            else "Add foes, and Next round settles the initiative."
        )
        due = morale_due(party)
        return " ".join(filter(None, (first, due and f"The foes' morale is due: {due}.")))


BOARD = HitDiceFights()
