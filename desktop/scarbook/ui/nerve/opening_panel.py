"""Leave an opening: say who is in reach, and pay for those who menace."""

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.defence import weapons_in_hand
from scarbook.rules.nerve.openings import Deed, Threat, leave_opening, opening_cost, threat_of
from scarbook.ui.nerve.foe_fields import as_last_typed
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Tick
from scarbook.ui.widgets.text import Label

_MOST_FOES = 20
_DEEDS: list[tuple[Deed, str]] = [
    ("withdraw", "Withdraw"),
    ("shoot", "Shoot"),
    ("trick", "Trick"),
    ("spell", "Spell"),
]
_THREATS: dict[Threat, str] = {
    "large": "Twice your size or more",
    "armed": "Your size, armed",
    "unarmed": "Your size, unarmed",
    "small": "Half your size or less",
}


class OpeningPanel(Panel[NerveCharacter]):
    title = "Leave an opening"
    topic = "Openings"

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.deed = self.form.add_bare(Chips(_DEEDS), "What you do")
        self.form.add_bare(Label("Foes in reach", "strong"))
        usual = threat_of(as_last_typed(session))
        self.counts = {
            threat: self.form.add_number(words, 0, _MOST_FOES, int(threat == usual))
            for threat, words in _THREATS.items()
        }
        self.armed = self.form.add_bare(
            Tick("You are armed", bool(weapons_in_hand(session.character)))
        )

    def plan(self) -> Plan:
        character, deed, armed = self.session.character, self.deed.value, self.armed.value
        in_reach = {threat: count.value for threat, count in self.counts.items()}
        cost = opening_cost(in_reach, armed)
        return Plan(
            lambda _: leave_opening(character, deed, in_reach, armed),
            f"Pay {cost} nerve" if cost else "Go ahead",
        )
