"""Injuries and the round, along the page's foot."""

from PySide6.QtWidgets import QFrame

from scarbook.rules.edits import set_standing
from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter
from scarbook.rules.nerve.corrections import dress, set_critical
from scarbook.rules.nerve.rest import forecast
from scarbook.ui.nerve.fighting import RoundStrip
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.layout import Flow, column, row
from scarbook.ui.widgets.text import Label, explain


class Strips(View[NerveCharacter]):
    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.strips = Injuries(session), RoundStrip(session)
        self._frame = QFrame()
        self._frame.setObjectName("strip")
        column(*self.strips, gap=0, on=self._frame).setContentsMargins(16, 4, 16, 4)
        column(self._frame, on=self)

    def refresh(self) -> None:
        for strip in self.strips:
            strip.refresh()
        self._frame.setVisible(not all(strip.isHidden() for strip in self.strips))


class Injuries(View[NerveCharacter]):
    """A dressing's tick for each injury. It takes no room while there is none."""

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.setProperty("topic", "Nerve and injury")
        self.ticks = {name: self._tick(name) for name in CHARACTERISTICS}
        self.recover = Button(
            "Clear the critical injury",
            lambda: session.commands.do(lambda c: set_critical(c, False)),
            "link",
        )
        self.die = Button(
            "Mark as dead", lambda: session.commands.do(lambda c: set_standing(c, "dead")), "link"
        )
        for link in (self.recover, self.die):
            link.setMinimumHeight(self.ticks["fortitude"].sizeHint().height())
        flow = Flow(*self.ticks.values(), self.recover, self.die, gap=10)
        row(Label("Injuries", "badge", "harm"), (flow, 1), on=self)
        self.hide()

    def _tick(self, name: Characteristic) -> Tick:
        def ticked(dressed: bool) -> None:
            self.session.commands.do(lambda character: dress(character, name, dressed))
            self.refresh()

        tick = Tick(f"{name.title()} dressed")
        tick.clicked.connect(ticked)
        return tick

    def refresh(self) -> None:
        character = self.session.character
        hurt = bool(character.injured) or character.critical
        self.setVisible(hurt and character.standing != "dead")
        self.recover.setVisible(character.critical)
        self.die.setVisible(character.critical)
        due = forecast(character, "wild").saves
        for name, tick in self.ticks.items():
            rating = character.ratings[name]
            tick.setVisible(bool(rating.injury))
            tick.value = rating.dressed
            tick.setText(f"{name.title()} dressed{' (if not, a save tonight)' * (name in due)}")
            explain(
                tick,
                f"{name.title()} is down {rating.injury}. Tick this once it is bandaged. "
                "Until then, the injury forces a save every other night.",
            )
