"""The foes' attacks, one at a time or all together. Each lands on its target as one action."""

from collections import Counter, defaultdict
from collections.abc import Callable
from fractions import Fraction
from math import prod

from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice import foes
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.harm import (
    THREATS,
    Threat,
    be_attacked_by,
    be_attacked_unseen,
    check_hittable,
    guard_against,
    strike_of,
)
from scarbook.rules.hit_dice.melee import Result, Scene, can_fight, learnt, on_foot, our_side
from scarbook.rules.hit_dice.monster import Monster, MonsterAttack
from scarbook.rules.hit_dice.news import loyalty_due, worst_of
from scarbook.rules.hit_dice.odds import strike_odds
from scarbook.rules.hit_dice.specials import SaveDue, allows_a_save, brings
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal, Tone, told
from scarbook.rules.text import uncapitalised

_MOST_NAMED = 3
Warn = Callable[[SaveDue], object]  # Told of each save that a special attack calls for.


def threat_of(foe: HitDiceFoe, attack: MonsterAttack) -> Threat | None:
    """None for an attack that is not rolled, or whose numbers are still to be asked for."""
    count = foes.dice_of(attack, foe.maximum)
    if not (count and attack.critical):
        return None
    return replace(_arms_of(foe, attack), dice=count, critical=attack.critical)


def _arms_of(foe: HitDiceFoe, attack: MonsterAttack) -> Threat:
    return replace(THREATS[attack.armed], strength_tiers=foe.monster.strength_tiers)


def chance_to_hurt(foe: HitDiceFoe, character: HitDiceCharacter) -> Fraction | None:
    """None while a number is unknown, or where a harmless blow could take a spear's reach."""
    rolled = [each for each in foe.attacks if each.dice != 0 for _ in range(each.count)]
    threats = [threat for each in rolled if (threat := threat_of(foe, each))]
    if not threats or len(threats) < len(rolled) or any(each.unarmed for each in threats[:-1]):
        return None
    odds = (strike_odds(strike_of(character, t), guard_against(character, t)) for t in threats)
    return 1 - prod((1 - each.hurts for each in odds), start=Fraction(1))


def foe_attacks(
    scene: Scene,
    who: str,
    target: str,
    dice: Dice,
    routine: int | None = None,
    warn: Warn = lambda _: None,
) -> Result:
    """All of one foe's attacks, on a member or a companion."""
    foe = on_foot(scene.party, who)
    if member := scene.member(target):
        check_hittable(member)
    elif target not in our_side(scene):
        raise Refusal(fight.GONE)
    if routine is not None:
        scene = replace(scene, party=fight.with_foe(scene.party, replace(foe, routine=routine)))
    turn = _FoesTurn(scene, dice)
    turn.attack(who, target)
    return turn.result(f"{foe.name} attacked {scene.name_of(target)}", warn, names_target=True)


def targets_of_foes(scene: Scene) -> dict[str, str]:
    """Whom each foe that has yet to act will attack."""
    pairs = fight.foes_targets(scene.party, scene.party.foes, our_side(scene))
    return {foe.key: target for foe, target in pairs}


def foes_attack(scene: Scene, dice: Dice, warn: Warn = lambda _: None) -> Result:
    """Every foe that has not acted. The player is asked where one turns when its target falls."""
    turn = _FoesTurn(scene, dice)
    turned: dict[str, str] = {}
    for who, target in targets_of_foes(scene).items():
        side = our_side(turn.scene)
        while target in turned:
            target = turned[target]
        if target and side and target not in side:
            names = [*map(scene.name_of, side), "No one, this round"]
            question = f"{scene.name_of(target)} is down. Whom do the rest of those foes attack?"
            turned[target] = [*side, ""][dice.choose(question, names)]
            target = turned[target]
        if target in side:
            turn.attack(who, target)
        else:
            turn.scene = replace(turn.scene, party=fight.acted(turn.scene.party, who))
    return turn.result("The foes attacked", warn)


class _FoesTurn:
    """The fight as one attack after another changes it."""

    def __init__(self, scene: Scene, dice: Dice) -> None:
        self.scene = self._before = scene
        self._dice = dice
        self._lines: list[Line] = []
        self._theirs: dict[str, list[Line]] = {}
        self._taken: Counter[str] = Counter()
        self._fell: set[str] = set()  # To 0 HD.
        self._specials: defaultdict[str, list[str]] = defaultdict(list)
        self._asked: set[tuple[Monster, int]] = set()  # Once a turn, for each kind and routine.

    def attack(self, who: str, target: str) -> None:
        scene = self.scene
        foe, member = fight.foe_of(scene.party.foes, who), scene.member(target)
        asked = (foe.monster, foe.routine) in self._asked
        monster = foe.monster if asked else foes.with_attacks(foe, self._dice)
        self._asked.add((monster, foe.routine))
        party = learnt(scene.party, foe.monster, monster)
        party, foe = fight.attacked(party, who, target), fight.foe_of(party.foes, who)
        lines: list[Line] = []
        for attack in (each for each in foe.attacks for _ in range(each.count)):
            what = f"{foe.name}'s {attack.name or 'attack'} on {scene.name_of(target)}"
            threat = threat_of(foe, attack)
            if attack.dice == 0 and attack.special:
                lines.append(f"{what} has no attack roll. It brings {brings(attack.special)}")
                self._specials[target].append(attack.special)
            elif attack.dice == 0:
                lines.append(f"{what} has no attack roll. The referee says what it does.")
            elif member is None and threat is None:
                lines.append(f"{what}: the referee says what it does.")
            elif member is None and threat:
                faces = self._dice.roll(what, threat.dice)
                rest = f". Each that reaches their AC hits, and a 6 does {threat.critical} damage."
                lines.append(told(f"{what}: ", faces, rest))
            elif member and can_fight(member):
                strikes = be_attacked_by if threat else be_attacked_unseen
                hit, damage = strikes(member, threat or _arms_of(foe, attack), what, self._dice)
                lines += (f"{what}: {uncapitalised(hit.title)}.", *hit.lines)
                if damage and attack.special:
                    lines.append(f"It also brings {brings(attack.special)}")
                    self._specials[target].append(attack.special)
                if damage >= member.hd:
                    self._fell.add(target)
                member = hit.character
                self._taken[target] += damage
        self._lines += lines
        if member:
            self._theirs.setdefault(target, []).extend(lines)
            party = party if can_fight(member) else fight.disengaged(party, target)
        self.scene = replace(scene, party=party).with_members([member] if member else [])

    def result(self, title: str, warn: Warn, *, names_target: bool = False) -> Result:
        outcomes, news, worst = [], [], []
        loyalty = loyalty_due(self._before, self.scene)
        for before, member in zip(self._before.members, self.scene.members, strict=True):
            if member.id not in self._theirs:
                continue
            taken = self._taken[member.id]
            specials = [] if member.dead else list(dict.fromkeys(self._specials[member.id]))
            for special in filter(allows_a_save, specials):
                warn(SaveDue(member.id, special))
            grave = [*worst_of(before, member, member.id in self._fell), *specials]
            words = ", ".join((f"{taken} damage" if taken else "no harm", *grave))
            tone: Tone = "harm" if taken or grave else "good"
            lines = (*loyalty, *self._theirs[member.id])
            outcomes.append(Outcome(member, f"{title}: {words}", lines, tone))
            news += [f"{member.name} took {words}"] * bool(taken or grave)
            worst += [f"{member.name}: {', '.join(grave)}"] * bool(grave)
        if outcomes and names_target:
            title = outcomes[0].title
        elif outcomes:
            told_of = [f"{len(news)} were hurt", *worst] if len(news) > _MOST_NAMED else news
            title += f": {'; '.join(told_of) or 'no harm'}"
        tone = "harm" if news else "good" if outcomes else "plain"
        edit = Edit(self.scene.party, title, (*loyalty, *self._lines), tone)
        return PartyOutcome(tuple(outcomes), (edit,))
