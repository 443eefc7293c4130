"""Pasting a list of gear or of spells."""

from collections.abc import Sequence

from scarbook.rules.hit_dice import spell_list
from scarbook.rules.hit_dice.arms import described
from scarbook.rules.hit_dice.catalogue import listings
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, Spell
from scarbook.rules.hit_dice.pasted import add_pasted, pasted_item, pasted_spell
from scarbook.rules.hit_dice.powers import POWERS
from scarbook.rules.hit_dice.spell_parts import list_name
from scarbook.rules.hit_dice.spells import barred, checked
from scarbook.rules.magic_items import magic_words
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.store import amount_of, weight_of_one
from scarbook.ui.panels.paste import GearPaste, PastePanel, Reading
from scarbook.ui.session.session import Session
from scarbook.ui.stores.treasure.lazy import pay_link


class PasteGear(GearPaste[HitDiceCharacter, Item]):
    topic = "Gear"

    def __init__(self, session: Session[HitDiceCharacter], text: str = "") -> None:
        self._wares = listings(session.library.own("hit-dice", "item"))
        super().__init__(session, text, self._wares)
        self.form.add_bare(pay_link(session, lambda: self.text.value))

    def read_item(self, entry: Entry) -> Reading[Item | int]:
        item = pasted_item(entry, self._wares, of_all=self.of_all.value)
        weight = weight_of_one(item)
        does = described(self.session.character, item), magic_words(item, POWERS)
        listed = "" if self.known(entry.name) or any(does) else "not listed"
        return Reading(item, amount_of(item), (listed, *does, *item.note.split("\n"), weight))

    def accept(self, things: Sequence[Item | int]) -> Outcome[HitDiceCharacter]:
        return add_pasted(self.session.character, things)


class PasteSpells(PastePanel[HitDiceCharacter, Spell]):
    topic = "Spells"
    noun = "spell"

    def __init__(self, session: Session[HitDiceCharacter], text: str = "") -> None:
        super().__init__(session, text, "Spells from a web page, a spreadsheet or a message.")
        own = session.library.own("hit-dice", "spell")
        self._named = spell_list.by_spelling(spell_list.listed_spells(own))
        self._had = set(map(spell_list.identity, session.character.spells))

    def known(self, name: str) -> bool:
        return spell_list.spell_key(name) in self._named

    def read(self, entry: Entry) -> Reading[Spell]:
        character = self.session.character
        namesakes = self._named.get(spell_list.spell_key(entry.name), ())
        spell = pasted_spell(character, entry, namesakes)
        if spell_list.identity(spell) in self._had:
            return Reading(spell, spell.name, ("in the book already",), wanted=False)
        checked(character, spell)
        listed = "" if namesakes else "not listed"
        details = (listed, list_name(spell), *spell.note.split("\n"), barred(character, spell))
        return Reading(spell, spell.name, details)

    def accept(self, things: Sequence[Spell]) -> Outcome[HitDiceCharacter]:
        return spell_list.learn_several(self.session.character, things)
