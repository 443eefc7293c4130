"""What the panels recall of the last foe, and how they word a strike's odds."""

from fractions import Fraction

from scarbook.rules.hit_dice.strikes import MOST_CRITICAL
from scarbook.ui.widgets.controls import Stepper

# Keys of the session's memory.
FOE_AC = "hit-dice foe AC"
FOE_HD = "hit-dice foe HD"
FOE_DICE = "hit-dice foe dice"
FOE_CRITICAL = "hit-dice foe critical"
HIT_BY_DICE = "hit-dice hit by dice"


def critical_stepper() -> Stepper:
    return Stepper("Its critical takes", 1, MOST_CRITICAL, 2)


def hd_figure(damage: Fraction) -> str:
    return f"{float(damage):.2f} HD"
