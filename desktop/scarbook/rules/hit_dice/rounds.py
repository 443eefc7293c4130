"""A fight from its first round to its end: surprise, initiative, morale, reactions and XP."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.amounts import in_range, signed
from scarbook.rules.dice import Dice
from scarbook.rules.events import XpEarned
from scarbook.rules.fighters import BROKE
from scarbook.rules.hit_dice.attack import new_fight
from scarbook.rules.hit_dice.chances import EASY, HARD, faces_from, needing
from scarbook.rules.hit_dice.character import MOST_HD, MOST_XP, Fight, HitDiceCharacter
from scarbook.rules.hit_dice.classes import STEALTH
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.melee import Result, Scene, learnt, our_side
from scarbook.rules.hit_dice.monster import LEAST_MORALE, MOST_MORALE
from scarbook.rules.hit_dice.party import FIRST, Side, roll_off
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.hit_dice.skills import skill_dice
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, Refusal, told
from scarbook.rules.text import listed

REACTIONS = {2: "attacks", 5: "hostile", 8: "unsure", 11: "indifferent", 12: "friendly"}  # Up to.
_TWO_DICE = [sum(faces) for faces in product(range(1, 7), repeat=2)]


class Ambush(Struct, frozen=True):
    """One side surprises the other, outright or if a Stealth roll is made."""

    side: Side
    roll: Literal["none", "easy", "hard"] = "none"
    scout: str = ""  # The member who rolls for the party.

    @property
    def needs(self) -> int:
        return HARD if self.roll == "hard" else EASY


def kinds(foes: list[HitDiceFoe]) -> dict[str, list[HitDiceFoe]]:
    """The foes by their names without numbers."""
    alike: dict[str, list[HitDiceFoe]] = {}
    for foe in foes:
        alike.setdefault(fight.kind_of(foe.name), []).append(foe)
    return alike


def with_hd(party: HitDiceParty, answers: Mapping[str, int]) -> HitDiceParty:
    """With the HD that the player has given for some kinds of foe."""
    for foe in party.foes:
        if foe.maximum is None and (hd := answers.get(fight.kind_of(foe.name))):
            party = learnt(
                party, foe.monster, replace(foe.monster, hd=in_range(hd, "HD", 1, MOST_HD))
            )
    return party


def tougher_side(scene: Scene) -> tuple[Literal["party", "foes", "tied", "unknown"], str]:
    """By the highest maximum HD of those on their feet, and why."""
    side, foes = our_side(scene), fight.standing(scene.party.foes)
    ours = [(maximum_hd(each).value, each.name) for each in scene.members if each.id in side]
    ours += [
        (each.hd, each.name) for each in scene.party.companions if each.hd and each.key in side
    ]
    if not foes:
        return "party", "No foe is standing."
    if not side:
        return "foes", "Nobody in the party is on their feet."
    hd, name = max(ours, key=lambda each: each[0], default=(0, ""))
    toughest = max(foes, key=lambda foe: foe.maximum or 0)
    theirs, unknown = toughest.maximum or 0, next((f for f in foes if f.maximum is None), None)
    if not ours:
        return "unknown", "The HD of those in the party who are standing are not known."
    if unknown and theirs <= hd:
        return "unknown", f"{name} has {hd} HD, and those of {unknown.name} are not known."
    why = f"{name} has {hd} HD, and {toughest.name} has {theirs} HD."
    return "tied" if hd == theirs else "party" if hd > theirs else "foes", why


def stealth_dice(scene: Scene, ambush: Ambush) -> int:
    if ambush.side == "foes":
        return 1
    scout = scene.member(ambush.scout)
    if scout is None:
        raise Refusal("Pick who rolls Stealth for the party.")
    scout.check_standing()
    return skill_dice(scout, STEALTH).value


def next_round(scene: Scene, dice: Dice, ambush: Ambush | None = None) -> Result:
    """The round begins with its initiative. The first also readies what lasts a fight."""
    before, lines = scene.party, list[Line]()
    surprise = ambush is not None and _sprung(scene, ambush, lines, dice)
    first, why = tougher_side(scene)
    if ambush and surprise:
        first = ambush.side
        why = "The foes are surprised." if first == "party" else "The party is surprised."
    lines.append(why)
    if first == "unknown" and before.first and not before.surprise:
        first = before.first
    elif first == "unknown":
        sides: tuple[Literal["party", "foes", "tied"], ...] = ("party", "foes", "tied")
        options = ("The party's", "The foes'", "They are equal")
        first = sides[dice.choose("Whose toughest has more HD?", options, detail=why)]
    if first == "tied":
        first = roll_off(lines, dice) or "tied"
    stage = fight.next_round(scene, POWERS.fitted)
    title = f"{stage.title}: {FIRST[first]}"
    outcomes = []
    for outcome in stage.outcomes:
        start = Outcome(outcome.character, "")
        if not fight.round_of(before):
            start = new_fight(outcome.character, keep_aim=True)
        outcomes.append(Outcome(start.character, title, (*lines, *outcome.lines, *start.lines)))
    party = replace(stage.party, first=first, surprise=surprise)
    return PartyOutcome(tuple(outcomes), (Edit(party, title, tuple(lines)),), lines=tuple(lines))


def _sprung(scene: Scene, ambush: Ambush, lines: list[Line], dice: Dice) -> bool:
    if ambush.roll == "none":
        return True
    ours = ambush.side == "party"
    who = f"{scene.name_of(ambush.scout)}'s Stealth" if ours else "The foes' Stealth"
    faces = dice.roll(
        who, stealth_dice(scene, ambush), wins=faces_from(ambush.needs), theirs=not ours
    )
    lines.append(told(f"{who} ", faces, f", needed {needing(ambush.needs)}."))
    return max(faces) >= ambush.needs


def morale_due(party: HitDiceParty) -> str:
    """Why the foes should check now, or blank."""
    due = _shocks(party)
    if due <= party.morale_checks or not fight.standing(party.foes):
        return ""
    return "half of them are down" if due > 1 else "the first of them is down"


def _shocks(party: HitDiceParty) -> int:
    down = sum(foe.down for foe in party.foes)
    return 0 if not down else 2 if 2 * down >= len(party.foes) else 1


def breaking_chance(score: int) -> Fraction:
    return Fraction(sum(total > score for total in _TWO_DICE), 36)


def morale_scores(party: HitDiceParty) -> dict[str, int | None]:
    """For each kind of foe that is standing. None where it is not known."""
    standing = kinds(fight.standing(party.foes))
    return {kind: alike[0].monster.morale or None for kind, alike in standing.items()}


def morale(party: HitDiceParty, scores: Mapping[str, int], dice: Dice) -> Edit[HitDiceParty]:
    """One roll for these kinds of foe, each against its own score. Those who break are out."""
    for score in scores.values():
        in_range(score, "Morale", LEAST_MORALE, MOST_MORALE)
    standing, checked = kinds(fight.standing(party.foes)), _shocks(party)
    if not scores or not scores.keys() <= standing.keys():
        raise Refusal("No foe is standing.")
    faces = dice.roll("Morale", 2)
    total, broken = sum(faces), list[HitDiceFoe]()
    foes = [foe for kind in scores for foe in standing[kind]]
    for foe in foes:
        score = scores[fight.kind_of(foe.name)]
        foe = replace(foe, monster=replace(foe.monster, morale=foe.monster.morale or score))
        if total > score:
            broken.append(foe)
            foe, party = replace(foe, down=True, fate=BROKE), fight.disengaged(party, foe.key)
        party = fight.with_foe(party, foe)
    each = [f"{score}{f' for {kind}' * (len(scores) > 1)}" for kind, score in scores.items()]
    lines = [told("Rolled ", faces, f": {total} against morale {listed(each)}.")]
    lines += ["They flee or yield."] * bool(broken)
    if 0 < len(broken) < len(foes):
        lines.append(f"Still fighting: {fight.tally(fight.standing(party.foes))}.")
    title = f"Morale of {fight.tally(broken or foes)}: {'broken' if broken else 'held'}"
    return Edit(
        replace(party, morale_checks=checked), title, tuple(lines), "good" if broken else "plain"
    )


def reaction_to(total: int) -> str:
    return next((words for most, words in REACTIONS.items() if total <= most), "friendly")


def reaction_odds(bonus: int) -> dict[str, Fraction]:
    rolled = [reaction_to(total + bonus) for total in _TWO_DICE]
    return {each: Fraction(rolled.count(each), 36) for each in REACTIONS.values()}


def reaction(party: HitDiceParty, bonus: int, dice: Dice) -> Edit[HitDiceParty]:
    faces = dice.roll("Reaction", 2)
    total = sum(faces) + bonus
    line = told("Rolled ", faces, f"{f' {signed(bonus)}' * bool(bonus)}: {total}.")
    return Edit(party, f"Reaction: {reaction_to(total)}", (line,))


def xp_of_defeated(party: HitDiceParty) -> dict[str, int | None]:
    """For each kind of foe that is down, as "Goblin × 6". None where it is not known."""
    return {
        fight.tally(alike): None
        if any(foe.monster.xp is None for foe in alike)
        else sum(foe.monster.xp or 0 for foe in alike)
        for alike in kinds([foe for foe in party.foes if foe.down]).values()
    }


def end_fight(scene: Scene, dice: Dice, given: Mapping[str, int | None] | None = None) -> Result:
    """The XP of the defeated waits on the party to be shared out. `given` overrules it."""
    earned = xp_of_defeated(scene.party) | dict(given or {})
    total = sum(filter(None, earned.values()))
    unshared = in_range(scene.party.xp_unshared + total, "The XP to share out", 0, MOST_XP)
    stage = fight.end_fight(scene, POWERS.fitted, dice)
    lines = [
        f"{who}: {'XP not known' if xp is None else f'{xp:,} XP'}." for who, xp in earned.items()
    ]
    if total:
        dice.tell(XpEarned(total))
        lines.append(f"{unshared:,} XP wait to be shared out.")
    title = stage.title + f": {total:,} XP" * bool(total)
    party = replace(stage.party, first="", surprise=False, morale_checks=0, xp_unshared=unshared)
    outcomes = (_stood_down(each, title) for each in stage.outcomes)
    return PartyOutcome(tuple(outcomes), (Edit(party, title, (*stage.lines, *lines)),))


def _stood_down(outcome: Outcome[HitDiceCharacter], title: str) -> Outcome[HitDiceCharacter]:
    return replace(outcome, character=replace(outcome.character, fight=Fight()), title=title)
