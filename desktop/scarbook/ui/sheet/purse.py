"""The card of coins and free counters, which each game places on its sheet."""

from PySide6.QtCore import Qt

from scarbook.rules import edits
from scarbook.rules.character import Character, Counter
from scarbook.rules.games import GAMES, game_of
from scarbook.rules.money import worth
from scarbook.rules.power_text import counter_words
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.panels.lazy import edit_counter_panel
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.autosave import AutosaveLine
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.counting import CountingTable
from scarbook.ui.widgets.layout import Card, column
from scarbook.ui.widgets.text import explain

_COLUMNS = (Column("Counter", 3), Column("Step", 1), Column("Count", right=True))


class Purse(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.coins: AutosaveLine[Character] = AutosaveLine(
            session,
            "Coins",
            lambda: session.character,
            lambda character: game_of(character).currency.figure(worth(character)),
            edits.set_coins,
            letters=14 if GAMES[session.selection.game_id].currency.metals else 9,
        )
        self.coins.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.counters = CountingTable[int]("Counters", _COLUMNS, "", header=False, tall=5)
        self.counters.rows.on_edit = self._edit
        self.counters.on_step = self._step
        self.counters.on_delete = self._remove
        self.counters.menu_for = lambda key: [
            ("Maximum and refill…", lambda: session.open(edit_counter_panel, key)),
            ("Remove", lambda: self._remove(key)),
        ]
        add = Button("Add a counter", lambda: session.open(edit_counter_panel), "link")
        explain(add, "Count torches, arrows, charges or anything else.")
        column(Card("Coins", self.counters, aside=(add, self.coins)), on=self)

    def refresh(self) -> None:
        self.coins.refresh()
        change = "-5 sp" if game_of(self.session.character).currency.metals else "+50"
        explain(self.coins, f"Type a new total, a sum such as 40-15, or a change such as {change}.")
        counters = self.session.character.counters
        self.counters.show_rows([_row(counter) for counter in counters])
        self.counters.setVisible(bool(counters))

    def _step(self, counter_id: int, by: int) -> None:
        self._edit(counter_id, 2, f"{by:+}")

    def _edit(self, counter_id: int, column: int, text: str) -> bool:
        rule = edits.set_count if column else edits.rename_counter
        return self.session.commands.do(lambda character: rule(character, counter_id, text))

    def _remove(self, counter_id: int) -> None:
        self.session.commands.do(lambda character: edits.remove_counter(character, counter_id))


def _row(counter: Counter) -> Row:
    name = Cell(counter.name, why=counter.name, edit=counter.name)
    most = "" if counter.most is None else f" of {counter.most:,}"
    why = f"{counter.count:,} {counter_words(counter)}" if most else ""
    count = Cell(f"{counter.count:,}{most}", why=why, edit=str(counter.count))
    return Row(counter.id, (name, Cell(), count), counts="always")
