"""What the panels of a fight share."""

from collections.abc import Collection
from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from scarbook.roster.commits import Result
from scarbook.rules.fight import standing
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.foes import HitDiceFoe
from scarbook.rules.hit_dice.melee import Scene, spent_turn
from scarbook.rules.hit_dice.party_document import HitDiceParty
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.ui.panels.base import Panel
from scarbook.ui.session.fight import faces_foes, scene_of
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button, Options, Tick
from scarbook.ui.widgets.layout import Flow, column, discard

NOT_LISTED = "none"  # Among the foes to pick from, one that is not on the board.


def scene_in(session: Session[HitDiceCharacter]) -> Scene:
    return scene_of(session, HitDiceParty)


def member_or_selected(session: Session[HitDiceCharacter], who: str) -> HitDiceCharacter:
    if not who:
        return session.character
    if member := scene_in(session).member(who):
        return member
    raise Refusal("They are not in this fight.")


def foes_facing(session: Session[HitDiceCharacter], who: str) -> list[HitDiceFoe]:
    return standing(scene_in(session).party.foes) if faces_foes(session, who) else []


def as_their_turn(session: Session[HitDiceCharacter], done: Outcome[HitDiceCharacter]) -> Result:
    """In a fight, they have then acted."""
    if faces_foes(session, done.character.id):
        return spent_turn(scene_in(session).party, done)
    return done


class FightPanel(Panel[HitDiceCharacter]):
    topic = "Fights"


def hd_figure(damage: Fraction) -> str:
    return f"{float(damage):.2f} HD"


class Caught(QWidget):
    """A tick for each who may be caught in a breath or a spell."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._options: list[tuple[str, str]] = []
        self._ticks: dict[str, Tick] = {}
        everyone = Button("Tick all", lambda: self.tick(self._ticks), "link")
        no_one = Button("Tick none", lambda: self.tick(()), "link")
        self._column = column(Flow(everyone, no_one, gap=12), gap=1, on=self)

    def offer(self, options: Options[str], at_first: Collection[str]) -> None:
        if list(options) == self._options:
            return
        ticked = self.value if self._options else at_first
        for old in self._ticks.values():
            discard(old)
        self._options = list(options)
        self._ticks = {who: Tick(name, who in ticked) for who, name in options}
        for tick in self._ticks.values():
            tick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tick.clicked.connect(self.changed)
            self._column.addWidget(tick)

    def tick(self, these: Collection[str]) -> None:
        for who, tick in self._ticks.items():
            tick.value = who in these
        self.changed.emit()

    @property
    def value(self) -> list[str]:
        return [who for who, tick in self._ticks.items() if tick.value]
