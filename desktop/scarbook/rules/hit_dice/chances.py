"""The best of a handful of d6s, which settles skills and saves."""

from fractions import Fraction

EASY, HARD = 5, 6


def faces_from(least: int) -> range:
    """The faces that reach a number. A 6 always does."""
    return range(max(1, min(least, 6)), 7)


def best_reaches(count: int, least: int) -> Fraction:
    return 1 - Fraction(least - 1, 6) ** count


def best_is(count: int, face: int) -> Fraction:
    return best_reaches(count, face) - best_reaches(count, face + 1)


def needing(least: int) -> str:
    return "a 6" if least >= 6 else f"{least} or more"


def best_needs(count: int, least: int) -> str:
    return f"Your {'best die' if count > 1 else 'die'} needs {needing(least)}"


def dice_word(count: int) -> str:
    return "die" if count == 1 else "dice"
