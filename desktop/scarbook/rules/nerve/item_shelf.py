"""Nerve's items in the library."""

from msgspec.structs import replace

from scarbook.rules.amounts import written
from scarbook.rules.library import Shelf
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item, edit_item
from scarbook.rules.nerve.inventory import opening, properties
from scarbook.rules.nerve.items import Item


def _weight(item: Item) -> str:
    if item.is_pack:
        return "a pack"
    return f"{written(item.pounds)} lb" + " each" * (item.quantity > 1)


def _details(item: Item) -> tuple[str, ...]:
    facts = (_weight(item), *properties(item))
    together = f"{item.quantity:,} come together." * (item.quantity > 1)
    return ("\n".join(f"{opening(fact)}." for fact in facts), together, item.note)


def _bare(item: Item) -> Item:
    """Clothes stay worn, so that the next owner wears them too."""
    clothes = item.place == "worn" and not (item.weapon or item.armour or item.protection)
    place = "worn" if clothes and not item.is_pack else "belt"
    return replace(item, id=1, quantity=item.quantity or 1, place=place, inside=None, hands=1)


def _updated(character: NerveCharacter, copy: Item, newer: Item) -> NerveCharacter:
    kept = replace(
        newer,
        id=copy.id,
        quantity=copy.quantity,
        place=copy.place,
        inside=copy.inside,
        hands=copy.hands,
    )
    return edit_item(character, kept).character


ITEMS = Shelf[NerveCharacter, Item](
    id="item",
    kind=Item,
    describe=lambda item: " · ".join(filter(None, (_weight(item), *properties(item), item.note))),
    details=_details,
    bare=_bare,
    copies=lambda character: character.gear,
    take=add_item,
    updated=_updated,
)
