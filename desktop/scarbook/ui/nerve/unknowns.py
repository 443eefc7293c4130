"""Asks for the numbers of a foe that a roll needs, and keeps them with the roll."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scarbook.rules.fight import kind_of
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.foe_numbers import OPTIONAL, Need, unknown
from scarbook.rules.nerve.foes import NerveFoe
from scarbook.rules.nerve.items import MOST_POINTS
from scarbook.rules.nerve.learning import Facts, learned
from scarbook.rules.nerve.melee import NerveScene
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.outcome import Line, Refusal
from scarbook.rules.text import shortened
from scarbook.ui.nerve.foe_fields import UNTOLD
from scarbook.ui.nerve.foe_form import armour_pick, weapon_pick
from scarbook.ui.session.fight import scene_of
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import OptionalNumber
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.text import explain

# What was typed about each kind of foe, and not yet kept by a roll.
_Drafts = dict[str, Facts]


class _Questions:
    def __init__(self, kind: str, form: Form, draft: Facts) -> None:
        self.total = OptionalNumber("Its total", 0, MOST_POINTS, draft.total)
        self.obstacle = OptionalNumber("Its obstacle", 0, MOST_POINTS, draft.obstacle)
        self.fortitude = OptionalNumber("Its Fortitude", 0, MOST_POINTS, draft.fortitude)
        self.weapon, self.armour = weapon_pick(draft.weapon), armour_pick(draft.armour)
        for number in (self.total, self.obstacle):
            explain(number, UNTOLD)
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
            told = ", if told" * (need not in OPTIONAL)
            add(f"{shortened(kind, 15 if not told else 12)}: {words}{told}", control)
            control.setAccessibleName(f"{kind}: {words}")

    @property
    def facts(self) -> Facts:
        numbers = self.total.number, self.obstacle.number, self.fortitude.number
        return Facts(*numbers, self.weapon.value, self.armour.value)


class Unknowns(Form):
    """Foes of one name are asked about once. It takes no room while nothing is needed.

    What is typed outlasts the panel, so leaving without a roll loses nothing. No field takes the
    focus, or a typed die would be kept as a foe's number.
    """

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__()
        party = scene_of(session, NerveParty).party
        # Ids are never used twice, so another fight's bandits get none of these answers.
        key = Key[_Drafts](f"answers about foes {party.id} {party.foes[0].id if party.foes else 0}")
        self._drafts = session.memory[key] = session.memory.get(key, {})
        self._asked = {kind: _Questions(kind, self, draft) for kind, draft in self._drafts.items()}
        self.changed.connect(self._keep)

    def _keep(self) -> None:
        for kind, questions in self._asked.items():
            with suppress(Refusal):
                self._drafts[kind] = questions.facts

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
        shown: set[QWidget] = set()
        for foe, wanted in needs:
            kind = kind_of(foe.name)
            if kind not in self._asked and unknown(foe, *wanted):
                self._asked[kind] = _Questions(kind, self, Facts())
            if questions := self._asked.get(kind):
                lacking = unknown(foe, *wanted, *questions.facts.given)
                shown.update(questions.inputs[need] for need in lacking)
        for asked in self._asked.values():
            for control in asked.inputs.values():
                self.reveal(control, control in shown)
        self.setVisible(bool(shown))
