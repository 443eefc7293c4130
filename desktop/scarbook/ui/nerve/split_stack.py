"""Splitting a stack of items in two."""

from scarbook.rules.lists import found
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.gear import split_stack
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session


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
