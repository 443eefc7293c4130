"""The listed spells: finding them by name, and copying them into a spell book."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

import msgspec
from msgspec.structs import replace

from scarbook.rules.hit_dice.character import HitDiceCharacter, Span, Spell
from scarbook.rules.hit_dice.spell_parts import checked_spell, figures, list_name, marked_name
from scarbook.rules.hit_dice.spells import barred, can_prepare, checked, rewrite
from scarbook.rules.library import LibraryEntry, Shelf
from scarbook.rules.lists import added, found, next_id, swapped
from scarbook.rules.names import name_key
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.powers import Power
from scarbook.rules.shipped import shipped
from scarbook.rules.text import counted, listed

# Books write "10 ft radius" as "10' radius", "10-foot radius" and "10′ r."
_FEET = re.compile(r"(?<=\d)[\s-]*(?:(?:ft|foot|feet)\b|['’′])\.?(?:[\s-]*r(?:adius)?\b)?", re.I)


def copy_of(entry: LibraryEntry) -> Spell:
    return replace(msgspec.convert(entry.content, Spell), source=entry.source)


@cache
def shipped_spells() -> tuple[Spell, ...]:
    return tuple(map(copy_of, shipped("hit-dice", "spell")))


@cache
def shipped_texts() -> frozenset[str]:
    return frozenset(spell.text for spell in shipped_spells())


def listed_spells(own: Iterable[LibraryEntry] = ()) -> tuple[Spell, ...]:
    """The table's own spells, then the shipped ones."""
    wanted = ("hit-dice", "spell", False)
    mine = (copy_of(e) for e in own if (e.game, e.shelf, e.binned) == wanted)
    return (*mine, *shipped_spells())


def spell_key(name: str) -> str:
    """Equal for two spellings of a spell: "Silence, 15' radius" and "Silence 15 ft Radius"."""
    return name_key(_FEET.sub(" ", name).replace("&", " and "))


def by_spelling(offered: Iterable[Spell]) -> dict[str, list[Spell]]:
    """The spells under each `spell_key`. A cleric's and a wizard's may share one."""
    named: dict[str, list[Spell]] = {}
    for spell in offered:
        named.setdefault(spell_key(spell.name), []).append(spell)
    return named


def matching(character: HitDiceCharacter, name: str, offered: Iterable[Spell]) -> Spell | None:
    """The listed spell of this name. Of two, one that the character can use and lacks."""
    key = spell_key(name)
    named = [spell for spell in offered if spell_key(spell.name) == key]
    return min(
        named,
        key=lambda spell: (bool(barred(character, spell)), spell.cleric, knows(character, spell)),
        default=None,
    )


def knows(character: HitDiceCharacter, spell: Spell) -> bool:
    return identity(spell) in map(identity, character.spells)


def identity(spell: Spell) -> tuple[str, int, bool]:
    """A book needs only one spell of each name, level and list."""
    return spell_key(spell.name), spell.level, spell.cleric


def learn_several(
    character: HitDiceCharacter, spells: Sequence[Spell], *, prepare: bool = False
) -> Outcome[HitDiceCharacter]:
    """Copy spells into the book, and with `prepare` into any free slots, as one action."""
    if not spells:
        raise Refusal("Tick the spells to add, or type a name.")
    after, known = character, set(map(identity, character.spells))
    new: list[Spell] = []
    had: list[str] = []
    for spell in spells:
        if identity(spell) in known:
            had.append(spell.name)
            continue
        known.add(identity(spell))
        ready = prepare and can_prepare(after, spell)
        number = next_id(after.spells, after.retired_id)
        new.append(checked(after, replace(spell, id=number, ready=int(ready), spent=0)))
        after = replace(after, spells=added(after.spells, new[-1]))
    already = f"{listed(had)} {'is' if len(had) == 1 else 'are'} in the spell book already."
    if not new:
        raise Refusal(already)
    lines = [
        f"Level {level}: {listed([marked_name(each) for each in new if each.level == level])}."
        for level in sorted({each.level for each in new})
    ]
    if prepared := [each.name for each in new if each.ready]:
        lines.append(f"Prepared {listed(prepared)}.")
    title = f"New spell: {new[0].name}" if len(new) == 1 else counted(len(new), "new spell")
    return Outcome(after, title, (*lines, *[already] * bool(had)))


def lacks_details(spell: Spell) -> bool:
    """Whether it is only a name and a note."""
    blank = (None, "", "", Span(), Power())
    return (spell.source, spell.text, spell.range, spell.lasts, spell.power) == blank


def details_for(
    character: HitDiceCharacter, offered: Iterable[Spell]
) -> tuple[tuple[Spell, Spell], ...]:
    """Each spell that lacks details, with the listed spell that it could become."""
    by_name: dict[str, list[Spell]] = {}
    for each in offered:
        by_name.setdefault(spell_key(each.name), []).append(each)
    return tuple(
        (spell, min(named, key=lambda o: (o.cleric != spell.cleric, o.level != spell.level)))
        for spell in filter(lacks_details, character.spells)
        if (named := by_name.get(spell_key(spell.name)))
    )


def take_details(
    character: HitDiceCharacter, pairs: Sequence[tuple[Spell, Spell]]
) -> Outcome[HitDiceCharacter]:
    """The player's name, level, list, note and slots all stay."""
    if not pairs:
        raise Refusal("No spell in the book is waiting for listed details.")
    after, lines = character, []
    for spell, model in pairs:
        now = found(character.spells, spell.id)
        kept = replace(_in_place_of(now, model), name=now.name, level=now.level, cleric=now.cleric)
        after = replace(after, spells=swapped(after.spells, kept))
        lines.append(f"{now.name}: {figures(kept) or 'its description'}.")
    what = pairs[0][0].name if len(pairs) == 1 else counted(len(pairs), "spell")
    return Outcome(after, f"Listed details for {what}", tuple(lines))


def _bare(spell: Spell) -> Spell:
    """A note stays with its character, unless it is all that says what the spell does."""
    return replace(spell, id=1, ready=0, spent=0, text=spell.text or spell.note, note="")


def _in_place_of(old: Spell, new: Spell) -> Spell:
    note = "" if old.note == new.text else old.note
    return replace(new, id=old.id, ready=old.ready, spent=old.spent, note=note)


def _updated(character: HitDiceCharacter, old: Spell, new: Spell) -> HitDiceCharacter:
    return rewrite(character, _in_place_of(old, new)).character


SPELLS = Shelf[HitDiceCharacter, Spell](
    id="spell",
    kind=Spell,
    details=lambda spell: (list_name(spell), figures(spell), spell.text),
    describe=lambda spell: " · ".join(filter(None, (list_name(spell), figures(spell), spell.text))),
    bare=_bare,
    copies=lambda character: character.spells,
    take=lambda character, spell: learn_several(character, (spell,)),
    updated=_updated,
    verify=checked_spell,
)
