"""Hit Dice's items in the library."""

from msgspec.structs import replace

from scarbook.rules.hit_dice.arms import value_words
from scarbook.rules.hit_dice.character import Armour, HitDiceCharacter, Item, Shield, Weapon
from scarbook.rules.hit_dice.gear import add_item, edit_item
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.library import Shelf
from scarbook.rules.magic_items import check_magic, magic_words, with_spent
from scarbook.rules.text import capitalised


def properties(item: Item) -> str:
    """What it is in anyone's hands. Blank for ordinary gear."""
    match item.arms:
        case Weapon(size=size, family=family, big=big, magic=magic):
            noun = "weapon" if family == "other" else family
            words = [size if size in ("spear", "bow") else f"{size} {noun}", "big" * big]
            words.append(f"magic {magic:+}" * bool(magic))
        case Armour(heavy=heavy, ward=ward, magic=magic):
            words = ["heavy armour" if heavy else "light armour", f"magic {magic:+}" * bool(magic)]
            words.append(f"+1 against {ward}" * bool(ward))
        case Shield(magic=magic):
            words = ["shield", f"magic {magic:+}" * bool(magic)]
        case _:
            words = []
    return ", ".join(filter(None, (*words, magic_words(item, POWERS))))


def _kind(item: Item) -> str:
    return ", ".join(filter(None, (properties(item) or "ordinary gear", value_words(item))))


def _details(item: Item) -> tuple[str, ...]:
    together = f"{item.quantity:,} come together." * (item.quantity > 1)
    return (f"{capitalised(_kind(item))}.", together, item.note)


def _in_state_of(copy: Item, item: Item) -> Item:
    """The item, held and worn out as the copy is."""
    item, arms = with_spent(item, copy), item.arms
    if isinstance(arms, Weapon):
        gripped = isinstance(copy.arms, Weapon) and copy.arms.two_hands
        arms = replace(arms, two_hands=gripped and arms.size == "spear")
    elif isinstance(arms, Shield):
        arms = replace(arms, broken=isinstance(copy.arms, Shield) and copy.arms.broken)
    return replace(item, id=copy.id, quantity=copy.quantity, in_use=copy.in_use, arms=arms)


ITEMS = Shelf[HitDiceCharacter, Item](
    id="item",
    kind=Item,
    verify=lambda item: check_magic(item, POWERS),
    describe=lambda item: " · ".join(filter(None, (_kind(item), item.note))),
    details=_details,
    bare=lambda item: _in_state_of(Item(1, item.name, item.quantity or 1), item),
    copies=lambda character: character.gear,
    take=add_item,
    updated=lambda character, copy, newer: (
        edit_item(character, _in_state_of(copy, newer)).character
    ),
)
