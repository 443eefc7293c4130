"""The Attacks card: each weapon with its damage and its total. A click starts that attack."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from scarbook.rules.character import C
from scarbook.rules.names import name_order
from scarbook.rules.sheet import ATTACKS, AttackLine
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Openable, Session
from scarbook.ui.view import View
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.table import Table

W = TypeVar("W")  # How the game names a weapon to its attack panel.
_COLUMNS = (Column("Weapon", 1), Column("Damage"), Column("Total", right=True))


class AttacksCard(View[C], Generic[C, W]):
    def __init__(
        self,
        session: Session[C],
        topic: str,
        lines: Callable[[C], Mapping[AttackLine, W]],
        panel: Callable[[Session[C], W | None], Openable],
    ) -> None:
        super().__init__(session)
        self._lines, self._panel = lines, panel
        self._weapons: list[W] = []
        self.setProperty("topic", topic)
        self.table = Table[int](ATTACKS, _COLUMNS, "", header=False, tall=4)
        self.table.on_open = self._open
        self.table.clicked.connect(lambda index: self._open(index.row()))
        column(Card(ATTACKS, self.table), on=self)

    def refresh(self) -> None:
        # By name, so that a weapon that is drawn does not move from under the pointer.
        given = self._lines(self.session.character).items()
        lines = dict(sorted(given, key=lambda each: name_order(each[0].weapon)))
        self._weapons = list(lines.values())
        self.table.show_rows([Row(at, _cells(line)) for at, line in enumerate(lines)])

    def _open(self, at: int) -> None:
        weapon, owner = self._weapons[at], self.session.selection.current
        # The panel opens again for the next character, whose weapons are their own.
        self.session.open(
            lambda session: self._panel(
                session, weapon if session.selection.current == owner else None
            )
        )


def _cells(line: AttackLine) -> tuple[Cell, ...]:
    return (
        Cell(line.weapon, hint=f"Click to attack with {line.weapon}."),
        Cell(line.damage, "muted", line.damage_why),
        Cell(line.total, "strong", line.why),
    )
