"""Several dungeon turns at once."""

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.turns import MOST_TURNS, pass_turns
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.party_actions import taking_part
from scarbook.ui.session.session import Session


class Turns(Panel[HitDiceCharacter]):
    title = "Several turns pass"
    topic = "Dungeon turns"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.turns = self.form.add_number("Turns", 1, MOST_TURNS, 3)
        self.setFocusProxy(self.turns)

    def plan(self) -> Plan:
        home, people = self.session.selection.home.party, taking_part(self.session)
        turns = self.turns.value
        notes = ("Time stops early if something wanders by, or the last light fails.",)
        return Plan(lambda dice: pass_turns(home, people, turns, dice), "Pass", notes=notes)
