"""Correcting a character's class, with a preview."""

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.class_change import change_class, reclassed
from scarbook.rules.hit_dice.classes import Class
from scarbook.rules.outcome import Refusal, plain
from scarbook.ui.hit_dice.class_editor import ClassEditor, class_options
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Pick


class ChangeClass(Panel[HitDiceCharacter]):
    title = "Change class"
    topic = "Changing class"

    def __init__(self, session: Session[HitDiceCharacter], edited: Class | None = None) -> None:
        super().__init__(session)
        self._now = session.character.table
        self.table: Pick[Class] = self.form.add("Class", Pick())
        self.form.add_link("Edit it first…", self._edit)
        self._offer(edited)
        self.setFocusProxy(self.table)

    def _offer(self, edited: Class | None) -> None:
        options = [(self._now, f"{self._now.name}, as it is now")]
        options += (each for each in class_options(self.session) if each[0] != self._now)
        if edited and edited != self._now:
            options.insert(1, (edited, f"{edited.name}, as edited"))
        self.table.offer(options, edited)
        self.changed.emit()

    def _edit(self) -> None:
        ClassEditor(self.session, self.table.value, self._offer, "Preview").open()

    def plan(self) -> Plan:
        character, table = self.session.character, self.table.value
        if table == character.table:
            raise Refusal("Pick another class, or edit this one. You will see what changes first.")
        lines = tuple(map(plain, reclassed(character, table).lines))
        return Plan(
            lambda dice: change_class(character, table, dice),
            "Change class",
            notes=lines or ("No number changes at this level.",),
            preview=False,
        )


def own_class_editor(session: Session[HitDiceCharacter]) -> ClassEditor:
    """Only this character's copy changes, and only after the preview."""
    table = session.character.table
    return ClassEditor(session, table, lambda new: session.open(ChangeClass, new), "Preview")
