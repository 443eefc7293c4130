"""A class's properties in words, so that what the sheet says of it is what it does."""

from scarbook.rules.amounts import signed
from scarbook.rules.hit_dice.classes import Class, ClassAC
from scarbook.rules.text import counted, listed, sentences

_CLERIC = {"never": "", "lawful": "Cleric spells while lawful.", "always": "Cleric spells."}
AC_WHEN = {"always": "", "unencumbered": "while unencumbered"}


def about(table: Class) -> str:
    """The blurb, and all that the level table does not show."""
    parts = (
        table.blurb,
        _arms(table),
        "Weapons act as daggers." * table.as_daggers,
        *(f"{ac_words(bonus)}." for bonus in table.armour_class if bonus.level == 1),
        f"Starts with {counted(table.save_dice, 'save die', 'save dice')}." * (table.save_dice > 1),
        _CLERIC[table.cleric_spells],
        f"The Tough perk adds a die to {table.tough_skill}." * bool(table.tough_skill),
        f"An aimed hit does 1d6+{table.aim_bonus} damage." * bool(table.aim_bonus),
    )
    return sentences(parts)


def ac_words(bonus: ClassAC) -> str:
    return f"{signed(bonus.amount)} AC {AC_WHEN.get(bonus.when, f'against {bonus.when}')}".strip()


def barred_weapons(table: Class) -> str:
    kinds = (("big", table.big_weapons), ("two-handed", table.two_handed_weapons))
    return " or ".join(kind for kind, allowed in kinds if not allowed)


def cleric_rule(table: Class) -> str:
    """Why cleric spells are closed."""
    if table.cleric_spells == "lawful":
        return f"Only a lawful {table.name} has cleric spells."
    return f"{table.one} has no cleric spells."


def _arms(table: Class) -> str:
    weapons = barred_weapons(table)
    barred = (
        {"none": "armour", "light": "plate", "any": ""}[table.armour],
        "shield" * (not table.shields),
        weapons and f"{weapons} weapons",
    )
    words = listed([f"no {each}" for each in barred if each])
    return f"{words.capitalize()}." if words else "Any weapon and armour."
