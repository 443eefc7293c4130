"""Attacks in a fight, which land on their target as one action, either way round."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice
from scarbook.rules.nerve.attacks import Attack, Manner, strike, usual_attack
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import their_total_words, winning_faces
from scarbook.rules.nerve.defending import attacked_by
from scarbook.rules.nerve.foe_numbers import Need, opponent
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.fray import Fray, Result
from scarbook.rules.nerve.harm import roll_damage
from scarbook.rules.nerve.melee import NerveScene, head_start, melee_between, reach_of
from scarbook.rules.nerve.opponent import Opponent, weapon_of
from scarbook.rules.outcome import Outcome, told
from scarbook.rules.text import counted

STRIKING: tuple[Need, ...] = ("total", "weapon")  # For a foe's own attack.
NEEDS: dict[Manner, tuple[Need, ...]] = {  # For a character's attack on it.
    "duel": STRIKING,
    "crowd": ("obstacle",),
    "missile": ("obstacle",),
}


class Tactics(Struct, frozen=True):
    """What the player has said about the foes' attacks."""

    manner: Manner | None = None  # If not what follows from who is on whom.
    skills: Mapping[str, tuple[str, ...]] = {}  # By character, if not the weapon's own.
    injured: Characteristic | None = None


def facing(scene: NerveScene, foe: NerveFoe, manner: Manner) -> Opponent:
    """The foe as a character's attack needs it."""
    return opponent(foe, duel=manner == "duel", press=scene.party.press)


def attack_foe(scene: NerveScene, who: str, target: str, attack: Attack, dice: Dice) -> Result:
    """`attack.foe` is what `facing` gives for the target."""
    fray = Fray(scene, dice)
    _attack(fray, fray.member(who), fight.standing_foe(scene.party.foes, target), attack)
    return fray.result()


def _attack(fray: Fray, character: NerveCharacter, foe: NerveFoe, attack: Attack) -> None:
    who, name = character.id, character.name
    struck = strike(character, attack, fray.dice)
    if attack.thrown:
        fray.change(fight.acted(fray.party, who))
    elif attack.manner == "missile":  # That brings no one into reach.
        fray.change(fight.acted(fight.aimed(fray.party, who, foe.key), who))
    else:
        fray.change(fight.attacked(fray.party, who, foe.key))
    if attack.manner == "duel":
        fray.change(fight.attacked(fray.party, foe.key, who))
    outcome = struck.outcome
    if struck.dealt is not None:
        lines = fray.land(foe.key, struck.dealt, weapon_of(attack.item).damage, name)
        felled = fray.foe(foe.key).down
        title = (
            f"{name} felled {foe.name}" if felled else f"{name} hit {foe.name} for {struck.dealt}"
        )
        outcome = replace(outcome, title=title, lines=(*outcome.lines, *lines))
    elif struck.taken is not None:
        outcome = replace(outcome, title=_hit_title(foe, character, outcome, struck.taken))
    elif attack.manner == "duel":
        outcome = replace(outcome, title=f"{name} and {foe.name} drew")
    else:
        outcome = replace(outcome, title=f"{name} missed {foe.name}")
    fray.note(outcome)


def _hit_title(
    foe: NerveFoe, before: NerveCharacter, taken: Outcome[NerveCharacter], damage: int
) -> str:
    after, title = taken.character, f"{foe.name} hit {before.name} for {damage}"
    if after.critical and not before.critical:
        return f"{title}: critically injured"
    if len(after.scars) > len(before.scars):
        return f"{title}: scarred"
    return f"{title}: injured" if after.ratings != before.ratings else title


def manner_of(scene: NerveScene, foe: NerveFoe, target: str, tactics: Tactics) -> Manner:
    character = scene.member(target)
    if foe.shoots:
        return "missile"
    if character is None or reach_of(character) < 0:
        return "crowd"
    return tactics.manner or melee_between(scene, foe.key, target)


def answer(
    scene: NerveScene, character: NerveCharacter, foe: NerveFoe, manner: Manner, tactics: Tactics
) -> Attack:
    """The character's side of a foe's attack, with the weapon in hand."""
    attack = usual_attack(character, facing(scene, foe, manner), manner)
    skills = tactics.skills.get(character.id, attack.skills)
    return replace(attack, skills=skills, injured=tactics.injured)


def needs_of(scene: NerveScene, foe: NerveFoe, target: str, tactics: Tactics) -> tuple[Need, ...]:
    """All that the foe's attack may need to know of it."""
    character = scene.member(target)
    crowd = manner_of(scene, foe, target, tactics) == "crowd"
    first = crowd and character and head_start(scene, character, foe)
    return (*STRIKING, "obstacle") if first else STRIKING


def foe_attacks(scene: NerveScene, who: str, target: str, tactics: Tactics, dice: Dice) -> Result:
    fray = Fray(scene, dice)
    _foe_attack(fray, fight.standing_foe(scene.party.foes, who), target, tactics, set())
    return fray.result()


def line_up(scene: NerveScene) -> list[tuple[NerveFoe, str]]:
    """Each foe who has yet to act, longest reach first, with its target."""
    foes = sorted(scene.party.foes, key=reach_of, reverse=True)
    return fight.foes_targets(scene.party, foes, _our_side(scene))


def lined_up(scene: NerveScene, pairs: Sequence[tuple[NerveFoe, str]]) -> NerveScene:
    party = scene.party
    for foe, target in pairs:
        if fight.turn_of(scene.party, foe.key).on != target:
            party = fight.aimed(party, foe.key, target)
    return replace(scene, party=party)


def _our_side(scene: NerveScene) -> list[str]:
    return scene.our_side(lambda member: not member.critical)


def foes_attack(scene: NerveScene, tactics: Tactics, dice: Dice) -> Result:
    """A foe whose target falls first holds its blow, and has yet to act."""
    pairs = line_up(scene)
    fray, waited, hits = Fray(lined_up(scene, pairs), dice), set[str](), 0
    for foe, target in pairs:
        if target in _our_side(fray.scene):
            fray.dice = dice.of(f"{foe.name} on {scene.name_of(target)}")
            hits += _foe_attack(fray, foe, target, tactics, waited)
        else:
            fray.tell(f"{foe.name} holds its blow", (f"{scene.name_of(target)} has fallen.",))
    return fray.result(f"The foes attack: {counted(hits, 'hit')}" if hits else "The foes attack")


def _foe_attack(fray: Fray, foe: NerveFoe, target: str, tactics: Tactics, waited: set[str]) -> bool:
    """Whether it hit a character. `waited` holds those who chose not to strike first."""
    striking = opponent(foe, press=fray.party.press)
    if companion := fray.scene.companion(target):
        _at_companion(fray, foe, striking, target, companion.name)
        return False
    character, manner = fray.member(target), manner_of(fray.scene, foe, target, tactics)
    if manner == "duel":
        _attack(fray, character, foe, answer(fray.scene, character, foe, manner, tactics))
        return fray.tone == "harm"
    if target not in waited and (why := head_start(fray.scene, character, foe)):
        attack = answer(fray.scene, character, foe, "crowd", tactics)
        because = f"{character.name} has {why}, and so may strike {foe.name} before it strikes."
        if fray.dice.choose("Strike first?", ("Strike first", "Wait"), detail=because):
            waited.add(target)
        else:
            theirs, fray.dice = fray.dice, fray.unnamed_dice.of(f"{character.name} on {foe.name}")
            _attack(fray, character, foe, attack)
            fray.dice = theirs
            if fray.foe(foe.key).down:
                return False
            character = fray.member(target)
    outcome, damage = attacked_by(character, striking, tactics.injured, fray.dice)
    _spend_arm(fray, foe, target)
    if damage is None:
        fray.note(Outcome(character, f"{foe.name} missed {character.name}", outcome.lines[-1:]))
    else:
        fray.note(replace(outcome, title=_hit_title(foe, character, outcome, damage), tone="harm"))
    return damage is not None


def _spend_arm(fray: Fray, foe: NerveFoe, target: str) -> None:
    if foe.shoots:
        fray.change(fight.acted(fight.aimed(fray.party, foe.key, target), foe.key))
    else:
        fray.change(fight.attacked(fray.party, foe.key, target))


def _at_companion(fray: Fray, foe: NerveFoe, striking: Opponent, target: str, name: str) -> None:
    """Their sheet is on paper, so their player compares the die and takes the damage."""
    _spend_arm(fray, foe, target)
    if (known := striking.total_with()) is None:
        fray.all_known = False
        fray.tell(f"{foe.name} attacked {name}", (f"That is between the referee and {name}.",))
        return
    total, dice, detail = known.value, fray.dice, their_total_words(known)
    die = dice.one("The foe's d20", 20, wins=winning_faces(total), theirs=True, detail=detail)
    if die > total:
        missed = told("It rolled ", die, f", over its total of {total}.")
        fray.tell(f"{foe.name} missed {name}", (missed,))
        return
    hit = striking.hit(unarmoured=False)
    assert not isinstance(hit.damage, int)
    damage, rolled = roll_damage(hit.damage, dice, hit.modifier, taken_by=name)
    beats = told("It rolled ", die, f", which hits unless {name}'s obstacle is {die} or more.")
    kind = f" {hit.type}" if hit.type else ""
    fray.tell(f"{foe.name} may hit {name} for {damage}{kind}", (beats, rolled), "harm")
