"""The four rests side by side, each with what it would return, for one or for the party."""

from collections.abc import Iterator, Sequence

from scarbook.rules.dice import Dice
from scarbook.rules.nerve.character import CHARACTERISTICS, NerveCharacter
from scarbook.rules.nerve.checks import chance_of
from scarbook.rules.nerve.harm import save_total, saving_faces
from scarbook.rules.nerve.items import MOST_POINTS
from scarbook.rules.nerve.rest import RESTS, Rest, forecast, rest_party, take_rest
from scarbook.rules.outcome import Outcome, PartyOutcome, Refusal
from scarbook.ui.desk import Desk
from scarbook.ui.panel import Odds, Panel, Plan
from scarbook.ui.widgets.controls import Stepper, Tick
from scarbook.ui.widgets.lists import Table
from scarbook.ui.widgets.rows import Cell, Column, Row

_COMPARED: dict[Rest, str] = {"break": "Break", "wild": "Wild", "safe": "Safe"}


def _chosen(dice: Dice, options: Sequence[str]) -> Rest:
    return list(RESTS)[dice.choose("Which rest?", options)]


def _night_saves(character: NerveCharacter, whose: str) -> Iterator[Odds]:
    for where in forecast(character, "wild").saves:
        words = f"A night forces {whose} save for undressed {where.title()}"
        chance = chance_of(saving_faces(character, where))
        yield Odds(words, chance, why=f"The chance to save. {save_total(character, where).why}")


class RestPanel(Panel[NerveCharacter]):
    title = "Rest"
    topic = "Rest"

    def __init__(self, desk: Desk[NerveCharacter]) -> None:
        super().__init__(desk)
        self.partly = self.form.add_bare(Tick("A long recovery heals only some"))
        self.points = {
            name: self.form.add(label, Stepper(label, 0, MOST_POINTS, rating.injury))
            for name, rating in desk.character.ratings.items()
            for label in [f"{name.title()} healed"]
        }

    def refresh(self) -> None:
        character = self.desk.character
        self.form.reveal(self.partly, bool(character.injured))
        for name in CHARACTERISTICS:
            self.points[name].most = character.ratings[name].injury
            self.form.reveal(self.points[name], self.partly.value and name in character.injured)

    def plan(self) -> Plan:
        character = self.desk.character
        healing = None
        if self.partly.value:
            healing = {name: self.points[name].value for name in character.injured}
        expected = {rest: forecast(character, rest) for rest in RESTS}
        options = [f"{RESTS[rest]}: nerve +{each.regained}" for rest, each in expected.items()]
        notes = list(dict.fromkeys(each.why for each in expected.values()))
        if character.injured or character.critical:
            notes.append("A long recovery also heals injuries, with no save.")

        def rule(dice: Dice) -> Outcome[NerveCharacter]:
            return take_rest(character, _chosen(dice, options), dice, healing)

        return Plan(rule, odds=tuple(_night_saves(character, "a")), notes=tuple(notes))


class PartyRest(Panel[NerveCharacter]):
    title = "Rest the party"
    topic = "Rest"

    def __init__(self, desk: Desk[NerveCharacter]) -> None:
        super().__init__(desk)
        self._left_out: set[str] = set()
        columns = (Column("Nerve after", 1), *(Column(w, right=True) for w in _COMPARED.values()))
        empty = "No one in this party is in play."
        self.table = self.form.add_bare(Table("Who rests", columns, empty, tall=8))
        self.table.rows.on_edit = self._tick

    def _tick(self, character_id: str, column: int, on: bool) -> None:
        self._left_out ^= {character_id}
        self.changed.emit()

    def refresh(self) -> None:
        self.table.show_rows([self._row(member) for member in self.desk.members()])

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
        members = [member for member in self.desk.members() if member.id not in self._left_out]
        if not members:
            raise Refusal("Tick at least one character.")
        notes = [
            f"{member.name}: {short.why}"
            for member in members
            if member.missing_nerve and not (short := forecast(member, "break")).regained
        ]
        notes.append("A long recovery is a safe night that also heals injuries.")
        odds = tuple(line for m in members for line in _night_saves(m, f"{m.name} to"))

        def rule(dice: Dice) -> PartyOutcome[NerveCharacter]:
            return rest_party(members, _chosen(dice, list(RESTS.values())), dice)

        return Plan(rule, odds=odds, notes=tuple(notes))
