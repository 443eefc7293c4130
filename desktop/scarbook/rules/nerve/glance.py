"""A Nerve character at a glance."""

from scarbook.rules.glance import Glance, Headline
from scarbook.rules.nerve import defence
from scarbook.rules.nerve.attack_list import attack_lines
from scarbook.rules.nerve.character import NerveCharacter, Rating
from scarbook.rules.nerve.skills import in_order
from scarbook.rules.sheet import in_a_sentence, sheet_subtitle
from scarbook.rules.text import listed

_BEST_SKILLS = 3


def _beside(rating: Rating) -> str:
    """An injured "4 / 5" would read as 4 out of 5."""
    return f"of {rating.full}" if rating.injury else f"/ {rating.passive}"


def glance(character: NerveCharacter) -> Glance:
    attack = next(iter(attack_lines(character)))
    best = (*defence.armour_rating(character).terms[:1], defence.protection(character))
    armour = listed([in_a_sentence(term.label) for term in best if term.amount])
    skills = sorted(in_order(character), key=lambda skill: -skill.rank)[:_BEST_SKILLS]
    return Glance(
        sheet_subtitle(character, character.tagline or f"Level {character.level}"),
        tuple(
            Headline(name.title(), str(character.active(name).value), _beside(rating))
            for name, rating in character.ratings.items()
        ),
        (
            (f"{attack.weapon} {attack.total}", attack.damage.partition(",")[0]),
            (f"obstacle {defence.obstacle(character).value}", armour and f"in {armour}"),
        ),
        (
            *(f"{skill.name} {skill.rank}" for skill in skills if skill.rank),
            *(trait.name for trait in character.traits if not trait.running),
        ),
        tuple(scar.name for scar in reversed(character.scars)),
    )
