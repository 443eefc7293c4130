"""Which items make one stack."""

from msgspec.structs import replace

from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import added, swapped
from scarbook.rules.nerve.items import Gear, Item, Place


def used_singly(item: Item, place: Place) -> bool:
    """A weapon or shield in hand, or armour that is worn, is always a row of its own."""
    if place == "hand":
        return bool(item.weapon or item.shield)
    return place == "worn" and bool(item.armour or item.protection or item.power.constant)


def joins(item: Item, stack: Item) -> bool:
    """Whether the item could become part of the stack, where that is.

    The names must agree to the letter, since one is lost: "Arrows +1" are not "Arrows -1".
    """
    if item.id == stack.id or item.name != stack.name:
        return False
    there = replace(item, place=stack.place, inside=stack.inside, hands=stack.hands)
    return (
        replace(there, id=stack.id, quantity=stack.quantity, source=stack.source) == stack
        and not (stack.is_pack or used_singly(stack, stack.place))
        and stack.quantity + item.quantity <= MOST_QUANTITY
    )


def stack_for(gear: Gear, item: Item) -> Item | None:
    """A stack of the same thing in the same spot."""
    beside = (other for other in gear if (other.place, other.inside) == (item.place, item.inside))
    return next((other for other in beside if joins(item, other)), None)


def stacked(gear: Gear, item: Item) -> Gear:
    """The gear and one more item, which joins its like if that is in the same spot."""
    if stack := stack_for(gear, item):
        return swapped(gear, replace(stack, quantity=stack.quantity + item.quantity))
    return added(gear, item)
