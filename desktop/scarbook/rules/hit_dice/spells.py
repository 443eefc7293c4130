"""The spell book, and the slots that its spells are prepared into."""

from collections.abc import Mapping

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.hit_dice.character import TOP_SPELL_LEVEL, HitDiceCharacter, Spell
from scarbook.rules.hit_dice.class_words import cleric_rule
from scarbook.rules.hit_dice.ratings import slots
from scarbook.rules.lists import found, swapped, without
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.text import as_label, as_name, as_note, counted, listed


def slots_at(character: HitDiceCharacter, level: int) -> int:
    row = slots(character)
    return row[level - 1] if level <= len(row) else 0


def free_slots(character: HitDiceCharacter, level: int) -> int:
    filled = sum(spell.ready + spell.spent for spell in character.spells if spell.level == level)
    return slots_at(character, level) - filled


def barred(character: HitDiceCharacter, spell: Spell) -> str:
    """Why the character can neither prepare nor cast the spell, if that is so."""
    if spell.cleric and not character.has_cleric_spells:
        return cleric_rule(character.table)
    if not slots_at(character, spell.level):
        return f"{character.name} has no slots of level {spell.level}."
    return ""


def rewrite(character: HitDiceCharacter, changed: Spell) -> Outcome[HitDiceCharacter]:
    """Correct a spell by hand. One that moves to another level leaves its slots."""
    before, spell = found(character.spells, changed.id), checked(character, changed)
    if spell.level != before.level:
        spell = replace(spell, ready=0, spent=0)
    after = _with(character, spell)
    if min(spell.ready, spell.spent, free_slots(after, spell.level)) < 0:
        raise Refusal(_all_slots(character, spell.level))
    lines = [f"It was {before.name}."] if spell.name != before.name else []
    if _kind(spell) != _kind(before):
        lines.append(_kind(spell))
    if (spell.ready, spell.spent) != (before.ready, before.spent):
        lines.append(f"Ready {before.ready} → {spell.ready}, cast {before.spent} → {spell.spent}.")
    return Outcome(after, f"Change to {spell.name}", tuple(lines))


def forget(character: HitDiceCharacter, spell_id: int) -> Outcome[HitDiceCharacter]:
    spell = found(character.spells, spell_id)
    after = replace(character, spells=without(character.spells, spell_id))
    return Outcome(after, f"Removed {spell.name} from the spell book")


def prepare(character: HitDiceCharacter, spell_id: int) -> Outcome[HitDiceCharacter]:
    spell = found(character.spells, spell_id)
    if problem := barred(character, spell):
        raise Refusal(problem)
    if not free_slots(character, spell.level):
        raise Refusal(f"{_all_slots(character, spell.level)} Unprepare a spell, or rest.")
    after = _with(character, replace(spell, ready=spell.ready + 1))
    return Outcome(after, f"Preparing {spell.name}", (_left(after, spell.level),))


def unprepare(character: HitDiceCharacter, spell_id: int) -> Outcome[HitDiceCharacter]:
    spell = _ready(character, spell_id)
    after = _with(character, replace(spell, ready=spell.ready - 1))
    return Outcome(after, f"Unpreparing {spell.name}", (_left(after, spell.level),))


def can_prepare(character: HitDiceCharacter, spell: Spell) -> bool:
    return not barred(character, spell) and free_slots(character, spell.level) > 0


def prepare_several(
    character: HitDiceCharacter, ready: Mapping[int, int]
) -> Outcome[HitDiceCharacter]:
    """Set how many of each spell are ready, by its id. A slot that has been cast stays filled."""
    after = character
    changes = [(found(character.spells, key), count) for key, count in ready.items()]
    for spell, count in changes:
        if count > spell.ready and (problem := barred(character, spell)):
            raise Refusal(problem)
        after = _with(after, replace(spell, ready=count))
    if after == character:
        raise Refusal("Tick the spells to prepare.")
    for level in sorted({spell.level for spell, _ in changes}):
        if free_slots(after, level) < 0:
            cast = any(spell.spent for spell in character.spells if spell.level == level)
            waits = " A slot that was cast comes back with a night's rest." * cast
            raise Refusal(_all_slots(character, level) + waits)
    lines = []
    for verb, sign in (("Prepared", 1), ("Unprepared", -1)):
        moves = ((spell.name, sign * (count - spell.ready)) for spell, count in changes)
        if names := [name + f" × {by}" * (by > 1) for name, by in moves if by > 0]:
            lines.append(f"{verb} {listed(names)}.")
    return Outcome(after, "Preparing spells", tuple(lines))


def spend(character: HitDiceCharacter, spell_id: int) -> Outcome[HitDiceCharacter]:
    """The part of casting that uses the slot."""
    character.check_standing()
    if problem := barred(character, found(character.spells, spell_id)):
        raise Refusal(problem)
    spell = _ready(character, spell_id)
    after = _with(character, replace(spell, ready=spell.ready - 1, spent=spell.spent + 1))
    return Outcome(after, f"Casting {spell.name}", (f"Ready {spell.ready} → {spell.ready - 1}.",))


def refreshed(character: HitDiceCharacter) -> HitDiceCharacter:
    spells = (replace(s, ready=s.ready + s.spent, spent=0) for s in character.spells)
    return replace(character, spells=tuple(spells))


def within_slots(character: HitDiceCharacter) -> HitDiceCharacter:
    """Slots that are gone take ready spells first, from the end of the book."""
    excess = {level: -free_slots(character, level) for level in {s.level for s in character.spells}}
    spells = list(character.spells)
    for state in ("ready", "spent"):
        for index, spell in reversed(list(enumerate(spells))):
            if (lost := min(getattr(spell, state), excess[spell.level])) > 0:
                excess[spell.level] -= lost
                spells[index] = replace(spell, **{state: getattr(spell, state) - lost})
    return replace(character, spells=tuple(spells))


def checked(character: HitDiceCharacter, spell: Spell) -> Spell:
    in_range(spell.level, "A spell's level", 1, TOP_SPELL_LEVEL)
    if spell.cleric and character.table.cleric_spells == "never":
        raise Refusal(cleric_rule(character.table))
    return cleaned_spell(spell)


def cleaned_spell(spell: Spell) -> Spell:
    return replace(
        spell,
        name=as_name(spell.name, "spell name"),
        note=as_note(spell.note).strip(),
        text=as_note(spell.text, "description").strip(),
        range=as_label(spell.range, "range"),
    )


def _ready(character: HitDiceCharacter, spell_id: int) -> Spell:
    spell = found(character.spells, spell_id)
    if not spell.ready:
        state = "has been cast. A night's rest brings it back" if spell.spent else "is not prepared"
        raise Refusal(f"{spell.name} {state}.")
    return spell


def _with(character: HitDiceCharacter, spell: Spell) -> HitDiceCharacter:
    return replace(character, spells=swapped(character.spells, spell))


def _kind(spell: Spell) -> str:
    return f"A level {spell.level} {'cleric ' * spell.cleric}spell."


def _all_slots(character: HitDiceCharacter, level: int) -> str:
    count = counted(slots_at(character, level), "slot")
    return f"{character.name} has only {count} of level {level}."


def _left(character: HitDiceCharacter, level: int) -> str:
    return f"{counted(free_slots(character, level), 'slot')} of level {level} free."
