"""The Levels tab: the class's table, with what was chosen and rolled at each level."""

from functools import partial

from scarbook.rules.hit_dice import class_change, levels
from scarbook.rules.hit_dice.character import HitDiceCharacter
from scarbook.rules.hit_dice.class_shelf import CLASSES
from scarbook.rules.hit_dice.class_words import about
from scarbook.rules.hit_dice.classes import xp_for
from scarbook.rules.text import listed, shortened
from scarbook.ui.hit_dice import lazy
from scarbook.ui.models.rows import Cell, Column, Row, Style
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, column, row
from scarbook.ui.widgets.menus import Choices, drop_down
from scarbook.ui.widgets.piles import Piles
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Prose, explain

_COLUMNS = (Column("Level"), Column("XP"), Column("Gives", 3), Column("Chosen and rolled", 1))


class LevelTable(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.about = Prose(role="muted")
        self.table = Table[int]("Levels", _COLUMNS, "")
        self.table.on_open = lambda _: self.table.open_menu()
        self.table.menu_for = self._menu
        self.back = Button(
            "Take back a level", lambda: session.commands.do(levels.take_back_level), "link"
        )
        explain(self.back, "For a mistake, or a level drained. XP stay as they are.")
        self.owed = Prose(tone="good")
        self.settle = Button(
            "Settle", lambda: session.commands.play("Owed by class", class_change.settle)
        )
        self.options = Button("Class…", self._offer_options, "link")
        explain(self.options, "Change the class, edit it, or save it to the library.")
        self.card = Card(
            "Class",
            self.about,
            row((self.owed, 1), self.settle),
            (self.table, 1),
            aside=(self.back, self.options),
        )
        column(Piles((1, (self.card,))), on=self)

    def refresh(self) -> None:
        character = self.session.character
        table = character.table
        self.card.title.setText(shortened(character.people, 30))
        debts = class_change.owed(character)
        self.owed.tell(f"Still owed: {listed(debts)}." if debts else "")
        self.settle.setVisible(bool(debts))
        self.about.setText(about(table))
        self.back.setVisible(character.level > 1)
        self.table.show_rows([_row(character, level) for level in range(1, table.top_level + 1)])

    def _offer_options(self) -> None:
        session = self.session
        choices = (
            ("Change to another class…", lambda: session.open(lazy.change_class_panel)),
            ("Edit this character's class…", lambda: session.open(lazy.own_class_editor)),
            ("Save to the library", lambda: session.library.save(CLASSES, session.character.table)),
        )
        drop_down(self.options, choices)

    def _menu(self, level: int) -> Choices:
        made = next(
            (each.boon for each in self.session.character.taken if each.level == level), None
        )
        return [
            (
                f"Change to {words}",
                partial(self.session.commands.do, partial(levels.rechoose, level=level, boon=boon)),
            )
            for boon, words in levels.BOONS.items()
            if made and boon != made
        ]


def _row(character: HitDiceCharacter, level: int) -> Row:
    current = character.level
    style: Style = "strong" if level == current else "plain" if level < current else "muted"
    gives, chosen = " · ".join(levels.row(character, level)), levels.chosen_at(character, level)
    hint = "Double-click to change it." * bool(chosen and level in character.table.choices)
    cells = (
        Cell(f"{level}{'  now' * (level == current)}", style),
        Cell(f"{xp_for(level):,}", style),
        Cell(gives, style, gives),
        Cell(chosen, style, chosen, hint=hint),
    )
    return Row(level, cells)
