"""Stored numbers and scars, set by hand."""

from scarbook.rules.limits import MOST_DAYS
from scarbook.rules.lists import found
from scarbook.rules.nerve import corrections
from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.corrections import NUMBERS, Number
from scarbook.rules.outcome import Refusal
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.panels.correct import Adjust
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Stepper, TextField

_LABELS = {
    "full": "Active, uninjured",
    "passive": "Passive",
    "injury": "Injury",
    "nights": "Nights since the injury",
    "nerve": "Nerve",
    "lost_today": "Lost today",
    "lost_since_break": "Lost since the break",
    "level": "Level",
    "day": "Day of the adventure",
}


def _kind(number: Number) -> str:
    return number.of or ("level" if number.field in ("level", "day") else "nerve")


class CorrectNumbers(Panel[NerveCharacter]):
    """The numbers of a characteristic, of "nerve" or of "level". The focus starts at `field`."""

    topic = "Characteristics"

    def __init__(self, session: Session[NerveCharacter], what: str, field: str) -> None:
        super().__init__(session)
        self.title = f"Correct {what.title()}"
        self._opened = session.character
        self.numbers = {
            number: self._stepper(number) for number in NUMBERS if _kind(number) == what
        }
        first = min(self.numbers, key=lambda number: number.field != field)
        self.setFocusProxy(self.numbers[first])
        if what == "nerve":
            why = session.character.maximum_nerve.why
            self.form.add_link("Adjust the maximum", lambda: session.open(Adjust, "nerve", why))

    def _stepper(self, number: Number) -> Stepper:
        label, value = _LABELS[number.field], number.value(self._opened)
        return self.form.add_number(label, 0, max(MOST_DAYS, value), value)

    def plan(self) -> Plan:
        changed = {
            number: stepper.value
            for number, stepper in self.numbers.items()
            if stepper.value != number.value(self._opened)
        }
        if not changed:
            raise Refusal("Change a number. The journal will say so.")
        return Plan(lambda _: corrections.correct(self.session.character, changed), "Correct")


class ScarPanel(Panel[NerveCharacter]):
    """A scar's description. With no `scar_id`, it adds a scar from before the sheet."""

    topic = "Scars"
    is_edit = True

    def __init__(self, session: Session[NerveCharacter], scar_id: int | None = None) -> None:
        super().__init__(session)
        self._scar = scar = found(session.character.scars, scar_id) if scar_id else None
        self.title = "Describe a scar" if scar else "Add an old scar"
        self.words = self.form.add_under("Description", TextField(scar.description if scar else ""))
        self.setFocusProxy(self.words)
        if scar:
            self.form.add_link("Remove this scar", lambda: self._remove(scar.id))

    def _remove(self, scar_id: int) -> None:
        if self.session.commands.do(lambda character: corrections.remove_scar(character, scar_id)):
            self.session.close_panel()

    def plan(self) -> Plan:
        character, scar, words = self.session.character, self._scar, self.words.value
        if scar is None:
            note = "It changes no rating. A new scar comes from Take a hit."
            return Plan(
                lambda _: corrections.add_scar(character, words),
                "Add",
                notes=(note,),
                preview=False,
            )
        return Plan(
            lambda _: corrections.describe_scar(character, scar.id, words),
            notes=(scar.detail,),
            preview=False,
        )
