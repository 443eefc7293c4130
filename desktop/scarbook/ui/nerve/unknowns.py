"""Asks for the numbers of a foe that a roll needs, and keeps them with the roll."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scarbook.rules.fight import kind_of
from scarbook.rules.nerve.foe_numbers import Need, unknown
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.learning import Facts, learned
from scarbook.rules.nerve.melee import NerveScene
from scarbook.rules.outcome import Line
from scarbook.rules.text import shortened
from scarbook.ui.nerve.foe_form import OptionalNumber, armour_pick, weapon_pick
from scarbook.ui.widgets.form import Form

_OPTIONAL: tuple[Need, ...] = ("fortitude", "armour")


class _Questions:
    def __init__(self, kind: str, form: Form) -> None:
        self.total, self.obstacle = OptionalNumber("Its total"), OptionalNumber("Its obstacle")
        self.fortitude = OptionalNumber("Its Fortitude")
        self.weapon, self.armour = weapon_pick(), armour_pick()
        self.inputs: dict[Need, QWidget] = {
            "total": self.total,
            "obstacle": self.obstacle,
            "weapon": self.weapon,
            "fortitude": self.fortitude,
            "armour": self.armour,
        }
        for need, control in self.inputs.items():
            words = need.title() if need == "fortitude" else need
            add = form.add_under if need in ("weapon", "armour") else form.add  # Lists are wide.
            add(f"{shortened(kind, 15)}: {words}", control)
            control.setAccessibleName(f"{kind}: {words}")

    @property
    def facts(self) -> Facts:
        numbers = self.total.number, self.obstacle.number, self.fortitude.number
        return Facts(*numbers, self.weapon.value, self.armour.value)


class Unknowns(Form):
    """Foes of one name are asked about once. It takes no room while nothing is needed."""

    def __init__(self) -> None:
        super().__init__()
        self._asked: dict[str, _Questions] = {}
        self.blank: QWidget | None = None  # The first that the roll cannot do without.

    def told(self, scene: NerveScene, foes: Iterable[NerveFoe]) -> tuple[NerveScene, list[Line]]:
        """The scene with what has been typed about these foes, and the journal's word of it."""
        party, news = scene.party, list[Line]()
        for kind in dict.fromkeys(kind_of(foe.name) for foe in foes):
            if kind in self._asked:
                party, lines = learned(party, kind, self._asked[kind].facts)
                news += lines
        return replace(scene, party=party), news

    def ask(self, needs: Iterable[tuple[NerveFoe, Sequence[Need]]]) -> None:
        """Given the foes as they are stored. An answer stays in view until it is kept."""
        shown: dict[QWidget, bool] = {}
        for foe, wanted in needs:
            kind = kind_of(foe.name)
            if kind not in self._asked and unknown(foe, *wanted):
                self._asked[kind] = _Questions(kind, self)
            if questions := self._asked.get(kind):
                given = questions.facts.given
                for need in unknown(foe, *wanted, *given):
                    shown[questions.inputs[need]] = need not in (*given, *_OPTIONAL)
        inputs = [each for asked in self._asked.values() for each in asked.inputs.values()]
        for control in inputs:
            self.reveal(control, control in shown)
        self.blank = next((each for each in inputs if shown.get(each)), None)
        self.setVisible(bool(shown))
