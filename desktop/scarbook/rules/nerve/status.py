"""A character at a glance: in the roster, under the name, and beside the party."""

from collections.abc import Iterator

from scarbook.rules.game import Condition, Fact, Summary
from scarbook.rules.nerve import defence
from scarbook.rules.nerve.character import Characteristic, NerveCharacter
from scarbook.rules.nerve.checks import BIDING
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.rest import outlook
from scarbook.rules.traits import trait_conditions


def _troubles(character: NerveCharacter) -> Iterator[Condition]:
    """The worst first."""
    injuries = " ".join(
        f"{name.title()} is down {rating.injury}, {'' if rating.dressed else 'not '}dressed."
        for name, rating in character.ratings.items()
        if rating.injury
    )
    if character.critical:
        yield Condition("Critically injured", f"The referee says what follows. {injuries}".strip())
    elif injuries:
        yield Condition("Injured", injuries)
    load = load_of(character)
    if load.encumbered:
        effect = "greatly slowed, unable to use nerve, and injured directly by attacks"
        yield Condition("Encumbered", f"Carrying {load.bulky:,} bulky objects: {effect}.")
    if load.strained:
        yield Condition("Strained", f"Carrying {load} burdens: slowed, with no nerve from breaks.")


def conditions(character: NerveCharacter) -> tuple[Condition, ...]:
    if character.standing == "dead":
        return ()
    found = list(_troubles(character))
    if not (character.critical or character.injured):
        found.insert(
            0, Condition("Uninjured", "No injury lowers Fortitude, Reflex or Willpower.", "good")
        )
    if character.round and character.round.stance == "bide":
        found.append(
            Condition("Biding", f"+{BIDING} to every check and save until the next round.", "plain")
        )
    return (*found, *trait_conditions(character, POWERS))


def summary(character: NerveCharacter) -> Summary:
    maximum = character.maximum_nerve.value
    troubles = [condition.name.lower() for condition in _troubles(character)]
    role = ["hireling"] * character.is_hireling
    nerve = f"nerve {character.nerve} of {maximum}"
    text = " · ".join((*role, nerve, *troubles)).capitalize()
    urgent = " · ".join((*troubles, nerve, *role)).capitalize() if troubles else ""
    return Summary(text, character.nerve, maximum, urgent)


def subtitle(character: NerveCharacter) -> str:
    parts = character.tagline, f"level {character.level}", f"day {character.day:,} of the adventure"
    return " · ".join(filter(None, parts))


def _rating_fact(character: NerveCharacter, name: Characteristic) -> Fact:
    rating, active = character.ratings[name], character.active(name).value
    of_full = f" of {rating.full}" * bool(rating.injury)
    hurt = f", down {rating.injury} by injury" * bool(rating.injury)
    why = f"{name.title()}: active {active}{hurt}, passive {rating.passive}"
    return Fact(name.title(), f"{active}{of_full}, passive {rating.passive}", why)


def facts(character: NerveCharacter) -> tuple[Fact, ...]:
    maximum, load = character.maximum_nerve, load_of(character)
    ratings = (_rating_fact(character, name) for name in character.ratings)
    defences = (
        defence.armour_rating(character),
        defence.obstacle(character),
        defence.one_on_one(character),
    )
    return (
        Fact(
            "Nerve", f"{character.nerve} of {maximum.value}", f"{maximum.why}\n{outlook(character)}"
        ),
        *ratings,
        Fact("Load", str(load), load.why),
        *(Fact(number.name, str(number.value), number.why) for number in defences),
    )
