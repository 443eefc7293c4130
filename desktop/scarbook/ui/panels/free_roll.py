"""Any dice, for the character or the party that is showing."""

from functools import lru_cache

from scarbook.rules.expression import Expression
from scarbook.rules.free_roll import free_roll, read_roll
from scarbook.rules.outcome import Refusal
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.chart import Chart
from scarbook.ui.widgets.controls import TextField

_DICE = Key[str]("free roll dice")
_distribution = lru_cache(maxsize=1)(Expression.distribution)  # Each key in Label plans again.


class FreeRoll(Panel):
    title = "Free roll"
    stays_open = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        dice = TextField("1d6", "2d8, d100, 3d6+1, 3d6×10, 4d6kh3")
        self.dice = self.form.add("Dice", self.remembered(_DICE, dice))
        self.label = self.form.add("Label", TextField(hint="What it is for"))
        self.chart = self.form.add_bare(Chart())
        self.setFocusProxy(self.dice)

    def refresh(self) -> None:
        try:
            spread = _distribution(read_roll(self.dice.value))
        except Refusal:  # The plan says why.
            spread = None
        self.form.reveal(self.chart, spread is not None)
        if spread:
            self.chart.show_spread(spread)

    def plan(self) -> Plan:
        roll, selection = read_roll(self.dice.value), self.session.selection
        document = selection.character if selection.listing else selection.company.party
        span = f"From {roll.least:,} to {roll.most:,}. There are too many ways to chart."
        return Plan(
            lambda dice: free_roll(document, dice, roll, self.label.value),
            notes=() if _distribution(roll) else (span,),
        )
