"""Whether a power, as typed or as read from a file, makes sense in its game."""

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.character import C
from scarbook.rules.expression import read_expression
from scarbook.rules.limits import MOST_ADJUSTMENT, MOST_QUANTITY
from scarbook.rules.names import words
from scarbook.rules.outcome import Refusal
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import SKILL, Amount, Effect, Power
from scarbook.rules.text import as_label, as_name


def checked_power(power: Power, rules: PowerRules[C]) -> Power:
    """The power with its text cleaned, or a refusal that names what is wrong."""
    if power.uses:
        in_range(power.uses.left, "The uses left", 0, power.uses.most)
    if power.duration:
        in_range(power.duration.left, "A duration", 1, MOST_QUANTITY)
    if check := power.check:
        if check.rating not in rules.checks:
            raise Refusal(f"This game has no check called “{check.rating}”.")
        check = replace(check, skill=as_label(check.skill, "skill name"))
    return replace(
        power,
        effects=tuple(_effect(effect, rules) for effect in power.effects),
        check=check,
        amount=power.amount and _amount(power.amount, rules),
    )


def _effect(effect: Effect, rules: PowerRules[C]) -> Effect:
    if effect.target not in rules.targets:
        raise Refusal(f"An effect is for “{effect.target}”, which this game does not have.")
    in_range(effect.amount, "An effect", -MOST_ADJUSTMENT, MOST_ADJUSTMENT)
    condition = as_label(effect.condition, "condition")
    if condition and effect.target not in rules.rolled:
        raise Refusal(
            f"No roll has a tick for {rules.targets[effect.target]}, so it cannot have a condition."
        )
    skill = as_name(effect.skill, "skill name") if effect.target == SKILL else ""
    return replace(effect, condition=condition, skill=skill)


def _amount(amount: Amount, rules: PowerRules[C]) -> Amount:
    typed = as_label(amount.dice, "roll")
    if blow := next((blow for blow in rules.blows if blow in words(typed)), None):
        return replace(amount, dice=blow, per_level=False, steps=())
    read_expression(typed)
    return replace(amount, dice=typed, steps=() if amount.per_level else amount.steps)
