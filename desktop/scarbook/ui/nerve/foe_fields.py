"""The inputs that describe a foe for one panel, when no fight is set up."""

from contextlib import suppress

from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import MOST_POINTS, REACHES, Item
from scarbook.rules.nerve.opponent import ARMS, Opponent, size_words
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import capitalised
from scarbook.ui.nerve.foe_form import CHARACTERISTIC_NAMES, Peculiarities
from scarbook.ui.panels.base import Panel
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.text import explain

PRESS = "Close press: no room for reach"
UNTOLD = "Leave it blank if the referee keeps it. You then say how the roll went."

# Only what is in plain view starts as it was last left. What is folded away always starts afresh.
_TOTAL, _OBSTACLE = Key[int | None]("nerve.their total"), Key[int | None]("nerve.their obstacle")
_ARMS = Key[Item]("nerve.their weapon")


def as_last_typed(session: Session[NerveCharacter]) -> Opponent:
    usual, memory = Opponent(), session.memory
    return Opponent(
        total=memory.get(_TOTAL, usual.total),
        obstacle=memory.get(_OBSTACLE, usual.obstacle),
        arms=memory.get(_ARMS, usual.arms),
    )


def where_injured() -> Pick[Characteristic | None]:
    return Pick([(None, "The same"), *CHARACTERISTIC_NAMES])


class _TheirNumber(Stepper):
    """It starts as it was last left, which may be blank."""

    def __init__(
        self, what: str, session: Session[NerveCharacter], key: Key[int | None], start: int | None
    ) -> None:
        super().__init__(what, 0, MOST_POINTS)
        self._memory, self._key = session.memory, key
        self.entry.setText("" if start is None else str(start))
        self.entry.setPlaceholderText("?")
        explain(self, UNTOLD)
        self.changed.connect(self._keep)

    @property
    def number(self) -> int | None:
        return None if self.entry.text().strip() in ("", "?") else self.value

    def _keep(self) -> None:
        with suppress(Refusal):
            self._memory[self._key] = self.number


class FoeFields(Peculiarities):
    def __init__(self, panel: Panel[NerveCharacter]) -> None:
        super().__init__(NerveFoe(name=""))
        usual = as_last_typed(panel.session)
        self.name = TextField("", "A name, if you like")
        self.total = _TheirNumber("Their total", panel.session, _TOTAL, usual.total)
        self.obstacle = _TheirNumber("Their obstacle", panel.session, _OBSTACLE, usual.obstacle)
        self.arms = panel.remembered(
            _ARMS, Pick([(item, words) for words, item in ARMS.items()], usual.arms)
        )
        self.armoured = Tick("They wear armour")
        self.press = Tick(PRESS)
        self.injured = where_injured()

    def add_blow(self, form: Form) -> None:
        """What is seldom changed about the foe's hit."""
        form.add("Their blow", self.blow)
        form.add("They attack", self.attacks)
        form.add_bare(self.unphysical)
        form.add("Injury goes on", self.injured)

    def read(self) -> Opponent:
        return Opponent(
            self.name.value,
            self.total.number,
            self.obstacle.number,
            self.arms.value,
            self.size.value,
            self.armoured.value,
            self.press.value,
            self.blow.value,
            self.reach.value,
            self.attacks.value,
            self.physical,
        )


def unusual(foe: Opponent) -> tuple[str, ...]:
    """A note of what is folded away, so that nothing applies unseen."""
    facts = (
        foe.size and size_words(foe.size).lower(),
        foe.press and "a close press",
        foe.blow and f"{foe.blow} blows",
        foe.reach is not None and f"reach: {REACHES[foe.reach]}",
        foe.attacks != "fortitude" and f"attacks {foe.attacks.title()}",
        not foe.is_physical and "not physical, so armour is no help",
    )
    said = " · ".join(fact for fact in facts if isinstance(fact, str))
    return (f"{capitalised(said)}.",) if said else ()
