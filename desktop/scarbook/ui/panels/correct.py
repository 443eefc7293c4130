"""The referee overrules: a stored number is corrected, and a derived one is adjusted."""

from collections.abc import Callable

from scarbook.rules import edits
from scarbook.rules.character import C
from scarbook.rules.games import GAMES
from scarbook.rules.limits import MOST_ADJUSTMENT
from scarbook.rules.outcome import Outcome
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, TextField


class Correct(Panel[C]):
    """One stored number. `rule(character, value)` sets it."""

    is_edit = True

    def __init__(
        self,
        session: Session[C],
        what: str,
        value: int,
        least: int,
        most: int,
        rule: Callable[[C, int], Outcome[C]],
    ) -> None:
        super().__init__(session)
        self.title = "Correct by hand"
        self._rule: Callable[[C, int], Outcome[C]] = rule
        self.number = self.form.add_number(what, least, most, value)
        self.setFocusProxy(self.number)

    def plan(self) -> Plan:
        value = self.number.value
        return Plan(lambda _: self._rule(self.session.character, value), "Correct")


class Adjust(Panel):
    """`why` is the number's own explanation, for those who cannot hover over it."""

    title = "Adjust a number"

    def __init__(self, session: Session, target: str | None = None, why: str = "") -> None:
        super().__init__(session)
        self._whys = {target: why}
        targets = list(GAMES[session.selection.game_id].adjustable.items())
        self.target: Pick[str] = self.form.add("Number", Pick(targets, target))
        self.reason = self.form.add("Reason", TextField(hint="A blessing, a curse…"))
        self.amount = self.form.add_number("By", -MOST_ADJUSTMENT, MOST_ADJUSTMENT, 1)
        self.setFocusProxy(self.reason)

    def plan(self) -> Plan:
        wanted = (self.target.value, self.amount.value, self.reason.value)
        notes = (self._whys.get(wanted[0], ""), "Adjustments are listed under House rules.")
        return Plan(
            lambda _: edits.adjust(self.session.character, *wanted),
            "Adjust",
            notes=tuple(filter(None, notes)),
            preview=False,
        )
