"""Skills with their dice and odds, and the tokens not yet named."""

from collections.abc import Callable
from functools import partial

from scarbook.rules.amounts import exactly, percent
from scarbook.rules.hit_dice import skills
from scarbook.rules.hit_dice.chances import EASY, HARD, best_reaches
from scarbook.rules.hit_dice.character import Gain, HitDiceCharacter
from scarbook.ui.hit_dice import lazy
from scarbook.ui.hit_dice.top import adjust
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, Flow, column
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Elided, explain

_COLUMNS = (Column("Skill", 1), *(Column(title, right=True) for title in ("Dice", "Usual", "Hard")))


class SkillsCard(View[HitDiceCharacter]):
    def __init__(self, session: Session[HitDiceCharacter]) -> None:
        super().__init__(session)
        self.table = Table[str]("Skills", _COLUMNS, "", tall=4)
        self.table.on_open = self._roll
        self.table.menu_for = self._menu
        self._tokens: tuple[Gain, ...] | None = None
        self._token_row = Flow()
        self.background = Elided(role="caption")
        explain(self.background, "One more die for knowledge or know-how. Never combat or stealth.")
        add = Button("Add a die", lambda: session.open(lazy.declare_panel), "link")
        explain(add, "A skill die that the referee grants.")
        column(
            Card("Skills", (self.table, 1), self.background, self._token_row, aside=(add,)), on=self
        )

    def refresh(self) -> None:
        character = self.session.character
        self.table.show_rows([_row(character, name) for name in skills.known_skills(character)])
        background = skills.background(character)
        self.background.setText(f"Background: {background}")
        self.background.setVisible(bool(background))
        tokens = skills.tokens(character)
        if tokens != self._tokens:
            self._tokens = tokens
            self._token_row.clear()
            for token in tokens:
                words = f"{skills.token_name(token)}: name it"
                button = Button(words, partial(self._declare, token.id), "token")
                explain(button, "Undeclared. Click to name it now, or name it during a roll.")
                self._token_row.add(button)
            self._token_row.setVisible(bool(tokens))

    def _roll(self, skill: str) -> None:
        self.session.open(lazy.skill_roll_panel, skill)

    def _declare(self, gain_id: int) -> None:
        self.session.open(lazy.declare_panel, gain_id)

    def _menu(self, skill: str) -> Choices:
        session = self.session
        choices: list[tuple[str, Callable[[], object]]] = [("Roll…", partial(self._roll, skill))]
        for gain in skills.gains_in(session.character, skill):
            name = skills.token_name(gain).lower()
            choices.append((f"Rename the {name}…", partial(self._declare, gain.id)))
            if gain.source in ("level", "referee"):
                remove = partial(skills.remove_gain, gain_id=gain.id)
                choices.append((f"Remove the {name}", partial(session.commands.do, remove)))
        if skill in skills.NAMED:
            dice = partial(skills.skill_dice, skill=skill)
            choices.append(("Adjust…", partial(adjust, session, skills.NAMED[skill], dice)))
        return choices


def _row(character: HitDiceCharacter, skill: str) -> Row:
    dice = skills.skill_dice(character, skill)
    chances = (best_reaches(dice.value, needs) for needs in (EASY, HARD))
    return Row(
        skill,
        (
            Cell(skill, why=dice.why, hint="Double-click to roll."),
            Cell(str(dice.value), why=dice.why),
            *(Cell(percent(chance), "muted", exactly(chance)) for chance in chances),
        ),
    )
