"""A hireling's loyalty check, in either game."""

from fractions import Fraction
from itertools import product

from scarbook.rules.character import C
from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.game import LOYALTY
from scarbook.rules.games import game_of
from scarbook.rules.hirelings import told_to
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal, told


def loyalty(hireling: C, employer: C | None, modifier: int = 0) -> Derived:
    """An effect on loyalty counts whether it is the hireling's or the employer's.

    A spell that runs on them both counts once.
    """
    running = {trait.name for trait in hireling.traits if trait.running}
    employers = employer.adjusting(LOYALTY) if employer else ()
    terms = (
        *game_of(hireling).hiring.loyalty(hireling, employer),
        *hireling.adjusting(LOYALTY),
        *(term for term in employers if term.label not in running),
        Term("modifier", modifier),
    )
    return Derived("Loyalty", terms)


def chance_to_hold(hireling: C, employer: C | None, modifier: int = 0) -> Fraction:
    hiring, score = game_of(hireling).hiring, loyalty(hireling, employer, modifier).value
    falls = list(product(range(1, hiring.sides + 1), repeat=hiring.count))
    return Fraction(sum(sum(faces) <= score for faces in falls), len(falls))


def check_loyalty(hireling: C, employer: C | None, modifier: int, dice: Dice) -> PartyOutcome[C]:
    if not hireling.is_hireling:
        raise Refusal(f"{hireling.name} is no one's hireling.")
    if hireling.standing != "active":
        raise Refusal(f"{hireling.name} is {hireling.standing}.")
    hiring, score = game_of(hireling).hiring, loyalty(hireling, employer, modifier)
    wins = range(1, min(score.value, hiring.sides) + 1) if hiring.count == 1 else ()
    faces = dice.roll("Loyalty", hiring.count, hiring.sides, wins=wins, detail=score.why)
    total = f" for {sum(faces)}" if hiring.count > 1 else ""
    line = told("Rolled ", faces, f"{total}, needed {score.value} or less.")
    if sum(faces) <= score.value:
        outcome = Outcome(hireling, f"Loyalty check: {hireling.name} holds", (line,), "good")
    else:
        lines = (line, "They flee or refuse, as the referee says.")
        outcome = Outcome(hireling, f"Loyalty check: {hireling.name} breaks", lines, "harm")
    return told_to(employer, outcome)
