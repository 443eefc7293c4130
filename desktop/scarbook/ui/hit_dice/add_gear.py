"""Adding gear from the catalogue."""

from msgspec.structs import replace

from scarbook.rules.catalogue import Wanted
from scarbook.rules.hit_dice import gear
from scarbook.rules.hit_dice.arms import described, forbidden
from scarbook.rules.hit_dice.catalogue import item_for, listings
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.magic_items import magic_words
from scarbook.rules.outcome import Outcome
from scarbook.ui.hit_dice.item_form import ITEM_EDITOR
from scarbook.ui.hit_dice.paste import PasteGear
from scarbook.ui.items.adding import NO_BONUS, AddingGear
from scarbook.ui.models.rows import Cell, Column
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.picker import Picker


class AddGear(AddingGear[HitDiceCharacter, Item]):
    topic = "Gear"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        self._wares = wares = listings(session.library.own("hit-dice", "item"))

        def cells(name: str) -> tuple[Cell, Cell]:
            character, item = session.character, wares.items[name]
            words, problem = described(character, item), forbidden(character, item.arms)
            return Cell(name), Cell(words, "harm" if problem else "muted", problem or words)

        columns = (Column("Item", 1), Column("What it does", 1))
        super().__init__(session, ITEM_EDITOR, Picker(wares, columns, cells, tall=8))

    def paste(self, text: str) -> None:
        self.session.open(PasteGear, text)

    def added(self, wanted: Wanted) -> Outcome[HitDiceCharacter]:
        item = replace(item_for(wanted, self._wares), quantity=self.count.value)
        return gear.add_item(self.session.character, item)

    def notes(self, wanted: Wanted) -> tuple[str, ...]:
        item = item_for(wanted, self._wares)
        does = (
            described(self.session.character, item) * bool(wanted.bonus),
            magic_words(item, POWERS),
        )
        if said := ", ".join(filter(None, does)):
            return (f"{item.name}: {said}.",)
        if wanted.bonus:
            return (NO_BONUS,)
        return ("It will be added as ordinary gear.",) * (not wanted.listed)
