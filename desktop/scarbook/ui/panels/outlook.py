"""What a panel shows before its button is pressed: the odds, or else the outcome."""

from PySide6.QtWidgets import QWidget

from scarbook.rules.amounts import exactly, percent
from scarbook.rules.outcome import Outcome, PartyOutcome, plain
from scarbook.rules.text import sentences
from scarbook.ui.panels.base import Odds
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Label, Prose, explain


def preview_lines(result: object) -> list[str]:
    if isinstance(result, Outcome):
        return [plain(line) for line in result.lines]
    if isinstance(result, PartyOutcome):
        return [
            f"{outcome.character.name}: {sentences([*map(plain, outcome.lines)])}"
            for outcome in result.outcomes
            if outcome.lines
        ]
    return []


class OddsLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.words = ""
        self._label, self._chance = Prose(), Label(role="chance")
        row((self._label, 1), self._chance, on=self)

    def show_odds(self, odds: Odds | None) -> None:
        self.setVisible(odds is not None)
        self.words = f"{odds.label} {percent(odds.chance)}" if odds else ""
        if odds:
            self._label.setText(odds.label)
            self._chance.setText(percent(odds.chance))
            self._chance.set_tone(odds.tone)
            explain(self, "\n".join(filter(None, (odds.why, exactly(odds.chance)))))
