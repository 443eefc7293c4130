"""Adding gear from the catalogue."""

from msgspec.structs import replace

from scarbook.rules.amounts import written_pounds
from scarbook.rules.catalogue import Wares
from scarbook.rules.magic_items import magic_words
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.placing import Spot, spots
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Outcome
from scarbook.rules.text import capitalised
from scarbook.ui.items.panels import SheetItem
from scarbook.ui.models.rows import Cell, Column
from scarbook.ui.nerve.item_form import ITEM_EDITOR
from scarbook.ui.nerve.paste import PasteGear
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.paste import leads_to_paste
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Pick
from scarbook.ui.widgets.layout import Flow
from scarbook.ui.widgets.picker import HowMany, Picker

_CUSTOM = "Make a custom item"
_UNLISTED = "Anything that is not listed can be a custom item."


def gear_picker(wares: Wares[Item], tall: int) -> Picker:
    def cells(name: str) -> tuple[Cell, Cell]:
        item = wares.items[name]
        weight = "pack" if item.is_pack else f"{written_pounds(item.weight)} lb"
        why = "\n".join(filter(None, (*properties(item), wares.remarks[name])))
        return Cell(replace(item, name=name).label, why=why), Cell(weight, "muted")

    columns = (Column("Item", 1), Column("Weight", right=True))
    return Picker(wares, columns, cells, tall)


class AddGear(Panel[NerveCharacter]):
    title = "Add gear"
    topic = "Burdens"
    stays_open = True

    def __init__(self, session: Session[NerveCharacter], spot: Spot | None = None) -> None:
        super().__init__(session)
        self._wares = listings(session.library.own("nerve", "item"))
        self.picker = self.form.add_bare(gear_picker(self._wares, tall=7))
        self.picker.table.on_open = lambda _: session.notices.attempt(
            lambda: self.finish(self._added())
        )
        self.count = self.form.add("How many", HowMany())
        self.spot = self.form.add("Where", Pick(self._spots(), spot))
        paste = Button("Paste a list", lambda: self._paste(""), "link")
        self.custom = self.form.add_bare(Flow(Button(_CUSTOM, self._custom, "link"), paste, gap=14))
        leads_to_paste(self.picker.search, self._paste)
        self.setFocusProxy(self.picker)

    def _spots(self) -> list[tuple[Spot | None, str]]:
        gear = self.session.character.gear
        return [
            (None, "Where it fits best"),
            *((s, capitalised(s.words(gear))) for s in spots(gear)),
        ]

    def _paste(self, text: str) -> None:
        self.session.open(PasteGear, text, self.spot.value)

    def _custom(self) -> None:
        wanted = self.picker.as_typed
        if wanted and not wanted.listed:
            self.session.open(SheetItem, ITEM_EDITOR, None, wanted.name, wanted.quantity)
        else:
            self.session.open(SheetItem, ITEM_EDITOR)

    def refresh(self) -> None:
        wanted = self.picker.wanted
        self.spot.offer(self._spots())
        self.count.follow(wanted)
        for control in (self.count, self.spot, self.custom):
            self.form.reveal(control, wanted is None or wanted.listed)

    def _added(self) -> Outcome[NerveCharacter] | None:
        """None for a list, and for an unlisted thing, which needs a weight first."""
        wanted = self.picker.required()
        if not wanted.listed:
            return None
        item = replace(item_for(wanted, self._wares), quantity=self.count.value)
        return add_item(self.session.character, item, self.spot.value)

    def plan(self) -> Plan:
        wanted = self.picker.required()
        if self.picker.typed_list:
            return Plan(lambda _: None, "Check the list")
        if not wanted.listed:
            return Plan(lambda _: None, _CUSTOM, notes=(_UNLISTED,))
        item = item_for(wanted, self._wares)
        facts = (*properties(item), magic_words(item, POWERS))
        notes = tuple(f"{capitalised(fact)}." for fact in facts if fact)
        if wanted.bonus and not item.magic:
            notes += ("Only a weapon, armour or a shield takes its bonus from its name.",)
        notes += tuple(filter(None, [self._wares.remarks[wanted.name]]))
        return Plan(lambda _: self._added(), f"Add {wanted.label}", notes=notes)

    def finish(self, result: Outcome[NerveCharacter] | None) -> None:
        if result:
            super().finish(result)
            self.picker.ready_for_next()
        elif text := self.picker.typed_list:
            self._paste(text)
        else:
            self._custom()
