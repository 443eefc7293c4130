"""The listed weapons and armour, and ordinary gear with weights of our own."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.catalogue import Wanted, Wares
from scarbook.rules.library import LibraryEntry, copied
from scarbook.rules.magic_items import named_single_use
from scarbook.rules.nerve.bulk import as_suggested
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.shipped import shipped
from scarbook.rules.text import capitalised, shortened


def _kind(item: Item) -> str:
    if item.weapon:
        return "weapons"
    if item.armour or item.protection:
        return "armour"
    return "packs" if item.is_pack else "supplies"


_SHIPPED = shipped("nerve", "item")
CATALOGUE = {entry.name: copied(entry, Item) for entry in _SHIPPED}
# Foes and random characters do without what is remarked on as ours.
_PLAIN = [CATALOGUE[entry.name] for entry in _SHIPPED if not entry.remark]
WEAPONS = tuple(item for item in _PLAIN if item.weapon)
SUPPLIES = tuple(item for item in _PLAIN if _kind(item) == "supplies")


def listings(own: Iterable[LibraryEntry] = ()) -> Wares[Item]:
    """With the player's `own` items, which come first."""
    return Wares(Item, (*own, *_SHIPPED), lambda item: " ".join((_kind(item), *properties(item))))


def item_for(wanted: Wanted, wares: Wares[Item]) -> Item:
    """An unlisted thing weighs a pound until the player says otherwise."""
    if not wanted.listed:
        name, used_up = capitalised(wanted.name), named_single_use(wanted.name)
        item = Item(name=name, pounds=Fraction(1), quantity=wanted.quantity, used_up=used_up)
        return as_suggested(item)
    item = replace(wares.items[wanted.name], quantity=wanted.quantity)
    if (bonus := wanted.bonus) is None:
        return item
    return replace(
        item,
        name=bonus.naming(item.name),
        # It is still wielded with the skill of its plain name.
        weapon=item.weapon and replace(item.weapon, skill=item.weapon.skill or item.name),
        magic=bonus.checked() if item.is_arms else 0,
        power=replace(
            item.power,
            effects=item.power.effects + (bonus.effects("attack", "damage") if item.weapon else ()),
        ),
        source=None,
    )


def is_unlisted_gear(item: Item) -> bool:
    """A thing of the player's own naming that does nothing, and so may have been meant to."""
    return item.source is None and not (item.is_arms or item.is_pack)


def no_weapon(name: str) -> str:
    return f"{shortened(name, 30)} is no weapon unless you edit it and tick “A weapon”."
