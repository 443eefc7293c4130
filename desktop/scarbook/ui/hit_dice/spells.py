"""Writing a spell into the book, and casting one."""

from scarbook.rules.hit_dice import spells
from scarbook.rules.hit_dice.character import TOP_SPELL_LEVEL, HitDiceCharacter, Spell
from scarbook.rules.lists import found
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, Stepper, TextField, Tick
from scarbook.ui.widgets.paragraphs import Paragraphs


class EditSpell(Panel[HitDiceCharacter]):
    """Change a spell or, with no id, add one after another."""

    topic = "Spells"

    def __init__(self, session: Session[HitDiceCharacter], spell_id: int | None = None) -> None:
        super().__init__(session)
        self._id, self.stays_open = spell_id, spell_id is None
        self.title = "Edit a spell" if spell_id else "Add a spell"
        spell = found(session.character.spells, spell_id) if spell_id else Spell(1, "")
        self.name = self.form.add("Name", TextField(spell.name))
        self.note = self.form.add("Note", Paragraphs(spell.note, "Range, duration, effect."))
        self.level = self.form.add(
            "Spell level", Stepper("Spell level", 1, TOP_SPELL_LEVEL, spell.level)
        )
        self.cleric = self.form.add_bare(Tick("A cleric spell", spell.cleric))
        self.ready = self.form.add("Ready", Stepper("Ready", 0, 9, spell.ready))
        self.spent = self.form.add("Already cast", Stepper("Already cast", 0, 9, spell.spent))
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        self.form.reveal(self.cleric, self.session.character.table.cleric_spells != "never")
        for count in (self.ready, self.spent):
            self.form.reveal(count, self._id is not None)

    def plan(self) -> Plan:
        character = self.session.character
        cleric = self.cleric.value and self.cleric.isVisibleTo(self)
        name, level, note = self.name.value, self.level.value, self.note.value
        if self._id is None:
            return Plan(lambda _: spells.learn(character, name, level, cleric, note), "Add")
        spell = Spell(self._id, name, level, cleric, note, self.ready.value, self.spent.value)
        return Plan(lambda _: spells.rewrite(character, spell), "Save the spell")

    def finish(self, result: Outcome[HitDiceCharacter]) -> None:
        self.session.commands.edit(result)
        self.name.clear()
        self.note.clear()
        self.name.setFocus()


class Cast(Panel[HitDiceCharacter]):
    title = "Cast a spell"
    topic = "Spells"

    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.spell: Chips[int] = self.form.add_bare(Chips(), "Spell")

    def _ready(self) -> list[tuple[int, str]]:
        return [(spell.id, spell.name) for spell in self.session.character.spells if spell.ready]

    def refresh(self) -> None:
        self.spell.offer(self._ready())

    def plan(self) -> Plan:
        if not self._ready():
            raise Refusal("No spell is ready. Prepare one on the Spells tab, or rest for a night.")
        spell = found(self.session.character.spells, self.spell.value)
        notes = (spell.note,) if spell.note else ()
        return Plan(lambda _: spells.cast(self.session.character, spell.id), "Cast", notes=notes)
