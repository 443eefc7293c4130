"""Pasting a list of gear."""

from collections.abc import Sequence

from scarbook.rules.amounts import written
from scarbook.rules.magic_items import magic_words
from scarbook.rules.nerve.catalogue import listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.pasted import add_pasted, pasted_item, weight_is_unclear
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import coins_in
from scarbook.ui.panels.paste import PastePanel, Reading
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips


class PasteGear(PastePanel[NerveCharacter, Item | int]):
    topic = "Burdens"

    def __init__(
        self, session: Session[NerveCharacter], text: str = "", spot: Spot | None = None
    ) -> None:
        super().__init__(session, text, "Gear from a web page, a spreadsheet or a message.")
        self._wares, self._spot = listings(session.library.own("nerve", "item")), spot
        self.of_all = Chips([(False, "Each one"), (True, "The whole line")])
        self.of_all.changed.connect(self.read_again)
        self.form.add_under("A weight beside a quantity is for", self.of_all)

    def refresh(self) -> None:
        super().refresh()
        unclear = any(weight_is_unclear(entry, self._wares) for entry in self.entries)
        self.form.reveal(self.of_all, unclear)

    def known(self, name: str) -> bool:
        return self._wares.lists(name)

    def read(self, entry: Entry) -> Reading[Item | int]:
        if (coins := coins_in(entry)) is not None:
            return Reading(coins, entry.name, ("to the purse",))
        item = pasted_item(entry, self._wares, of_all=self.of_all.value)
        weight = "" if item.is_pack else f"{written(item.pounds)} lb{' each' * (item.quantity > 1)}"
        if not self.known(entry.name):
            weight = f"{weight}{', a guess' * (entry.pounds is None)} · not listed"
        does = (*properties(item), magic_words(item, POWERS))
        return Reading(item, item.label, (weight, *item.note.split("\n"), *does))

    def accept(self, things: Sequence[Item | int]) -> Outcome[NerveCharacter]:
        return add_pasted(self.session.character, things, self._spot)
