"""Checks: a d20 under a total, and over an obstacle or the other side's die."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from itertools import product
from typing import Literal

from msgspec import Struct

from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.skills import distinct, marked, may_improve, skill_named
from scarbook.rules.outcome import Line, Outcome, Tone, told
from scarbook.rules.powers import SKILL
from scarbook.rules.text import listed

Verdict = Literal["won", "lost", "drawn"]

D20 = range(1, 21)
BIDING = 2


class Check(Struct, frozen=True):
    characteristic: Characteristic = "fortitude"
    skills: tuple[str, ...] = ()  # By name, so that an attempt can name a new one.
    modifier: int = 0
    obstacle: int = 0
    opponent: int | None = None  # The other side's total. It takes the obstacle's place.


class Odds(Struct, frozen=True):
    win: Fraction
    lose: Fraction
    draw: Fraction


def rank_terms(character: NerveCharacter, skills: Iterable[str]) -> tuple[Term, ...]:
    known = dict.fromkeys(skill_named(character, name) for name in skills)
    return tuple(Term(skill.name, skill.rank) for skill in known if skill)


def skill_terms(character: NerveCharacter, skills: Iterable[str]) -> tuple[Term, ...]:
    """The ranks, and then the effects on those skills, which help the untrained too."""
    skills = tuple(skills)
    effects = (term for name in distinct(skills) for term in character.adjusting(SKILL, name))
    return (*rank_terms(character, skills), *effects)


def total_of(character: NerveCharacter, characteristic: Characteristic, *terms: Term) -> Derived:
    """The current active rating and `terms`, with what applies to every check."""
    active = character.active(characteristic).terms
    return character.derived("Total", "checks", *active, *terms, biding(character))


def biding(character: NerveCharacter) -> Term:
    """It adds to every d20 total of the round."""
    bides = character.round is not None and character.round.stance == "bide"
    return Term("biding", BIDING * bides)


def check_total(character: NerveCharacter, check: Check) -> Derived:
    ranks = skill_terms(character, check.skills)
    return total_of(character, check.characteristic, *ranks, Term("modifier", check.modifier))


def winning_faces(total: int, obstacle: int = 0) -> range:
    return range(max(obstacle, 0) + 1, min(total, D20[-1]) + 1)


def chance_of(faces: range) -> Fraction:
    return Fraction(len(faces), len(D20))


def span(faces: range) -> str:
    """Winning faces in words: "3 to 8"."""
    if len(faces) < 2:
        return str(faces[0]) if faces else "a face that no d20 has"
    return f"{faces[0]} to {faces[-1]}"


def needed(faces: range) -> str:
    return f"needed {span(faces)}" if faces else "and no face could succeed"


def verdict(total: int, die: int, their_total: int, their_die: int) -> Verdict:
    """The higher die among those that made their own total. A tie or double failure is drawn."""
    ours = die if die <= total else 0
    theirs = their_die if their_die <= their_total else 0
    return "won" if ours > theirs else "lost" if theirs > ours else "drawn"


def opposed_odds(total: int, their_total: int) -> Odds:
    ends = Counter(verdict(total, ours, their_total, theirs) for ours, theirs in product(D20, D20))
    each = Fraction(1, len(D20) ** 2)
    return Odds(ends["won"] * each, ends["lost"] * each, ends["drawn"] * each)


def roll_under(purpose: str, total: Derived, obstacle: int, dice: Dice) -> tuple[bool, Line]:
    faces = winning_faces(total.value, obstacle)
    die = dice.one(purpose, 20, wins=faces, detail=total.why)
    return die in faces, told("Rolled ", die, f", {needed(faces)}.")


def their_total_words(total: Derived) -> str:
    """With the sum, where it is not the number that the player gave."""
    if any(term.amount for term in total.terms[1:]):
        return f"{total.why}."
    return f"Their total is {total.value}."


def roll_opposed(
    purpose: str, total: Derived, other: Derived, dice: Dice
) -> tuple[Verdict, tuple[Line, Line]]:
    """Their die comes first, so that the player sees the faces that beat it."""
    their_total, detail = other.value, f"Their d20 comes first. {their_total_words(other)}"
    theirs = dice.one("The other side's d20", 20, detail=detail)
    made = theirs <= their_total
    their_line = f"{'within' if made else 'over'} their total of {their_total}"
    faces = winning_faces(total.value, theirs if made else 0)
    die = dice.one(purpose, 20, wins=faces, detail=f"They rolled {theirs}, {their_line}.")
    lines = (
        told("They rolled ", theirs, f", {their_line}."),
        told("Rolled ", die, f", {needed(faces)}."),
    )
    return verdict(total.value, die, their_total, theirs), lines


def make_check(character: NerveCharacter, check: Check, dice: Dice) -> Outcome[NerveCharacter]:
    after = marked(character, check.skills)
    names = [term.label for term in rank_terms(after, check.skills)]
    purpose = f"{listed(names) or check.characteristic.title()} check"
    total = check_total(character, check)
    dice = dice.by(character.id, purpose)
    result: str
    first: list[Line] = []
    if check.opponent is None:
        passed, last = roll_under(purpose, total, check.obstacle, dice)
        result = "passed" if passed else "failed"
    else:
        other = Derived("Their total", (Term("base", check.opponent),))
        result, (*first, last) = roll_opposed(purpose, total, other, dice)
    if after != character:
        last = (*last, f" {may_improve(names)}")
    tone: Tone = "good" if result in ("passed", "won") else "plain"
    return Outcome(after, f"{purpose} {result}", (*first, last), tone)
