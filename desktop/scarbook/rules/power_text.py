"""A power in words, for the sheet, the journal and the library."""

import re
from collections.abc import Iterator

from scarbook.rules.amounts import signed
from scarbook.rules.character import C, Counter
from scarbook.rules.outcome import Refusal
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import SKILL, Amount, Check, Cost, Duration, Effect, Power, Refill, Uses
from scarbook.rules.text import counted

EVERY: dict[Refill, str] = {
    "never": "in all",
    "night": "a day",
    "break": "between breaks",
    "fight": "a fight",
    "adventure": "an adventure",
}
REFILLS: dict[Refill, str] = {
    "night": "overnight",
    "break": "on a break",
    "fight": "between fights",
    "adventure": "when the adventure ends",
}
ACTIONS = {"leg": "a leg action", "arm": "an arm action", "round": "a full round"}


def effect_words(effect: Effect, rules: PowerRules[C]) -> str:
    target = (
        effect.skill if effect.target == SKILL else rules.targets.get(effect.target, effect.target)
    )
    return ", ".join(filter(None, (f"{signed(effect.amount)} {target}", effect.condition)))


def uses_words(uses: Uses) -> str:
    return (
        counted(uses.most, "use")
        if uses.refill == "never"
        else f"{uses.most:,} {EVERY[uses.refill]}"
    )


def counter_words(counter: Counter) -> str:
    """What follows its count: "of 6, refills overnight"."""
    refill = "" if counter.refill == "never" else f", refills {REFILLS[counter.refill]}"
    return "" if counter.most is None else f"of {counter.most:,}{refill}"


def duration_words(duration: Duration) -> str:
    return counted(duration.left, duration.unit.removesuffix("s"))


def cost_words(cost: Cost) -> Iterator[str]:
    if cost.action != "none":
        yield ACTIONS[cost.action]
    if cost.nerve:
        yield f"{cost.nerve:,} nerve"
    if cost.opening:
        yield "leaves an opening"


def check_words(check: Check, rules: PowerRules[C]) -> str:
    return " with ".join(filter(None, (rules.checks.get(check.rating, "a check"), check.skill)))


def amount_words(amount: Amount, rules: PowerRules[C]) -> str:
    if amount.dice in rules.blows:
        words = f"{'an' if amount.dice[0] in 'aeiou' else 'a'} {amount.dice} blow"
    else:
        words = amount.dice + " hit points" * amount.hit_points
        words = {"count": "rolls", "harm": "deals", "heal": "heals"}[amount.does] + f" {words}"
    words += " a level" * amount.per_level + steps_words(amount)
    return words + ", half on a save" * amount.half_on_save


def steps_words(amount: Amount) -> str:
    return "".join(f", × {times} from level {level}" for level, times in amount.steps)


def read_steps(text: str) -> tuple[tuple[int, int], ...]:
    """Pairs of a count and a level, as "3 at 6, 5 at 11"."""
    numbers = [int(each) for each in re.findall(r"\d{1,9}", text)]
    if len(numbers) % 2 or (text.strip() and not numbers) or not all(0 < n < 100 for n in numbers):
        raise Refusal("Type how many times at which level, such as “3 at 6, 5 at 11”.")
    return tuple(sorted(dict(zip(numbers[1::2], numbers[::2], strict=True)).items()))


def power_words(power: Power, rules: PowerRules[C]) -> str:
    """Such as "2 a day, a full round, a deadly blow", or "−1 Fortitude for 3 days"."""
    effects = "; ".join(effect_words(effect, rules) for effect in power.effects)
    if power.duration:
        effects = f"{effects} for {duration_words(power.duration)}".strip()
    parts = (
        uses_words(power.uses) if power.uses else "",
        *(cost_words(power.cost) if power.cost else ()),
        check_words(power.check, rules) if power.check else "",
        amount_words(power.amount, rules) if power.amount else "",
        effects,
    )
    return ", ".join(filter(None, parts))
