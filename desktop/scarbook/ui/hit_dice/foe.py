"""What the panels recall of the last foe, and how they word a strike's odds."""

from fractions import Fraction

from scarbook.rules.hit_dice.strikes import MOST_CRITICAL
from scarbook.ui.session.memory import Key
from scarbook.ui.widgets.controls import Stepper

FOE_AC = Key[int]("hit-dice foe AC")
FOE_HD = Key[int]("hit-dice foe HD")
FOE_DICE = Key[int]("hit-dice foe dice")
FOE_CRITICAL = Key[int]("hit-dice foe critical")
HIT_BY_DICE = Key[bool]("hit-dice hit by dice")


def critical_stepper() -> Stepper:
    return Stepper("Its critical takes", 1, MOST_CRITICAL, 2)


def hd_figure(damage: Fraction) -> str:
    return f"{float(damage):.2f} HD"
