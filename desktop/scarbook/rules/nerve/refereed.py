"""Rolls against a number that the referee keeps: the player announces, and is told how it went.

No one knows their odds, so none of them counts as anyone's luck.
"""

from scarbook.rules.derived import Derived
from scarbook.rules.dice import Dice
from scarbook.rules.nerve.checks import Verdict, winning_faces
from scarbook.rules.outcome import Line, told

_HIT_OR_MISS = ("Hit", "Miss")


def _own_die(purpose: str, total: Derived, then: str, dice: Dice) -> tuple[int, bool, str]:
    """The die, whether it made the total, and the words for that."""
    faces = winning_faces(total.value)
    die = dice.one(purpose, 20, wins=faces, detail=f"{total.why}. {then}")
    return die, die in faces, f"{'within' if die in faces else 'over'} a total of {total.value}"


def opposed(purpose: str, total: Derived, dice: Dice) -> tuple[Verdict, tuple[Line, Line]]:
    """A die over the player's own total cannot win."""
    die, made, how = _own_die(purpose, total, "Roll, and the referee says who won.", dice)
    ends: tuple[Verdict, ...] = ("won", "lost", "drawn") if made else ("lost", "drawn")
    options, detail = [end.title() for end in ends], f"Tell the referee: {die}, {how}."
    end = ends[dice.choose("What does the referee say?", options, detail=detail)]
    return end, (told("Rolled ", die, f", {how}."), f"The referee says: {end}.")


def under(purpose: str, total: Derived, dice: Dice) -> tuple[bool, Line]:
    """A die over the total misses whatever the obstacle, so there is nothing to ask."""
    die, made, how = _own_die(purpose, total, "Roll, and the referee says if it hits.", dice)
    if not made:
        return False, told("Rolled ", die, f", {how}.")
    hit, said = _hit(f"Tell the referee: {die}, {how}. It hits if {die} beats the obstacle.", dice)
    return hit, told("Rolled ", die, f", {how}. {said}")


def against(obstacle: Derived, dice: Dice) -> tuple[bool, Line]:
    """The foe's own roll, which the referee makes."""
    hit, said = _hit(f"The referee rolls. Tell them: your obstacle is {obstacle.value}.", dice)
    return hit, f"The obstacle was {obstacle.value}. {said}"


def _hit(detail: str, dice: Dice) -> tuple[bool, str]:
    hit = not dice.choose("What does the referee say?", _HIT_OR_MISS, detail=detail)
    return hit, f"The referee says: {'a hit' if hit else 'a miss'}."
