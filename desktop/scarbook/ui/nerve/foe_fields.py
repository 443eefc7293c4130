"""The inputs that describe a foe for one panel, when no fight is set up."""

from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import MOST_POINTS, REACHES, Item
from scarbook.rules.nerve.opponent import ARMS, Opponent, size_words
from scarbook.rules.text import capitalised
from scarbook.ui.nerve.foe_form import CHARACTERISTIC_NAMES, Peculiarities
from scarbook.ui.panels.base import Panel
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form

PRESS = "Close press: no room for reach"

# Only what is in plain view starts as it was last left. What is folded away always starts afresh.
_TOTAL, _OBSTACLE = Key[int]("nerve.their total"), Key[int]("nerve.their obstacle")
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


class FoeFields(Peculiarities):
    def __init__(self, panel: Panel[NerveCharacter]) -> None:
        super().__init__(NerveFoe(name=""))
        usual = Opponent()
        self.name = TextField("", "A name, if you like")
        self.total = panel.remembered(_TOTAL, Stepper("Their total", 0, MOST_POINTS, usual.total))
        self.obstacle = panel.remembered(
            _OBSTACLE, Stepper("Their obstacle", 0, MOST_POINTS, usual.obstacle)
        )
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
            self.total.value,
            self.obstacle.value,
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
