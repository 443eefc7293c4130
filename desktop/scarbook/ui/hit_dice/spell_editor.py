"""Writing a spell, for a spell book or for the library."""

from collections.abc import Callable

from msgspec.structs import replace

from scarbook.rules.hit_dice import spell_list, spells
from scarbook.rules.hit_dice.character import TOP_SPELL_LEVEL, HitDiceCharacter, Spell
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.spell_parts import checked_spell, read_span, written_span
from scarbook.rules.lists import found
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.powers.form import PowerForm
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import TextField, Tick
from scarbook.ui.widgets.counting import Count
from scarbook.ui.widgets.paragraphs import Paragraphs


class _SpellPanel(Panel[HitDiceCharacter]):
    topic = "Spells"
    grows = is_long = True

    def __init__(self, session: Session[HitDiceCharacter], spell: Spell) -> None:
        super().__init__(session)
        self._spell, form = spell, self.form
        self.name = form.add("Name", TextField(spell.name))
        self.level = form.add_number("Spell level", 1, TOP_SPELL_LEVEL, spell.level)
        self.cleric = form.add_bare(Tick("A cleric spell", spell.cleric))
        self.range = form.add("Range", TextField(spell.range, "60 ft, touch, self…"))
        self.lasts = form.add(
            "Lasts", TextField(written_span(spell.lasts), "1d6 turns +1 per level, instant…")
        )
        for field in (self.name, self.range, self.lasts):
            field.setCursorPosition(0)
        self.text = form.add_under("What it does", Paragraphs(spell.text))
        self.power = form.add_bare(PowerForm(POWERS, spell.power, parts=("effects", "amount")))
        self.setFocusProxy(self.name)

    def written(self) -> Spell:
        spell = replace(
            self._spell,
            name=self.name.value,
            level=self.level.value,
            cleric=self.cleric.value,
            range=self.range.value,
            lasts=read_span(self.lasts.value),
            text=self.text.value,
            power=self.power.value,
        )
        return checked_spell(spell)


class EditSpell(_SpellPanel):
    """Change a spell in the book or, with no id, write a new one."""

    is_edit = True

    def __init__(
        self, session: Session[HitDiceCharacter], spell_id: int | None = None, name: str = ""
    ) -> None:
        spell = found(session.character.spells, spell_id) if spell_id else Spell(1, name)
        super().__init__(session, spell)
        self._id = spell_id
        self.title = "Edit a spell" if spell_id else "Write a spell"
        self.note = self.form.add_under("Your note", Paragraphs(spell.note))
        self.ready = self.form.add("Ready", Count("Ready", 0, 9, spell.ready))
        self.spent = self.form.add("Already cast", Count("Already cast", 0, 9, spell.spent))
        for control in (self.note, self.ready, self.spent):
            self.form.reveal(control, spell_id is not None)
        # One that is left from another class can be unticked.
        clerics = self.cleric.value or session.character.table.cleric_spells != "never"
        self.form.reveal(self.cleric, clerics)

    def plan(self) -> Plan:
        character, spell = self.session.character, self.written()
        notes = _reading(spell)
        if self._id is None:
            return Plan(
                lambda _: spell_list.learn_several(character, (spell,)), "Add", (), notes, False
            )
        now = found(character.spells, self._id)
        ready, spent = self.ready.typed_or(now.ready), self.spent.typed_or(now.spent)
        spell = replace(spell, note=self.note.value, ready=ready, spent=spent)
        return Plan(lambda _: spells.rewrite(character, spell), "Save the spell", notes=notes)


class LibrarySpell(_SpellPanel):
    def __init__(
        self,
        session: Session[HitDiceCharacter],
        spell: Spell | None,
        then: Callable[[Spell], object],
    ) -> None:
        super().__init__(session, spell or Spell(1, ""))
        self.title, self._then = "Edit a spell" if spell else "Write a spell", then

    def plan(self) -> Plan:
        spell = self.written()
        return Plan(lambda _: spell, "Save the spell", notes=_reading(spell))

    def finish(self, result: Spell) -> None:
        self._then(result)


def _reading(spell: Spell) -> tuple[str, ...]:
    """How the typed duration was read."""
    words = written_span(spell.lasts)
    if spell.lasts.counts:
        return (f"Casting works out {words}.",)
    return ("The duration is kept as words.",) if any(map(str.isdigit, words)) else ()
