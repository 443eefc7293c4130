"""A character's skills as a drop-down's options, and as cells of a table."""

from collections.abc import Iterable

from scarbook.rules.amounts import percent
from scarbook.rules.nerve import skills
from scarbook.rules.nerve.character import NerveCharacter, Skill
from scarbook.rules.nerve.skills import in_order, skill_named
from scarbook.ui.models.rows import Cell


def skill_options(character: NerveCharacter, untried: Iterable[str] = ()) -> list[tuple[str, str]]:
    """Every skill with its rank, then any new one that is in `untried` or that an effect helps."""
    untried = skills.distinct((*untried, *character.skills_helped()))
    known = [(skill.name, f"{skill.name} {skill.rank}") for skill in in_order(character)]
    return known + [(name, f"{name} 0") for name in untried if not skill_named(character, name)]


def improvement(skill: Skill) -> Cell:
    chance = skills.chance_to_improve(skill.rank)
    why = f"2d6 come to more than {skill.rank} on {chance * 36} rolls in 36."
    return Cell(percent(chance), "muted", why)
