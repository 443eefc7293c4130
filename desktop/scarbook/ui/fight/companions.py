"""The card of a party's friends who play on paper."""

from collections.abc import Callable

from scarbook.rules import fight_edits
from scarbook.rules.amounts import written
from scarbook.rules.party import Companion
from scarbook.ui.fight.lazy import companion_panel
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.fight import TOPIC, AnyFight
from scarbook.ui.session.party_actions import edit_party
from scarbook.ui.session.session import Session
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.table import Table


class CompanionsCard(View):
    def __init__(self, session: Session, fight: Callable[[], AnyFight]) -> None:
        super().__init__(session)
        self._fight = fight
        self.setProperty("topic", TOPIC)
        empty = "Friends who play on paper. They count for initiative, as targets and for shares."
        columns = (Column("Companion", 1), Column("Details", 1))
        self.table = Table[int]("Companions", columns, empty, header=False, tall=4)
        self.table.on_open, self.table.on_delete = self._edit, self._remove
        self.table.menu_for = lambda key: [
            ("Edit…", lambda: self._edit(key)),
            ("Remove", lambda: self._remove(key)),
        ]
        add = Button("Add a companion", lambda: self._edit(None), "link")
        column(Card("Companions", self.table, aside=(add,)), on=self)

    def refresh(self) -> None:
        self.table.show_rows([_row(each) for each in self.session.selection.home.party.companions])

    def _edit(self, companion_id: int | None) -> None:
        self.session.open(companion_panel, self._fight(), companion_id)

    def _remove(self, companion_id: int) -> None:
        edit_party(self.session, lambda party: fight_edits.remove_companion(party, companion_id))


def _row(companion: Companion) -> Row:
    share = f"{written(companion.share)} share{'s' * (companion.share > 1)}"
    details = (
        f"{companion.hd} HD" if companion.hd else "",
        share if companion.share else "no share",
    )
    name = Cell(companion.name, hint="Double-click to edit. Right-click to remove.")
    return Row(companion.id, (name, Cell(" · ".join(filter(None, details)), "muted")))
