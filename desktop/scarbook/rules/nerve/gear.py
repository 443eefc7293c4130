"""Getting, moving, using, changing and giving gear."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import checked_pounds, in_range, written_pounds
from scarbook.rules.limits import MOST_MAGIC, MOST_QUANTITY
from scarbook.rules.lists import added, found, next_id, swapped, without
from scarbook.rules.magic_items import after_use
from scarbook.rules.nerve.bulk import is_unwieldy
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import REACHES, Gear, Item
from scarbook.rules.nerve.load import contents, refitted
from scarbook.rules.nerve.placing import (
    Spot,
    checked,
    checked_spot,
    natural_spots,
    objection,
    placed,
    spot_of,
    too_big_for,
    whereabouts,
)
from scarbook.rules.nerve.stacks import joins, stacked, used_singly
from scarbook.rules.nerve.stowing import stow_all
from scarbook.rules.outcome import Line, Outcome, Refusal
from scarbook.rules.store import taken_from
from scarbook.rules.supply_kinds import supply_line
from scarbook.rules.text import as_name, as_note, capitalised, counted
from scarbook.rules.using import Use


def add_item(
    character: NerveCharacter, item: Item, spot: Spot | None = None
) -> Outcome[NerveCharacter]:
    """Take a new item. With no spot named, it goes to the best one that has room."""
    gear, item = _stowed(character, checked_item(item), spot)
    return regeared(character, gear, f"New gear: {item.label}", _where(gear, item))


def add_items(
    character: NerveCharacter, items: Sequence[Item], spot: Spot | None = None
) -> Outcome[NerveCharacter]:
    if spot and spot.inside:
        found(character.gear, spot.inside)
    gear = stow_all(character.gear, map(checked_item, items), character.retired_id, spot)
    had = set(character.gear)
    down = sum(item.place == "down" and item not in had for item in gear)
    lines = [f"Set down: {counted(down, 'item')}."] if down else []
    return regeared(character, gear, "New gear", *lines)


def move_item(
    character: NerveCharacter, item_id: int, spot: Spot, *, whole: bool = False
) -> Outcome[NerveCharacter]:
    """Move a stack. Only one of it is taken in hand, unless `whole`, or put on as armour."""
    gear = character.gear
    item = found(gear, item_id)
    if spot_of(item) == spot:
        raise Refusal(f"{item.name} is already {spot.words(gear)}.")
    singly = used_singly(item, spot.place) or (spot.place == "hand" and not whole)
    if singly and item.quantity > 1:
        gear = swapped(gear, replace(item, quantity=item.quantity - 1))
        item = replace(item, id=next_id(gear, character.retired_id), quantity=1)
    moved = placed(gear, item, checked_spot(item, spot))
    gear = checked(stacked(without(gear, item.id), moved))
    line = f"Was {whereabouts(gear, item)}, now {whereabouts(gear, moved)}."
    return regeared(character, gear, f"Moved {item.label}", line)


def swap_into_hand(character: NerveCharacter, item_id: int) -> Outcome[NerveCharacter]:
    """Put away what is held, on the belt or else on the back, and take the item instead."""
    gear, lines = character.gear, []
    for held in character.gear:
        if held.hands_taken and held.id != item_id:
            belted = swapped(gear, placed(gear, held, Spot("belt")))
            spot = Spot("worn" if is_unwieldy(held) or objection(belted) else "belt")
            gear = stacked(without(gear, held.id), placed(gear, held, spot))
            lines.append(f"{held.label} goes on the {'belt' if spot.place == 'belt' else 'back'}.")
    name = found(gear, item_id).name
    gear = move_item(replace(character, gear=gear), item_id, Spot("hand")).character.gear
    return regeared(character, gear, f"Swapped to {name}", *lines)


def join_stacks(character: NerveCharacter, item_id: int, stack_id: int) -> Outcome[NerveCharacter]:
    item, stack = found(character.gear, item_id), found(character.gear, stack_id)
    if not joins(item, stack):
        raise Refusal(f"{item.label} and {stack.label} cannot be one stack.")
    joined = replace(stack, quantity=stack.quantity + item.quantity)
    gear = swapped(without(character.gear, item_id), joined)
    sums = f"{stack.quantity:,} and {item.quantity:,} → {joined.quantity:,}"
    line = f"{sums}, {whereabouts(gear, joined)}."
    return regeared(character, gear, f"Stacked {item.name}", line)


def split_stack(character: NerveCharacter, item_id: int, count: int) -> Outcome[NerveCharacter]:
    item = found(character.gear, item_id)
    if item.quantity < 2:
        raise Refusal(f"It takes two or more to split, and there is {item.quantity} {item.name}.")
    in_range(count, "The number to split off", 1, item.quantity - 1)
    gear = swapped(character.gear, replace(item, quantity=item.quantity - count))
    gear = added(gear, replace(item, id=next_id(gear, character.retired_id), quantity=count))
    line = f"{item.quantity:,} → {item.quantity - count:,} and {count:,}"
    return regeared(character, gear, f"Split {item.name}", line)


def set_grip(character: NerveCharacter, item_id: int, hands: int) -> Outcome[NerveCharacter]:
    item = found(character.gear, item_id)
    if item.place != "hand":
        raise Refusal(f"{item.name} is not in hand.")
    item = replace(item, hands=in_range(hands, "A grip", 1, 2))
    line = f"{item.name} in {item.grip}"
    if item.weapon:
        line += f": {item.weapon.graded(hands)}"
    return regeared(character, swapped(character.gear, item), "Change of grip", f"{line}.")


def set_quantity(character: NerveCharacter, item_id: int, quantity: int) -> Outcome[NerveCharacter]:
    item = found(character.gear, item_id)
    if quantity < 0 and item.quantity == 0:
        raise Refusal(f"{item.name}: there is none left.")
    changed = checked_item(replace(item, quantity=quantity))
    title = f"Used {item.name}" if quantity < item.quantity else f"More {item.name}"
    line = f"{item.quantity:,} → {quantity:,}"
    return regeared(character, swapped(character.gear, changed), title, line)


def edit_item(character: NerveCharacter, changed: Item) -> Outcome[NerveCharacter]:
    """Change an item's properties. A pack that is one no longer has its contents set down."""
    item, changed = found(character.gear, changed.id), checked_item(changed)
    if changed.place == "hand" and _better_in_two(changed) and not _better_in_two(item):
        changed = placed(character.gear, changed, Spot("hand"))
    lines = tuple(_differences(item, changed))
    if too_big_for(changed, spot_of(changed)) and not is_unwieldy(item):
        changed = placed(character.gear, changed, Spot("worn"))
        lines += ("It is too much for a belt, so it goes on the back.",)
    gear = swapped(character.gear, changed)
    if not changed.is_pack:
        gear, lines = _emptied(gear, item), lines + _spilt(gear, item)
    return regeared(character, gear, f"Change to {changed.name}", *lines)


def remove_item(character: NerveCharacter, item_id: int) -> Outcome[NerveCharacter]:
    item = found(character.gear, item_id)
    gear = without(_emptied(character.gear, item), item_id)
    return regeared(character, gear, f"Removed {item.label}", *_spilt(character.gear, item))


def split_off(gear: Gear, item_id: int, count: int) -> tuple[Gear, Gear]:
    """What is left, and what is taken: some of a stack, and then whatever is inside it."""
    left, taken = taken_from(gear, item_id, count)
    return tuple(item for item in left if item.inside != item_id), (taken, *contents(gear, taken))


def receive(
    character: NerveCharacter, parcel: Gear, spot: Spot | None = None
) -> Outcome[NerveCharacter]:
    gear, item = _stowed(character, parcel[0], spot)
    gear = with_contents(gear, item, parcel[1:], character.retired_id)
    return regeared(character, gear, "", f"{item.label}: {whereabouts(gear, item)}.")


def with_contents(gear: Gear, pack: Item, things: Gear, retired_id: int) -> Gear:
    """With what a pack held in another list, now that the pack is in this one."""
    for thing in things:
        gear = added(gear, replace(thing, id=next_id(gear, retired_id), inside=pack.id))
    return gear


def regeared(
    character: NerveCharacter, gear: Gear, title: str, *lines: Line
) -> Outcome[NerveCharacter]:
    held = [item for item in gear if item.hands_taken]
    freed = len(held) == 1 and sum(bool(item.hands_taken) for item in character.gear) > 1
    if freed and held[0].hands_taken == 1 and _needs_two(held[0]):
        gear = swapped(gear, replace(held[0], hands=2))
        lines += (f"{held[0].name} is now in two hands.",)
    after = refitted(character, replace(character, gear=checked(gear)))
    return Outcome(after.character, title, lines + after.lines)


def _needs_two(item: Item) -> bool:
    """Not a knife, whose second hand is on the foe and is otherwise free."""
    weapon, long = item.weapon, item.reach > REACHES.index("knife")
    return weapon is not None and weapon.two_handed and (weapon.missile or long)


def _better_in_two(item: Item) -> bool:
    return item.weapon is not None and item.weapon.gains_from_two_hands


def checked_item(item: Item) -> Item:
    checked_pounds(item.pounds)
    if item.capacity is not None:
        checked_pounds(item.capacity)
    in_range(item.quantity, "A quantity", 0, MOST_QUANTITY)
    in_range(item.magic, "A magic bonus", -MOST_MAGIC, MOST_MAGIC)
    return replace(item, name=as_name(item.name), note=as_note(item.note))


def _stowed(character: NerveCharacter, item: Item, spot: Spot | None) -> tuple[Gear, Item]:
    """The gear with the new item in it, and that item as placed."""
    gear = character.gear
    item = replace(item, id=next_id(gear, character.retired_id))
    if spot is None:
        fitting = (
            spot
            for spot in natural_spots(gear, item)
            if not objection((*gear, placed(gear, item, spot)))
        )
        spot = next(fitting, Spot("down"))
    item = placed(gear, item, checked_spot(item, spot))
    return checked(stacked(gear, item)), item


def _where(gear: Gear, item: Item) -> str:
    return f"{capitalised(whereabouts(gear, item))}."


def _emptied(gear: Gear, pack: Item) -> Gear:
    return tuple(
        replace(item, place="down", inside=None) if item.inside == pack.id else item
        for item in gear
    )


def _spilt(gear: Gear, pack: Item) -> tuple[str, ...]:
    count = len(contents(gear, pack))
    return (f"What it held is set down: {counted(count, 'item')}.",) if count else ()


def _differences(old: Item, new: Item) -> Iterator[str]:
    if old.name != new.name:
        yield f"It was called {old.name}."
    if old.quantity != new.quantity:
        yield f"Quantity {old.quantity:,} → {new.quantity:,}"
    if old.pounds != new.pounds:
        yield f"Weight {written_pounds(old.pounds)} → {written_pounds(new.pounds)} lb"
    if properties(old) != properties(new):
        yield f"Now: {'; '.join(properties(new)) or 'ordinary gear'}."
    if (old.power, old.used_up) != (new.power, new.used_up):
        yield "Its magic changed."
    if old.supply != new.supply:
        yield supply_line(new)
    if old.note != new.note:
        yield "Its note changed."


def item_use(character: NerveCharacter, item_id: int) -> Use[NerveCharacter]:
    item = found(character.gear, item_id)
    if item.used_up and contents(character.gear, item):
        raise Refusal(f"Using {item.name} uses it up, so empty it first.")
    gear, lines = after_use(character.gear, item, character.retired_id)
    after = regeared(character, gear, "", *lines)
    return Use(after.character, item.name, item.power, after.lines)
