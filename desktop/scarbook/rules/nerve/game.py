"""Nerve, as the rest of the program sees it."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.fight_rules import FightRules
from scarbook.rules.fighters import Foe
from scarbook.rules.game import Condition, Fact, Game, Summary
from scarbook.rules.magic_items import check_magic
from scarbook.rules.market import Market
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve import corrections, defence
from scarbook.rules.nerve.character import Characteristic, NerveCharacter, fitted
from scarbook.rules.nerve.checks import BIDING
from scarbook.rules.nerve.creation import random_character
from scarbook.rules.nerve.foe_shelf import FOE_SHELF
from scarbook.rules.nerve.glance import glance
from scarbook.rules.nerve.goods import GOODS
from scarbook.rules.nerve.harm import Hit, take_hit
from scarbook.rules.nerve.hiring import HIRING
from scarbook.rules.nerve.item_shelf import ITEMS
from scarbook.rules.nerve.items import DAMAGE_TYPES
from scarbook.rules.nerve.load import load_news, load_of
from scarbook.rules.nerve.party_document import NerveParty
from scarbook.rules.nerve.placing import checked
from scarbook.rules.nerve.powers import POWERS
from scarbook.rules.nerve.rest import outlook
from scarbook.rules.nerve.sheet import blank_sheet, sheet
from scarbook.rules.nerve.story import milestones, pending, scars
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.party import Party
from scarbook.rules.store import Goods, Thing
from scarbook.rules.traits import trait_conditions, trait_shelf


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


def trial_blow(character: NerveCharacter, dice: Dice) -> Outcome[NerveCharacter]:
    return take_hit(character, Hit("serious", type=None), dice)


def _fight() -> FightRules[NerveCharacter, Party, Foe]:
    from scarbook.rules.nerve.board import BOARD

    return cast(FightRules[NerveCharacter, Party, Foe], BOARD)


def _market() -> Market[NerveCharacter, Thing]:
    from scarbook.rules.nerve.market import MARKET

    return cast(Market[NerveCharacter, Thing], MARKET)


NERVE = Game(
    id="nerve",
    title="Nerve",
    blurb="Roll a d20 under your total. Nerve takes the blows, and close calls leave scars.",
    character_type=NerveCharacter,
    party_type=NerveParty,
    verify=verify,
    summary=summary,
    track="nerve",
    track_name="nerve",
    day=lambda character: character.day,
    counts_days=True,
    on_day=lambda character, day: replace(character, day=day),
    milestones=milestones,
    scars=scars,
    pending=pending,
    shelves={"item": ITEMS, "trait": trait_shelf(POWERS), "foe": FOE_SHELF},
    subtitle=subtitle,
    conditions=conditions,
    facts=facts,
    sheet=sheet,
    blank_sheet=blank_sheet,
    glance=glance,
    random_character=random_character,
    trial_blow=trial_blow,
    currency=PLAIN_COINS,
    market=_market,
    load_news=load_news,
    adjustable={
        "nerve": "Maximum nerve",
        "checks": "Every check's total",
        "save": "Injury save",
        "limit": "Carrying limit",
        "load": "Load",
        "loyalty": "Loyalty",
        "armour_rating": "Armour rating",
        "obstacle": "Obstacle",
        "one_on_one": "One on one",
        **{damage: f"{damage.title()} injury stopped" for damage in DAMAGE_TYPES},
    },
    powers=POWERS,
    fight=_fight,
    fitted=lambda _, after: fitted(after),
    house_rules=tuple(corrections.HOUSE_RULES.values()),
    options=lambda character: character.options,
    set_option=corrections.set_option,
    hiring=HIRING,
    goods=cast(Goods[NerveCharacter, Thing], GOODS),
)
