"""Adding gear from the catalogue."""

from msgspec.structs import replace

from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.arms import described, forbidden
from scarbook.rules.hit_dice.catalogue import item_for, listings
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.magic_items import magic_words
from scarbook.rules.outcome import Outcome
from scarbook.rules.quantities import quantity_and_name
from scarbook.ui.hit_dice.item_form import ITEM_EDITOR
from scarbook.ui.hit_dice.paste import PasteGear
from scarbook.ui.items.panels import SheetItem
from scarbook.ui.models.rows import Cell, Column
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.paste import leads_to_paste
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.picker import HowMany, Picker


class AddGear(Panel[HitDiceCharacter]):
    title = "Add gear"
    topic = "Gear"
    stays_open = True

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        columns = (Column("Item", 1), Column("What it does", 1))
        self._wares = listings(session.library.own("hit-dice", "item"))
        self.picker = self.form.add_bare(Picker(self._wares, columns, self._cells, tall=8))
        self.picker.table.on_open = lambda _: session.notices.attempt(
            lambda: self.finish(self._added())
        )
        self.quantity = self.form.add("How many", HowMany())
        paste = Button("Paste a list", lambda: self._paste(""), "link")
        self.form.add_bare(Flow(Button("Make a custom item", self._custom, "link"), paste, gap=14))
        leads_to_paste(self.picker.search, self._paste)
        self.setFocusProxy(self.picker)

    def _cells(self, name: str) -> tuple[Cell, Cell]:
        character, item = self.session.character, self._wares.items[name]
        words, problem = described(character, item), forbidden(character, item.arms)
        return Cell(name), Cell(words, "harm" if problem else "muted", problem or words)

    def _paste(self, text: str) -> None:
        self.session.open(PasteGear, text)

    def _custom(self) -> None:
        quantity, name = quantity_and_name(self.picker.search.value)
        self.session.open(SheetItem, ITEM_EDITOR, None, name, quantity or 1)

    def refresh(self) -> None:
        self.quantity.follow(self.picker.wanted)
        self.form.reveal(self.quantity, not self.picker.typed_list)

    def _added(self) -> Outcome[HitDiceCharacter] | None:
        """None for a list, which is checked first."""
        if self.picker.typed_list:
            return None
        item = item_for(self.picker.required(), self._wares)
        return gear.add_item(self.session.character, replace(item, quantity=self.quantity.value))

    def plan(self) -> Plan:
        wanted, added = self.picker.required(), self._added()
        if added is None:
            return Plan(lambda _: None, "Check the list")
        item = item_for(wanted, self._wares)
        does = (
            described(self.session.character, item) * bool(wanted.bonus),
            magic_words(item, POWERS),
        )
        if said := ", ".join(filter(None, does)):
            notes = [f"{item.name}: {said}."]
        elif wanted.bonus:
            notes = ["Only a weapon, armour or a shield takes its bonus from its name."]
        else:
            notes = ["It will be added as ordinary gear."] * (not wanted.listed)
        return Plan(lambda _: added, f"Add {wanted.label}", notes=tuple(notes))

    def finish(self, result: Outcome[HitDiceCharacter] | None) -> None:
        if result:
            super().finish(result)
            self.picker.ready_for_next()
        else:
            self._paste(self.picker.typed_list)
