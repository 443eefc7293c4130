"""Carrying, using and giving gear. Anyone may carry anything; the class limits what is used."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import checked_pounds, in_range
from scarbook.rules.hit_dice.arms import (
    described,
    forbidden,
    grip_forbidden,
    in_use,
    item_in_use,
    raised_shield,
    value_words,
    weapons,
)
from scarbook.rules.hit_dice.character import (
    Armour,
    HitDiceCharacter,
    Item,
    Shield,
    Weapon,
)
from scarbook.rules.hit_dice.growth import fitted, what_moved
from scarbook.rules.hit_dice.stacks import Gear, alike, stacked
from scarbook.rules.limits import MOST_MAGIC, MOST_QUANTITY
from scarbook.rules.lists import check_length, found, next_id, without
from scarbook.rules.magic_items import after_use
from scarbook.rules.names import name_key
from scarbook.rules.outcome import Line, Outcome, Refusal
from scarbook.rules.store import amount_of, taken_from
from scarbook.rules.supply_kinds import supply_line
from scarbook.rules.text import as_name, as_note
from scarbook.rules.twins import hints
from scarbook.rules.using import Use


def add_item(character: HitDiceCharacter, item: Item) -> Outcome[HitDiceCharacter]:
    """Arms go straight into use where the character has none of their kind in use."""
    item = checked_item(replace(item, in_use=False))
    problem = forbidden(character, item.arms)
    after = _receiving(character, replace(item, in_use=_goes_into_use(character, item)))
    lines = (f"Carried, not used. {problem}",) if problem else ()
    return _outcome(character, after, f"New gear: {amount_of(item)}", *lines)


def _goes_into_use(character: HitDiceCharacter, item: Item) -> bool:
    if not (item.arms and item.quantity) or forbidden(character, item.arms):
        return False
    return not item_in_use(character, type(item.arms))


def add_items(character: HitDiceCharacter, items: Sequence[Item]) -> Outcome[HitDiceCharacter]:
    """As `add_item` for each. A long list is quick, since each is only stacked on its namesakes."""
    after, carried = character, []
    for item in map(checked_item, items):
        if _goes_into_use(after, item):
            after = _receiving(after, replace(item, in_use=True))
        else:
            carried.append(replace(item, in_use=False))
    stacks: dict[tuple[str, str], tuple[Item, ...]] = defaultdict(tuple)
    for item in after.gear:
        stacks[name_key(item.name), item.note] += (item,)
    for number, item in enumerate(carried, next_id(after.gear, after.retired_id)):
        key = name_key(item.name), item.note
        stacks[key] = stacked(stacks[key], replace(item, id=number), number)
    rows = {item.id: item for stack in stacks.values() for item in stack}
    kept = [rows.pop(item.id) for item in after.gear]
    gear = (*kept, *(rows[number] for number in sorted(rows)))
    check_length(len(gear))
    return _outcome(character, replace(after, gear=gear), "New gear")


def item_use(character: HitDiceCharacter, item_id: int) -> Use[HitDiceCharacter]:
    item = found(character.gear, item_id)
    gear, lines = after_use(character.gear, item, character.retired_id)
    after = _outcome(character, replace(character, gear=gear), "", *lines)
    return Use(after.character, item.name, item.power, after.lines)


def edit_item(character: HitDiceCharacter, changed: Item) -> Outcome[HitDiceCharacter]:
    before, item = found(character.gear, changed.id), checked_item(changed)
    usable = item.wearable and item.quantity > 0 and not forbidden(character, item.arms)
    same_kind = type(item.arms) is type(before.arms)
    item = replace(item, in_use=before.in_use and usable and same_kind)
    after = _with(character, item)
    lines = [f"It was {before.name}."] if item.name != before.name else []
    if item.quantity != before.quantity:
        lines.append(f"Quantity {before.quantity:,} → {item.quantity:,}.")
    if item.arms != before.arms:
        lines.append(f"Now: {described(after, item) or 'ordinary gear'}.")
    if item.value != before.value:
        lines.append(f"Now {value_words(item) or 'of no stated value'}.")
    if (item.power, item.used_up) != (before.power, before.used_up):
        lines.append("Its magic changed.")
    if item.supply != before.supply:
        lines.append(supply_line(item))
    if before.in_use and not item.in_use:
        lines.append(f"No longer in use. {forbidden(character, item.arms)}".strip())
    return _outcome(character, after, f"Change to {item.name}", *lines)


def set_quantity(
    character: HitDiceCharacter, item_id: int, quantity: int
) -> Outcome[HitDiceCharacter]:
    item = found(character.gear, item_id)
    counted = edit_item(character, replace(item, quantity=quantity))
    return replace(counted, title=f"{'Used' if quantity < item.quantity else 'More'} {item.name}")


def remove_item(character: HitDiceCharacter, item_id: int) -> Outcome[HitDiceCharacter]:
    item = found(character.gear, item_id)
    after = replace(character, gear=without(character.gear, item_id))
    return _outcome(character, after, f"Removed {amount_of(item)}")


def use_item(character: HitDiceCharacter, item_id: int, on: bool) -> Outcome[HitDiceCharacter]:
    """Take up a weapon or shield, or put on armour, in place of any other. Or put it away."""
    item = found(character.gear, item_id)
    after = using(character, item) if on else _with(character, replace(item, in_use=False))
    verbs = (
        ("Taking off", "Putting on")
        if not isinstance(item.arms, Weapon | Shield)
        else ("Putting away", "Taking up")
    )
    verb = verbs[on] if on or item.in_use else "Stacking"
    return _outcome(character, after, f"{verb} {item.name}")


def using(character: HitDiceCharacter, item: Item) -> HitDiceCharacter:
    if not item.wearable:
        raise Refusal(f"{item.name} is not a weapon, armour or a shield, so it is simply carried.")
    if problem := forbidden(character, item.arms):
        raise Refusal(problem)
    if not item.quantity:
        raise Refusal(f"{character.name} has no {item.name} left.")
    other = item.arms and item_in_use(character, type(item.arms))
    if other and other.id != item.id:
        character = _with(character, replace(other, in_use=False))
        # What was put away may have joined this very stack.
        item = replace(item, quantity=found(character.gear, item.id).quantity)
    return _with(character, replace(item, in_use=True))


def gripped(item: Item, two_hands: bool) -> Item:
    if not isinstance(item.arms, Weapon) or item.arms.size != "spear":
        raise Refusal("Only a spear has a choice of grip.")
    return replace(item, arms=replace(item.arms, two_hands=two_hands))


def set_grip(
    character: HitDiceCharacter, item_id: int, two_hands: bool
) -> Outcome[HitDiceCharacter]:
    item = gripped(found(character.gear, item_id), two_hands)
    if two_hands and (problem := grip_forbidden(character)):
        raise Refusal(problem)
    hands = "two hands" if two_hands else "one hand"
    return _outcome(character, using(character, item), f"Holding {item.name} in {hands}")


def set_encumbered(character: HitDiceCharacter, on: bool) -> Outcome[HitDiceCharacter]:
    title = "Now encumbered" if on else "No longer encumbered"
    return _outcome(character, replace(character, encumbered=on), title)


def shield_broken(character: HitDiceCharacter) -> HitDiceCharacter:
    """The shield in use breaks. Spares in the same stack stay whole."""
    item = item_in_use(character, Shield)
    assert item and isinstance(item.arms, Shield)
    pieces = replace(item, quantity=1, in_use=False, arms=replace(item.arms, broken=True))
    if item.quantity == 1:
        return fitted(_with(character, pieces))
    spares = replace(item, quantity=item.quantity - 1, in_use=False)
    return fitted(_receiving(_with(character, spares), pieces))


def split_off(gear: Gear, item_id: int, count: int) -> tuple[Gear, Gear]:
    left, taken = taken_from(gear, item_id, count)
    return left, (taken,)


def regeared(character: HitDiceCharacter, gear: Gear) -> Outcome[HitDiceCharacter]:
    return _outcome(character, replace(character, gear=gear), "")


def receive(character: HitDiceCharacter, parcel: Gear) -> Outcome[HitDiceCharacter]:
    (item,) = parcel
    return Outcome(_receiving(character, replace(item, in_use=False)), "")


def item_hints(character: HitDiceCharacter) -> dict[int, str]:
    """What tells each item that is left from the others of its name, by id."""
    left = (item for item in character.gear if item.quantity)
    return hints(
        {i.id: (i.name, i.note, described(character, i), "in use" * i.in_use) for i in left}
    )


def weapon_choices(character: HitDiceCharacter) -> tuple[Item, ...]:
    """The weapons to attack with, less the spares of the one in hand."""
    held = item_in_use(character, Weapon)
    return tuple(it for it in weapons(character) if it.in_use or not (held and alike(it, held)))


def _receiving(character: HitDiceCharacter, item: Item) -> HitDiceCharacter:
    return _with(character, replace(item, id=next_id(character.gear, character.retired_id)))


def checked_item(item: Item) -> Item:
    in_range(item.quantity, "A quantity", 0, MOST_QUANTITY)
    if item.pounds is not None:
        checked_pounds(item.pounds)
    if item.arms:
        in_range(item.arms.magic, "A magic bonus", -MOST_MAGIC, MOST_MAGIC)
    if isinstance(item.arms, Armour) and item.arms.heavy and item.arms.ward:
        raise Refusal("Only light armour adds more against one kind of harm.")
    return replace(item, name=as_name(item.name), note=as_note(item.note).strip())


def _with(character: HitDiceCharacter, item: Item) -> HitDiceCharacter:
    return replace(character, gear=stacked(character.gear, item, character.retired_id))


def _outcome(
    before: HitDiceCharacter, after: HitDiceCharacter, title: str, *lines: Line
) -> Outcome[HitDiceCharacter]:
    """The change, with what it does to the character's defence and aim."""
    after = fitted(after)  # Not `grown`, or putting a ring on and off would heal.
    lines += tuple(what_moved(before, after))
    if _shield_idle(after) and not _shield_idle(before):
        lines += ("The shield is idle while both hands hold a weapon.",)
    weapon = in_use(after, Weapon)
    if after.fight.aiming and not (weapon and weapon.size == "bow"):
        after = replace(after, fight=replace(after.fight, aiming=False))
        lines += ("The aim is lost.",)
    return Outcome(after, title, lines)


def _shield_idle(character: HitDiceCharacter) -> bool:
    return bool(in_use(character, Shield)) and not raised_shield(character)
