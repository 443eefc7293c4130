"""An item's form."""

from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scarbook.rules.amounts import read_pounds, written_pounds
from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.character import (
    Armour,
    Arms,
    Family,
    HitDiceCharacter,
    Item,
    Shield,
    Size,
    Weapon,
)
from scarbook.rules.hit_dice.classes import Harm
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.magic_items import check_magic, named_single_use
from scarbook.rules.money import GOLD
from scarbook.ui.items.form import ItemForm, MagicBonus
from scarbook.ui.items.panels import ItemEditor
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Options, Pick, TextField, Tick

_FAMILIES: Options[Family] = (
    ("other", "Neither sword nor axe"),
    ("sword", "Sword"),
    ("axe", "Axe"),
)


class HitDiceItemForm(ItemForm[Item]):
    def __init__(self, session: Session[HitDiceCharacter], item: Item, new: bool) -> None:
        skills = POWERS.skills(session.character) if session.selection.listing else ()
        super().__init__(item, POWERS, skills)
        weapon = item.arms if isinstance(item.arms, Weapon) else Weapon()
        armour = item.arms if isinstance(item.arms, Armour) else Armour()
        shield = item.arms if isinstance(item.arms, Shield) else Shield()
        self._two_hands = weapon.two_hands
        self.add("Name", self.name)
        self.add("Note", self.note)
        kinds = [("Ordinary gear",) * 2, *((kind.__name__,) * 2 for kind in get_args(Arms))]
        self.kind = self.add("Kind", Pick(kinds, type(item.arms).__name__))
        self.hands = self.add(
            "Size", Pick([(n, n.capitalize()) for n in get_args(Size)], weapon.size)
        )
        self.family = self.add("Blade", Pick(_FAMILIES, weapon.family))
        self.big = self.add_bare(Tick("Too big for small folk", weapon.big))
        self.heavy = self.add_bare(Tick("Heavy, like plate", armour.heavy))
        wards = [(None, "Nothing"), *((harm, harm.capitalize()) for harm in get_args(Harm))]
        self.ward = self.add("+1 against", Pick(wards, armour.ward))
        magic = MagicBonus(item.arms.magic if item.arms else 0, self.name, new=new)
        self.magic = self.add("Magic bonus", magic)
        self.parries = self.add_bare(
            Tick("It adds to the shield roll, not AC", shield.magic_parries)
        )
        self.broken = self.add_bare(Tick("Broken", shield.broken))
        self.add("How many", self.count)
        pounds = "" if item.pounds is None else written_pounds(item.pounds, exact=True)
        self.pounds = self.add("Weight of one, in lb", TextField(pounds, "If any", letters=6))
        value = GOLD.words(item.value) if item.value else ""
        self.worth = self.add("Value of one", TextField(value, "Such as 50 gp"))
        self.add("Supply", self.supply)
        self.add_bare(self.powers)

    def refresh(self) -> None:
        controls: dict[str, tuple[QWidget, ...]] = {
            "Weapon": (self.hands, self.family, self.big, self.magic),
            "Armour": (self.heavy, self.magic, *[self.ward] * (not self.heavy.value)),
            "Shield": (self.magic, self.parries, self.broken),
        }
        for control in {self.ward, *(each for group in controls.values() for each in group)}:
            self.reveal(control, control in controls.get(self.kind.value, ()))

    def _arms(self) -> Arms | None:
        match self.kind.value:
            case "Weapon":
                size = self.hands.value
                two_hands = self._two_hands and size == "spear"
                return Weapon(size, self.family.value, self.big.value, two_hands, self.magic.value)
            case "Armour":
                ward = None if self.heavy.value else self.ward.value
                return Armour(self.heavy.value, ward, self.magic.value)
            case "Shield":
                return Shield(self.magic.value, self.parries.value, self.broken.value)
        return None

    def read(self, now: Item) -> Item:
        item = replace(
            super().read(now),
            value=GOLD.read(self.worth.value.strip() or "0", "A value"),
            arms=self._arms(),
            pounds=read_pounds(self.pounds.value) if self.pounds.value.strip() else None,
        )
        check_magic(item, POWERS)
        return item


ITEM_EDITOR = ItemEditor[HitDiceCharacter, Item](
    topic="Gear",
    form=HitDiceItemForm,
    unlisted=lambda name, count: Item(1, name, count, used_up=named_single_use(name)),
    gear=lambda character: character.gear,
    checked=gear.checked_item,
    add=gear.add_item,
    change=gear.edit_item,
)
