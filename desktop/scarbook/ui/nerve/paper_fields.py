"""What the New character screen asks only of a Nerve character who is copied from paper."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from scarbook.rules.amounts import read_whole
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve.character import CHARACTERISTICS, Rating
from scarbook.rules.nerve.copying import Paper
from scarbook.rules.nerve.harm import MOST_DAMAGE
from scarbook.rules.nerve.items import MOST_POINTS, Item
from scarbook.rules.nerve.skills import TEACHABLE, TRAINED
from scarbook.ui.widgets.controls import Stepper, TextField
from scarbook.ui.widgets.form import Form
from scarbook.ui.widgets.growing import GrowingLines
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.text import Label, Prose, explain

_COLUMNS = {
    "Active": (5, "The higher number, as it is with no injury."),
    "Passive": (2, "The lower number."),
    "Injury": (0, "How far an injury has lowered the active rating."),
}


class PaperFields(QWidget):
    """`scars_card` is for its owner to place."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.form = form = Form()
        self.nerve = form.add("Current nerve", TextField(letters=7))
        self.level = form.add_number("Level", 1, MOST_POINTS, 1)
        self.coins = form.add("Coins", TextField(hint="0", letters=7))
        self.problem = Prose(tone="harm")
        self.skills = GrowingLines(
            "Skill",
            ("A skill, such as Sword…",),
            TEACHABLE,
            lambda name: Stepper(f"Rank of {name.lower()}", 0, MOST_POINTS, TRAINED),
        )
        self.scars = GrowingLines("Scar", ("A few words for each scar, if any…",))
        explain(self.scars, "What a scar gave is already in the ratings.")
        self.scars_card = Card("Scars", self.scars)
        column(
            Card("Characteristics", self._grid(), form, self.problem),
            (Card("Skills", self.skills, None, aside=(Label("Rank", "muted"),)), 1),
            on=self,
        )
        for part in (form, self.skills, self.scars):
            part.changed.connect(self.changed)

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for at, title in enumerate(_COLUMNS, start=1):
            grid.addWidget(Label(title, "muted"), 0, at)
        self._ratings: list[list[TextField]] = []
        for line, name in enumerate(CHARACTERISTICS, start=1):
            grid.addWidget(Label(name.title(), "strong"), line, 0)
            self._ratings.append([])
            for at, (title, (usual, why)) in enumerate(_COLUMNS.items(), start=1):
                field = TextField(str(usual), letters=4)
                field.setAccessibleName(f"{title} {name.title()}")
                explain(field, why)
                field.changed.connect(self.changed)
                grid.addWidget(field, line, at)
                self._ratings[-1].append(field)
        return grid

    def ratings(self) -> list[Rating]:
        def rating(fields: list[TextField]) -> Rating:
            full, passive, injury = (
                read_whole(field.value, field.accessibleName(), 0, MOST_POINTS) for field in fields
            )
            return Rating(full, passive, injury)

        return [rating(fields) for fields in self._ratings]

    def read(self, gear: Sequence[Item], money: int) -> Paper:
        """With the gear, and any money that was listed among it."""
        nerve, coins = self.nerve.value.strip(), self.coins.value.strip()
        return Paper(
            self.ratings(),
            self.skills.numbered(),
            self.level.value,
            read_whole(nerve, "Current nerve", 0, MOST_DAMAGE) if nerve else None,
            money + PLAIN_COINS.read(coins or "0", "Coins"),
            self.scars.value,
            tuple(gear),
        )
