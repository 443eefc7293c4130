"""Adding gear from the catalogue."""

from msgspec.structs import replace

from scarbook.rules.amounts import written_pounds
from scarbook.rules.catalogue import Wanted, Wares
from scarbook.rules.magic_items import magic_words
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Gear, Item
from scarbook.rules.nerve.placing import Spot, spots
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Outcome
from scarbook.rules.text import capitalised
from scarbook.ui.items.adding import NO_BONUS, AddingGear
from scarbook.ui.models.rows import Cell, Column
from scarbook.ui.nerve.item_form import ITEM_EDITOR
from scarbook.ui.nerve.paste import PasteGear
from scarbook.ui.panels.base import Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick
from scarbook.ui.widgets.picker import Picker


def gear_picker(wares: Wares[Item], tall: int) -> Picker:
    def cells(name: str) -> tuple[Cell, Cell]:
        item = wares.items[name]
        weight = "pack" if item.is_pack else f"{written_pounds(item.weight)} lb"
        why = "\n".join(filter(None, (*properties(item), wares.remarks[name])))
        return Cell(replace(item, name=name).label, why=why), Cell(weight, "muted")

    columns = (Column("Item", 1), Column("Weight", right=True))
    return Picker(wares, columns, cells, tall)


class AddGear(AddingGear[NerveCharacter, Item]):
    topic = "Burdens"
    takes_unlisted = False  # It needs a weight first.

    def __init__(self, session: Session[NerveCharacter], spot: Spot | None = None) -> None:
        self._wares = listings(session.library.own("nerve", "item"))
        self.spot = Pick(_places(session.character.gear), spot)
        picker = gear_picker(self._wares, tall=7)
        super().__init__(session, ITEM_EDITOR, picker, ("Where", self.spot))

    def refresh(self) -> None:
        super().refresh()
        self.spot.offer(_places(self.session.character.gear))

    def plan(self) -> Plan:
        plan, wanted = super().plan(), self.picker.wanted
        if wanted and not (wanted.listed or self.picker.typed_list):
            return replace(plan, notes=(*plan.notes, "To fight with it, tick “A weapon” there."))
        return plan

    def paste(self, text: str) -> None:
        self.session.open(PasteGear, text, self.spot.value)

    def added(self, wanted: Wanted) -> Outcome[NerveCharacter]:
        item = replace(item_for(wanted, self._wares), quantity=self.count.value)
        return add_item(self.session.character, item, self.spot.value)

    def notes(self, wanted: Wanted) -> tuple[str, ...]:
        item = item_for(wanted, self._wares)
        facts = (*properties(item), magic_words(item, POWERS))
        notes = tuple(f"{capitalised(fact)}." for fact in facts if fact)
        if wanted.bonus and not item.magic:
            notes += (NO_BONUS,)
        return (*notes, *filter(None, [self._wares.remarks[wanted.name]]))


def _places(gear: Gear) -> list[tuple[Spot | None, str]]:
    return [(None, "Where it fits best"), *((s, capitalised(s.words(gear))) for s in spots(gear))]
