"""The magic part of a game's item editor."""

from collections.abc import Sequence

from msgspec.structs import replace

from scarbook.rules.amounts import in_range
from scarbook.rules.bonuses import bonus_and_name
from scarbook.rules.character import C
from scarbook.rules.limits import MOST_MAGIC, MOST_QUANTITY
from scarbook.rules.power_rules import PowerRules
from scarbook.rules.powers import Power
from scarbook.rules.store import Thing
from scarbook.ui.powers.form import PowerForm
from scarbook.ui.widgets.controls import Stepper, TextField, Tick
from scarbook.ui.widgets.form import Form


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
