"""The inputs that describe a foe. Every fighting panel starts from the last one described."""

from contextlib import suppress

from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter
from scarbook.rules.nerve.defence import usually_physical
from scarbook.rules.nerve.foes import ARMS, MOST_DOUBLINGS, Foe, size_words
from scarbook.rules.nerve.harm import Blow
from scarbook.rules.nerve.inventory import opening
from scarbook.rules.nerve.items import GRADES, MOST_POINTS, REACHES
from scarbook.rules.outcome import Refusal
from scarbook.ui.session.memory import Key
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Changing, Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form

_LAST_FOE = Key[Foe]("nerve.foe")
_AS_WEAPON = "As its weapon"

CHARACTERISTIC_NAMES: list[tuple[Characteristic, str]] = [(c, c.title()) for c in CHARACTERISTICS]


def last_foe(session: Session[NerveCharacter]) -> Foe:
    return session.memory.get(_LAST_FOE, Foe())


def where_injured() -> Pick[Characteristic | None]:
    return Pick([(None, "The same"), *CHARACTERISTIC_NAMES])


class FoeFields:
    def __init__(self, session: Session[NerveCharacter]) -> None:
        self._session = session
        foe = last_foe(session)
        sizes = range(-MOST_DOUBLINGS, MOST_DOUBLINGS + 1)
        blows: list[tuple[Blow | None, str]] = [
            (None, _AS_WEAPON),
            *((grade, grade.title()) for grade in GRADES),
            ("lethal", "Lethal: 2d6 added"),
        ]
        reaches = ((rank, name.capitalize()) for rank, name in enumerate(REACHES))
        self.name = TextField(foe.name, "A name, if you like")
        self.total = Stepper("Their total", 0, MOST_POINTS, foe.total)
        self.obstacle = Stepper("Their obstacle", 0, MOST_POINTS, foe.obstacle)
        self.arms = Pick([(item, words) for words, item in ARMS.items()], foe.arms)
        self.size = Pick([(size, size_words(size)) for size in sizes], foe.size)
        self.armoured = Tick("They wear armour", foe.armoured)
        self.press = Tick("Close press: no room for reach", foe.press)
        self.blow = Pick(blows, foe.blow)
        self.reach = Pick[int | None]([(None, _AS_WEAPON), *reaches], foe.reach)
        self.attacks = Pick(CHARACTERISTIC_NAMES, foe.attacks)
        self.unphysical = Tick("Not physical: armour is no help", not foe.is_physical)
        self.attacks.changed.connect(self._attacks_chosen)
        self.injured = where_injured()
        fields: tuple[Changing, ...] = (
            self.name,
            self.total,
            self.obstacle,
            self.arms,
            self.size,
            self.armoured,
            self.press,
            self.blow,
            self.reach,
            self.attacks,
            self.unphysical,
        )
        for field in fields:
            field.changed.connect(self._remember)

    def _remember(self) -> None:
        with suppress(Refusal):  # A number may only be half typed.
            self._session.memory[_LAST_FOE] = self.read()

    def _attacks_chosen(self) -> None:
        self.unphysical.value = not usually_physical(self.attacks.value)

    def add_blow(self, form: Form) -> None:
        """What is seldom changed about the foe's hit."""
        form.add("Their blow", self.blow)
        form.add("They attack", self.attacks)
        form.add_bare(self.unphysical)
        form.add("Injury goes on", self.injured)

    def read(self) -> Foe:
        return Foe(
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
            not self.unphysical.value,
        )


def unusual(foe: Foe) -> tuple[str, ...]:
    """A note of what is folded away, so that nothing from an earlier fight applies unseen."""
    facts = (
        foe.size and size_words(foe.size).lower(),
        foe.press and "a close press",
        foe.blow and f"{foe.blow} blows",
        foe.reach is not None and f"reach: {REACHES[foe.reach]}",
        foe.attacks != "fortitude" and f"attacks {foe.attacks.title()}",
        not foe.is_physical and "not physical, so armour is no help",
    )
    said = " · ".join(fact for fact in facts if isinstance(fact, str))
    return (f"{opening(said)}.",) if said else ()
