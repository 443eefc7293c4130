"""A custom item, or a change to any item."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker

from scarbook.rules.amounts import read_pounds, written_pounds
from scarbook.rules.catalogue import Wanted
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.lists import found
from scarbook.rules.magic_items import check_magic
from scarbook.rules.nerve.bulk import seems_bulky
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item, checked_item, edit_item, split_stack
from scarbook.rules.nerve.inventory import length
from scarbook.rules.nerve.items import (
    DAMAGE_TYPES,
    GRADES,
    LAYERS,
    MOST_POINTS,
    PACK_POUNDS,
    REACHES,
    Armour,
    Item,
    Weapon,
)
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.skills import TEACHABLE, distinct, in_order
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import as_label, capitalised
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.powers.item import MagicBonus, MagicFields
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.panels import supply_pick
from scarbook.ui.widgets.controls import Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.paragraphs import Paragraphs

_TRAITS = {
    "missile": "Missile: a bow or a sling",
    "two_handed": "Two-handed: awkward in one",
    "versatile": "Versatile: deadly in two hands",
    "hafted": "Hafted: awkward in a press",
    "crushing": "Deadly to the unarmoured",
}


def _points(form: Form, label: str, value: int) -> Stepper:
    return form.add_number(label, 0, MOST_POINTS, value)


def _pounds(pounds: Fraction) -> TextField:
    return TextField(written_pounds(pounds, exact=True), letters=6)


class WeaponFields(Form):
    def __init__(self, weapon: Weapon, skills: tuple[str, ...]) -> None:
        super().__init__()
        self.damage = self.add(
            "Damage", Pick([(d, d.title()) for d in DAMAGE_TYPES], weapon.damage)
        )
        self.grade = self.add("Blow", Pick([(g, g.title()) for g in GRADES], weapon.grade))
        self.skill = self.add(
            "Skill", TextField(weapon.skill, "The same as its name", suggestions=skills)
        )
        self.traits = {
            trait: self.add_bare(Tick(words, getattr(weapon, trait)))
            for trait, words in _TRAITS.items()
        }

    def read(self) -> Weapon:
        weapon = Weapon(
            self.damage.value, self.grade.value, skill=as_label(self.skill.value, "skill")
        )
        return replace(weapon, **{trait: tick.value for trait, tick in self.traits.items()})


class ArmourFields(Form):
    def __init__(self, armour: Armour) -> None:
        super().__init__()
        self.layer = self.add(
            "Layer", Pick([(kind, kind.title()) for kind in LAYERS], armour.layer)
        )
        self.rating = _points(self, "Armour rating", armour.rating)
        self.stops = [_points(self, f"Stops {d}", armour.stops(d)) for d in DAMAGE_TYPES]

    def read(self) -> Armour:
        return Armour(self.layer.value, self.rating.value, *(stop.value for stop in self.stops))


class ItemEditor(Panel[NerveCharacter]):
    """An item's form. It needs no character."""

    topic = "Weapons"

    def __init__(self, session: Session[NerveCharacter], item: Item, *, new: bool) -> None:
        super().__init__(session)
        self.opened, form = item, self.form
        self.name = form.add("Name", TextField(item.name))
        self.pounds = form.add("Weight of one, in lb", _pounds(item.pounds))
        self.count = form.add_number("How many", 0, MOST_QUANTITY, item.quantity)
        lengths = [(reach, capitalised(length(reach))) for reach in range(len(REACHES))]
        self.reach = form.add("Length", Pick(lengths, item.reach))
        self.note = form.add("Note", Paragraphs(item.note))
        self.supply = form.add("Supply", supply_pick(item))
        self.bulky = form.add_bare(Tick("Bulky: two of these encumber", item.bulky))
        # It follows the name and the weight, until the player has had their say.
        self._suggested = item.bulky if new or not seems_bulky(item) else None
        self.is_weapon = form.add_bare(Tick("A weapon", item.weapon is not None))
        known = in_order(session.character) if session.selection.listing else ()
        skills = distinct((*(skill.name for skill in known), *TEACHABLE))
        self.weapon = form.add_bare(WeaponFields(item.weapon or Weapon("edged"), skills))
        self.is_armour = form.add_bare(Tick("Armour", item.armour is not None))
        self.armour = form.add_bare(ArmourFields(item.armour or Armour("other", 2)))
        self.protects = form.add_bare(Tick("A helmet or shield", bool(item.protection)))
        self.protection = _points(form, "Protection", item.protection or 1)
        self.shield = form.add_bare(Tick("It protects in hand, not worn", item.shield))
        self.is_pack = form.add_bare(Tick("A pack", item.is_pack))
        capacity = PACK_POUNDS if item.capacity is None else item.capacity
        self.capacity = form.add("It holds, in lb", _pounds(capacity))
        self.magic = form.add("Magic bonus", MagicBonus(item.magic, self.name, new=new))
        self.powers = form.add_bare(MagicFields(POWERS, item, skills))
        self.setFocusProxy(self.name)

    def _suggest_bulk(self) -> None:
        if self.bulky.value != self._suggested:
            self._suggested = None
            return
        with suppress(Refusal), QSignalBlocker(self.bulky):
            item = replace(self.read(self.opened), bulky=False)
            self.bulky.value = self._suggested = seems_bulky(item)

    def refresh(self) -> None:
        self._suggest_bulk()
        for control, shown in (
            (self.pounds, not self.is_pack.value),
            (self.count, not self.is_pack.value),
            (self.weapon, self.is_weapon.value),
            (self.armour, self.is_armour.value),
            (self.protection, self.protects.value),
            (self.shield, self.protects.value),
            (self.capacity, self.is_pack.value),
            (self.magic, self._takes_bonus()),
        ):
            self.form.reveal(control, shown)

    def _takes_bonus(self) -> bool:
        return self.is_weapon.value or self.is_armour.value or self.protects.value

    def read(self, now: Item) -> Item:
        pack = self.is_pack.value
        # One used from the sheet while this panel is open must not come back.
        count = now.quantity if self.count.value == self.opened.quantity else self.count.value
        item = replace(
            now,
            name=self.name.value,
            pounds=now.pounds if pack else read_pounds(self.pounds.value),
            quantity=1 if pack else count,
            reach=self.reach.value,
            note=self.note.value,
            bulky=self.bulky.value,
            weapon=self.weapon.read() if self.is_weapon.value else None,
            armour=self.armour.read() if self.is_armour.value else None,
            protection=self.protection.value if self.protects.value else 0,
            shield=self.protects.value and self.shield.value,
            capacity=read_pounds(self.capacity.value) if pack else None,
            magic=self.magic.value if self._takes_bonus() else 0,
            power=self.powers.power_for(now),
            used_up=self.powers.used_up,
            supply=self.supply.value,
        )
        check_magic(item, POWERS)
        return item


class ItemPanel(ItemEditor):
    """Change an item on the sheet or, with no id, make a new one."""

    is_edit = True

    def __init__(
        self,
        session: Session[NerveCharacter],
        item_id: int | None = None,
        name: str = "",
        count: int = 1,
    ) -> None:
        new = item_for(Wanted(name.strip(), count, listed=False), listings())
        item = found(session.character.gear, item_id) if item_id else new
        super().__init__(session, item, new=not item_id)
        self._id = item_id
        self.title = "Edit an item" if item_id else "Custom item"

    def plan(self) -> Plan:
        character = self.session.character
        item = self.read(found(character.gear, self._id) if self._id else self.opened)
        if self._id:
            return Plan(lambda _: edit_item(character, item), "Change it")
        return Plan(lambda _: add_item(character, item), "Add it")


class LibraryItem(ItemEditor):
    def __init__(
        self, session: Session[NerveCharacter], item: Item | None, then: Callable[[Item], object]
    ) -> None:
        super().__init__(session, item or Item(name="", pounds=Fraction(1)), new=item is None)
        self._then = then
        self.title = "Edit an item" if item else "New item"

    def plan(self) -> Plan:
        return Plan(lambda _: checked_item(self.read(self.opened)), "Save the item")

    def finish(self, result: Item) -> None:
        self._then(result)


class SplitStack(Panel[NerveCharacter]):
    topic = "Burdens"

    def __init__(self, session: Session[NerveCharacter], item_id: int) -> None:
        super().__init__(session)
        item = found(session.character.gear, item_id)
        self._id, self.title = item_id, f"Split {item.label}"
        self.count = self.form.add_number("Split off", 1, item.quantity - 1, 1)
        self.setFocusProxy(self.count)

    def plan(self) -> Plan:
        return Plan(
            lambda _: split_stack(self.session.character, self._id, self.count.value), "Split"
        )
