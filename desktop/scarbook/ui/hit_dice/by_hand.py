"""Correcting HD and the condition."""

from typing import get_args

from scarbook.rules.hit_dice import corrections
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.ratings import maximum_hd
from scarbook.rules.outcome import Outcome
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.correct import Correct
from scarbook.ui.session.session import Desk
from scarbook.ui.widgets.controls import Chips


class CorrectHD(Correct):
    def __init__(self, desk: Desk[HitDiceCharacter]) -> None:
        character = desk.character
        super().__init__(
            desk, "HD", character.hd, 0, maximum_hd(character).value, corrections.set_hd
        )


class CorrectHealth(Panel[HitDiceCharacter]):
    title = "Correct by hand"
    topic = "Saves"

    def __init__(self, desk: Desk[HitDiceCharacter]) -> None:
        super().__init__(desk)
        states = [(state, state.title()) for state in get_args(corrections.Health)]
        self.state = self.form.add_under(
            "Condition", Chips(states, corrections.health(desk.character))
        )

    def plan(self) -> Plan:
        return Plan(
            lambda _: corrections.set_health(self.desk.character, self.state.value), "Correct"
        )

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        self.desk.edit(result)
