"""Nerve's items in the library."""

from msgspec.structs import replace

from scarbook.rules.library import Shelf
from scarbook.rules.magic_items import check_magic, magic_words, with_spent
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item, edit_item
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.store import weight_of_one
from scarbook.rules.text import capitalised


def _facts(item: Item) -> tuple[str, ...]:
    weight = "a pack" if item.is_pack else weight_of_one(item)
    return tuple(filter(None, (weight, *properties(item), magic_words(item, POWERS))))


def _details(item: Item) -> tuple[str, ...]:
    together = f"{item.quantity:,} come together." * (item.quantity > 1)
    return ("\n".join(f"{capitalised(fact)}." for fact in _facts(item)), together, item.note)


def _bare(item: Item) -> Item:
    """Clothes stay worn, so that the next owner wears them too."""
    clothes = item.place == "worn" and not item.is_arms
    place = "worn" if clothes and not item.is_pack else "belt"
    item = with_spent(item, None)
    return replace(item, id=1, quantity=item.quantity or 1, place=place, inside=None, hands=1)


def _updated(character: NerveCharacter, copy: Item, newer: Item) -> NerveCharacter:
    kept = replace(
        with_spent(newer, copy),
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
    verify=lambda item: check_magic(item, POWERS),
    describe=lambda item: " · ".join(filter(None, (*_facts(item), item.note))),
    details=_details,
    bare=_bare,
    copies=lambda character: character.gear,
    take=add_item,
    updated=_updated,
)
