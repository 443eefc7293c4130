"""Experience, and taking levels one at a time."""

from typing import get_args

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.abilities import ABILITIES, score
from scarbook.rules.hit_dice.character import (
    MOST_XP,
    TOP_SCORE,
    Ability,
    Advance,
    Boon,
    Gain,
    HitDiceCharacter,
)
from scarbook.rules.hit_dice.class_words import ac_words
from scarbook.rules.hit_dice.classes import xp_for
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.hit_dice.ratings import SWORD_HD_ENDS, maximum_hd
from scarbook.rules.hit_dice.skills import (
    gain_name,
    told_gain,
)
from scarbook.rules.lists import added, next_id
from scarbook.rules.outcome import Line, Outcome, Refusal, told
from scarbook.rules.text import counted

BOONS: dict[Boon, str] = {"hd": "+1 HD", "magic": "+1 caster level"}


def next_xp(character: HitDiceCharacter) -> int | None:
    """What the next level needs, where the class has one."""
    return xp_for(character.level + 1) if character.level < character.table.top_level else None


def can_level(character: HitDiceCharacter) -> bool:
    needed = next_xp(character)
    return needed is not None and character.xp >= needed


def set_xp(character: HitDiceCharacter, xp: int) -> Outcome[HitDiceCharacter]:
    after = replace(character, xp=in_range(xp, "XP", 0, MOST_XP))
    lines = [f"XP {character.xp:,} → {xp:,}."]
    if can_level(after):
        lines.append(f"That is enough for level {after.level + 1}.")
    gained = xp - character.xp
    return Outcome(after, f"Gained {gained:,} XP" if gained > 0 else "XP correction", tuple(lines))


def row(character: HitDiceCharacter, level: int) -> tuple[str, ...]:
    """What the class's table gives at a level."""
    table = character.table
    options = replace(character.options, ability_scores=False)
    plain = replace(character, perks=(), advances=(), adjustments=(), options=options, level=level)
    below = maximum_hd(replace(plain, level=level - 1)).value if level > 1 else 0
    gives = [f"+{maximum_hd(plain).value - below} HD"]
    if level in table.choices:
        gives.append(f"your choice of {' or '.join(BOONS.values())}")
    steps = (
        (table.caster_levels, "caster level", ""),
        (table.save_levels, "save die", "save dice"),
        *((each.levels, f"{each.name} die", f"{each.name} dice") for each in table.skills),
    )
    gives += (f"+{counted(at.count(level), one, many)}" for at, one, many in steps if level in at)
    gives += (ac_words(bonus) for bonus in table.armour_class if bonus.level == level > 1)
    if level in table.skill_chances:
        gives.append(f"{table.skill_chance} in 6 for {prize(character)}")
    if character.perk("sword") and level == SWORD_HD_ENDS:
        gives.append("the 1 HD from sword expertise ends")
    return tuple(gives)


def level_up(
    character: HitDiceCharacter, dice: Dice, *, without_xp: bool = False
) -> Outcome[HitDiceCharacter]:
    character.check_standing()
    needed, level = next_xp(character), character.level + 1
    if needed is None:
        raise Refusal(f"The {character.people} table ends at level {character.level}.")
    lines: list[Line] = []
    if character.xp < needed:
        if not without_xp:
            raise Refusal(f"Level {level} needs {needed:,} XP: {needed - character.xp:,} more.")
        lines.append(f"By the referee's leave, {needed - character.xp:,} XP short.")
    after, story = advanced(character, dice)
    if character.perk("sword") and level == SWORD_HD_ENDS:
        lines.append("The level gives 1 HD, and the 1 HD from sword expertise ends.")
    return growth(character, after, f"Reached level {level}", *lines, *story, tone="good")


def advanced(character: HitDiceCharacter, dice: Dice) -> tuple[HitDiceCharacter, list[Line]]:
    """The character one level on, with that row's choices made. Current HD is left as it was."""
    level = character.level + 1
    return completed(replace(character, level=level), Advance(level), dice)


def completed(
    character: HitDiceCharacter, advance: Advance, dice: Dice
) -> tuple[HitDiceCharacter, list[Line]]:
    """The character with the advance recorded, once what it lacks is chosen and rolled."""
    level, table, after = advance.level, character.table, character
    lines: list[Line] = []
    if level in table.choices and advance.boon is None:
        boon = chosen_boon(f"Level {level}: the {table.name}'s choice", dice)
        advance = replace(advance, boon=boon)
        lines.append(f"Level {level}: chose {BOONS[boon]}.")
    paid = advance.raised or any(gain.level == level for gain in character.gains)
    if level in table.skill_chances and not paid:
        wins = range(1, table.skill_chance + 1)
        stored = stored_chance(character, level)
        face = stored or dice.one(f"Level {level}: the chance of {prize(character)}", wins=wins)
        after = _recording(after, advance := replace(advance, chance=face))
        rolled = f"Level {level}{', as rolled before' if stored else ''}: "
        lines.append(told(rolled, face, f" on a {table.skill_chance} in 6 chance."))
        if face in wins and not character.options.ability_scores:
            after = _new_skill(after, level)
            lines.append(told_gain(after, after.gains[-1]))
        elif face in wins and (ability := _raised(after, dice)):
            advance = replace(advance, raised=ability)
            was = score(after, ability).value
            lines.append(f"{ability.title()} {was} → {was + 1}.")
    return _recording(after, replace(advance, owed=False)), lines


def chosen_boon(purpose: str, dice: Dice) -> Boon:
    boon: Boon = get_args(Boon)[dice.choose(purpose, tuple(BOONS.values()))]
    return boon


def take_back_level(character: HitDiceCharacter) -> Outcome[HitDiceCharacter]:
    """A correction, or a level drained. The level's skill goes with it."""
    if character.level == 1:
        raise Refusal("There is no level below 1.")
    gains = tuple(gain for gain in character.gains if gain.level != character.level)
    after = replace(character, level=character.level - 1, gains=gains)
    lost = ("The skill from that level is gone.",) if gains != character.gains else ()
    return growth(character, after, f"Went back to level {after.level}", *lost)


def rechoose(character: HitDiceCharacter, level: int, boon: Boon) -> Outcome[HitDiceCharacter]:
    """Correct a choice of HD or magic."""
    advance = next((a for a in character.taken if a.level == level and a.boon), None)
    if advance is None:
        raise Refusal(f"{character.name} made no choice at level {level}.")
    after = _recording(character, replace(advance, boon=boon))
    return growth(character, after, f"New choice at level {level}: {BOONS[boon]}")


def stored_chance(character: HitDiceCharacter, level: int) -> int | None:
    """The chance is rolled once, even where the level is lost and taken again."""
    return next((advance.chance for advance in character.advances if advance.level == level), None)


def chosen_at(character: HitDiceCharacter, level: int) -> str:
    """What was chosen or rolled at a level that the character has."""
    advance = next((advance for advance in character.taken if advance.level == level), None)
    if advance and advance.owed:
        return "still owed"
    if advance is None or advance.chance is None:
        return BOONS[advance.boon] if advance and advance.boon else ""
    won = f"+1 {advance.raised.title()}" if advance.raised else "nothing"
    for gain in character.gains:
        if gain.level == level:
            won = gain_name(gain, "undeclared skill")
    chosen = f"{BOONS[advance.boon]}; " if advance.boon else ""
    return f"{chosen}rolled {advance.chance}: {won}"


def prize(character: HitDiceCharacter) -> str:
    return "a better score" if character.options.ability_scores else "a new skill"


def _recording(character: HitDiceCharacter, advance: Advance) -> HitDiceCharacter:
    by_level = {each.level: each for each in (*character.advances, advance)}
    return replace(character, advances=tuple(by_level.values()))


def _new_skill(character: HitDiceCharacter, level: int) -> HitDiceCharacter:
    """It comes undeclared, to be named at any time."""
    gain = Gain(next_id(character.gains, character.retired_id), "level", level)
    return replace(character, gains=added(character.gains, gain))


def _raised(character: HitDiceCharacter, dice: Dice) -> Ability | None:
    scores = {ability: score(character, ability).value for ability in ABILITIES}
    room = [ability for ability in ABILITIES if scores[ability] < TOP_SCORE]
    options = [f"{ability.title()} {scores[ability]} → {scores[ability] + 1}" for ability in room]
    return room[dice.choose("Raise one score", options)] if room else None
