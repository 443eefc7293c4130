"""Skills: training them, marking them as used, and improving them after an adventure."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.lists import added, found, next_id, swapped, without
from scarbook.rules.name_lists import names_in
from scarbook.rules.names import name_key, name_order, same_name
from scarbook.rules.nerve.catalogue import WEAPONS
from scarbook.rules.nerve.character import NerveCharacter, Skill, fitted
from scarbook.rules.nerve.items import MOST_POINTS, UNARMED, Item
from scarbook.rules.outcome import Line, Outcome, PartyOutcome, Refusal, told
from scarbook.rules.passing import time_passes
from scarbook.rules.text import as_name, listed, shortened

TRAINED = 3
MOST_PICKS = 3

# The source lists no skills. These are only offered, and any other name does as well.
SUGGESTED = (
    "Archery",
    "Bargaining",
    "Brawling",
    "Climbing",
    "Foraging",
    "Healing",
    "Lockpicking",
    "Lore",
    "Riding",
    "Sailing",
    "Sneaking",
    "Soldiering",
    "Swimming",
    "Tracking",
)
TEACHABLE = tuple(
    sorted({*SUGGESTED, *(item.weapon.skill for item in WEAPONS if item.weapon)}, key=name_order)
)
# The listed weapons that the source treats as others.
_KIN = {
    "Bill": ("Daneaxe",),
    "Daneaxe": ("Bill",),
    "Mace": ("Cudgel",),
    "Warhammer": ("Mace", "Cudgel"),
}


def _highest(skills: Iterable[Skill]) -> Skill | None:
    return max(skills, key=lambda skill: skill.rank, default=None)


def skill_named(character: NerveCharacter, name: str) -> Skill | None:
    """However it is spelt. Where a stored sheet has two spellings, each still finds its own."""
    exact = next((skill for skill in character.skills if skill.name == name), None)
    key = name_key(name)
    return exact or _highest(skill for skill in character.skills if name_key(skill.name) == key)


def answering_to(character: NerveCharacter, names: Iterable[str]) -> tuple[Skill, ...]:
    """The skills that have one of the names, or had it before they were renamed."""
    keys = set(map(name_key, names))
    return tuple(s for s in character.skills if keys & set(map(name_key, (s.name, *s.formerly))))


def best_of(character: NerveCharacter, names: Iterable[str]) -> tuple[str, ...]:
    """The highest skill that answers to one of the names, if any does."""
    best = _highest(answering_to(character, names))
    return (best.name,) if best else ()


def as_now_called(character: NerveCharacter, names: Iterable[str]) -> tuple[str, ...]:
    """Names that were picked earlier, as the sheet has them now."""
    now = (
        skill_named(character, name) or _highest(answering_to(character, [name])) or name
        for name in names
    )
    return tuple(each if isinstance(each, str) else each.name for each in now)


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """The names, each once and as it was first spelt."""
    firsts: dict[str, str] = {}
    for name in names:
        firsts.setdefault(name_key(name), name)
    return tuple(firsts.values())


def in_order(character: NerveCharacter) -> tuple[Skill, ...]:
    return tuple(sorted(character.skills, key=lambda skill: name_order(skill.name)))


def wielded_by(item: Item) -> tuple[str, ...]:
    """The names of the skills that count as this weapon's own."""
    if item.weapon is None:
        return (item.name,)
    own = item.weapon.skill or item.name
    kin = next((others for name, others in _KIN.items() if same_name(name, own)), ())
    if item.weapon.two_handed and same_name(own, "Warhammer"):
        kin = ("Maul",)
    return (item.name, own, *kin)


def weapon_skills(character: NerveCharacter, item: Item) -> tuple[str, ...]:
    """The best known skill for the weapon, if there is one."""
    return best_of(character, wielded_by(item))


def weapon_names(character: NerveCharacter, skill: Skill) -> tuple[str, ...]:
    """The skill's names, past and present, that some weapon knows it by."""
    weapons = (*WEAPONS, UNARMED, *(item for item in character.gear if item.weapon))
    keys = {name_key(name) for item in weapons for name in wielded_by(item)}
    return tuple(name for name in (*skill.formerly, skill.name) if name_key(name) in keys)


def _learnt(character: NerveCharacter, name: str) -> tuple[NerveCharacter, Skill]:
    """The skill of that name, which joins the sheet at rank 0 if it is new."""
    name = as_name(name, "skill's name")
    if skill := skill_named(character, name):
        return character, skill
    skill = Skill(next_id(character.skills, character.retired_id), name)
    return replace(character, skills=added(character.skills, skill)), skill


def _with(character: NerveCharacter, skill: Skill) -> NerveCharacter:
    return replace(character, skills=swapped(character.skills, skill))


def marked(character: NerveCharacter, names: Iterable[str]) -> NerveCharacter:
    for name in names:
        character, skill = _learnt(character, name)
        character = _with(character, replace(skill, used=True))
    return character


def may_improve(names: Sequence[str]) -> str:
    return f"{listed(names)} may improve when the adventure ends."


def trainable(character: NerveCharacter) -> tuple[str, ...]:
    """Names to offer: attempted skills that a teacher would raise, and then new ones."""
    lesser = (skill.name for skill in in_order(character) if skill.rank < TRAINED)
    return (*lesser, *(name for name in TEACHABLE if not skill_named(character, name)))


def train(character: NerveCharacter, name: str) -> Outcome[NerveCharacter]:
    """A teacher brings a skill to rank 3."""
    character, skill = _learnt(character, name)
    if skill.rank >= TRAINED:
        raise Refusal(
            f"{skill.name} is already rank {skill.rank}. A teacher brings a skill to {TRAINED}; "
            "beyond that it grows by use on adventures."
        )
    trained = _with(character, replace(skill, rank=TRAINED))
    return Outcome(
        trained, f"Training in {skill.name}", (f"Rank {skill.rank} → {TRAINED}",), "good"
    )


def train_all(character: NerveCharacter, typed: str) -> Outcome[NerveCharacter]:
    """One skill, or a list of them. In a list, one that no teacher can raise is passed over."""
    names = names_in(typed)
    if len(names) == 1:
        return train(character, names[0])
    trained, lines = [], []
    for name in names:
        character, skill = _learnt(character, name)
        if skill.rank >= TRAINED:
            lines.append(f"{skill.name} is already rank {skill.rank}.")
        else:
            character = train(character, name).character
            trained.append(skill.name)
            lines.append(f"{skill.name}: rank {skill.rank} → {TRAINED}")
    if not trained:
        raise Refusal(f"Each of these is already rank {TRAINED} or more, as far as a teacher goes.")
    return Outcome(character, shortened(f"Training in {listed(trained)}", 80), tuple(lines), "good")


def correct_skill(
    character: NerveCharacter,
    skill_id: int,
    rank: int,
    name: str | None = None,
    *,
    same_weapons: bool = True,
) -> Outcome[NerveCharacter]:
    """A renamed skill goes on wielding its weapons, unless it was the wrong skill altogether.

    Given another's name, it joins that one, so long as no rank is lost by it.
    """
    skill = found(character.skills, skill_id)
    name = skill.name if name is None else as_name(name, "skill's name")
    others = replace(character, skills=without(character.skills, skill_id))
    other = skill_named(others, name) if name != skill.name else None
    if other and other.rank and rank:
        raise Refusal(
            f"{other.name} is already on the sheet, at rank {other.rank}. To join the two, "
            f"set the rank here to 0, and {other.name} keeps its own."
        )
    formerly = distinct((name, *skill.formerly, skill.name))[1:] if same_weapons else ()
    in_range(rank, "A rank", 0, MOST_POINTS)
    changed = replace(skill, name=name, rank=rank, formerly=formerly)
    lines = [f"Now called {name}."] if name != skill.name else []
    if other:
        character, rank = (
            replace(character, skills=without(character.skills, other.id)),
            rank or other.rank,
        )
        formerly = distinct((name, *other.formerly, *formerly))[1:]
        changed = replace(changed, rank=rank, used=skill.used or other.used, formerly=formerly)
        lines = [f"It and {other.name} are now one skill, called {name}."]
    dropped = [old for old in weapon_names(character, skill) if not same_name(old, name)]
    if dropped and not same_weapons:
        lines.append(f"It no longer counts as {listed(dropped, 'or')}.")
    if rank != skill.rank:
        lines.append(f"Rank {skill.rank} → {rank}")
    return Outcome(_with(character, changed), f"Correction to {skill.name}", tuple(lines))


def set_used(character: NerveCharacter, skill_id: int, used: bool) -> Outcome[NerveCharacter]:
    skill = found(character.skills, skill_id)
    line = (
        may_improve([skill.name]) if used else "It will not be rolled for when the adventure ends."
    )
    changed = _with(character, replace(skill, used=used))
    return Outcome(
        changed, f"{skill.name} {'used' if used else 'not used'} on this adventure", (line,)
    )


def remove_skill(character: NerveCharacter, skill_id: int) -> Outcome[NerveCharacter]:
    skill = found(character.skills, skill_id)
    changed = replace(character, skills=without(character.skills, skill_id))
    return Outcome(changed, f"Removed {skill.name}", (f"It was rank {skill.rank}.",))


def chance_to_improve(rank: int) -> Fraction:
    """That 2d6 come to more than the rank."""
    return Fraction(sum(6 - abs(total - 7) for total in range(max(rank + 1, 2), 13)), 36)


def best_picks(character: NerveCharacter) -> tuple[int, ...]:
    """The used skills that are likeliest to improve."""
    used = sorted((skill for skill in in_order(character) if skill.used), key=lambda s: s.rank)
    return tuple(skill.id for skill in used[:MOST_PICKS])


def end_adventure(
    character: NerveCharacter, picks: Sequence[int], dice: Dice
) -> Outcome[NerveCharacter]:
    """Roll 2d6 for up to three used skills. A total above the rank adds one."""
    if len(set(picks)) != len(picks) or len(picks) > MOST_PICKS:
        raise Refusal(f"Pick up to three different skills for {character.name}.")
    picked = [found(character.skills, skill_id) for skill_id in picks]
    for skill in picked:
        if not skill.used:
            raise Refusal(f"{skill.name} was not used or attempted on this adventure.")
    lines: list[Line] = []
    after = character
    for skill in picked:
        purpose = f"{character.name}: improve {skill.name}"
        faces = dice.roll(purpose, 2, detail=f"A total above {skill.rank} adds a rank.")
        if sum(faces) > skill.rank:
            after = _with(after, replace(skill, rank=skill.rank + 1))
            verdict = f"rank {skill.rank} → {skill.rank + 1}"
        else:
            verdict = f"stays at rank {skill.rank}"
        lines.append(told(f"{skill.name} ", faces, f" = {sum(faces)}: {verdict}."))
    improved = after.skills != character.skills
    lines.append("The next adventure starts on day 1, with no skill used yet.")
    later = time_passes(after, "adventure")
    after = fitted(later.character)
    lines += later.lines
    skills = tuple(replace(skill, used=False) for skill in after.skills)
    return Outcome(
        replace(after, skills=skills, day=1, round=None),
        "End of the adventure",
        tuple(lines),
        "good" if improved else "plain",
    )


def end_party_adventure(
    picks: Iterable[tuple[NerveCharacter, Sequence[int]]], dice: Dice
) -> PartyOutcome[NerveCharacter]:
    return PartyOutcome(tuple(end_adventure(member, skills, dice) for member, skills in picks))
