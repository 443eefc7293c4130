"""A character who has already been played, copied from a paper sheet."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.lists import added, next_id
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter, Rating, Skill
from scarbook.rules.nerve.corrections import add_scar
from scarbook.rules.nerve.creation import create
from scarbook.rules.nerve.items import MOST_POINTS, Item
from scarbook.rules.nerve.skills import skill_named
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.text import as_name, counted, listed


class Paper(Struct, frozen=True):
    ratings: Sequence[Rating]
    skills: Sequence[tuple[str, int]] = ()  # Each name with its rank.
    level: int = 1
    nerve: int | None = None  # None is full.
    money: int = 0
    scars: Sequence[str] = ()  # Their gains are already in the ratings.
    gear: Sequence[Item] = ()


def copied(name: str, paper: Paper) -> Outcome[NerveCharacter]:
    """Missing nerve counts as just lost, as it does when corrected by hand."""
    lines = []
    for where, rating in zip(CHARACTERISTICS, paper.ratings, strict=True):
        in_range(rating.injury, f"The injury to {where.title()}", 0, rating.full)
        hurt = f", with an injury of {rating.injury}" * bool(rating.injury)
        lines.append(f"{where.title()}: {rating}{hurt}.")
    character = create(name, paper.ratings, gear=paper.gear, money=paper.money).character
    most = character.nerve
    nerve = most if paper.nerve is None else in_range(paper.nerve, "Current nerve", 0, most)
    level = in_range(paper.level, "Level", 1, MOST_POINTS)
    character = replace(character.with_nerve(nerve), level=level)
    for skill, rank in paper.skills:
        character = _with_skill(character, as_name(skill, "skill's name"), rank)
    for scar in paper.scars:
        character = add_scar(character, scar).character
    coins, scars = PLAIN_COINS.words(paper.money), counted(len(paper.scars), "scar")
    lines.append(f"Level {level}, nerve {nerve} of {most}, {coins}, {scars}.")
    if character.skills:
        lines.append(f"{listed([f'{skill.name} {skill.rank}' for skill in character.skills])}.")
    return Outcome(character, "Copied from a paper sheet", tuple(lines))


def _with_skill(character: NerveCharacter, name: str, rank: int) -> NerveCharacter:
    if known := skill_named(character, name):
        raise Refusal(f"{known.name} is listed twice. Keep one.")
    in_range(rank, f"The rank of {name}", 0, MOST_POINTS)
    skill = Skill(next_id(character.skills, character.retired_id), name, rank)
    return replace(character, skills=added(character.skills, skill))
