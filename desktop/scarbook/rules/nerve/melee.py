"""What follows from who is on whom: one on one or a crowd, the strike order, and who menaces."""

from fractions import Fraction

from scarbook.rules.fight import Scene, is_foe, standing, those_on, turn_of
from scarbook.rules.nerve.attacks import Manner, usual_attack
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.defence import melee_weapon, weapons_in_hand
from scarbook.rules.nerve.foe_numbers import plain_opponent
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.openings import menaces, threat_of
from scarbook.rules.nerve.opponent import Opponent
from scarbook.rules.nerve.party_document import NerveParty

NerveScene = Scene[NerveCharacter, NerveParty]

_SHOOTING = Fraction(-1)  # A missile has no reach, so it comes after every blow.


def shoots(character: NerveCharacter) -> bool:
    """They hold a missile weapon, and nothing to strike with."""
    return usual_attack(character, Opponent()).manner == "missile"


def reach_of(fighter: NerveCharacter | NerveFoe) -> Fraction:
    if isinstance(fighter, NerveFoe):
        return _SHOOTING if fighter.shoots else plain_opponent(fighter).reach_as_held
    return _SHOOTING if shoots(fighter) else melee_weapon(fighter).reach_as_held


def has_acted(scene: NerveScene, who: str) -> bool:
    """Their arm action is spent."""
    return turn_of(scene.party, who).acted


def _strikes(scene: NerveScene, who: str) -> bool:
    """They are on their feet, and fight hand to hand."""
    if is_foe(who):
        return any(f.key == who and not (f.down or f.shoots) for f in scene.party.foes)
    if character := scene.member(who):
        return not (character.critical or shoots(character))
    return scene.companion(who) is not None and not turn_of(scene.party, who).down


def melee_between(scene: NerveScene, attacker: str, target: str) -> Manner:
    """One on one when neither has anyone else to deal with, and the target can strike back."""
    spent = has_acted(scene, target) and not has_acted(scene, attacker)
    elsewhere = turn_of(scene.party, target).on
    if spent or not _strikes(scene, target):
        return "crowd"
    if elsewhere != attacker and scene.name_of(elsewhere):
        return "crowd"
    others = {*those_on(scene.party, attacker), *those_on(scene.party, target)} - {attacker, target}
    return "crowd" if any(_strikes(scene, who) for who in others) else "duel"


def in_reach(scene: NerveScene, character: NerveCharacter) -> list[NerveFoe]:
    """The foes who are on the character hand to hand, and the one whom the character is on."""
    near = set(those_on(scene.party, character.id))
    own = "" if shoots(character) else turn_of(scene.party, character.id).on
    foes = standing(scene.party.foes)
    return [foe for foe in foes if foe.key == own or (foe.key in near and not foe.shoots)]


def menacing(scene: NerveScene, character: NerveCharacter) -> list[NerveFoe]:
    armed = bool(weapons_in_hand(character))
    return [f for f in in_reach(scene, character) if menaces(threat_of(plain_opponent(f)), armed)]


def head_start(scene: NerveScene, character: NerveCharacter, foe: NerveFoe) -> str:
    """Why the character may strike before this foe does, or blank."""
    if has_acted(scene, character.id) or not _strikes(scene, character.id) or foe.shoots:
        return ""
    if reach_of(character) > reach_of(foe) and not scene.party.press:
        return "the longer reach"
    return "the initiative" if character.round and character.round.won else ""
