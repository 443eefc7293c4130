"""The Sheet tab: skills, defence and scars, beside the gear."""

from PySide6.QtCore import QModelIndex

from scarbook.rules.amounts import read_whole
from scarbook.rules.lists import found
from scarbook.rules.nerve import defence, skills
from scarbook.rules.nerve.attack_list import attack_lines
from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter, Skill
from scarbook.rules.nerve.items import DAMAGE_TYPES, MOST_POINTS
from scarbook.rules.outcome import Outcome
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.nerve import lazy
from scarbook.ui.nerve.gear_card import GearCard
from scarbook.ui.nerve.skill_options import improvement
from scarbook.ui.panels.lazy import adjust_panel
from scarbook.ui.powers.card import TraitsCard
from scarbook.ui.session.action import Action, Opens
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.attacks import AttacksCard
from scarbook.ui.sheet.cards import Cards
from scarbook.ui.sheet.purse import Purse
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.described import DescribedTable
from scarbook.ui.widgets.figures import Figure
from scarbook.ui.widgets.layout import Card, column, row
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import explain

NerveSession = Session[NerveCharacter]

TRAIN = Action("Train a skill…", Opens(lazy.train_panel), "Ctrl+L", "Skills", "menu")
OLD_SCAR = Action(
    "Add an old scar…",
    Opens(lazy.scar_panel),
    "",
    "Scars",
    "menu",
    "Correct by hand",
)

_SKILL_COLUMNS = (
    Column("Skill", 17),
    Column("Rank", 6, right=True),
    Column("Used", 6),
    Column("To improve", 11, right=True),
)


class SheetTab(Cards[NerveCharacter]):
    def __init__(self, session: NerveSession) -> None:
        attacks = AttacksCard(session, "Combat", attack_lines, lazy.attack_panel)
        known, traits, defended = SkillsCard(session), TraitsCard(session), DefenceCard(session)
        scars, purse, gear = ScarsCard(session), Purse(session), GearCard(session)
        super().__init__(
            session,
            tight=((1, (attacks, traits, scars, purse)), (1, (known, defended))),
            usual=((5, (attacks, known, defended, traits)), (7, (gear, scars, purse))),
            roomy=((3, (attacks, known, defended, traits)), (4, (gear,)), (3, (scars, purse))),
        )


class SkillsCard(View[NerveCharacter]):
    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.setProperty("topic", "Skills")
        empty = "No skills yet. Train one, or attempt one in a check."
        self.table = Table[int]("Skills", _SKILL_COLUMNS, empty, tall=3)
        self.table.rows.on_edit = self._edit
        self.table.on_open = self._check
        self.table.clicked.connect(self._clicked)
        self.table.on_delete = self._remove
        self.table.menu_for = self._menu
        train = Button("Train a skill", lambda: TRAIN.run(session), "link")
        column(Card("Skills", (self.table, 1), aside=(train,)), on=self)

    def refresh(self) -> None:
        self.table.show_rows(
            [self._row(skill) for skill in skills.in_order(self.session.character)]
        )

    def _row(self, skill: Skill) -> Row:
        cells = (
            Cell(
                skill.name, hint=f"Click for a check with {skill.name}. Right-click to change it."
            ),
            Cell(str(skill.rank), hint="Double-click to correct it.", edit=str(skill.rank)),
            Cell(why="Used or attempted on this adventure, so it may improve.", ticked=skill.used),
            improvement(skill),
        )
        return Row(skill.id, cells)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == 0 and self.table.key is not None:
            self._check(self.table.key)

    def _check(self, skill_id: int) -> None:
        name = found(self.session.character.skills, skill_id).name
        self.session.open(lazy.check_panel, name)

    def _edit(self, skill_id: int, column: int, value: str | bool) -> bool:
        def edited(character: NerveCharacter) -> Outcome[NerveCharacter]:
            if isinstance(value, bool):
                return skills.set_used(character, skill_id, value)
            return skills.correct_skill(
                character, skill_id, read_whole(value, "A rank", 0, MOST_POINTS)
            )

        return self.session.commands.do(edited)

    def _remove(self, skill_id: int) -> None:
        self.session.commands.do(lambda character: skills.remove_skill(character, skill_id))

    def _menu(self, skill_id: int) -> Choices:
        return [
            ("Make a check", lambda: self._check(skill_id)),
            (
                "Rename or correct…",
                lambda: self.session.open(lazy.edit_skill_panel, skill_id),
            ),
            ("Remove", lambda: self._remove(skill_id)),
        ]


class DefenceCard(View[NerveCharacter]):
    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.setProperty("topic", "Armour")
        self.rating = self._figure("Armour rating", "armour rating", "armour_rating")
        self.obstacle = self._figure("Obstacle", "obstacle (FOR)", "obstacle")
        self.duel = self._figure("One on one", "one on one", "one_on_one")
        self.stops = Button("", lambda: self._adjust("edged", self.stops), "quiet")
        figures = row(self.rating, None, self.obstacle, None, self.duel)
        card = Card("Defence", figures, row(self.stops, None))
        card.body.setSpacing(1)
        column(card, on=self)

    def _figure(self, name: str, caption: str, target: str) -> Figure:
        figure: Figure = Figure(name, caption, lambda: self._adjust(target, figure))
        return figure

    def _adjust(self, target: str, shown: Figure | Button) -> None:
        self.session.open(adjust_panel, target, shown.accessibleDescription())

    def refresh(self) -> None:
        character = self.session.character
        rating, duel = defence.armour_rating(character), defence.one_on_one(character)
        weapon = defence.melee_weapon(character).name
        self.rating.set(
            rating.value, f"{rating.why}\nIt stands in for a lower passive rating or weapon skill."
        )
        self.duel.set(duel.value, f"{duel.why}\nYour total against a single foe, with {weapon}.")
        obstacles = [defence.obstacle(character, name) for name in CHARACTERISTICS]
        whys = (
            f"{name.title()}: {o.why}" for name, o in zip(CHARACTERISTICS, obstacles, strict=True)
        )
        self.obstacle.set(
            obstacles[0].value, "\n".join((*whys, "A foe's d20 must be above this to hit you."))
        )
        stops = {damage: defence.reduction(character, damage) for damage in DAMAGE_TYPES}
        amounts = ", ".join(f"{number.value} {damage}" for damage, number in stops.items())
        stopping = any(number.value for number in stops.values())
        self.stops.set_text(f"Stops {amounts} injury" if stopping else "Stops no injury", 60)
        explain(self.stops, "\n".join(number.why for number in stops.values()))


class ScarsCard(View[NerveCharacter]):
    def __init__(self, session: NerveSession) -> None:
        super().__init__(session)
        self.setProperty("topic", "Scars")
        empty = "None yet. An attack that takes nerve to exactly 0 leaves one."
        columns = (Column("Scar", 1), Column("When"))
        self.scars = DescribedTable[int]("Scars", columns, empty, header=False, tall=4)
        self.scars.on_open = lambda key: session.open(lazy.scar_panel, key)
        self.scars.clicked.connect(self._clicked)
        add = Button("Add an old scar", lambda: OLD_SCAR.run(session), "link")
        column(Card("Scars", (self.scars, 1), aside=(add,)), on=self)

    def refresh(self) -> None:
        self.scars.show_rows(
            [
                Row(scar.id, (Cell(scar.name, why=scar.detail), Cell(scar.detail)))
                for scar in reversed(self.session.character.scars)
            ]
        )

    def _clicked(self) -> None:
        if self.scars.key is not None:
            self.session.open(lazy.scar_panel, self.scars.key)
