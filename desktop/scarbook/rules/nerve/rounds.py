"""A round of combat: initiative or biding, and the leg and arm actions."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.nerve.character import NerveCharacter, Round, fitted
from scarbook.rules.nerve.checks import BIDING, roll_under, skill_terms, total_of
from scarbook.rules.nerve.skills import as_now_called, best_of, marked, skill_named
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.passing import round_passes, time_passes

Limb = Literal["leg", "arm"]

BRAWLING = "Brawling"
_USUAL = (BRAWLING, "Fray", "Soldiering")


def initiative_skills(character: NerveCharacter) -> tuple[str, ...]:
    """Those used last time. At first, the best of the skills that usually help."""
    if character.initiative_skills is None:
        return best_of(character, _USUAL)
    last = as_now_called(character, character.initiative_skills)
    known = tuple(name for name in last if skill_named(character, name))
    return best_of(character, _USUAL) if last and not known else known


def initiative_total(
    character: NerveCharacter, skills: tuple[str, ...], modifier: int = 0
) -> Derived:
    """Last round's biding is over by now."""
    ranks = (*skill_terms(character, skills), *character.adjusting("initiative"))
    return total_of(replace(character, round=None), "reflex", *ranks, Term("modifier", modifier))


def roll_initiative(
    character: NerveCharacter, skills: tuple[str, ...], modifier: int, dice: Dice
) -> Outcome[NerveCharacter]:
    total = initiative_total(character, skills, modifier)
    won, rolled = roll_under("Initiative", total, 0, dice.by(character.id, "initiative"))
    after = marked(character, skills)
    used = as_now_called(after, skills)
    unusual = None if used == best_of(after, _USUAL) else used
    after = replace(after, round=Round("initiative", won), initiative_skills=unusual)
    if won:
        return Outcome(after, "Initiative won", (rolled, "May interrupt a foe."), "good")
    return Outcome(after, "Initiative missed", (rolled, "No interrupting this round."))


def bide(character: NerveCharacter) -> Outcome[NerveCharacter]:
    after = replace(character, round=Round("bide"))
    return Outcome(
        after, "Biding", (f"+{BIDING} to every check and save this round, and no interrupting.",)
    )


def a_round_later(
    character: NerveCharacter, begin: Callable[[NerveCharacter], Outcome[NerveCharacter]]
) -> Outcome[NerveCharacter]:
    """With no fight set up, a new round still wears down what lasts for rounds."""
    if character.round is None:
        return begin(character)
    later = round_passes(character)
    begun = begin(fitted(later.character))
    return replace(begun, lines=(*begun.lines, *later.lines))


def end_fight(character: NerveCharacter) -> Outcome[NerveCharacter]:
    _current(character)
    later = time_passes(replace(character, round=None), "fight")
    return Outcome(fitted(later.character), "End of the fight", later.lines)


def set_action(character: NerveCharacter, limb: Limb, used: bool) -> Outcome[NerveCharacter]:
    changed = replace(_current(character), **{f"{limb}_used": used})
    title = f"{limb.title()} action {'used' if used else 'taken back'}"
    return Outcome(replace(character, round=changed), title)


def run_flat_out(character: NerveCharacter) -> Outcome[NerveCharacter]:
    _current(character)
    return Outcome(
        having_used(character, "leg", "arm"), "Ran flat out", ("It takes the whole round.",)
    )


def having_used(character: NerveCharacter, *limbs: Limb) -> NerveCharacter:
    """Only a reminder: an action that was used already, or outside a round, is never refused."""
    if character.round is None:
        return character
    used = {f"{limb}_used": True for limb in limbs}
    return replace(character, round=replace(character.round, **used))


def _current(character: NerveCharacter) -> Round:
    if character.round is None:
        raise Refusal(f"{character.name} is not in a fight. Press Initiative first.")
    return character.round
