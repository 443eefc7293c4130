"""A caster's prepared spells, on the Sheet tab."""

from functools import partial

from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.ratings import slots
from scarbook.rules.hit_dice.sheet import spell_state
from scarbook.rules.hit_dice.spell_parts import about
from scarbook.rules.text import shortened
from scarbook.ui.hit_dice import lazy
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, Flow, column
from scarbook.ui.widgets.text import explain


class SpellsCard(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.prepared = Flow()
        self._buttons: dict[int, Button] = {}
        self.prepare = Button("Prepare", lambda: session.open(lazy.prepare_panel), "link")
        add = Button("Add spells", lambda: session.open(lazy.add_spells_panel), "link")
        column(Card("Spells", self.prepared, aside=(self.prepare, add)), on=self)

    def refresh(self) -> None:
        character = self.session.character
        self.setVisible(bool(slots(character)))
        book = sorted(character.spells, key=lambda spell: spell.level)
        prepared = [spell for spell in book if spell.ready or spell.spent]
        if [spell.id for spell in prepared] != list(self._buttons):
            self.prepared.clear()
            self._buttons = {
                spell.id: Button("", partial(self.session.open, lazy.cast_panel, spell.id), "chip")
                for spell in prepared
            }
            for button in self._buttons.values():
                self.prepared.add(button)
        for spell in prepared:
            button, filled = self._buttons[spell.id], spell.ready + spell.spent
            count = f", {spell.ready} of {filled}" * (filled > 1)
            button.set_text(shortened(spell.name, 24) + count)
            button.setAccessibleName(f"{spell.name}, {spell_state(spell)}")
            button.setEnabled(spell.ready > 0)
            tip = f"Level {spell.level}: {spell_state(spell)}.\n{about(spell)}"
            explain(button, shortened(tip.strip(), 1000))
        self.prepared.setVisible(bool(prepared))
        self.prepare.setVisible(bool(character.spells))
