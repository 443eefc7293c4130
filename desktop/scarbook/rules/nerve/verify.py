"""Refusing a character that no play or correction could have led to."""

from scarbook.rules.magic_items import check_magic
from scarbook.rules.nerve.character import NerveCharacter, fitted
from scarbook.rules.nerve.placing import checked
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.outcome import Refusal


def verify(character: NerveCharacter) -> None:
    if character.missing_nerve < 0:
        maximum = character.maximum_nerve.value
        raise Refusal(f"Nerve {character.nerve} is above its maximum of {maximum}.")
    if fitted(character) != character:
        raise Refusal("More nerve is counted as lost since the last rest than is missing.")
    for name, rating in character.ratings.items():
        if rating.injury > rating.full:
            raise Refusal(f"The injury to {name.title()} is greater than the rating itself.")
        if rating.with_injury(rating.injury) != rating:
            raise Refusal(f"{name.title()} has a dressing or a count of nights, but no injury.")
    # Narrower than `same_name`, since a stored sheet may hold both Sword and Swords.
    if len({skill.name.casefold() for skill in character.skills}) < len(character.skills):
        raise Refusal("Two skills have the same name.")
    for item in checked(character.gear):
        check_magic(item, POWERS)
