"""Pasting a list of gear."""

from collections.abc import Sequence

from scarbook.rules.magic_items import magic_words
from scarbook.rules.nerve.catalogue import listings
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.inventory import properties
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.pasted import add_pasted, pasted_item
from scarbook.rules.nerve.placing import Spot
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.store import weight_of_one
from scarbook.ui.panels.paste import GearPaste, Reading
from scarbook.ui.session.session import Session
from scarbook.ui.stores.treasure.lazy import pay_link


class PasteGear(GearPaste[NerveCharacter, Item]):
    topic = "Burdens"

    def __init__(
        self, session: Session[NerveCharacter], text: str = "", spot: Spot | None = None
    ) -> None:
        self._wares, self._spot = listings(session.library.own("nerve", "item")), spot
        super().__init__(session, text, self._wares)
        self.form.add_bare(pay_link(session, lambda: self.text.value))

    def read_item(self, entry: Entry) -> Reading[Item | int]:
        item = pasted_item(entry, self._wares, of_all=self.of_all.value)
        weight = "" if item.is_pack else weight_of_one(item)
        if not self.known(entry.name):
            weight = f"{weight}{', a guess' * (entry.pounds is None)} · not listed"
        does = (*properties(item), magic_words(item, POWERS))
        return Reading(item, item.label, (weight, *item.note.split("\n"), *does))

    def accept(self, things: Sequence[Item | int]) -> Outcome[NerveCharacter]:
        return add_pasted(self.session.character, things, self._spot)
