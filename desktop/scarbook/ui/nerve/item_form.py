"""An item's form."""

from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker

from scarbook.rules.amounts import read_pounds, written_pounds
from scarbook.rules.catalogue import Wanted
from scarbook.rules.magic_items import check_magic
from scarbook.rules.nerve.bulk import seems_bulky
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item, checked_item, edit_item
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
from scarbook.ui.items.form import ItemForm, MagicBonus
from scarbook.ui.items.panels import ItemEditor
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, TextField, Tick
from scarbook.ui.widgets.form import Form

_TRAITS = {
    "missile": "Missile: a bow or a sling",
    "two_handed": "Two-handed: awkward in one",
    "versatile": "Versatile: deadly in two hands",
    "hafted": "Hafted: awkward in a press",
    "crushing": "Deadly to the unarmoured",
}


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
        self.rating = self.add_number("Armour rating", 0, MOST_POINTS, armour.rating)
        self.stops = [
            self.add_number(f"Stops {d}", 0, MOST_POINTS, armour.stops(d)) for d in DAMAGE_TYPES
        ]

    def read(self) -> Armour:
        return Armour(self.layer.value, self.rating.value, *(stop.value for stop in self.stops))


class NerveItemForm(ItemForm[Item]):
    def __init__(self, session: Session[NerveCharacter], item: Item, new: bool) -> None:
        known = in_order(session.character) if session.selection.listing else ()
        skills = distinct((*(skill.name for skill in known), *TEACHABLE))
        super().__init__(item, POWERS, skills)
        self._opened = item
        self.add("Name", self.name)
        self.pounds = self.add("Weight of one, in lb", _pounds(item.pounds))
        self.add("How many", self.count)
        lengths = [(reach, capitalised(length(reach))) for reach in range(len(REACHES))]
        self.reach = self.add("Length", Pick(lengths, item.reach))
        self.add("Note", self.note)
        self.add("Supply", self.supply)
        self.bulky = self.add_bare(Tick("Bulky: two of these encumber", item.bulky))
        # It follows the name and the weight, until the player has had their say.
        self._suggested = item.bulky if new or not seems_bulky(item) else None
        self.is_weapon = self.add_bare(Tick("A weapon", item.weapon is not None))
        self.weapon = self.add_bare(WeaponFields(item.weapon or Weapon("edged"), skills))
        self.is_armour = self.add_bare(Tick("Armour", item.armour is not None))
        self.armour = self.add_bare(ArmourFields(item.armour or Armour("other", 2)))
        self.protects = self.add_bare(Tick("A helmet or shield", bool(item.protection)))
        self.protection = self.add_number("Protection", 0, MOST_POINTS, item.protection or 1)
        self.shield = self.add_bare(Tick("It protects in hand, not worn", item.shield))
        self.is_pack = self.add_bare(Tick("A pack", item.is_pack))
        capacity = PACK_POUNDS if item.capacity is None else item.capacity
        self.capacity = self.add("It holds, in lb", _pounds(capacity))
        self.magic = self.add("Magic bonus", MagicBonus(item.magic, self.name, new=new))
        self.add_bare(self.powers)

    def _suggest_bulk(self) -> None:
        if self.bulky.value != self._suggested:
            self._suggested = None
            return
        with suppress(Refusal), QSignalBlocker(self.bulky):
            item = replace(self.read(self._opened), bulky=False)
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
            self.reveal(control, shown)

    def _takes_bonus(self) -> bool:
        return self.is_weapon.value or self.is_armour.value or self.protects.value

    def read(self, now: Item) -> Item:
        pack = self.is_pack.value
        item = super().read(now)
        item = replace(
            item,
            pounds=now.pounds if pack else read_pounds(self.pounds.value),
            quantity=1 if pack else item.quantity,
            reach=self.reach.value,
            bulky=self.bulky.value,
            weapon=self.weapon.read() if self.is_weapon.value else None,
            armour=self.armour.read() if self.is_armour.value else None,
            protection=self.protection.value if self.protects.value else 0,
            shield=self.protects.value and self.shield.value,
            capacity=read_pounds(self.capacity.value) if pack else None,
            magic=self.magic.value if self._takes_bonus() else 0,
        )
        check_magic(item, POWERS)
        return item


ITEM_EDITOR = ItemEditor[NerveCharacter, Item](
    topic="Weapons",
    form=NerveItemForm,
    unlisted=lambda name, count: item_for(Wanted(name, count, listed=False), listings()),
    gear=lambda character: character.gear,
    checked=checked_item,
    add=add_item,
    change=edit_item,
)
