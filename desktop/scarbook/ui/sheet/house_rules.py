"""The options as switches, the referee's adjustments, and the rulings."""

from PySide6.QtCore import Qt

from scarbook.rules import edits
from scarbook.rules.amounts import signed
from scarbook.rules.character import Character
from scarbook.rules.games import GAMES
from scarbook.rules.outcome import PartyOutcome
from scarbook.rules.stores import reweighed
from scarbook.ui.help.pages import rulings
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.sheet.actions import ADJUST
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import Button, Tick
from scarbook.ui.widgets.layout import Card, Columns, Scroller, add, boxed, column
from scarbook.ui.widgets.piles import Piles
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Label, Prose, explain

_COLUMNS = (Column("Number", 3), Column("Reason", 3), Column("By", right=True))


class HouseRules(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._game = GAMES[session.selection.game_id]
        self._ticks: dict[str, Tick] = {}
        options = Card("Options", aside=(Label("for this character", "caption"),))
        for rule in self._game.house_rules:
            tick = self._ticks[rule.key] = Tick(rule.title)
            tick.clicked.connect(lambda on, key=rule.key: self._switch(key, on))
            explain(tick, rule.text)
            add(options.body, column(tick, Prose(rule.text, "caption"), gap=0))
        empty = "None. When the referee overrules a number, press Adjust."
        self.adjustments = Table[int]("Adjustments", _COLUMNS, empty, tall=3)
        self.adjustments.on_delete = self._remove
        self.adjustments.menu_for = lambda key: [("Remove", lambda: self._remove(key))]
        adjust = Button("Adjust", lambda: ADJUST.run(session), "link")
        left = Piles((1, (options, Card("Adjustments", self.adjustments, aside=(adjust,)))))
        column(Columns((left, 1), (Card("Rulings", self._rulings()), 1)), on=self)

    def _rulings(self) -> Scroller:
        text = column(
            Prose("Where the source is silent or unclear, we read it so.", "muted"), gap=5
        )
        for heading, lines in rulings(self._game.id):
            add(text, Label(heading, "strong"), *map(Prose, lines))
        scroller = Scroller(boxed(text))
        scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        scroller.setAccessibleName("Rulings")
        scroller.setObjectName("reading")
        return scroller

    def refresh(self) -> None:
        character = self.session.character
        for key, tick in self._ticks.items():
            tick.setChecked(self._game.option(character, key))
        names = self._game.adjustable
        self.adjustments.show_rows(
            [
                Row(
                    a.id,
                    (Cell(names[a.target]), Cell(a.label, why=a.label), Cell(signed(a.amount))),
                )
                for a in character.adjustments
            ]
        )

    def _switch(self, key: str, on: bool) -> None:
        def switched(character: Character) -> PartyOutcome[Character]:
            home = self.session.selection.home
            return reweighed(home.party, home.members, self._game.set_option(character, key, on))

        self.session.commands.do(switched)
        self.refresh()

    def _remove(self, adjustment_id: int) -> None:
        self.session.commands.do(
            lambda character: edits.remove_adjustment(character, adjustment_id)
        )
