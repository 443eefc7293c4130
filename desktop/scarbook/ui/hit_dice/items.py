"""The catalogue, and custom items."""

from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from scarbook.rules.entries import found
from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.arms import described, forbidden
from scarbook.rules.hit_dice.catalogue import CATALOGUE, Ware
from scarbook.rules.hit_dice.character import (
    MOST_MAGIC,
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
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.ui.action import Opens
from scarbook.ui.desk import Desk
from scarbook.ui.panel import Panel, Plan
from scarbook.ui.widgets.controls import Button, Entry, Options, Pick, Stepper, Tick
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.lists import Table
from scarbook.ui.widgets.rows import Cell, Column, Row

_FAMILIES: Options[Family] = (
    ("other", "Neither sword nor axe"),
    ("sword", "Sword"),
    ("axe", "Axe"),
)


class AddGear(Panel[HitDiceCharacter]):
    title = "Add gear"
    topic = "Armour"
    stays_open = True

    def __init__(self, desk: Desk[HitDiceCharacter]) -> None:
        super().__init__(desk)
        self._counted: str | None = None
        self.search = self.form.add_bare(Entry(hint="Search the catalogue"), "Search the catalogue")
        columns = (Column("Item", 1), Column("What it does", 1))
        empty = "Nothing of that name. It will be added as ordinary gear."
        self.table = self.form.add_bare(Table("Catalogue", columns, empty, header=False, tall=8))
        self.table.selectionModel().currentChanged.connect(self.changed)
        self.table.doubleClicked.connect(lambda: desk.attempt(self._add_now))
        self.quantity = self.form.add("How many", Stepper("How many", 1, MOST_QUANTITY, 1))
        self.form.add_bare(Flow(Button("Make a custom item", self._custom, "link")))
        self.setFocusProxy(self.search)

    def _custom(self) -> None:
        Opens("hit_dice.items:EditItem", None, self.search.value)(self.desk)

    def _add_now(self) -> None:
        self.desk.commit(self._added())

    def refresh(self) -> None:
        character, typed = self.desk.character, self.search.value.strip().casefold()
        rows = [_row(character, ware) for ware in CATALOGUE.values()]
        rows = [row for row in rows if all(word in _haystack(row) for word in typed.split())]
        rows.sort(key=lambda row: (row.cells[0].text.casefold() != typed,))
        if tuple(rows) != tuple(self.table.rows.rows):
            self.table.show_rows(rows)
            if rows:
                self.table.choose(rows[0].key)
        if self.table.key != self._counted:
            self._counted = self.table.key
            self.quantity.value = CATALOGUE[self._counted].quantity if self._counted else 1

    def _added(self) -> Outcome[HitDiceCharacter]:
        if not (self.table.key or self.search.value.strip()):
            raise Refusal("Pick something, or type its name.")
        ware = CATALOGUE[self.table.key] if self.table.key else Ware(self.search.value)
        return gear.add_item(self.desk.character, replace(ware, quantity=self.quantity.value))

    def plan(self) -> Plan:
        added = self._added()
        return Plan(lambda _: added, f"Add {self.table.key or self.search.value.strip()}")

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        super().finish(result)
        self.search.clear()
        self.search.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)


def _row(character: HitDiceCharacter, ware: Ware) -> Row:
    words = described(character, Item(1, ware.name, arms=ware.arms))
    problem = forbidden(character, ware.arms)
    return Row(
        ware.name, (Cell(ware.name), Cell(words, "harm" if problem else "muted", problem or words))
    )


def _haystack(row: Row) -> str:
    """A ware is found by its name, or by its kind: "weapon", "armour"."""
    arms = CATALOGUE[str(row.key)].arms
    return f"{row.key} {type(arms).__name__ if arms else ''}".casefold()


class EditItem(Panel[HitDiceCharacter]):
    """Change an item or, with no id, make a new one."""

    topic = "Armour"

    def __init__(
        self, desk: Desk[HitDiceCharacter], item_id: int | None = None, name: str = ""
    ) -> None:
        super().__init__(desk)
        self._id = item_id
        self.title = "Edit an item" if item_id else "Custom item"
        item = found(desk.character.gear, item_id) if item_id else Item(1, name)
        weapon = item.arms if isinstance(item.arms, Weapon) else Weapon()
        armour = item.arms if isinstance(item.arms, Armour) else Armour()
        shield = item.arms if isinstance(item.arms, Shield) else Shield()
        self._two_hands = weapon.two_hands
        add, bare = self.form.add, self.form.add_bare
        self.name = add("Name", Entry(item.name))
        self.note = add("Note", Entry(item.note))
        kinds = [("Ordinary gear",) * 2, *((kind.__name__,) * 2 for kind in get_args(Arms))]
        self.kind = add("Kind", Pick(kinds, type(item.arms).__name__))
        self.hands = add("Size", Pick([(n, n.capitalize()) for n in get_args(Size)], weapon.size))
        self.family = add("Blade", Pick(_FAMILIES, weapon.family))
        self.big = bare(Tick("Too big for a Hobbit", weapon.big))
        self.heavy = bare(Tick("Heavy, like plate", armour.heavy))
        wards = [(None, "Nothing"), *((harm, harm.capitalize()) for harm in get_args(Harm))]
        self.ward = add("+1 against", Pick(wards, armour.ward))
        magic = Stepper("Magic bonus", -MOST_MAGIC, MOST_MAGIC, armour.magic or shield.magic)
        self.magic = add("Magic bonus", magic)
        self.parries = bare(Tick("It adds to the shield roll, not AC", shield.magic_parries))
        self.broken = bare(Tick("Broken", shield.broken))
        self.quantity = add("How many", Stepper("How many", 0, MOST_QUANTITY, item.quantity))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        controls: dict[str, tuple[QWidget, ...]] = {
            "Weapon": (self.hands, self.family, self.big),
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
                return Weapon(size, self.family.value, self.big.value, two_hands)
            case "Armour":
                ward = None if self.heavy.value else self.ward.value
                return Armour(self.heavy.value, ward, self.magic.value)
            case "Shield":
                return Shield(self.magic.value, self.parries.value, self.broken.value)
        return None

    def plan(self) -> Plan:
        character, arms = self.desk.character, self._arms()
        name, note, quantity = self.name.value, self.note.value, self.quantity.value
        if self._id is None:
            return Plan(lambda _: gear.add_item(character, Ware(name, arms, quantity), note), "Add")
        item = Item(self._id, name, quantity, note, arms)
        return Plan(lambda _: gear.edit_item(character, item), "Save the item")

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        self.desk.edit(result)
