"""A character's skills as the options of a drop-down."""

from collections.abc import Iterable

from scarbook.rules.nerve.character import NerveCharacter
from scarbook.rules.nerve.skills import in_order, skill_named


def skill_options(character: NerveCharacter, untried: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Every skill with its rank, and then those of `untried` that the sheet does not have yet."""
    known = [(skill.name, f"{skill.name} {skill.rank}") for skill in in_order(character)]
    return known + [(name, f"{name} 0") for name in untried if not skill_named(character, name)]
