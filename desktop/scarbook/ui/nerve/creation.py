"""Nerve's part of the New character screen: ratings, skills and gear."""

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from scarbook.rules.amounts import in_range, read_faces, written
from scarbook.rules.dice import Dice, Roll, Rule, checked_faces, throw
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.nerve import creation, skills
from scarbook.rules.nerve.catalogue import item_for, listings
from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter, Rating
from scarbook.rules.nerve.items import MOST_POINTS, Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.placing import whereabouts
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.text import as_name
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.nerve.add_gear import gear_picker
from scarbook.ui.session.session import Session
from scarbook.ui.view import Creation
from scarbook.ui.widgets.controls import Button, Chips, Stepper, TextField
from scarbook.ui.widgets.layout import Card, Columns, boxed, column, row
from scarbook.ui.widgets.lists import Table
from scarbook.ui.widgets.text import Elided, Label, Prose, explain

_KIT_COLUMNS = (Column("Item", 3), Column("Where", 2), Column("Remove"))
_SKILL_HINTS = ("A weapon, such as Sword…", "A knack, such as Climbing…", "A study, such as Lore…")


class Score(QWidget):
    """One characteristic: its three dice or, from a paper sheet, its two ratings."""

    changed = Signal()

    def __init__(self, name: Characteristic) -> None:
        super().__init__()
        self.name = name.title()
        self.dice = TextField(hint="3d6", letters=6)
        self.dice.setAccessibleName(f"{self.name} dice")
        self.result = Elided(role="muted")
        self.active = Stepper(f"Active {self.name}", 0, MOST_POINTS, 5)
        self.passive = Stepper(f"Passive {self.name}", 0, MOST_POINTS, 2)
        self._rolled = boxed(row(self.dice, (self.result, 1)))
        self._paper = boxed(row(self.active, Label("/"), self.passive, None, gap=4))
        row(self._rolled, self._paper, on=self)
        for control in (self.dice, self.active, self.passive):
            control.changed.connect(self.changed)

    def from_paper(self, paper: bool) -> None:
        self._rolled.setVisible(not paper)
        self._paper.setVisible(paper)

    def read(self) -> Rating | tuple[int, ...] | None:
        """None while its dice are still to be rolled."""
        if self._rolled.isHidden():
            return Rating(self.active.value, self.passive.value)
        if not self.dice.value.strip():
            return None
        try:
            return checked_faces(Roll(self.name, 3), read_faces(self.dice.value, 3, 6))
        except Refusal as refusal:
            raise Refusal(f"{self.name}: {refusal}") from refusal


class NerveCreation(Creation[NerveCharacter]):
    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self._kit: list[Item] = []
        left = column(self._ratings_card(), (self._skills_card(), 1))
        column(Columns((left, 1), (self._gear_card(), 1)), on=self)
        self._refresh()

    def _ratings_card(self) -> Card:
        self.paper = Chips([(False, "From dice"), (True, "From a paper sheet")])
        self.paper.setAccessibleName("Where the ratings come from")
        self.paper.changed.connect(self._refresh)
        self.roll = Button("Roll the nine dice", self._roll, "link")
        self.scores = [Score(name) for name in CHARACTERISTICS]
        grid = QGridLayout()
        for line, score in enumerate(self.scores):
            grid.addWidget(Label(score.name, "strong"), line, 0)
            grid.addWidget(score, line, 1)
            score.changed.connect(self._refresh)
        grid.setColumnStretch(1, 1)
        self.nerve = Prose(role="muted")
        return Card("Characteristics", self.paper, grid, self.nerve, aside=(self.roll,))

    def _skills_card(self) -> Card:
        self.skills = [TextField(hint=hint, suggestions=skills.TEACHABLE) for hint in _SKILL_HINTS]
        for number, entry in enumerate(self.skills, start=1):
            entry.setAccessibleName(f"Skill {number}")
        note = Prose(
            "Any three, each at rank 3. Add more, or change a rank, on the sheet.", "muted"
        )
        return Card("Skills", *self.skills, note, None)

    def _gear_card(self) -> Card:
        self._wares = listings(self.session.library.own("nerve", "item"))
        self.picker = gear_picker(self._wares, tall=5)
        self.picker.table.on_open = lambda _: self._take()
        self.picker.search.returnPressed.connect(self._take)
        empty = "Nothing yet. Pick from the list, and press Take."
        self.kit = Table[tuple[int, str]](
            "Starting gear", _KIT_COLUMNS, empty, header=False, tall=4
        )
        self.kit.on_delete = self._leave
        self.kit.clicked.connect(self._clicked)
        self.load = Label(role="strong")
        taking = row(Button("Take", self._take), None, self.load)
        return Card("Gear", (self.picker, 1), taking, (self.kit, 1))

    def _roll(self) -> None:
        faces = throw(creation.roll_scores, self.session.chance.randrange)
        for score, rolled in zip(self.scores, faces, strict=True):
            score.dice.value = " ".join(map(str, rolled))

    def _take(self) -> None:
        if wanted := self.picker.wanted:
            self.session.notices.attempt(lambda: self._pack(item_for(wanted, self._wares)))

    def _pack(self, item: Item) -> None:
        in_range(item.quantity, "How many", 1, MOST_QUANTITY)
        item = replace(item, name=as_name(item.name))
        self._show_draft([*self._kit, item])  # Which refuses what nobody could carry.
        self._kit.append(item)
        self.picker.ready_for_next()

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == len(_KIT_COLUMNS) - 1 and self.kit.key:
            self._leave(self.kit.key)

    def _leave(self, key: tuple[int, str]) -> None:
        self._kit.remove(next(item for item in reversed(self._kit) if item.name == key[1]))
        self._refresh()

    def _refresh(self) -> None:
        self._show_draft(self._kit)

    def _show_draft(self, kit: list[Item]) -> None:
        self.roll.setVisible(not self.paper.value)
        ratings, problem = [], ""
        for score in self.scores:
            score.from_paper(self.paper.value)
            try:
                read = score.read()
            except Refusal as refusal:
                read, problem = None, problem or str(refusal)
            rating = creation.rating_from(read) if isinstance(read, tuple) else read
            score.result.setText(
                f"active {rating.full}, passive {rating.passive}" if rating else ""
            )
            ratings.append(rating)
        draft = creation.unequipped("Draft", [rating or Rating(0, 0) for rating in ratings])
        if all(ratings):
            order = "Active / passive. " if self.paper.value else ""
            self.nerve.setText(f"{order}Nerve {draft.nerve}, the sum of the passive ratings.")
        else:
            self.nerve.setText(problem or "Roll here, or type your own dice, like 6 4 3.")
        self._show_kit(creation.equipped(draft, kit), limited=ratings[0] is not None)

    def _show_kit(self, draft: NerveCharacter, *, limited: bool) -> None:
        load = load_of(draft)
        strained = limited and load.strained
        amount = str(load) if limited else written(load.burdens)
        self.load.setText(f"{amount} burdens{': strained' * strained}")
        self.load.set_tone("harm" if strained else "plain")
        explain(self.load, load.why)
        remove = Cell("×", "harm", "Leave it behind")
        self.kit.show_rows(
            [
                Row(
                    (item.id, item.name),
                    (Cell(item.label), Cell(whereabouts(draft.gear, item), "muted"), remove),
                )
                for item in draft.gear
            ]
        )

    def rule(self, name: str) -> Rule[Outcome[NerveCharacter]]:
        typed = [(score.name, score.read()) for score in self.scores]
        trained, kit = [entry.value for entry in self.skills], tuple(self._kit)

        def created(dice: Dice) -> Outcome[NerveCharacter]:
            scores = [score or dice.roll(purpose, 3) for purpose, score in typed]
            return creation.create(name, scores, skills=trained, gear=kit)

        return created
