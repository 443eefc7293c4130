"""Hit Dice's hirelings: Commoners, with B/X's loyalty."""

from scarbook.rules.derived import Term
from scarbook.rules.dice import Dice
from scarbook.rules.game import Hiring
from scarbook.rules.hit_dice.abilities import presence, score
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.class_shelf import CLASSES
from scarbook.rules.hit_dice.creation import Concept, create, random_name
from scarbook.rules.outcome import Outcome
from scarbook.rules.shipped import shipped

_COMMONER = "class-commoner"
_USUAL_LOYALTY = 7  # What an average Charisma gives.


def _recruit(employer: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    entry = next(each for each in shipped(employer.game, "class") if each.id == _COMMONER)
    concept = Concept(random_name(dice), CLASSES.copy_of(entry), kit=True, options=employer.options)
    return create(concept, dice)


def _most(employer: HitDiceCharacter) -> int | None:
    return presence(employer).retainers if employer.options.ability_scores else None


def _loyalty(_: HitDiceCharacter, employer: HitDiceCharacter | None) -> tuple[Term, ...]:
    if employer is None or not employer.options.ability_scores:
        return (Term("", _USUAL_LOYALTY),)
    charisma = score(employer, "charisma").value
    return (Term(f"{employer.name}'s Charisma of {charisma} gives", presence(employer).loyalty),)


HIRING = Hiring(recruit=_recruit, most=_most, loyalty=_loyalty, targets=(), count=2, sides=6)
