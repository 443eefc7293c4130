"""Nerve's part of the New character screen: ratings, skills and gear."""

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QGridLayout, QWidget

from scarbook.rules.amounts import in_range, read_faces, written
from scarbook.rules.dice import Dice, Roll, Rule, checked_faces, throw
from scarbook.rules.limits import MOST_QUANTITY
from scarbook.rules.money import PLAIN_COINS
from scarbook.rules.nerve import creation, skills
from scarbook.rules.nerve.catalogue import is_unlisted_gear, item_for, listings
from scarbook.rules.nerve.character import CHARACTERISTICS, Characteristic, NerveCharacter, Rating
from scarbook.rules.nerve.copying import copied
from scarbook.rules.nerve.items import Item
from scarbook.rules.nerve.load import load_of
from scarbook.rules.nerve.pasted import pasted_item
from scarbook.rules.nerve.placing import whereabouts
from scarbook.rules.outcome import Outcome, Refusal
from scarbook.rules.pasting.whole_list import things_and_coins
from scarbook.rules.text import as_name, listed, shortened
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.nerve.add_gear import gear_picker
from scarbook.ui.nerve.paper_fields import PaperFields
from scarbook.ui.panels.paste import leads_to_paste
from scarbook.ui.session.session import Session
from scarbook.ui.view import Creation
from scarbook.ui.widgets.controls import Button, TextField
from scarbook.ui.widgets.layout import Card, Columns, boxed, column, row
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Elided, Label, Prose, announce, explain

_KIT_COLUMNS = (Column("Item", 3), Column("Where", 2), Column("Remove"))
_UNLISTED = "Not listed, so no weapon: {}. To make one, edit it on the sheet and tick “A weapon”."
_COINS = (0, "")  # The row of pasted money. No item has this id.
_SKILL_HINTS = ("A weapon, such as Sword…", "A knack, such as Climbing…", "A study, such as Lore…")


class Score(QWidget):
    """One characteristic's three dice."""

    def __init__(self, name: Characteristic) -> None:
        super().__init__()
        self.name = name.title()
        self.dice = TextField(hint="3d6", letters=6)
        self.dice.setAccessibleName(f"{self.name} dice")
        self.result = Elided(role="muted")
        row(self.dice, (self.result, 1), on=self)

    def read(self) -> tuple[int, ...] | None:
        """None while its dice are still to be rolled."""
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
        self._money = 0  # From the lines of a pasted list.
        self._paper: PaperFields | None = None
        self._new = boxed(column(self._ratings_card(), (self._skills_card(), 1)))
        self._left = column(self._new)
        self._right = column((self._gear_card(), 1))
        column(Columns((boxed(self._left), 1), (boxed(self._right), 1)), on=self)
        self._refresh()

    def ask(self, *, from_paper: bool) -> None:
        if from_paper and self._paper is None:
            self._paper = PaperFields()
            self._paper.changed.connect(self._refresh)
            self._left.addWidget(self._paper)
            self._right.insertWidget(0, self._paper.scars_card)
        self.from_paper = from_paper
        self._new.setVisible(not from_paper)
        if self._paper:
            self._paper.setVisible(from_paper)
            self._paper.scars_card.setVisible(from_paper)
        self._refresh()

    def _ratings_card(self) -> Card:
        self.roll = Button("Roll the nine dice", self._roll, "link")
        self.scores = [Score(name) for name in CHARACTERISTICS]
        grid = QGridLayout()
        for line, score in enumerate(self.scores):
            grid.addWidget(Label(score.name, "strong"), line, 0)
            grid.addWidget(score, line, 1)
            score.dice.changed.connect(self._refresh)
        grid.setColumnStretch(1, 1)
        self.nerve = Prose(role="muted")
        return Card("Characteristics", grid, self.nerve, aside=(self.roll,))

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
        leads_to_paste(self.picker.search, self._take_list)
        empty = "Nothing yet. Pick from the list and press Take, or type a list in the search."
        self.kit = Table[tuple[int, str]](
            "Starting gear", _KIT_COLUMNS, empty, header=False, tall=4
        )
        self.kit.on_delete = self._leave
        self.kit.clicked.connect(self._clicked)
        self.load = Label(role="strong")
        taking = row(Button("Take", self._take), None, self.load)
        self.unlisted = Prose(role="muted")
        return Card("Gear", (self.picker, 1), taking, (self.kit, 1), self.unlisted)

    def _roll(self) -> None:
        faces = throw(creation.roll_scores, self.session.chance.randrange)
        for score, rolled in zip(self.scores, faces, strict=True):
            score.dice.value = " ".join(map(str, rolled))
        told = (f"{each.name}: {each.dice.value}, {each.result.text()}." for each in self.scores)
        announce(self, " ".join(told))

    def _take(self) -> None:
        if text := self.picker.typed_list:
            self._take_list(text)
        elif wanted := self.picker.wanted:
            self.session.notices.attempt(lambda: self._pack(item_for(wanted, self._wares)))

    def _take_list(self, text: str) -> None:
        def pack() -> None:
            entries, coins = things_and_coins(text, self._wares, PLAIN_COINS)
            self._pack(*(pasted_item(entry, self._wares) for entry in entries))
            self.picker.search.clear()
            self._money += coins
            self._refresh()

        self.session.notices.attempt(pack)

    def _pack(self, *items: Item) -> None:
        for item in items:
            in_range(item.quantity, "How many", 1, MOST_QUANTITY)
        kit = [*self._kit, *(replace(item, name=as_name(item.name)) for item in items)]
        self._show_draft(kit)  # Which refuses what nobody could carry.
        self._kit = kit
        self.picker.ready_for_next()

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == len(_KIT_COLUMNS) - 1 and self.kit.key:
            self._leave(self.kit.key)

    def _leave(self, key: tuple[int, str]) -> None:
        if key == _COINS:
            self._money = 0
        else:
            self._kit.remove(next(item for item in reversed(self._kit) if item.name == key[1]))
        self._refresh()

    def _refresh(self) -> None:
        self._show_draft(self._kit)

    def _show_draft(self, kit: list[Item]) -> None:
        if self.from_paper and self._paper:
            draft = self._copied_draft(self._paper)
        else:
            draft = self._rolled_draft()
        bare = draft or creation.unequipped("Draft", [Rating(0, 0)] * len(CHARACTERISTICS))
        self._show_kit(creation.equipped(bare, kit), limited=draft is not None)

    def _copied_draft(self, fields: PaperFields) -> NerveCharacter | None:
        try:
            draft = copied("Draft", fields.read((), self._money)).character
        except Refusal as refusal:
            fields.problem.tell(str(refusal))
            return None
        fields.problem.tell("")
        fields.nerve.setPlaceholderText(f"All {draft.maximum_nerve.value}")
        return draft

    def _rolled_draft(self) -> NerveCharacter | None:
        """None until Fortitude, which sets the carrying limit, is known."""
        ratings, problem = [], ""
        for score in self.scores:
            try:
                faces = score.read()
            except Refusal as refusal:
                faces, problem = None, problem or str(refusal)
            rating = creation.rating_from(faces) if faces else None
            score.result.setText(str(rating or ""))
            ratings.append(rating)
        draft = creation.unequipped("Draft", [rating or Rating(0, 0) for rating in ratings])
        if all(ratings):
            self.nerve.setText(f"Nerve {draft.nerve}, the sum of the passive ratings.")
        else:
            self.nerve.setText(problem or "Roll here, or type your own dice, like 6 4 3.")
        return draft if ratings[0] else None

    def _show_kit(self, draft: NerveCharacter, *, limited: bool) -> None:
        load = load_of(draft)
        strained = limited and load.strained
        amount = str(load) if limited else written(load.burdens)
        self.load.setText(f"{amount} burdens{': strained' * strained}")
        self.load.set_tone("harm" if strained else "plain")
        explain(self.load, load.why)
        own = listed([shortened(item.name, 20) for item in draft.gear if is_unlisted_gear(item)])
        self.unlisted.tell(own and _UNLISTED.format(shortened(own, 60)))
        remove = Cell("×", "harm", "Leave it behind")
        coins = Row(_COINS, (Cell(PLAIN_COINS.words(self._money)), Cell(), remove))
        self.kit.show_rows(
            [
                Row(
                    (item.id, item.name),
                    (Cell(item.label), Cell(whereabouts(draft.gear, item), "muted"), remove),
                )
                for item in draft.gear
            ]
            + [coins] * bool(self._money)
        )

    def rule(self, name: str) -> Rule[Outcome[NerveCharacter]]:
        if self.from_paper and self._paper:
            paper = self._paper.read(self._kit, self._money)
            return lambda _: copied(name, paper)
        typed = [(score.name, score.read()) for score in self.scores]
        trained, kit = [entry.value for entry in self.skills], tuple(self._kit)

        def created(dice: Dice) -> Outcome[NerveCharacter]:
            scores = [score or dice.roll(purpose, 3) for purpose, score in typed]
            return creation.create(name, scores, skills=trained, gear=kit, money=self._money)

        return created
