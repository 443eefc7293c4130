"""Items that the catalogue lacks, with whatever magic their names give them."""

import re
from functools import cache

from msgspec.structs import replace

from scarbook.rules.bonuses import bonus_and_name
from scarbook.rules.expression import read_expression
from scarbook.rules.hit_dice.character import Item, Spell
from scarbook.rules.hit_dice.classes import SLOTS
from scarbook.rules.hit_dice.spell_list import shipped_spells, spell_key
from scarbook.rules.hit_dice.spell_parts import written_span
from scarbook.rules.magic_items import named_single_use, stated_charges
from scarbook.rules.powers import Duration, Effect, Power

_VESSEL = r"(?P<vessel>potion|elixir|philtre|philter|scroll|wand)s?"
_HOLDING = (
    re.compile(rf"(?:an? )?(?:spell )?{_VESSEL}(?: of|[:,])? \(?(?P<spell>.+?)\)?", re.I),
    re.compile(rf"(?:an? )?(?P<spell>.+) {_VESSEL}", re.I),
)
_PROTECTION = re.compile(r"(?:an? )?(?:ring|cloak)s? of protection", re.I)
_OTHER_NAMES = {
    "Cure Light Wounds": ("healing", "health"),
    "Cure Serious Wounds": ("extra healing", "greater healing"),
    "Fly": ("flying", "flight"),
    "Levitate": ("levitation",),
    "Haste": ("speed",),
    "Resist Fire": ("fire resistance",),
    "Resist Cold": ("cold resistance",),
    "Lightning Bolt": ("lightning",),
    "Detect Magic": ("magic detection",),
}
_WAND_LEVEL = 6  # B/X's wands of fire balls and lightning bolts roll 6d6.


def unlisted_item(name: str, quantity: int = 1, remarks: str = "") -> Item:
    """`remarks` are what was pasted beside the name, which may give its charges."""
    item = Item(1, name, quantity, used_up=named_single_use(name))
    uses, bare = stated_charges(name)
    if held := _held_in(bare):
        item = replace(item, power=held[0], note=held[1])
    bonus, worn = bonus_and_name(bare)
    if _PROTECTION.fullmatch(worn):
        plus = bonus.checked() if bonus else 1
        item = replace(item, power=Power((Effect("armour_class", plus), Effect("save_dice", plus))))
    if uses := uses or stated_charges(remarks)[0]:
        item = replace(item, name=bare, power=replace(item.power, uses=uses))
    return item


@cache
def _spells() -> dict[str, Spell]:
    """By any name. Of two that share one, the magic list's, which comes first."""
    named = {spell_key(spell.name): spell for spell in reversed(shipped_spells())}
    for name, others in _OTHER_NAMES.items():
        named |= {spell_key(other): named[spell_key(name)] for other in others}
    return named


def _held_in(name: str) -> tuple[Power, str] | None:
    """The power of the spell that a potion, scroll or wand is named for, and a note on it.

    Whoever uses it, it works as it would for the least caster who has a slot for that spell.
    """
    if not (named := _named_for(name)):
        return None
    spell, vessel = named
    level = next(level for level, row in enumerate(SLOTS) if len(row) >= spell.level)
    fixed = spell.lasts.fixed + spell.lasts.per_level * level
    spell = replace(spell, lasts=replace(spell.lasts, fixed=fixed, per_level=0))
    return _power_of(spell, level, vessel == "wand"), _note_on(spell)


def _named_for(name: str) -> tuple[Spell, str] | None:
    """The spell, and what holds it."""
    for match in filter(None, (spelling.fullmatch(name) for spelling in _HOLDING)):
        if spell := _spells().get(spell_key(match["spell"])):
            return spell, match["vessel"].lower()
    return None


def spell_in(item: Item) -> Spell | None:
    """What a scroll or wand with dice casts, under the item's name and with the item's dice."""
    amount, uses = item.power.amount, item.power.uses
    if not (amount and item.quantity) or (uses and not uses.left):
        return None
    named = _named_for(stated_charges(item.name)[1])
    if named is None or named[1] not in ("scroll", "wand"):
        return None
    listed = named[0].power.amount
    if listed and listed.steps and not amount.steps:
        amount = replace(amount, steps=((1, 1),))  # One dart, which cannot strike several foes.
    power = replace(item.power, amount=amount)
    return replace(named[0], id=item.id, name=item.name, power=power)


def _note_on(spell: Spell) -> str:
    """Blank where the dice say it all, and the spell's words of a touch or levels would mislead."""
    amount = spell.power.amount
    if amount and (amount.does == "heal" or amount.steps):
        return ""
    lasts = f" It lasts {written_span(spell.lasts)}." * bool(spell.lasts.dice)
    return f"As {spell.name}. {spell.text}{lasts}"


def _power_of(spell: Spell, level: int, wand: bool) -> Power:
    amount, span = spell.power.amount, spell.lasts
    if amount:
        times = amount.times(max(level, _WAND_LEVEL) if wand and amount.per_level else level)
        dice = str(read_expression(amount.dice).repeated(times))
        return Power(amount=replace(amount, dice=dice, per_level=False, steps=()))
    if span.dice or not span.counts:
        return Power()
    return Power(spell.power.effects, duration=Duration(span.fixed, span.unit))
