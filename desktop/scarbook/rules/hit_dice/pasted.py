"""A pasted list, as Hit Dice gear or spells."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.catalogue import Wares
from scarbook.rules.hit_dice.catalogue import item_for
from scarbook.rules.hit_dice.character import HitDiceCharacter, Item, Spell
from scarbook.rules.hit_dice.gear import add_items
from scarbook.rules.hit_dice.spell_list import matching
from scarbook.rules.money import GOLD
from scarbook.rules.outcome import Outcome
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import note_for, pasted, pounds_of_one, wanted_by
from scarbook.rules.store import annotated

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_LEVEL = re.compile(
    rf"\b(?:level|lvl|lv|l|magic|cleric):? ?([1-6])\b|\b([1-6])(?:st|nd|rd|th)\b"
    rf"|\b({'|'.join(_ORDINALS)})[ -]level",
    re.I,
)


def pasted_item(entry: Entry, wares: Wares[Item], of_all: bool = False) -> Item:
    note = note_for(entry)
    item = annotated(item_for(wanted_by(entry, wares), wares, note), note)
    pounds = pounds_of_one(entry, item.quantity, of_all=of_all)
    return item if pounds is None else replace(item, pounds=pounds)


def add_pasted(
    character: HitDiceCharacter, things: Sequence[Item | int]
) -> Outcome[HitDiceCharacter]:
    return pasted(things, lambda items: add_items(character, items), GOLD)


def stated_level(entry: Entry) -> int | None:
    """Beside the name, or else in the heading above it."""
    for text in (*entry.notes, entry.name, entry.under):
        if level := _LEVEL.search(text):
            return int(level[1] or level[2] or _ORDINALS.index(level[3].lower()) + 1)
    return None


def pasted_spell(character: HitDiceCharacter, entry: Entry, namesakes: Sequence[Spell]) -> Spell:
    """Of the listed spells of its name, the one of the stated list and level. Or else a new one."""
    level = stated_level(entry)
    cleric = "cleric" in " ".join((entry.under, *entry.notes)).lower()
    fitting = [each for each in namesakes if each.cleric or not cleric] or namesakes
    fitting = [each for each in fitting if each.level == level] or fitting
    spell = matching(character, entry.name, fitting) or Spell(1, entry.name, level or 1, cleric)
    said = tuple(n for n in entry.notes if not (_LEVEL.fullmatch(n) and level == spell.level))
    copies = f"× {entry.quantity:,}" if entry.quantity not in (None, 1) else ""
    return replace(spell, note=note_for(replace(entry, notes=said), entry.weight, copies))
