"""New characters: from nine dice, from a paper sheet, or wholly by chance."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.money import holding
from scarbook.rules.name_lists import names_in
from scarbook.rules.nerve.catalogue import CATALOGUE, SUPPLIES, WEAPONS
from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter, Options, Rating
from scarbook.rules.nerve.gear import add_item
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.skills import SUGGESTED, distinct, train
from scarbook.rules.outcome import Line, Outcome, told
from scarbook.rules.text import as_label, as_name, listed

_GIVEN_NAMES = "Ailith Bertram Cade Dunstan Edda Godric Hawise Ivo Jocosa Leofric Maud Osric Sibyl"
_FAMILY_NAMES = "Ashdown Blackett Coppin Fenn Garrow Harker Marl Nettle Pike Rooke Thrush Wray"
_PASTS = (
    "Runaway apprentice",
    "Failed pilgrim",
    "Poacher with a conscience",
    "Unpaid mercenary",
    "Last of a drowned village",
    "Gravedigger turned curious",
    "Ferryman without a ferry",
    "Third child of a poor knight",
)


def rating_from(faces: Sequence[int]) -> Rating:
    """Active is half the sum of 3d6, rounded down. Passive is the lowest die."""
    return Rating(full=sum(faces) // 2, passive=min(faces))


def roll_scores(dice: Dice) -> list[tuple[int, ...]]:
    return [dice.roll(characteristic.title(), 3) for characteristic in CHARACTERISTICS]


def unequipped(name: str, ratings: Sequence[Rating]) -> NerveCharacter:
    fortitude, reflex, willpower = ratings
    nerve = sum(rating.passive for rating in ratings)
    return NerveCharacter(
        name=as_name(name), fortitude=fortitude, reflex=reflex, willpower=willpower, nerve=nerve
    )


def create(
    name: str,
    scores: Sequence[Rating | tuple[int, ...]],
    *,
    tagline: str = "",
    skills: Iterable[str] = (),
    gear: Iterable[Item] = (),
    money: int = 0,
) -> Outcome[NerveCharacter]:
    """Each of the three scores is that characteristic's 3d6, or its ratings on a paper sheet."""
    ratings = [score if isinstance(score, Rating) else rating_from(score) for score in scores]
    character = replace(
        unequipped(name, ratings),
        tagline=as_label(tagline, "tagline"),
        options=Options(coins_weigh=True),
    )
    lines: list[Line] = []
    for characteristic, score, rating in zip(CHARACTERISTICS, scores, ratings, strict=True):
        faces = () if isinstance(score, Rating) else score
        lines.append(told(f"{characteristic.title()}: {rating} ", faces))
    lines.append(f"Nerve {character.nerve}.")
    if trained := distinct(name for typed in skills for name in names_in(typed) if name):
        for skill in trained:
            character = train(character, skill).character
        lines.append(f"Trained in {listed(trained)}.")
    return Outcome(equipped(holding(character, money), gear), "New character", tuple(lines))


def equipped(character: NerveCharacter, gear: Iterable[Item]) -> NerveCharacter:
    """Packs come first, so that the rest can go in them."""
    for item in sorted(gear, key=lambda item: not item.is_pack):
        character = add_item(character, item).character
    return character


def random_name(dice: Dice) -> str:
    given, family = _GIVEN_NAMES.split(), _FAMILY_NAMES.split()
    return f"{given[dice.choose('Name', given)]} {family[dice.choose('Family', family)]}"


def random_character(dice: Dice) -> Outcome[NerveCharacter]:
    """Rolled by the rules, with three skills and as much of a kit as brings no strain."""

    def one_of(purpose: str, options: Sequence[str]) -> str:
        return options[dice.choose(purpose, options)]

    def some_of(purpose: str, options: Sequence[str], count: int) -> list[str]:
        left = list(options)
        return [left.pop(dice.choose(purpose, left)) for _ in range(count)]

    scores = roll_scores(dice)
    name = random_name(dice)
    bare = unequipped(name, [rating_from(score) for score in scores])

    def bearable(gear: Iterable[Item]) -> bool:
        return not load_of(equipped(bare, gear)).strained

    kit = [CATALOGUE[item] for item in ("Travel pack", "Rations", "Torches", "Tinderbox")]
    weapons = [item.name for item in WEAPONS if bearable([*kit, item])]
    weapon = CATALOGUE[one_of("Weapon", weapons)]
    kit.append(weapon)
    wanted = [
        one_of("Armour", ("Light armour", "Mail", "Hard helmet")),
        *some_of("Gear", [item.name for item in SUPPLIES if item not in kit and not item.reach], 3),
    ]
    for item in wanted:
        if bearable([*kit, CATALOGUE[item]]):
            kit.append(CATALOGUE[item])
    usable = [skill for skill in SUGGESTED if skill != "Archery"]  # The kit has no bow.
    skills = [weapon.name.partition(",")[0], *some_of("Skill", usable, 2)]
    return create(name, scores, tagline=one_of("Past", _PASTS), skills=skills, gear=kit)
