"""Powers in Hit Dice: how they are checked, rolled and healed with."""

from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.chances import best_needs, best_reaches
from scarbook.rules.hit_dice.character import MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.growth import growth
from scarbook.rules.hit_dice.ratings import maximum_hd, save_dice
from scarbook.rules.hit_dice.rest import heal
from scarbook.rules.hit_dice.saves import save
from scarbook.rules.hit_dice.skills import Task, roll_skill, suggestions, task_dice
from scarbook.rules.outcome import Line, Outcome
from scarbook.rules.power_rules import Chance, PowerRules
from scarbook.rules.powers import SKILL, Amount, Check, Cost
from scarbook.rules.text import counted
from scarbook.rules.using import roll_amount

# The targets that each kind of roll takes in.
ATTACKING = ("attack", "attack_dice", "damage", "critical")
SAVING = ("save_dice",)
SKILLED = ("checks",)
DEFENDING = ("armour_class", *SAVING)

HIT_POINTS = 3  # To an HD.


def _pay(character: HitDiceCharacter, _cost: Cost, _menacing: int) -> Outcome[HitDiceCharacter]:
    character.check_standing()
    return Outcome(character, "")


def _task(check: Check) -> Task:
    return Task(check.skill, check.rating.startswith("hard"))


def _is_save(check: Check) -> bool:
    return check.rating.endswith("save")


def _chance(character: HitDiceCharacter, check: Check) -> Chance:
    task = _task(check)
    count = save_dice(character) if _is_save(check) else task_dice(character, task)
    label = best_needs(count.value, task.needs)
    return Chance(label, best_reaches(count.value, task.needs), count.why)


def _check(character: HitDiceCharacter, check: Check, dice: Dice) -> Outcome[HitDiceCharacter]:
    task = _task(check)
    return (
        save(character, task.hard, dice) if _is_save(check) else roll_skill(character, task, dice)
    )


def in_hd(hit_points: int) -> int:
    """To the nearest HD, and at least 1."""
    return max(1, round(hit_points / HIT_POINTS))


def _roll(amount: Amount, times: int, dice: Dice) -> tuple[int, tuple[Line, ...]]:
    points, lines = roll_amount(amount, times, dice)
    if not amount.hit_points:
        return points, lines
    return in_hd(points), (*lines, f"{counted(points, 'hit point')}: {in_hd(points):,} HD.")


def _heal(character: HitDiceCharacter, points: int) -> Outcome[HitDiceCharacter]:
    character.check_alive()
    if not points or character.hd == maximum_hd(character).value:
        return Outcome(character, "", (f"HD stay at {character.hd}.",))
    return heal(character, min(points, MOST_HD))


POWERS = PowerRules(
    targets={
        "attack": "to attack",
        "attack_dice": "attack dice",
        "damage": "damage",
        "critical": "critical damage",
        "armour_class": "AC",
        "save_dice": "save dice",
        SKILL: "one skill",
        "checks": "to every skill",
        "maximum_hd": "maximum HD",
        "caster_level": "caster level",
        "loyalty": "loyalty",
    },
    rolled=frozenset((SKILL, "loyalty", *ATTACKING, *SKILLED, *DEFENDING)),
    refills=("night", "fight", "never"),
    units=("days", "turns", "rounds"),
    costs=False,
    checks={
        "easy": "a skill roll",
        "hard": "a hard skill roll",
        "easy save": "an easy save",
        "hard save": "a hard save",
    },
    blows=(),
    points="HD",
    hit_points=True,
    skills=suggestions,
    level=lambda character: character.level,
    fitted=lambda before, after: growth(before, after, ""),
    pay=_pay,
    check_targets=lambda check: SAVING if _is_save(check) else (SKILL, *SKILLED),
    chance=_chance,
    check=_check,
    roll=_roll,
    heal=_heal,
)
