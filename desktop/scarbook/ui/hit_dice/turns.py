"""Dungeon turns that need a roll for wanderers, and several at once."""

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.turns import MOST_TURNS
from scarbook.ui.hit_dice.passing import leave_to_referee, left_to_referee, turns_rule
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Tick


class Turns(Panel[HitDiceCharacter]):
    topic = "Dungeon turns"

    def __init__(self, session: Session[HitDiceCharacter], several: bool) -> None:
        super().__init__(session)
        self.title = "Several turns pass" if several else "A turn passes"
        self._several = several
        self.turns = self.form.add_number("Turns", 1, MOST_TURNS, 3 if several else 1)
        self.form.reveal(self.turns, several)
        self.referee = Tick("The referee rolls for wanderers", left_to_referee(session))
        self.referee.changed.connect(lambda: leave_to_referee(session, self.referee.value))
        self.form.add_bare(self.referee)
        if several:
            self.setFocusProxy(self.turns)

    def plan(self) -> Plan:
        wanders = "something wanders by, or " * (not self.referee.value)
        notes = (f"Time stops early if {wanders}the last light fails.",) * self._several
        return Plan(turns_rule(self.session, self.turns.value), "Pass", notes=notes)
