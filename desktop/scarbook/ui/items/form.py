"""The part of an item's form that is the same in every game."""

from collections.abc import Sequence
from typing import Generic

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.bonuses import bonus_and_name
from scarbook.rules.character import C
from scarbook.rules.limits import MOST_MAGIC, MOST_QUANTITY
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import Power
from scarbook.rules.store import Supply, T, Thing, altered
from scarbook.rules.supply_kinds import SUPPLIES
from scarbook.ui.powers.form import PowerForm
from scarbook.ui.widgets.controls import Pick, Stepper, TextField, Tick
from scarbook.ui.widgets.counting import Count
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.paragraphs import Paragraphs


class ItemForm(Form, Generic[T]):
    """A game's subclass places these inputs among its own. It needs no character."""

    def __init__(self, item: T, rules: PowerRules[C], skills: Sequence[str]) -> None:
        super().__init__()
        self.name, self.note = TextField(item.name), Paragraphs(item.note)
        self.count = Count("How many", 0, MOST_QUANTITY, item.quantity)
        self.supply = Pick[Supply | None](
            [(None, "As its name says"), *SUPPLIES.items()], item.supply
        )
        self.powers = MagicFields(rules, item, skills)
        self.setFocusProxy(self.name)

    def refresh(self) -> None:
        """Show the inputs that apply to the kind of item."""

    def read(self, now: T) -> T:
        """The item as it is `now`, with all that the form says. It may refuse."""
        return altered(
            now,
            name=self.name.value,
            note=self.note.value,
            quantity=self.count.typed_or(now.quantity),
            supply=self.supply.value,
            power=self.powers.power_for(now),
            used_up=self.powers.used_up,
        )


class MagicBonus(Stepper):
    """It follows a bonus that is typed into the item's name."""

    def __init__(self, value: int, name: TextField, *, new: bool) -> None:
        super().__init__("Magic bonus", -MOST_MAGIC, MOST_MAGIC, value)
        self._named = None if new else bonus_and_name(name.value)[0]
        name.textChanged.connect(self._follow)
        self._follow(name.value)

    def _follow(self, name: str) -> None:
        bonus = bonus_and_name(name)[0]
        if bonus and bonus != self._named:
            self._named, self.value = bonus, bonus.plus


class MagicFields(Form):
    """One tick, until the item has powers."""

    def __init__(self, rules: PowerRules[C], item: Thing, skills: Sequence[str]) -> None:
        super().__init__()
        magic = item.used_up or item.power != Power()
        self._was_spent = _spent(item)
        self.on = self.add_bare(Tick("It has effects, charges or a use", magic))
        self._used_up = self.add_bare(Tick("Used up, like a potion or scroll", item.used_up))
        self.power = self.add_bare(PowerForm(rules, item.power, skills=skills))
        self.spent = self.add_number("Uses spent", 0, MOST_QUANTITY, _spent(item))
        self._on_sheet = item.power.uses is not None
        self.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        for control in (self._used_up, self.power):
            self.reveal(control, self.on.value)
        self.reveal(self.spent, self.on.value and self._on_sheet and self.power.ticks["uses"].value)

    @property
    def used_up(self) -> bool:
        return self.on.value and self._used_up.value

    def power_for(self, now: Thing) -> Power:
        """A charge that is spent while the editor is open stays spent."""
        power = self.power.value if self.on.value else Power()
        if (uses := power.uses) is None:
            return power
        spent = self.spent.value
        spent = min(_spent(now), uses.most) if spent == self._was_spent else spent
        left = uses.most - in_range(spent, "The uses spent", 0, uses.most)
        return replace(power, uses=replace(uses, left=left))


def _spent(item: Thing) -> int:
    uses = item.power.uses
    return uses.most - uses.left if uses else 0
