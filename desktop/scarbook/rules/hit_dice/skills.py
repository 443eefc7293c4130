"""Skills: their dice, the tokens not yet named, and the roll."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.derived import Derived, Term
from scarbook.rules.dice import Dice
from scarbook.rules.events import SkillFailed
from scarbook.rules.hit_dice.abilities import bonus
from scarbook.rules.hit_dice.chances import EASY, HARD, faces_from, needing
from scarbook.rules.hit_dice.character import MOST_DICE, Expertise, Gain, HitDiceCharacter
from scarbook.rules.hit_dice.classes import FORCE_DOORS, STEALTH, TRACKING, reached
from scarbook.rules.hit_dice.ratings import bounded
from scarbook.rules.lists import added, found, next_id, swapped, without
from scarbook.rules.names import name_key
from scarbook.rules.outcome import Line, Outcome, Refusal, told
from scarbook.rules.powers import SKILL
from scarbook.rules.text import as_label, as_name, counted

NAMED = {STEALTH: "stealth", FORCE_DOORS: "force_doors", TRACKING: "tracking"}  # Adjustment keys.
EXPERTISES: dict[Expertise, str] = {"sword": "Sword expertise", "bow": "Bow expertise"}
SUGGESTIONS = ("Climbing", "Cooking", "Healing", "Herb lore", "History", "Mining", "Sailing")
NO_BACKGROUNDS = (STEALTH, "Combat", "Attack", "Fighting", "Melee", "Archery")
_DOORS = ("Open Doors", "Opening Doors", "Open Stuck Doors", "Forcing Doors", "Force Open Doors")


class Task(Struct, frozen=True):
    skill: str = ""  # Blank for a task that no skill helps.
    hard: bool = False
    token: int | None = None  # An undeclared gain to name as this skill before rolling.

    @property
    def needs(self) -> int:
        return HARD if self.hard else EASY


def known_skills(character: HitDiceCharacter) -> tuple[str, ...]:
    """The three that the rules name, then the class's and the character's own."""
    skills = _skills_of(character)
    helped = {_key(name): name for name in character.skills_helped() if _key(name) not in skills}
    return (*(name for name, _ in skills.values()), *helped.values())


def suggestions(character: HitDiceCharacter) -> tuple[str, ...]:
    """Names to offer for a new skill, each once."""
    return tuple(
        dict.fromkeys(_spelt(character, s) for s in (*known_skills(character), *SUGGESTIONS))
    )


def background(character: HitDiceCharacter) -> str:
    """Blank while it is undeclared."""
    return _spelt(character, next(g.skill for g in character.gains if g.source == "background"))


def tokens(character: HitDiceCharacter) -> tuple[Gain, ...]:
    return tuple(gain for gain in character.gains if gain.undeclared)


def token_name(gain: Gain) -> str:
    return "Background" if gain.source == "background" else f"Skill from {_whence(gain)}"


def gain_name(gain: Gain, undeclared: str = "undeclared") -> str:
    return EXPERTISES[gain.expertise] if gain.expertise else gain.skill or undeclared


def gains_in(character: HitDiceCharacter, skill: str) -> tuple[Gain, ...]:
    return _known(character, skill)[1]


def skill_dice(character: HitDiceCharacter, skill: str, *, in_combat: bool = False) -> Derived:
    name, gains = _known(character, skill)
    table, key = character.table, _key(name)
    if key == _key(STEALTH) and name != STEALTH:
        key = _apart(name)
    steps = (each.levels for each in table.skills if _key(each.name) == key)
    from_class = sum(reached(levels, character.level) for levels in steps)
    terms = [Term("base", 1), Term(character.people, from_class)]
    for gain in gains:
        if in_combat and gain.source == "background":
            continue
        terms.append(Term(f"at {gain.origin}," if gain.level else gain.origin, 1))
        if gain.source == "background":
            terms.append(Term("Intelligence", bonus(character, "intelligence")))
    if name == STEALTH:
        terms.append(Term("Dexterity", bonus(character, "dexterity")))
    if name and key == _key(table.tough_skill) and character.perk("tough"):
        terms.append(Term("Tough perk", 1))
    if name == FORCE_DOORS:
        terms.append(Term("Strength", bonus(character, "strength")))
    terms += character.adjusting(SKILL, name)
    if not in_combat:
        terms += character.adjusting("checks")
    if name in NAMED:
        terms += character.adjusting(NAMED[name])
    return bounded(f"{name} dice" if name else "Dice", terms, 1, MOST_DICE)


def strength_tiers(character: HitDiceCharacter) -> int:
    return skill_dice(character, FORCE_DOORS, in_combat=True).value - 1


def objection(gain: Gain, skill: str) -> str:
    """Why the gain cannot be this skill, if it cannot."""
    if gain.source == "background" and _key(skill) in map(_key, NO_BACKGROUNDS):
        return "A background is knowledge or know-how, never combat or stealth."
    if _expertise_named(skill) and gain.source != "level":
        return "Only a skill gained by level may be an expertise instead."
    return ""


def declared(character: HitDiceCharacter, gain_id: int, skill: str) -> HitDiceCharacter:
    """The gain under a name, which may be an expertise's. A blank name makes it a token again."""
    gain = replace(found(character.gains, gain_id), skill="", expertise=None)
    without_it = replace(character, gains=swapped(character.gains, gain))
    name = _spelt(without_it, as_label(skill, "skill name"))
    if problem := objection(gain, name):
        raise Refusal(problem)
    expertise = _expertise_named(name)
    if expertise and without_it.expert(expertise):
        raise Refusal(f"{character.name} has {expertise} expertise already. Each is taken once.")
    gain = replace(gain, skill="" if expertise else name, expertise=expertise)
    return replace(character, gains=swapped(character.gains, gain))


def declare(character: HitDiceCharacter, gain_id: int, skill: str) -> Outcome[HitDiceCharacter]:
    after = declared(character, gain_id, skill)
    gain = found(after.gains, gain_id)
    title = "Undeclaring a skill" if gain.undeclared else "Declaring a skill"
    return Outcome(after, title, (told_gain(after, gain),))


def told_gain(character: HitDiceCharacter, gain: Gain) -> str:
    if gain.expertise:
        return f"{token_name(gain)}: {gain.expertise} expertise."
    if gain.undeclared:
        return f"{token_name(gain)}: undeclared, to be named at any time."
    count = counted(skill_dice(character, gain.skill).value, "die", "dice")
    return f"{token_name(gain)}: {gain.skill}, now {count}."


def grant_skill(character: HitDiceCharacter, skill: str) -> Outcome[HitDiceCharacter]:
    """A skill die by the referee's leave."""
    gain = Gain(next_id(character.gains, character.retired_id), "referee")
    after = declared(replace(character, gains=added(character.gains, gain)), gain.id, skill)
    return Outcome(after, "New skill die", (told_gain(after, after.gains[-1]),))


def remove_gain(character: HitDiceCharacter, gain_id: int) -> Outcome[HitDiceCharacter]:
    gain = found(character.gains, gain_id)
    if gain.source == "background":
        raise Refusal("Every character has a background. Clear its name to undeclare it.")
    if gain.source == "perk":
        raise Refusal("That die comes with the Skilled perk. Remove the perk to lose it.")
    after = replace(character, gains=without(character.gains, gain_id))
    return Outcome(after, "Removed a skill die", (f"{token_name(gain)}: {gain_name(gain)}.",))


def task_dice(character: HitDiceCharacter, task: Task) -> Derived:
    return skill_dice(_prepared(character, task), task.skill)


def roll_skill(character: HitDiceCharacter, task: Task, dice: Dice) -> Outcome[HitDiceCharacter]:
    character.check_standing()
    after = _prepared(character, task)
    skill = _spelt(after, as_label(task.skill, "skill name"))
    lines: list[Line] = []
    if task.token is not None:
        lines.append(told_gain(after, found(after.gains, task.token)))
    wins = faces_from(task.needs)
    dice = dice.by(character.id, f"{skill} roll" if skill else "risky task")
    faces = dice.roll(skill or "Risky task", skill_dice(after, skill).value, wins=wins)
    lines.append(told("Rolled ", faces, f", needed {needing(task.needs)}."))
    made = max(faces) in wins
    if not made:
        dice.tell(SkillFailed(skill, faces, task.needs))
    return _rolled(after, skill, task.needs, lines, made)


def tokens_for(character: HitDiceCharacter, skill: str) -> tuple[Gain, ...]:
    """The tokens that could be named as this skill."""
    return tuple(token for token in tokens(character) if not objection(token, skill))


def late_dice(character: HitDiceCharacter, failed: SkillFailed, task: Task) -> int:
    """How many dice naming the task's token adds to a roll that has just failed."""
    return max(task_dice(character, task).value - skill_dice(character, failed.skill).value, 0)


def declare_late(
    character: HitDiceCharacter, failed: SkillFailed, token: int, name: str, dice: Dice
) -> Outcome[HitDiceCharacter]:
    """Name a token straight after a failed roll, and add its dice to that roll."""
    character.check_standing()
    task = Task(failed.skill or name, token=token)
    after, wins = _prepared(character, task), faces_from(failed.needs)
    skill = _spelt(after, as_label(task.skill, "skill name"))
    more = dice.roll(skill, late_dice(character, failed, task), wins=wins)
    lines: list[Line] = [told_gain(after, found(after.gains, token))]
    if more:
        needed = f", needed {needing(failed.needs)}."
        lines.append(told("It added ", more, " to ", failed.faces, needed))
    made = any(face in wins for face in more)
    if not made:
        dice.tell(SkillFailed(skill, (*failed.faces, *more), failed.needs))
    return _rolled(after, skill, failed.needs, lines, made)


def _rolled(
    after: HitDiceCharacter, skill: str, needs: int, lines: list[Line], made: bool
) -> Outcome[HitDiceCharacter]:
    hard = ", hard," * (needs == HARD)
    title = f"{skill or 'Skill'} roll{hard} {'passed' if made else 'failed'}"
    return Outcome(after, title, tuple(lines), "good" if made else "plain")


def _prepared(character: HitDiceCharacter, task: Task) -> HitDiceCharacter:
    if task.token is None:
        return character
    if not found(character.gains, task.token).undeclared:
        raise Refusal("That skill has been declared already.")
    return declared(character, task.token, _rollable(task.skill))


def _rollable(skill: str) -> str:
    if _expertise_named(skill):
        raise Refusal("An expertise adds no die to a skill roll. Declare it from the sheet.")
    return as_name(skill, "skill name")


def _whence(gain: Gain) -> str:
    return gain.origin if gain.level else f"the {gain.source}"


@lru_cache(maxsize=256)
def _key(skill: str) -> str:
    key = name_key(skill)
    return name_key(FORCE_DOORS) if key in map(name_key, _DOORS) else key


def _spelt(character: HitDiceCharacter, skill: str) -> str:
    """A known skill's own spelling, so that "force doors" adds to Force Doors."""
    return _known(character, skill)[0]


def _known(character: HitDiceCharacter, skill: str) -> tuple[str, tuple[Gain, ...]]:
    skills = _skills_of(character)
    return skills.get(_apart(skill)) or skills.get(_key(skill), (skill, ()))


def _apart(skill: str) -> str:
    """The key of a stored background such as "Stealth!", which must not add to Stealth."""
    return f" {skill}"


def _skills_of(character: HitDiceCharacter) -> dict[str, tuple[str, tuple[Gain, ...]]]:
    table = character.table
    taught = [each.name for each in table.skills if reached(each.levels, character.level)]
    if table.tough_skill and character.perk("tough"):
        taught.append(table.tough_skill)
    return _by_skill(tuple(taught), character.gains)


@lru_cache(maxsize=16)
def _by_skill(
    taught: tuple[str, ...], gains: tuple[Gain, ...]
) -> dict[str, tuple[str, tuple[Gain, ...]]]:
    """Each known skill's spelling and gains. Every row of the sheet asks, so it is kept."""
    skills: dict[str, tuple[str, tuple[Gain, ...]]] = {}
    for name in (*NAMED, *taught):
        skills.setdefault(_key(name), (name, ()))
    for gain in gains:
        if gain.skill:
            key = _key(gain.skill)
            if gain.source == "background" and key == _key(STEALTH):
                key = _apart(gain.skill)
            name, earlier = skills.get(key, (gain.skill, ()))
            skills[key] = name, (*earlier, gain)
    return skills


def _expertise_named(skill: str) -> Expertise | None:
    return next((kind for kind, name in EXPERTISES.items() if _key(name) == _key(skill)), None)
