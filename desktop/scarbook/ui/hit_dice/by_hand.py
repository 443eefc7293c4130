"""Correcting HD and the condition."""

from typing import get_args

from scarbook.rules.hit_dice import corrections
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.correct import Correct
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips


class CorrectHD(Correct[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        character = session.character
        super().__init__(
            session, "HD", character.hd, 0, maximum_hd(character).value, corrections.set_hd
        )


class CorrectHealth(Panel[HitDiceCharacter]):
    title = "Correct by hand"
    topic = "Saves"
    is_edit = True

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        states = [(state, state.title()) for state in get_args(corrections.Health)]
        self.state = self.form.add_under(
            "Condition", Chips(states, corrections.health(session.character))
        )

    def plan(self) -> Plan:
        return Plan(
            lambda _: corrections.set_health(self.session.character, self.state.value), "Correct"
        )
