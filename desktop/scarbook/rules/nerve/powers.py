"""Powers in Nerve: what they cost, and how they are checked, rolled and healed with."""

from scarbook.rules import powers
from scarbook.rules.dice import Dice
from scarbook.rules.nerve.attacks import Attack
from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter
from scarbook.rules.nerve.checks import (
    Check,
    chance_of,
    check_total,
    make_check,
    span,
    winning_faces,
)
from scarbook.rules.nerve.harm import roll_damage
from scarbook.rules.nerve.items import DAMAGE_TYPES, Blow
from scarbook.rules.nerve.load import refitted
from scarbook.rules.nerve.openings import pay_opening
from scarbook.rules.nerve.rounds import Limb, having_used
from scarbook.rules.nerve.skills import TEACHABLE, distinct
from scarbook.rules.outcome import Line, Outcome
from scarbook.rules.power_rules import Chance, PowerRules
from scarbook.rules.powers import SKILL, Amount, Cost
from scarbook.rules.using import roll_amount

# The targets that each kind of roll takes in, beside its characteristic and skills.
CHECKING = ("checks",)
INITIATIVE = ("initiative", "reflex", *CHECKING)
ATTACKING = ("attack", "damage", *CHECKING)
HURT = ("save", *DAMAGE_TYPES)
DEFENDING = ("obstacle", "armour_rating")
DUELLING = ("one_on_one", "armour_rating")

_BLOWS: dict[str, Blow] = {"awkward": "awkward", "serious": "serious", "deadly": "deadly"}
_LIMBS: dict[str, tuple[Limb, ...]] = {"leg": ("leg",), "arm": ("arm",), "round": ("leg", "arm")}


def attack_targets(attack: Attack) -> tuple[str, ...]:
    """A duel can be lost, so it takes in what counts against a blow too."""
    duel = (*DUELLING, *HURT) if attack.manner == "duel" else ()
    return (attack.rolled_with, *ATTACKING, *duel)


def _pay(character: NerveCharacter, cost: Cost, menacing: int) -> Outcome[NerveCharacter]:
    after = having_used(character, *_LIMBS.get(cost.action, ()))
    return pay_opening(after, menacing * cost.opening, cost.nerve)


def _as_check(check: powers.Check) -> Check:
    rating = next(name for name in CHARACTERISTICS if name == check.rating)
    return Check(rating, (check.skill,) if check.skill else ())


def _chance(character: NerveCharacter, check: powers.Check) -> Chance:
    total = check_total(character, _as_check(check))
    faces = winning_faces(total.value)
    words = f"You need {span(faces)}" if faces else "No face can succeed"
    return Chance(words, chance_of(faces), total.why)


def _roll(amount: Amount, times: int, dice: Dice) -> tuple[int, tuple[Line, ...]]:
    if amount.dice not in _BLOWS:
        return roll_amount(amount, times, dice)
    damage, line = roll_damage(_BLOWS[amount.dice], dice, dealt=True)
    return damage, (line,)


def _heal(character: NerveCharacter, points: int) -> Outcome[NerveCharacter]:
    """Only nerve returns. An injury takes a long recovery."""
    after = character.with_nerve(character.nerve + min(points, character.missing_nerve))
    if after.nerve == character.nerve:
        return Outcome(after, "", (f"Nerve stays at {after.nerve}.",))
    return Outcome(after, "", (f"Nerve {character.nerve} → {after.nerve}.",))


POWERS = PowerRules(
    targets={
        "attack": "to attack",
        "damage": "damage",
        "checks": "to every check",
        SKILL: "one skill",
        **{name: name.title() for name in CHARACTERISTICS},
        "save": "to injury saves",
        "initiative": "initiative",
        "obstacle": "obstacle",
        "one_on_one": "one on one",
        "armour_rating": "armour rating",
        **{damage: f"{damage} injury stopped" for damage in DAMAGE_TYPES},
        "nerve": "maximum nerve",
        "limit": "carrying limit",
        "load": "load",
        "loyalty": "loyalty",
    },
    rolled=frozenset(
        (SKILL, "loyalty", *CHARACTERISTICS, *INITIATIVE, *ATTACKING, *HURT, *DEFENDING, *DUELLING)
    ),
    refills=("night", "break", "fight", "adventure", "never"),
    units=("days", "rounds"),
    costs=True,
    checks={name: f"a {name.title()} check" for name in CHARACTERISTICS},
    blows=tuple(_BLOWS),
    points="nerve",
    hit_points=False,
    skills=lambda character: distinct((*(skill.name for skill in character.skills), *TEACHABLE)),
    level=lambda character: character.level,
    fitted=refitted,
    pay=_pay,
    check_targets=lambda check: (check.rating, SKILL, *CHECKING),
    chance=_chance,
    check=lambda character, check, dice: make_check(character, _as_check(check), dice),
    roll=_roll,
    heal=_heal,
)
