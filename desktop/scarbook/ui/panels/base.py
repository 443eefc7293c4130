"""An action's panel: a form, and the rule that the form describes."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scarbook.rules.character import C
from scarbook.rules.dice import Rule
from scarbook.rules.outcome import Refusal, Tone
from scarbook.ui.session.action import Opens
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import column

W = TypeVar("W", bound=QWidget)


class Odds(Struct, frozen=True):
    label: str
    chance: Fraction
    tone: Tone = "good"
    why: str = ""


class Plan(Struct, frozen=True):
    """What a press of the button will do, and what to show first."""

    rule: Rule[Any]
    verb: str = "Done"  # On the button, when the rule needs no dice.
    odds: tuple[Odds, ...] = ()
    notes: tuple[str, ...] = ()
    preview: bool = True  # Show the outcome's lines beforehand, when it needs no dice.


class Panel(QWidget, Generic[C]):
    """Subclasses fill `form` and give a `plan`. The host shows it and asks for the dice."""

    changed = Signal()  # The plan is out of date.

    title = ""
    topic = ""  # The heading of the game's help page that F1 opens.
    stays_open = False  # After its rule is done, and for the next character of the same game.
    opener: Opens | None = None

    def __init__(self, session: Session[C]) -> None:
        super().__init__()
        self.session = session
        self.form = Form()
        self.form.changed.connect(self.changed)
        column(self.form, on=self)

    def refresh(self) -> None:
        """Bring the form up to date. Called before each `plan`, so it must not emit `changed`."""

    def plan(self) -> Plan:
        """May raise a refusal, which is shown in the plan's place."""
        raise NotImplementedError

    def finish(self, result: Any) -> None:
        """Take the rule's result. A refusal raised here is shown, and the panel stays."""
        self.session.commit(result)

    def remembered(self, key: str, control: W) -> W:
        """Start an input as it was last left under this key, for any character."""
        held: Any = control
        memory = self.session.memory

        def keep() -> None:
            try:
                memory[key] = held.value
            except Refusal:
                return

        if key in memory:
            held.value = memory[key]
        held.changed.connect(keep)
        return control


class RulePanel(Panel[Any]):
    """A panel with no form, for a rule that only needs its dice."""

    def __init__(
        self, session: Session[Any], title: str, rule: Rule[Any], then: Callable[[Any], object]
    ) -> None:
        super().__init__(session)
        self.title, self._rule, self._then = title, rule, then

    def plan(self) -> Plan:
        return Plan(self._rule)

    def finish(self, result: Any) -> None:
        self._then(result)
