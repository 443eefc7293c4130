"""The input for a power: its effects, and whichever other parts the player ticks."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Literal, get_args

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from scarbook.rules.character import C
from scarbook.rules.limits import MOST_ADJUSTMENT, MOST_QUANTITY
from scarbook.rules.power_checks import checked_power
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.power_text import ACTIONS, REFILLS, read_steps
from scarbook.rules.powers import (
    SKILL,
    Action,
    Amount,
    Check,
    Cost,
    Does,
    Duration,
    Effect,
    Power,
    Uses,
)
from scarbook.rules.text import capitalised
from scarbook.ui.widgets.controls import Chips, Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.layout import Flow, boxed, row, settle
from scarbook.ui.widgets.text import Label, explain

PowerPart = Literal["effects", "uses", "cost", "check", "amount", "duration"]
PARTS: tuple[PowerPart, ...] = get_args(PowerPart)
_TICKS: dict[PowerPart, str] = {
    "uses": "Uses",
    "cost": "Cost",
    "check": "Check",
    "amount": "Dice",
    "duration": "Duration",
}


class PowerForm(Form):
    """Reading `value` may refuse. A part that is not in `parts` stays as it is in `power`."""

    def __init__(
        self,
        rules: PowerRules[C],
        power: Power | None = None,
        *,
        parts: Collection[PowerPart] = PARTS,
        skills: Sequence[str] = (),
    ) -> None:
        super().__init__()
        self._old = power = power or Power()
        self._checked: Callable[[Power], Power] = lambda typed: checked_power(typed, rules)
        self.effects = Effects(rules, power.effects, skills)
        self.uses = UsesForm(rules, power.uses)
        self.cost = CostForm(power.cost or Cost("round"))
        self.check = CheckForm(rules, power.check or Check(), skills)
        self.amount = AmountForm(rules, power.amount or Amount("", "harm"))
        self.duration = DurationForm(rules, power.duration or Duration(1, "days"))
        self._forms = {
            part: form
            for part, form in zip(
                _TICKS, (self.uses, self.cost, self.check, self.amount, self.duration), strict=True
            )
            if part in parts and (part != "cost" or rules.costs)
        }
        self.ticks = {part: Tick(_TICKS[part], bool(getattr(power, part))) for part in self._forms}
        self.add_bare(self.effects)
        self.add_bare(Flow(*self.ticks.values(), gap=8))
        for form in (self.uses, self.cost, self.check, self.amount, self.duration):
            self.add_bare(form).hide()
        for part, tick in self.ticks.items():
            tick.changed.connect(partial(self._bring_into_view, part))
            tick.changed.connect(self._follow)
            tick.changed.connect(self.changed)
        self.reveal(self.effects, "effects" in parts)
        self._follow()

    def _bring_into_view(self, part: PowerPart) -> None:
        form = self._forms[part]

        def scroll() -> None:
            settle()
            around: QWidget | None = form
            while around and not isinstance(around, QScrollArea):
                around = around.parentWidget()
            if isinstance(around, QScrollArea):
                around.ensureWidgetVisible(form, 0, 0)

        if self.ticks[part].value:
            QTimer.singleShot(0, form, scroll)

    def _follow(self) -> None:
        for part, tick in self.ticks.items():
            self.reveal(self._forms[part], tick.value)

    @property
    def value(self) -> Power:
        typed = {
            part: getattr(self, part).value if tick.value else None
            for part, tick in self.ticks.items()
        }
        return self._checked(replace(self._old, effects=self.effects.value, **typed))


class Effects(Form):
    """One line an effect, and always a blank one to fill."""

    def __init__(
        self, rules: PowerRules[C], effects: Sequence[Effect], skills: Sequence[str]
    ) -> None:
        super().__init__()
        self._make: Callable[[Effect | None], EffectForm] = lambda effect: EffectForm(
            rules, effect, skills
        )
        self.lines: list[EffectForm] = []
        for effect in (*effects, None):
            self._add(effect)

    def _add(self, effect: Effect | None) -> None:
        line = self.add_bare(self._make(effect))
        line.target.changed.connect(self._grow)
        if self.lines:
            self.setTabOrder(self.lines[-1].condition, line.target)
            self.setTabOrder(line.target, line.amount)
            self.setTabOrder(line.amount, line.skill)
            self.setTabOrder(line.skill, line.condition)
        self.lines.append(line)

    def _grow(self) -> None:
        if all(line.target.value for line in self.lines):
            self._add(None)

    @property
    def value(self) -> tuple[Effect, ...]:
        return tuple(line.value for line in self.lines if line.target.value)


class EffectForm(Form):
    def __init__(self, rules: PowerRules[C], effect: Effect | None, skills: Sequence[str]) -> None:
        super().__init__()
        self._rolled = rules.rolled
        effect = effect or Effect("", 1)
        targets = ((key, capitalised(w.removeprefix("to "))) for key, w in rules.targets.items())
        self.target = Pick([("", ""), *targets], effect.target)
        self.target.setAccessibleName("Effect on")
        self.amount = Stepper("Effect", -MOST_ADJUSTMENT, MOST_ADJUSTMENT, effect.amount)
        self.add_bare(boxed(row((self.target, 1), self.amount)))
        self.skill = self.add_bare(
            TextField(effect.skill, "Which skill", suggestions=skills), "Which skill"
        )
        self.condition = self.add_bare(
            TextField(effect.condition, "Always, or when: against bandits…"), "Condition"
        )
        self.target.changed.connect(self._follow)
        self.target.changed.connect(self.changed)
        self.amount.changed.connect(self.changed)
        self._follow()

    def _follow(self) -> None:
        target = self.target.value
        self.target.setItemText(0, "No effect" if target else "Add an effect on…")
        self.amount.setVisible(bool(target))
        self.reveal(self.skill, target == SKILL)
        self.reveal(self.condition, target in self._rolled)

    @property
    def value(self) -> Effect:
        target = self.target.value
        condition = self.condition.value if target in self._rolled else ""
        return Effect(target, self.amount.value, condition, self.skill.value)


class UsesForm(Form):
    def __init__(self, rules: PowerRules[C], uses: Uses | None) -> None:
        super().__init__()
        self._old = uses = uses or Uses(1, 1, "night")
        self.most = self.add_number("Uses", 1, MOST_QUANTITY, uses.most)
        refills = dict.fromkeys((*rules.refills, uses.refill))
        self.refill = self.add(
            "Refills", Pick([(each, REFILLS.get(each, "never")) for each in refills], uses.refill)
        )

    @property
    def value(self) -> Uses:
        """What is spent stays spent."""
        most = self.most.value
        return Uses(most, max(most - self._old.most + self._old.left, 0), self.refill.value)


class CostForm(Form):
    def __init__(self, cost: Cost) -> None:
        super().__init__()
        actions = [(each, ACTIONS.get(each, "no action")) for each in get_args(Action)]
        self.action: Pick[Action] = self.add("Takes", Pick(actions, cost.action))
        self.nerve = self.add_number("Nerve", 0, 99, cost.nerve)
        self.opening = self.add_bare(Tick("Leaves an opening", cost.opening))

    @property
    def value(self) -> Cost:
        return Cost(self.action.value, self.nerve.value, self.opening.value)


class CheckForm(Form):
    def __init__(self, rules: PowerRules[C], check: Check, skills: Sequence[str]) -> None:
        super().__init__()
        self._skilled = {each for each in rules.checks if SKILL in rules.check_targets(Check(each))}
        self.rating = self.add("Needs", Pick(list(rules.checks.items()), check.rating))
        self.skill = self.add("With", TextField(check.skill, "A skill, if any", suggestions=skills))
        self.rating.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.reveal(self.skill, self.rating.value in self._skilled)

    @property
    def value(self) -> Check:
        rating = self.rating.value
        return Check(rating, self.skill.value if rating in self._skilled else "")


def _units(does: Does) -> list[tuple[bool, str]]:
    return [(False, "as rolled" if does == "count" else "whole HD"), (True, "B/X hit points")]


class AmountForm(Form):
    def __init__(self, rules: PowerRules[C], amount: Amount) -> None:
        super().__init__()
        hint = "1d6+1, or a blow: deadly" if rules.blows else "1d6+1"
        self.dice = TextField(amount.dice, hint, suggestions=rules.blows)
        self.dice.setAccessibleName("Dice")
        self.hit_points = Pick(_units(amount.does), amount.hit_points)
        self.hit_points.setAccessibleName("The dice count")
        explain(self.hit_points, "B/X hit points are turned into HD, 3 to an HD.")
        self.add_bare(boxed(row(Label("Dice"), (self.dice, 2), (self.hit_points, 3))))
        self.hit_points.setVisible(rules.hit_points)
        for control in (self.dice, self.hit_points):
            control.changed.connect(self.changed)
        kinds: list[tuple[Does, str]] = [("harm", "Harm"), ("heal", "Heal"), ("count", "Just roll")]
        self.does = self.add_bare(Chips(kinds, amount.does), "What the dice do")
        self.does.changed.connect(lambda: self.hit_points.offer(_units(self.does.value)))
        more = self.fold("By level and more")
        self.per_level = more.add_bare(Tick("Once for each level", amount.per_level))
        steps = ", ".join(f"{times} at {level}" for level, times in amount.steps)
        self.steps = more.add_under(
            "Or so many times, by level", TextField(steps, "3 at 6, 5 at 11")
        )
        self.half = more.add_bare(Tick("Half on a save", amount.half_on_save))

    @property
    def value(self) -> Amount:
        ticks = (self.per_level.value, self.hit_points.value, self.half.value)
        return Amount(self.dice.value, self.does.value, *ticks, read_steps(self.steps.value))


class DurationForm(Form):
    def __init__(self, rules: PowerRules[C], duration: Duration) -> None:
        super().__init__()
        self.left = self.add("Lasts", Stepper("Duration", 1, MOST_QUANTITY, duration.left))
        units = dict.fromkeys((*rules.units, duration.unit))
        self.unit = self.add_bare(
            Chips([(unit, unit.title()) for unit in units], duration.unit), "Lasts for"
        )

    @property
    def value(self) -> Duration:
        return Duration(self.left.value, self.unit.value)
