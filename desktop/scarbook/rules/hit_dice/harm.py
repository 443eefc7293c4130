"""Taking a hit, from a foe's attack dice or as typed damage."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.derived import Derived
from scarbook.rules.dice import Dice
from scarbook.rules.hit_dice.arms import raised_shield
from scarbook.rules.hit_dice.character import MOST_DICE, MOST_HD, HitDiceCharacter
from scarbook.rules.hit_dice.classes import Harm
from scarbook.rules.hit_dice.defence import armour_class, keeps_reach
from scarbook.rules.hit_dice.gear import shield_broken
from scarbook.rules.hit_dice.monster import Armed
from scarbook.rules.hit_dice.saves import losing
from scarbook.rules.hit_dice.strikes import MOST_CRITICAL, Blows, Guard, Strike, parries, strike_at
from scarbook.rules.outcome import Line, Outcome, Refusal

Blow = Literal["hit", "critical", "other"]  # "other" is a trap, a spell or a fall: no parry.
_MOST_NAMED = 6  # Damage that is offered as a choice.


class Threat(Struct, frozen=True):
    """One attack of a foe's."""

    dice: int = 1
    critical: int = 2
    harm: Harm | None = None
    shorter_reach: bool = True
    axe: bool = False
    unarmed: bool = False
    strength_tiers: int = 0
    missile: bool = False  # A sling stone or a thrown weapon. Arrows always are.

    @property
    def in_melee(self) -> bool:
        return not self.missile and self.harm != "arrows"


THREATS: dict[Armed, Threat] = {
    "other": Threat(),
    "slashing": Threat(harm="slashing"),
    "axe": Threat(harm="slashing", axe=True),
    "piercing": Threat(harm="piercing"),
    "crushing": Threat(harm="crushing"),
    "long": Threat(harm="piercing", shorter_reach=False),
    "arrows": Threat(harm="arrows"),
    "missile": Threat(missile=True),
    "unarmed": Threat(harm="crushing", unarmed=True),
}


def class_against(character: HitDiceCharacter, foe: Threat) -> Derived:
    return armour_class(character, foe.harm, foe.shorter_reach and foe.in_melee)


def guard_against(character: HitDiceCharacter, foe: Threat) -> Guard:
    shield = raised_shield(character)
    bonus = None if shield is None else shield.magic * shield.magic_parries
    return Guard(class_against(character, foe).value, bonus)


def strike_of(character: HitDiceCharacter, foe: Threat) -> Strike:
    """The foe's attack, under this character's house rules."""
    return Strike(
        dice=in_range(foe.dice, "Attack dice", 1, MOST_DICE),
        critical=1 if foe.unarmed else in_range(foe.critical, "A critical", 1, MOST_CRITICAL),
        best_only=character.options.best_die_only,
        axe=foe.axe,
        unarmed=foe.unarmed,
        strength_tiers=in_range(foe.strength_tiers, "Strength tiers", 0, MOST_DICE),
        by_foe=True,
    )


def be_attacked(character: HitDiceCharacter, foe: Threat, dice: Dice) -> Outcome[HitDiceCharacter]:
    return be_attacked_by(character, foe, "The foe's attack", dice)[0]


def be_attacked_by(
    character: HitDiceCharacter, foe: Threat, purpose: str, dice: Dice
) -> tuple[Outcome[HitDiceCharacter], int]:
    """With the damage that it did."""
    check_hittable(character)
    blows = strike_at(strike_of(character, foe), guard_against(character, foe), purpose, dice)
    return _struck(character, foe, blows, dice), blows.damage


def typed_damage(character: HitDiceCharacter, damage: int, blow: Blow, foe: Threat) -> int:
    """What typed damage takes, if it is not parried."""
    in_range(damage, "The damage", 1, MOST_HD)
    return guard_against(character, foe).reduced(damage) if blow == "critical" else damage


def take_damage(
    character: HitDiceCharacter, damage: int, blow: Blow, foe: Threat, dice: Dice
) -> Outcome[HitDiceCharacter]:
    check_hittable(character)
    taken = typed_damage(character, damage, blow, foe)
    if blow == "other":
        return losing(character, taken, f"Lost {taken} HD", [], dice)
    return _struck(character, foe, _named_blow(character, damage, blow, foe, dice), dice)


def be_attacked_unseen(
    character: HitDiceCharacter, foe: Threat, purpose: str, dice: Dice
) -> tuple[Outcome[HitDiceCharacter], int]:
    """As `be_attacked_by`, where the referee rolls the attack and names its damage."""
    check_hittable(character)
    options = ("A miss", *(f"{each} damage" for each in range(1, _MOST_NAMED + 1)))
    detail = f"Tell the referee AC {guard_against(character, foe).ac}. For more, use Take a hit."
    said = dice.choose(f"What does {purpose} do?", options, detail=detail)
    blows = _named_blow(character, said, "hit", foe, dice) if said else Blows(0, 0, 0, ())
    return _struck(character, foe, blows, dice), blows.damage


def _named_blow(
    character: HitDiceCharacter, damage: int, blow: Blow, foe: Threat, dice: Dice
) -> Blows:
    lines: list[Line] = []
    guard, taken = guard_against(character, foe), typed_damage(character, damage, blow, foe)
    (parried,), broke = parries(strike_of(character, foe), guard, [blow], lines, dice)
    if taken < damage and not parried:
        lines.append(f"AC {guard.ac} takes 1 off a critical of {damage}.")
    landed = int(not parried)
    return Blows(1, landed, taken * landed, tuple(lines), shield_broke=broke)


def check_hittable(character: HitDiceCharacter) -> None:
    if character.unconscious and not character.dead:
        raise Refusal(
            f"{character.name} is unconscious at 0 HD, so the referee decides what a blow does."
        )
    character.check_standing()


def trial_blow(character: HitDiceCharacter, dice: Dice) -> Outcome[HitDiceCharacter]:
    """1 HD that no shield stops. Any save reads as fives, since a 6 could leave no mark."""
    fives = Dice(lambda request: (5,) * getattr(request, "count", 1))
    return take_damage(character, 1, "other", Threat(), dice if character.hd > 1 else fives)


def _struck(
    character: HitDiceCharacter, foe: Threat, blows: Blows, dice: Dice
) -> Outcome[HitDiceCharacter]:
    lines = list(blows.lines)
    if blows.shield_broke:
        character = shield_broken(character)
    if blows.landed and foe.in_melee and keeps_reach(character):
        character = replace(character, fight=replace(character.fight, reach_lost=True))
        lines.append("The spear's reach is lost, until a turn is spent to regain it.")
    if blows.damage:
        title = f"Hit for {blows.damage}"
    else:
        title = "Harmless hit" if blows.landed else "Parried" if blows.hits else "The foe missed"
    title += ", shield broken" * blows.shield_broke
    return losing(character, blows.damage, title, lines, dice)
