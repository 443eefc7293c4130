"""A fight's rounds and its end, and what a character does in them besides attacking."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules import fight
from scarbook.rules.derived import Derived
from scarbook.rules.dice import Dice
from scarbook.rules.fighters import PaperStance
from scarbook.rules.lists import swapped
from scarbook.rules.nerve import rounds
from scarbook.rules.nerve.character import NerveCharacter, Round
from scarbook.rules.nerve.checks import winning_faces
from scarbook.rules.nerve.fray import Fray, Result
from scarbook.rules.nerve.melee import NerveScene
from scarbook.rules.nerve.openings import pay_opening
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Edit, Line, Outcome, PartyOutcome, told
from scarbook.rules.passing import round_passes
from scarbook.rules.text import listed

Move = Literal["move", "run", "withdraw", "trick", "spell"]

_MOVES: dict[Move, tuple[str, tuple[rounds.Limb, ...]]] = {
    "move": ("moved", ("leg",)),
    "run": ("ran flat out", ("leg", "arm")),
    "withdraw": ("withdrew", ("leg",)),
    "trick": ("tried a trick", ("arm",)),
    "spell": ("cast a spell", ("leg", "arm")),
}
_TAKEN = {("leg",): "the leg action", ("arm",): "the arm action", ("leg", "arm"): "the whole round"}


class Stance(Struct, frozen=True):
    bides: bool = False
    skills: tuple[str, ...] = ()  # This and the modifier are for the initiative.
    modifier: int = 0
    total: int | None = None  # A companion's. With none, their player rolls and says how it went.


def next_initiative(scene: NerveScene, character: NerveCharacter, stance: Stance) -> Derived:
    """The total once what ends with this round has ended."""
    later = round_passes(character).character if fight.round_of(scene.party) else character
    return rounds.initiative_total(later, stance.skills, stance.modifier)


def next_round(scene: NerveScene, stances: Mapping[str, Stance], dice: Dice) -> Result:
    """Each member or companion with a stance bides or tries for the initiative."""
    stage = fight.next_round(scene, POWERS.fitted)
    outcomes, first = [], []
    for later in stage.outcomes:
        character, stance = later.character, stances.get(later.character.id)
        if stance is None:
            outcomes.append(replace(later, character=replace(character, round=None)))
            continue
        if stance.bides:
            begun = rounds.bide(character)
        else:
            before, own = len(dice.events), dice.of(character.name)
            begun = rounds.roll_initiative(character, stance.skills, stance.modifier, own)
            dice.credit(character.id, before)
            first += [character.name] * (begun.tone == "good")
        title = f"{stage.title}: {begun.title.lower()}"
        outcomes.append(replace(begun, title=title, lines=(*later.lines, *begun.lines)))
    party, lines = stage.party, list[Line]()
    for companion in (each for each in party.companions if each.key in stances):
        stance = stances[companion.key]
        taken, line = _on_paper(companion.name, stance, dice)
        party = fight.with_turn(party, replace(fight.turn_of(party, companion.key), stance=taken))
        known = swapped(party.companions, replace(companion, initiative=stance.total))
        party = replace(party, companions=known)
        lines.append(line)
        first += [companion.name] * (taken == "won")
    if len(outcomes) == 1 and not lines:
        return replace(stage, title=outcomes[0].title, outcomes=tuple(outcomes)).action()
    line = f"{listed(first) or 'No one'} {'have' if len(first) > 1 else 'has'} the initiative."
    return replace(stage, party=party, lines=(line, *lines), outcomes=tuple(outcomes)).action()


def _on_paper(name: str, stance: Stance, dice: Dice) -> tuple[PaperStance, Line]:
    if stance.bides:
        return "bide", f"{name} bides."
    if stance.total is None:
        won = not dice.choose(f"Did {name} win the initiative?", ("Won", "Missed"))
        line: Line = f"{name} {'won' if won else 'missed'} it, on paper."
    else:
        die = dice.of(name).one("Initiative", 20, wins=winning_faces(stance.total))
        won, line = die <= stance.total, told(f"{name} rolled ", die, f" against {stance.total}.")
    return "won" if won else "missed", line


def bide(scene: NerveScene, character: NerveCharacter, dice: Dice) -> Result:
    """For one alone it starts the next round. Among others, it changes their own stance."""
    if len(scene.members) == 1:
        return next_round(scene, {character.id: Stance(bides=True)}, dice)
    now = replace(character.round or Round("bide"), stance="bide", won=False)
    biding = replace(rounds.bide(character), character=replace(character, round=now))
    return PartyOutcome((biding,), (Edit(scene.party, f"{character.name} bides"),))


def end_fight(scene: NerveScene, dice: Dice) -> Result:
    members = tuple(replace(each, round=None) for each in scene.members)
    ended = fight.end_fight(replace(scene, members=members), POWERS.fitted, dice)
    return replace(ended, party=replace(ended.party, press=False)).action()


def set_action(
    scene: NerveScene, character: NerveCharacter, limb: rounds.Limb, used: bool
) -> Result:
    """The board's "Has acted" is the arm action."""
    outcome = rounds.set_action(character, limb, used)
    party = fight.acted(scene.party, character.id, used) if limb == "arm" else scene.party
    return PartyOutcome((outcome,), (Edit(party, f"{character.name}: {outcome.title.lower()}"),))


def make_move(scene: NerveScene, who: str, move: Move, menacing: int, dice: Dice) -> Result:
    """All but a plain move leave an opening. One who withdraws or runs is out of the melee."""
    fray = Fray(scene, dice)
    character, (did, limbs) = fray.member(who), _MOVES[move]
    character = replace(character, round=character.round or Round("initiative"))
    paid = pay_opening(rounds.having_used(character, *limbs), menacing * (move != "move"))
    if "arm" in limbs:
        fray.change(fight.acted(fray.party, who))
    if move in ("withdraw", "run"):
        fray.change(fight.disengaged(fray.party, who))
    lines = (f"It takes {_TAKEN[limbs]}.", *paid.lines)
    fray.note(Outcome(paid.character, f"{character.name} {did}", lines))
    return fray.result()
