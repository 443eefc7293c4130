"""An item's form."""

from collections.abc import Callable
from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scarbook.rules.amounts import read_pounds, written_pounds
from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.character import (
    Armour,
    Arms,
    Family,
    Harm,
    HitDiceCharacter,
    Item,
    Shield,
    Size,
    Weapon,
)
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.magic_items import check_magic, named_single_use
from scarbook.rules.money import GOLD
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.powers.item import MagicBonus, MagicFields
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.panels import supply_pick
from scarbook.ui.widgets.controls import Options, Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.paragraphs import Paragraphs

_FAMILIES: Options[Family] = (
    ("other", "Neither sword nor axe"),
    ("sword", "Sword"),
    ("axe", "Axe"),
)


class ItemEditor(Panel[HitDiceCharacter]):
    """An item's form. It needs no character."""

    topic = "Gear"

    def __init__(self, session: Session[HitDiceCharacter], item: Item, *, new: bool) -> None:
        super().__init__(session)
        self.opened = item
        weapon = item.arms if isinstance(item.arms, Weapon) else Weapon()
        armour = item.arms if isinstance(item.arms, Armour) else Armour()
        shield = item.arms if isinstance(item.arms, Shield) else Shield()
        self._two_hands = weapon.two_hands
        add, bare = self.form.add, self.form.add_bare
        self.name = add("Name", TextField(item.name))
        self.note = add("Note", Paragraphs(item.note))
        kinds = [("Ordinary gear",) * 2, *((kind.__name__,) * 2 for kind in get_args(Arms))]
        self.kind = add("Kind", Pick(kinds, type(item.arms).__name__))
        self.hands = add("Size", Pick([(n, n.capitalize()) for n in get_args(Size)], weapon.size))
        self.family = add("Blade", Pick(_FAMILIES, weapon.family))
        self.big = bare(Tick("Too big for small folk", weapon.big))
        self.heavy = bare(Tick("Heavy, like plate", armour.heavy))
        wards = [(None, "Nothing"), *((harm, harm.capitalize()) for harm in get_args(Harm))]
        self.ward = add("+1 against", Pick(wards, armour.ward))
        magic = MagicBonus(item.arms.magic if item.arms else 0, self.name, new=new)
        self.magic = add("Magic bonus", magic)
        self.parries = bare(Tick("It adds to the shield roll, not AC", shield.magic_parries))
        self.broken = bare(Tick("Broken", shield.broken))
        self.quantity = add("How many", Stepper("How many", 0, MOST_QUANTITY, item.quantity))
        pounds = "" if item.pounds is None else written_pounds(item.pounds, exact=True)
        self.pounds = add("Weight of one, in lb", TextField(pounds, "If any", letters=6))
        value = GOLD.words(item.value) if item.value else ""
        self.worth = add("Value of one", TextField(value, "Such as 50 gp"))
        self.supply = add("Supply", supply_pick(item))
        skills = POWERS.skills(session.character) if session.selection.listing else ()
        self.powers = bare(MagicFields(POWERS, item, skills))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        controls: dict[str, tuple[QWidget, ...]] = {
            "Weapon": (self.hands, self.family, self.big, self.magic),
            "Armour": (self.heavy, self.magic, *[self.ward] * (not self.heavy.value)),
            "Shield": (self.magic, self.parries, self.broken),
        }
        for control in {self.ward, *(each for group in controls.values() for each in group)}:
            self.form.reveal(control, control in controls.get(self.kind.value, ()))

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
        """One that is used from the sheet while the form is open must not come back."""
        typed = self.quantity.value
        item = replace(
            now,
            name=self.name.value,
            quantity=now.quantity if typed == self.opened.quantity else typed,
            note=self.note.value,
            value=GOLD.read(self.worth.value.strip() or "0", "A value"),
            arms=self._arms(),
            pounds=read_pounds(self.pounds.value) if self.pounds.value.strip() else None,
            power=self.powers.power_for(now),
            used_up=self.powers.used_up,
            supply=self.supply.value,
        )
        check_magic(item, POWERS)
        return item


class EditItem(ItemEditor):
    """Change an item on the sheet or, with no id, make a new one."""

    is_edit = True

    def __init__(
        self,
        session: Session[HitDiceCharacter],
        item_id: int | None = None,
        name: str = "",
        count: int = 1,
    ) -> None:
        new = Item(1, name, count, used_up=named_single_use(name))
        item = found(session.character.gear, item_id) if item_id else new
        super().__init__(session, item, new=not item_id)
        self._id = item_id
        self.title = "Edit an item" if item_id else "Custom item"

    def plan(self) -> Plan:
        character = self.session.character
        if self._id is None:
            return Plan(lambda _: gear.add_item(character, self.read(self.opened)), "Add")
        item = self.read(found(character.gear, self._id))
        return Plan(lambda _: gear.edit_item(character, item), "Save the item")


class LibraryItem(ItemEditor):
    def __init__(
        self, session: Session[HitDiceCharacter], item: Item | None, then: Callable[[Item], object]
    ) -> None:
        super().__init__(session, item or Item(1, ""), new=item is None)
        self._then = then
        self.title = "Edit an item" if item else "New item"

    def plan(self) -> Plan:
        return Plan(lambda _: gear.checked_item(self.read(self.opened)), "Save the item")

    def finish(self, result: Item) -> None:
        self._then(result)
