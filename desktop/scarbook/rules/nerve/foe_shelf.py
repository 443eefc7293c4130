"""Nerve's foes in the library."""

from scarbook.rules.library import Shelf
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foe_lines import numbers
from scarbook.rules.nerve.foe_numbers import obstacle_of, total_of
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.text import capitalised


def _line(foe: NerveFoe) -> str:
    return capitalised(numbers(foe)) or "No numbers are known"


def worked_out(foe: NerveFoe) -> str:
    total, duel, obstacle = total_of(foe), total_of(foe, duel=True), obstacle_of(foe)
    said = (
        total is not None and f"Total {total}.",
        duel != total and not foe.shoots and f"One on one {duel}, with its armour.",
        obstacle is not None and f"Obstacle {obstacle}.",
    )
    return " ".join(each for each in said if isinstance(each, str))


FOE_SHELF = Shelf[NerveCharacter, NerveFoe](
    id="foe",
    kind=NerveFoe,
    describe=_line,
    details=lambda foe: (f"{_line(foe)}.", worked_out(foe), foe.note),
    bare=NerveFoe.unhurt,
)
