"""A foe's total, obstacle and wounds, worked out by the rules for a character."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.events import Clamped
from scarbook.rules.fighters import MOST_DEALT
from scarbook.rules.limits import MOST_FOES
from scarbook.rules.nerve import defence
from scarbook.rules.nerve.character import NerveCharacter, Rating, Skill
from scarbook.rules.nerve.foes import FoeRating, NerveFoe
from scarbook.rules.nerve.harm import Hit, landing, landing_line, wounded
from scarbook.rules.nerve.items import DAMAGE_TYPES, UNARMED, DamageType, Item
from scarbook.rules.nerve.opponent import Opponent
from scarbook.rules.nerve.skills import wielded_by
from scarbook.rules.outcome import Line

Need = Literal["total", "obstacle", "weapon", "fortitude", "armour"]
OPTIONAL: tuple[Need, ...] = ("weapon", "fortitude", "armour")


@lru_cache(maxsize=2 * MOST_FOES)  # The board asks about every foe after every action.
def as_character(foe: NerveFoe) -> NerveCharacter:
    """What is unknown is 0 here, so the caller first makes sure of what it needs."""

    def rated(rating: FoeRating) -> Rating:
        return Rating(rating.full or 0, rating.passive or 0).with_injury(rating.injury)

    worn = (
        replace(item, id=number, place="hand" if item.shield else "worn", bulky=False)
        for number, item in enumerate(foe.armour, 1)
    )
    return NerveCharacter(
        name=foe.name,
        fortitude=rated(foe.fortitude),
        reflex=rated(foe.reflex),
        willpower=rated(foe.willpower),
        nerve=foe.nerve or 0,
        level=foe.level,
        skills=(Skill(1, next(iter(wielded_by(UNARMED))), foe.skill),),
        gear=tuple(worn),
    )


def total_of(foe: NerveFoe, *, duel: bool = False) -> int | None:
    """Before reach and size. One on one, it may use its armour in place of its skill."""
    rating = foe.attacks_with
    if foe.total is not None:
        return max(foe.total - rating.injury, 0)
    if rating.active is None:
        return None
    return defence.one_on_one(as_character(foe)).value if duel else rating.active + foe.skill


def obstacle_of(foe: NerveFoe) -> int | None:
    if foe.obstacle is None and foe.fortitude.passive is not None:
        return defence.obstacle(as_character(foe)).value
    return foe.obstacle


def unknown(foe: NerveFoe, *needs: Need) -> tuple[Need, ...]:
    """Fortitude matters only once its nerve is known. One with ratings lists all its armour."""
    lacks = {
        "total": total_of(foe) is None,
        "obstacle": obstacle_of(foe) is None,
        "weapon": foe.weapon is None,
        "fortitude": foe.fortitude.full is None and foe.nerve is not None,
        "armour": not (foe.armour or foe.fortitude.known),
    }
    return tuple(need for need in needs if lacks[need])


def plain_opponent(foe: NerveFoe) -> Opponent:
    """All of it but its total and obstacle. With no known weapon, it counts as having a sword."""
    arms: Item = foe.weapon or Opponent().arms
    return Opponent(
        foe.name,
        arms=arms,
        size=foe.size,
        blow=foe.blow,
        reach=foe.reach,
        attacks=foe.attacks,
        physical=foe.physical,
    )


def opponent(foe: NerveFoe, *, duel: bool = False, press: bool = False) -> Opponent:
    """The foe for one roll."""
    return replace(
        plain_opponent(foe),
        total=total_of(foe, duel=duel),
        obstacle=obstacle_of(foe),
        armoured=defence.armoured(as_character(foe)),
        press=press and not foe.shoots,
    )


def damage_type(foe: NerveFoe, damage: int, dice: Dice) -> DamageType | None:
    """Asked of the player, if this much damage would come to the foe's armour."""
    body = as_character(foe)
    stops = {kind: landing(body, Hit(damage, kind), damage).stopped for kind in DAMAGE_TYPES}
    if foe.nerve is None or not any(stops.values()):
        return None
    options = (
        *(f"{kind.title()}: armour stops {n}" for kind, n in stops.items()),
        "Ignores armour",
    )
    return (*DAMAGE_TYPES, None)[dice.choose(f"What kind of damage to {foe.name}?", options)]


def hurt(
    foe: NerveFoe, damage: int, kind: DamageType | None, dice: Dice
) -> tuple[NerveFoe, tuple[Line, ...]]:
    """As a character is hurt, as far as its numbers are known. It is never scarred.

    A critical injury sets `down`. The caller goes on to `fight.damaged`.
    """
    if foe.nerve is None:
        lost = min(foe.nerve_lost + damage, MOST_DEALT)
        counted = f"{foe.name} has taken {foe.dealt + damage:,} in all. Its nerve is not known."
        return replace(foe, nerve_lost=lost), (counted,)
    body = as_character(foe)
    landed = landing(body, Hit(damage, kind), damage)
    if damage >= foe.nerve:
        dice.tell(Clamped("nerve_lost"))
    injury = min(foe.fortitude.injury + landed.injury, MOST_DEALT)
    after = replace(
        foe,
        nerve_lost=foe.nerve_lost + landed.nerve,
        fortitude=replace(foe.fortitude, injury=injury),
    )
    if landed.injury and foe.fortitude.full is None:
        unsure = f"Injury of {landed.injury}. Its Fortitude is not known, so ask whether it falls."
        return after, (landing_line(body, landed), unsure)
    _, saved, lines = wounded(body, landed, "fortitude", dice, theirs=True)
    return replace(after, down=foe.down or not saved), lines
