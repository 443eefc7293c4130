"""The four rests side by side, each with what it would return, for one or for the party."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from scarbook.rules.dice import Dice
from scarbook.rules.nerve.character import CHARACTERISTICS, SHORT, NerveCharacter
from scarbook.rules.nerve.checks import chance_of
from scarbook.rules.nerve.harm import save_total, saving_faces
from scarbook.rules.nerve.items import MOST_POINTS
from scarbook.rules.nerve.rest import RESTS, Rest, forecast
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import listed
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.nerve.resting import Rested, rest_all, rest_one
from scarbook.ui.panels.base import Odds, Panel, Plan
from scarbook.ui.powers.ticks import Ticks
from scarbook.ui.session.party_actions import taking_part
from scarbook.ui.session.session import Session
from scarbook.ui.supplies.panels import food_words, meal_tick
from scarbook.ui.widgets.controls import Tick
from scarbook.ui.widgets.layout import boxed
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Label, Prose

_LABELS = ("Short break", "Night, wild", "Night, safe", "Recovery")
# The party's columns. A long recovery restores what a safe night does.
_COMPARED: dict[Rest, str] = {"break": "Break", "wild": "Wild", "safe": "Safe"}
_UNDRESSED = "A night forces a save for an injury that is not dressed. Failing makes it critical."


def _chosen(dice: Dice, options: Sequence[str]) -> Rest:
    return list(RESTS)[dice.choose("Which rest?", options)]


def _night_saves(character: NerveCharacter, who: str) -> Iterator[Odds]:
    for where in forecast(character, "wild").saves:
        words = f"{who} chance to save ({SHORT[where]})"
        chance = chance_of(saving_faces(character, where))
        yield Odds(words, chance, why=save_total(character, where).why)


class RestPanel(Panel[NerveCharacter]):
    title = "Rest"
    topic = "Rest"
    grows = True

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        self.offer_party("Rest the whole party instead", PartyRest)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        self.whys = {rest: Prose(role="muted") for rest in RESTS}
        for line, why in enumerate(self.whys.values()):
            grid.addWidget(Label(_LABELS[line], "strong"), line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(why, line, 1)
        self.form.add_bare(boxed(grid))
        self.ticks = self.form.add_bare(Ticks())
        self.eat = self.form.add_bare(meal_tick(session))
        self.partly = self.form.add_bare(Tick("A long recovery heals only some"))
        self.points = {
            name: self.form.add_number(f"{name.title()} healed", 0, MOST_POINTS, rating.injury)
            for name, rating in session.character.ratings.items()
        }

    def refresh(self) -> None:
        character = self.session.character
        for rest, why in self.whys.items():
            why.setText(forecast(character, rest).why)
        self.form.reveal(self.partly, bool(character.injured))
        for name in CHARACTERISTICS:
            self.points[name].most = character.ratings[name].injury
            self.form.reveal(self.points[name], self.partly.value and name in character.injured)

    def plan(self) -> Plan:
        character = self.session.character
        saves = forecast(character, "wild").saves
        character = self.ticks.on(character, ("save", *saves) if saves else ())
        healing, eat = None, self.eat.value
        if self.partly.value:
            healing = {name: self.points[name].value for name in character.injured}
        options = [f"{RESTS[rest]}: nerve +{forecast(character, rest).regained}" for rest in RESTS]

        def rule(dice: Dice) -> Rested:
            return rest_one(self.session, character, _chosen(dice, options), dice, eat, healing)

        notes: tuple[str, ...] = (food_words(self.session),) if eat else ()
        notes += (_UNDRESSED,) * bool(saves)
        return Plan(rule, odds=tuple(_night_saves(character, "Your")), notes=notes)


class PartyRest(Panel[NerveCharacter]):
    title = "Rest the party"
    topic = "Rest"
    grows = True

    def __init__(self, session: Session[NerveCharacter]) -> None:
        super().__init__(session)
        taking_part(session)  # With no one, it refuses to open.
        self._left_out: set[str] = set()
        columns = (
            Column("Nerve after", 5),
            *(Column(title, 2, right=True) for title in _COMPARED.values()),
        )
        empty = "No one in this party is in play."
        self.table = self.form.add_bare(Table("Who rests", columns, empty, tall=8))
        self.table.rows.on_edit = self._tick
        self.eat = self.form.add_bare(meal_tick(session))

    def _tick(self, character_id: str, column: int, on: bool) -> None:
        self._left_out ^= {character_id}
        self.changed.emit()

    def refresh(self) -> None:
        self.table.show_rows([self._row(member) for member in self.session.selection.members()])

    def _row(self, member: NerveCharacter) -> Row:
        name = Cell(member.name, why=member.name, ticked=member.id not in self._left_out)
        results = (
            Cell(f"{member.nerve}→{member.nerve + each.regained}", "good", each.why)
            if each.regained
            else Cell(str(member.nerve), "muted", each.why)
            for each in (forecast(member, rest) for rest in _COMPARED)
        )
        return Row(member.id, (name, *results))

    def plan(self) -> Plan:
        members = [
            member for member in self.session.selection.members() if member.id not in self._left_out
        ]
        if not members:
            raise Refusal("Tick at least one character.")
        strained = [member.name for member in members if not forecast(member, "break").possible]
        notes = [f"Too strained for a break: {listed(strained)}."] if strained else []
        if any(member.injured or member.critical for member in members):
            notes.append("A long recovery restores all nerve, and heals every injury.")
        if eat := self.eat.value:
            notes.append(food_words(self.session))
        odds = tuple(line for m in members for line in _night_saves(m, f"{m.name}'s"))
        notes += [_UNDRESSED] * bool(odds)

        def rule(dice: Dice) -> Rested:
            rest = _chosen(dice, list(RESTS.values()))
            return rest_all(self.session, members, rest, dice, eat)

        return Plan(rule, odds=odds, notes=tuple(notes))
