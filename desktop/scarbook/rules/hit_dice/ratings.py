"""Maximum HD, attack dice, save dice and caster level, each with its sources."""

from collections.abc import Iterable

from scarbook.rules.derived import Derived, Term
from scarbook.rules.hit_dice.abilities import bonus
from scarbook.rules.hit_dice.arms import critical, in_use
from scarbook.rules.hit_dice.character import MOST_DICE, MOST_HD, Boon, HitDiceCharacter, Weapon
from scarbook.rules.hit_dice.classes import SLOTS, extra_attack_dice, reached

SWORD_HD_ENDS = 4  # The level at which the sword perk's HD is lost.


def bounded(name: str, terms: Iterable[Term], least: int, most: int) -> Derived:
    """The sum of the terms that count, with one more for whatever lies past `most`."""
    counting = tuple(term for term in terms if term.amount)
    excess = sum(term.amount for term in counting) - most
    if excess > 0:
        counting += (Term(f"what lies past the limit of {most},", -excess),)
    return Derived(name, counting, least)


def maximum_hd(character: HitDiceCharacter) -> Derived:
    level, table = character.level, character.table
    if character.options.slower_hit_dice and table.slower_hit_dice:
        from_class = Term(f"{table.name} (slower Hit Dice)", reached(table.slower_hit_dice, level))
    else:
        from_class = Term(table.name, reached(table.hit_dice, level))
    young_swordsman = bool(character.perk("sword")) and level < SWORD_HD_ENDS
    terms = (
        Term("level", level),
        from_class,
        *_boons(character, "hd"),
        Term("Tough perk", int(bool(character.perk("tough")))),
        Term(f"sword expertise (until level {SWORD_HD_ENDS})", int(young_swordsman)),
        Term("Strength", bonus(character, "strength")),
        *character.adjusting("maximum_hd"),
    )
    return bounded("Maximum HD", terms, 1, MOST_HD)


def hd_sources(character: HitDiceCharacter) -> str:
    """The maximum's sum, and the sources that no longer count in it."""
    lines = [maximum_hd(character).why]
    if character.perk("sword") and character.level >= SWORD_HD_ENDS:
        lines.append(f"Sword expertise gave 1 HD, which ended at level {SWORD_HD_ENDS}.")
    if suspended(character) == "hd":
        lines.append("The Blessed perk's 1 HD is suspended while not lawful.")
    return "\n".join(lines)


def attack_dice(character: HitDiceCharacter) -> Derived:
    maximum = maximum_hd(character).value
    terms = (
        Term("base", 1),
        Term(f"for having {maximum} HD,", extra_attack_dice(maximum)),
        *character.adjusting("attack_dice"),
    )
    return bounded("Attack dice", terms, 1, MOST_DICE)


def blows(character: HitDiceCharacter) -> tuple[int, int]:
    """The HD that a hit and a natural 6 take, with the weapon in hand and any effects."""
    extra, more = (
        sum(t.amount for t in character.adjusting(key)) for key in ("damage", "critical")
    )
    six = max(1, critical(character, in_use(character, Weapon)) + more)
    return max(1, 1 + extra), max(1, six + extra)


def save_dice(character: HitDiceCharacter) -> Derived:
    steps = character.table.save_levels
    terms = (
        Term(character.people, character.table.save_dice),
        *(Term(f"at level {level},", 1) for level in steps if level <= character.level),
        *character.adjusting("save_dice"),
    )
    return bounded("Save dice", terms, 1, MOST_DICE)


def caster_level(character: HitDiceCharacter) -> Derived:
    terms = [
        Term(f"{character.people} level", reached(character.table.caster_levels, character.level)),
        *_boons(character, "magic"),
        *character.adjusting("caster_level"),
    ]
    if character.perk("weak") and sum(term.amount for term in terms) > 0:
        terms.append(Term("Weak perk", 1))
    return bounded("Caster level", terms, 0, len(SLOTS) - 1)


def slots(character: HitDiceCharacter) -> tuple[int, ...]:
    """How many slots of each spell level, from the first."""
    row = SLOTS[caster_level(character).value]
    return (row[0] + bonus(character, "wisdom"), *row[1:]) if row else ()


def slots_why(character: HitDiceCharacter, level: int) -> str:
    caster = caster_level(character).value
    terms = (
        Term(f"caster level {caster} gives", SLOTS[caster][level - 1]),
        Term("Wisdom", bonus(character, "wisdom") if level == 1 else 0),
    )
    return Derived("Slots", terms).why


def written_slots(character: HitDiceCharacter) -> str:
    return "/".join(map(str, slots(character))) or "none"


def suspended(character: HitDiceCharacter) -> Boon | None:
    """What the Blessed perk would give, were the character lawful."""
    blessed = character.perk("blessed")
    return blessed.boon if blessed and character.alignment != "lawful" else None


def _boons(character: HitDiceCharacter, boon: Boon) -> tuple[Term, ...]:
    blessed = character.perk("blessed")
    return (
        Term(f"{character.people}'s choices", sum(each.boon == boon for each in character.taken)),
        Term(
            "Blessed perk", int(bool(blessed and blessed.boon == boon and not suspended(character)))
        ),
    )
