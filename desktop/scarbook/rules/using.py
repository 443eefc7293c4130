"""Using a power, whether it is a trait's, an item's or a spell's."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct
from msgspec.structs import replace

from scarbook.rules.character import C
from scarbook.rules.dice import Dice
from scarbook.rules.expression import read_expression
from scarbook.rules.lists import added, next_id
from scarbook.rules.outcome import Line, Outcome, PartyOutcome, Refusal
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import REFILLS, power_words
from scarbook.rules.powers import Amount, Cost, Power, Trait


class Use(Struct, Generic[C], frozen=True):
    """A power about to be used. Its owner has already taken off the charge, slot or potion."""

    character: C
    name: str
    power: Power
    lines: tuple[Line, ...] = ()  # On what was spent. They come last.
    level: int | None = None  # For an amount by level, if not the character's own.
    title: str = ""  # If not the name.


def spent(name: str, power: Power) -> tuple[Power, tuple[Line, ...]]:
    """The power with one use fewer, if it counts them, and a line that says so."""
    uses = power.uses
    if uses is None:
        return power, ()
    if not uses.left:
        when = f" It refills {REFILLS[uses.refill]}." if uses.refill != "never" else ""
        raise Refusal(f"{name} has no uses left.{when}")
    line = f"Uses left: {uses.left - 1:,} of {uses.most:,}."
    return replace(power, uses=replace(uses, left=uses.left - 1)), (line,)


def helps(power: Power) -> bool:
    """Whether it can be used on a friend."""
    heals = power.amount is not None and power.amount.does == "heal"
    return heals or bool(power.duration and power.effects)


def roll_amount(amount: Amount, times: int, dice: Dice) -> tuple[int, tuple[Line, ...]]:
    purpose = {"count": "Result", "harm": "Damage", "heal": "Healing"}[amount.does]
    rolled = read_expression(amount.dice).repeated(times).roll(dice, purpose)
    return max(rolled.total, 0), (rolled.line(f"{purpose} "),)


def use_power(
    use: Use[C],
    rules: PowerRules[C],
    dice: Dice,
    friend: C | None = None,
    menacing: int = 0,
    land: Callable[[int], tuple[Line, ...]] = lambda _: (),
) -> Outcome[C] | PartyOutcome[C]:
    """Pay the cost, make the check, then roll the amount and start what lasts.

    A failed check still spends the use. `menacing` counts the foes who make an opening cost nerve.
    `land` takes the harm that is rolled, and says what it did.
    """
    power, title = use.power, use.title or use.name
    paid = rules.pay(use.character, power.cost or Cost(), menacing)
    user, lines = paid.character, paid.lines
    if power.check:
        checked = rules.check(user, power.check, dice)
        user, lines = checked.character, lines + checked.lines
        if checked.tone != "good":
            return Outcome(user, f"{title} failed", lines + use.lines)
    if friend and (friend.id == user.id or not helps(power)):
        friend = None
    target = friend or user
    gained: tuple[Line, ...] = ()
    title += f" on {friend.name}" if friend else ""
    if amount := power.amount:
        level = rules.level(user) if use.level is None else use.level
        points, rolled = rules.roll(amount, amount.times(level), dice)
        lines += rolled
        if amount.does == "heal":
            healed = rules.heal(target, points)
            target, gained = healed.character, healed.lines
        counts = " HD" * amount.hit_points
        unit = {"count": counts, "harm": " damage", "heal": f" {rules.points} healed"}[amount.does]
        title += f": {points:,}{unit}"
        if amount.half_on_save:
            lines += (f"Half on a save: {points // 2:,}.",)
        if amount.does == "harm":
            lines += land(points)
    if power.duration and (power.effects or not power.amount):
        begun = started(target, use.name, power, rules)
        target, gained = begun.character, gained + begun.lines
    if friend is None:
        return Outcome(target, title, lines + gained + use.lines, "good")
    theirs = tuple(f"{friend.name}: {line}" if isinstance(line, str) else line for line in gained)
    return PartyOutcome(
        (
            Outcome(user, title, lines + theirs + use.lines, "good"),
            Outcome(target, f"{use.name}, from {user.name}", gained, "good"),
        )
    )


def started(character: C, name: str, power: Power, rules: PowerRules[C]) -> Outcome[C]:
    """What lasts is a trait that ends by itself. Using it again renews it, and does not stack."""
    lasting = Power(power.effects, duration=power.duration)
    others = tuple(t for t in character.traits if not (t.running and t.name == name))
    trait = Trait(id=next_id(character.traits, character.retired_id), name=name, power=lasting)
    after = rules.fitted(character, replace(character, traits=added(others, trait)))
    words = power_words(lasting, rules)
    return replace(after, lines=(f"{'' if power.effects else 'It lasts '}{words}.", *after.lines))
