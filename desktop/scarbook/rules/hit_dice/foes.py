"""A foe in a fight: its numbers, asking for those that are unknown, and hurting it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from scarbook.rules.dice import Dice
from scarbook.rules.events import Clamped
from scarbook.rules.fighters import MOST_DEALT, Foe
from scarbook.rules.hit_dice.monster import MOST_ATTACKS, Monster, MonsterAttack
from scarbook.rules.hit_dice.monsters import converted_hd, monster_dice, read_hit_dice
from scarbook.rules.hit_dice.saves import Vitals, lose
from scarbook.rules.hit_dice.strikes import Guard
from scarbook.rules.outcome import Line
from scarbook.rules.text import counted

_ASKED_ACS = range(3, 9)
_ASKED = range(1, 5)  # For attack dice and criticals. The foe's form takes any other.
NOT_TOLD = "Not told"  # The first choice, so that a hasty Enter records nothing false.


class HitDiceFoe(Foe, frozen=True, kw_only=True):
    monster: Monster
    slower: bool = False  # The table plays with slower Hit Dice.
    lost: Annotated[int, Meta(ge=0, le=MOST_DEALT)] = 0  # HD, counted even if its own are unknown.
    wounded: bool = False
    routine: Annotated[int, Meta(ge=0, lt=MOST_ATTACKS)] = 0  # The attacks that it last made.

    @property
    def maximum(self) -> int | None:
        return hd_of(self.monster, self.slower)

    @property
    def hd(self) -> int | None:
        """One that is on its feet has at least 1, whatever it was thought to have lost."""
        maximum = self.maximum
        return None if maximum is None else max(int(not self.down), maximum - self.lost)

    @property
    def attacks(self) -> tuple[MonsterAttack, ...]:
        routines = self.monster.routines
        return routines[min(self.routine, len(routines) - 1)]

    @property
    def guard(self) -> Guard | None:
        monster = self.monster
        return None if monster.ac is None else Guard(monster.ac, 0 if monster.shield else None)


def foe_from(monster: Monster) -> HitDiceFoe:
    return HitDiceFoe(name=monster.name, source=monster.source, monster=monster)


def hd_of(monster: Monster, slower: bool = False) -> int | None:
    return monster.hd or (_converted(monster.bx_hd, slower) if monster.bx_hd else None)


@lru_cache(maxsize=256)
def _converted(bx_hd: str, slower: bool) -> int:
    return converted_hd(read_hit_dice(bx_hd), slower)


def dice_of(attack: MonsterAttack, hd: int | None) -> int | None:
    return attack.dice if attack.dice is not None or hd is None else monster_dice(hd)


def numbers(monster: Monster, slower: bool = False) -> str:
    """As "1 HD, AC 5"."""
    hd = hd_of(monster, slower)
    return ", ".join([f"{hd} HD"] * bool(hd) + [f"AC {monster.ac}"] * bool(monster.ac))


def attack_name(attack: MonsterAttack) -> str:
    name = attack.name or "attack"
    return f"{attack.count} × {name}" if attack.count > 1 else name


def attack_words(attack: MonsterAttack, hd: int | None) -> str:
    """As "2 × claw (2 dice, critical 2, paralysis)"."""
    dice = dice_of(attack, hd)
    parts = (
        dice and counted(dice, "die", "dice"),
        dice != 0 and attack.critical and f"critical {attack.critical}",
        attack.special,
    )
    known = ", ".join(str(part) for part in parts if part)
    if known and not attack.name and attack.count == 1:
        return f"an attack of {known}" if dice else f"an attack ({known})"
    return f"{attack_name(attack)} ({known})" if known else attack_name(attack)


def routine_words(monster: Monster, hd: int | None) -> str:
    return " or ".join(", ".join(attack_words(a, hd) for a in each) for each in monster.routines)


def with_ac(foe: HitDiceFoe, dice: Dice) -> Monster:
    """Its numbers, with the AC asked for if it is unknown. It may stay so."""
    if foe.monster.ac is not None:
        return foe.monster
    ac = _asked(dice, f"What is {foe.name}'s AC?", _ASKED_ACS, "AC {}".format)
    return replace(foe.monster, ac=ac)


def with_attacks(foe: HitDiceFoe, dice: Dice) -> Monster:
    """Its numbers, with whatever its next attacks need asked for. Some may stay unknown."""

    def known(attack: MonsterAttack) -> MonsterAttack:
        if attack not in foe.attacks or attack.dice == 0:
            return attack
        what = f"{foe.name}'s {attack.name or 'attack'}"
        if dice_of(attack, foe.maximum) is None:
            count = _asked(dice, f"How many dice has {what}?", _ASKED, _dice_words)
            if count is None:
                return attack
            attack = replace(attack, dice=count)
        if attack.critical is None:
            takes = _asked(
                dice, f"What does a critical do, with {what}?", _ASKED, "{} damage".format
            )
            attack = replace(attack, critical=takes)
        return attack

    return replace(foe.monster, attacks=tuple(map(known, foe.monster.attacks)))


def _dice_words(count: int) -> str:
    return counted(count, "die", "dice")


def _asked(dice: Dice, question: str, options: range, words: Callable[[int], str]) -> int | None:
    detail = "A number is remembered. For any other, edit the foe."
    return (None, *options)[dice.choose(question, [NOT_TOLD, *map(words, options)], detail=detail)]


def hurt(foe: HitDiceFoe, damage: int, dice: Dice) -> tuple[HitDiceFoe, tuple[Line, ...]]:
    """As a character is hurt, where its HD are known. Otherwise the player marks it down."""
    maximum, hd = foe.maximum, foe.hd
    if not damage:
        return foe, ()
    if maximum is None or hd is None:
        lost = min(foe.lost + damage, MOST_DEALT)
        return replace(foe, lost=lost), (f"{foe.name} has lost {lost:,} HD in all.",)
    loss = lose(Vitals(hd, foe.monster.save_dice, foe.wounded), damage, dice, ours=False)
    if loss.fate:
        dice.tell(Clamped("lost"))
    wounded = foe.wounded or loss.fate == "wounded"
    return replace(foe, lost=maximum - loss.hd, wounded=wounded, down=not loss.hd), loss.lines
