"""Nerve's part in the fight board: its cards, and adding and hurting foes."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.fight import turn_of
from scarbook.rules.fight_rules import Badge, Band, Face, FightRules
from scarbook.rules.nerve import defence, foe_lines, foe_numbers
from scarbook.rules.nerve.attacks import attack_total, usual_attack
from scarbook.rules.nerve.character import SHORT, NerveCharacter
from scarbook.rules.nerve.checks import BIDING
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.melee import NerveScene, menacing, reach_of
from scarbook.rules.nerve.opponent import Opponent
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.outcome import Line
from scarbook.rules.party import Companion
from scarbook.rules.text import capitalised, excerpt

_STANCES = {"bide": Badge(f"Biding +{BIDING}", "warn"), "won": Badge("Has initiative", "good")}


class NerveFight(FightRules[NerveCharacter, NerveParty, NerveFoe]):
    party_heading = "The party, longest reach first"

    def named(self, name: str) -> NerveFoe:
        return NerveFoe(name=name)

    def numbers(self, foe: NerveFoe) -> str:
        return foe_lines.numbers(foe)

    def character_face(self, scene: NerveScene, character: NerveCharacter) -> Face:
        attack = usual_attack(character, Opponent(), "crowd")
        total, obstacle = attack_total(character, attack), defence.obstacle(character)
        line, now = f"{attack.item.name} {total.value} · obstacle {obstacle.value}", character.round
        if now and now.leg_used:
            line += " · has moved"
        return Face(
            line,
            (character.nerve, character.maximum_nerve.value),
            _injury(character),
            -float(reach_of(character)),
            f"{total.why}\n{obstacle.why}",
            character.critical,
            None if character.critical else _stance(character),
        )

    def companion_face(self, scene: NerveScene, companion: Companion) -> Face:
        badge = _STANCES.get(turn_of(scene.party, companion.key).stance)
        return replace(super().companion_face(scene, companion), badge=badge)

    def foe_face(self, foe: NerveFoe) -> Face:
        total, obstacle = foe_numbers.total_of(foe), foe_numbers.obstacle_of(foe)
        weapon = foe.weapon.name if foe.weapon else "" if total is None else "total"
        parts = (
            weapon if total is None else f"{weapon} {total}",
            "" if obstacle is None else f"obstacle {obstacle}",
            f"injury {foe.fortitude.injury}" if foe.fortitude.injury else "",
            *(item.name.lower() for item in foe.armour if item.armour),
            *foe_lines.peculiar(foe),
            "the referee keeps its nerve" if foe.nerve is None else "",
        )
        nerve, most = foe.nerve, foe.maximum_nerve
        return Face(
            capitalised(" · ".join(filter(None, parts))),
            None if nerve is None or most is None else (nerve, most),
            order=-float(reach_of(foe)),
            why="\n".join(filter(None, (capitalised(foe_lines.numbers(foe)), excerpt(foe.note)))),
        )

    def status(self, scene: NerveScene) -> str:
        return "A close press: no room for reach." if scene.party.press else ""

    def hurt(self, foe: NerveFoe, amount: int, dice: Dice) -> tuple[NerveFoe, Sequence[Line]]:
        """The kind of damage is asked for only where its armour makes that matter."""
        return foe_numbers.hurt(foe, amount, foe_numbers.damage_type(foe, amount, dice), dice)

    def menacing(self, scene: NerveScene, character: NerveCharacter) -> Sequence[NerveFoe]:
        return menacing(scene, character)

    def read(self, text: str, dice: Dice) -> Sequence[Band[NerveFoe]] | None:
        return foe_lines.read_foes(text, dice)


def _stance(character: NerveCharacter) -> Badge | None:
    if (now := character.round) is None:
        return None
    return _STANCES["bide"] if now.stance == "bide" else _STANCES["won"] if now.won else None


def _injury(character: NerveCharacter) -> Badge | None:
    if character.critical:
        return Badge("Critically injured", "harm", urgent=True)
    for name in character.injured:
        rating = character.ratings[name]
        words = f"Injured: {SHORT[name]} {rating.active} of {rating.full}"
        return Badge(words, "harm", urgent=True)
    return None


BOARD = NerveFight()
