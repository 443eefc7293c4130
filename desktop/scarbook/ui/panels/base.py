"""An action's panel: a form, and the rule that the form describes."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any, Generic, TypeVar, overload

from msgspec import Struct
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from scarbook.rules.dice import Rule
from scarbook.rules.outcome import Outcome, Refusal, Tone
from scarbook.rules.purpose import with_purpose
from scarbook.rules.ticks import unticked
from scarbook.ui.session.documents import C_co
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Opener, Session
from scarbook.ui.widgets.controls import Chips, Input, Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import column

T = TypeVar("T")


class Odds(Struct, frozen=True):
    label: str
    chance: Fraction
    tone: Tone = "good"
    why: str = ""


class Plan(Struct, frozen=True):
    """What a press of the button will do, and what to show first."""

    rule: Rule[object]  # Its result goes to the panel's `finish`.
    verb: str = "Done"  # On the button, when the rule needs no dice.
    odds: tuple[Odds, ...] = ()
    notes: tuple[str, ...] = ()
    preview: bool = True  # Show the outcome's lines beforehand, when it needs no dice.


class Panel(QWidget, Generic[C_co]):
    """Subclasses fill `form` and give a `plan`. The host shows it and asks for the dice."""

    changed = Signal()  # The plan is out of date.

    title = ""
    topic = ""  # The heading of the game's help page that F1 opens.
    stays_open = False  # After its rule is done, and for the next character of the same game.
    grows = False  # Its ticks bring more fields, so at the foot it takes all its room at once.
    is_edit = False  # If it changes nothing, it leaves nothing in the journal.
    is_long = False  # Its form takes a while to fill in, so leaving it halfway asks first.
    opener: Opener | None = None

    def __init__(self, session: Session[C_co]) -> None:
        super().__init__()
        self.session = session
        self.form = Form()
        self.form.changed.connect(self.changed)
        self._purpose: TextField | None = None
        column(self.form, on=self)

    def ask_purpose(self) -> None:
        """Add the field in which a roll can say what it was for."""
        self._purpose = self.form.add("What for", TextField(hint="If you like, for the recap"))

    def offer_party(self, words: str, make: Callable[[Session[C_co]], "Panel[C_co]"]) -> None:
        """Add a link to the party's form of this action, if anyone else would be left out."""
        selection = self.session.selection
        if selection.party and len(selection.members()) > 1:
            self.form.add_link(words, lambda: self.session.open(make))

    def refresh(self) -> None:
        """Bring the form up to date. Called before each `plan`, so it must not emit `changed`."""

    def plan(self) -> Plan:
        """May raise a refusal, which is shown in the plan's place. It must not write to memory."""
        raise NotImplementedError

    def finish(self, result: Any) -> None:
        """Take the rule's result. A refusal raised here is shown, and the panel stays."""
        if self._purpose and isinstance(result, Outcome):
            result = with_purpose(result, self._purpose.value)
        commands = self.session.commands
        (commands.edit if self.is_edit else commands.commit)(unticked(result))
        if self._purpose:
            self._purpose.value = ""

    @overload
    def remembered(self, key: Key[int], control: Stepper) -> Stepper: ...
    @overload
    def remembered(self, key: Key[str], control: TextField) -> TextField: ...
    @overload
    def remembered(self, key: Key[bool], control: Tick) -> Tick: ...
    @overload
    def remembered(self, key: Key[T], control: Chips[T]) -> Chips[T]: ...
    @overload
    def remembered(self, key: Key[T], control: Pick[T]) -> Pick[T]: ...
    def remembered(self, key: Key[Any], control: Input[Any]) -> object:
        """Start an input as it was last left under this key, for any character."""
        memory = self.session.memory

        def keep() -> None:
            with suppress(Refusal):
                memory[key] = control.value

        if key in memory:
            control.value = memory[key]
        control.changed.connect(keep)
        return control


class RulePanel(Panel, Generic[T]):
    """A panel with no form, for a rule that only needs its dice."""

    def __init__(
        self, session: Session, title: str, rule: Rule[T], then: Callable[[T], object]
    ) -> None:
        super().__init__(session)
        self.title, self._rule, self._then = title, rule, then

    def plan(self) -> Plan:
        return Plan(self._rule)

    def finish(self, result: T) -> None:
        self._then(result)
