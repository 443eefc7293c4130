"""Like things that are carried share a row, and what is in use is always a single thing."""

import re

from msgspec.structs import replace

from scarbook.rules.hit_dice.character import Arms, Item, Weapon
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import added, next_id, swapped, without
from scarbook.rules.names import same_name

Gear = tuple[Item, ...]

# Matching names skips punctuation, but "Sword +1" is not "Sword -1", nor "Potion?" "Potion".
_MARKS = re.compile(r"[+−–-]?\d+|[+?*]")


def alike(one: Item, other: Item) -> bool:
    return (
        (one.note, _ungripped(one.arms)) == (other.note, _ungripped(other.arms))
        and (one.pounds, one.value) == (other.pounds, other.value)
        and one.supply == other.supply
        and (one.power, one.used_up) == (other.power, other.used_up)
        and same_name(one.name, other.name)
        and _MARKS.findall(one.name) == _MARKS.findall(other.name)
    )


def stacked(gear: Gear, item: Item, retired_id: int) -> Gear:
    """The gear with a new or changed item in it."""
    if item.in_use and item.quantity > 1:
        # The stack keeps its row, and one comes out of it.
        gear = stacked(gear, replace(item, quantity=item.quantity - 1, in_use=False), retired_id)
        item = replace(item, id=next_id(gear, max(retired_id, item.id)), quantity=1)
    for stack in gear:
        total = stack.quantity + item.quantity
        carried = stack.id != item.id and not (stack.in_use or item.in_use)
        if carried and total <= MOST_QUANTITY and alike(stack, item):
            return swapped(without(gear, item.id), replace(stack, quantity=total))
    return swapped(gear, item) if any(each.id == item.id for each in gear) else added(gear, item)


def _ungripped(arms: Arms | None) -> Arms | None:
    return replace(arms, two_hands=False) if isinstance(arms, Weapon) else arms
