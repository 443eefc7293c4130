"""A roll that no rule covers. It goes in a character's journal or a party's."""

from typing import TypeVar

from scarbook.rules.dice import Dice
from scarbook.rules.events import Purpose
from scarbook.rules.expression import Expression, read_expression
from scarbook.rules.outcome import Edit, Refusal
from scarbook.rules.text import as_label

D = TypeVar("D")


def read_roll(text: str) -> Expression:
    expression = read_expression(text)
    if not expression.pools:
        raise Refusal(f"“{text.strip()}” has no dice. Type a roll like d20 or 2d6+1.")
    return expression


def free_roll(document: D, dice: Dice, expression: Expression, label: str) -> Edit[D]:
    purpose = as_label(label, "label")
    label = purpose or "Free roll"
    rolled = expression.roll(dice, label)
    total = f"{rolled.total:,}".replace("-", "−")
    events = (Purpose(purpose),) if purpose else ()
    return Edit(document, f"{label}: {total} on {expression}", (rolled.line(),), events=events)
