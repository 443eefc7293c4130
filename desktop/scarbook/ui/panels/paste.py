"""Paste a list: each line shows how it was read, and Enter takes them all."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from scarbook.rules.catalogue import Catalogue
from scarbook.rules.character import C
from scarbook.rules.games import game_of
from scarbook.rules.outcome import Refusal
from scarbook.rules.pasting.entries import Entry
from scarbook.rules.pasting.gear import coins_in, weight_is_unclear
from scarbook.rules.pasting.lists import is_list, read_list
from scarbook.rules.text import counted, excerpt
from scarbook.ui.models.rows import Cell, Column, Row, Style
from scarbook.ui.panels.base import Panel, Plan
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Chips, TextField
from scarbook.ui.widgets.paragraphs import Paragraphs
from scarbook.ui.widgets.table import Table

T = TypeVar("T")
_COLUMNS = (Column("Read as", 1), Column("Details", 1))


class Reading(Struct, Generic[T], frozen=True):
    thing: T
    label: str
    details: tuple[str, ...] = ()
    wanted: bool = True  # Ticked, until the player says otherwise.


def leads_to_paste(field: TextField, paste: Callable[[str], object]) -> None:
    """Several lines in a search field are a list."""
    field.textEdited.connect(lambda text: paste(text) if is_list(text) else None)


class PastePanel(Panel[C], Generic[C, T]):
    """Subclasses say which names are `known`, `read` an entry as a thing, and `accept` things."""

    title = "Paste a list"
    noun = "line"

    def __init__(self, session: Session[C], text: str, hint: str) -> None:
        super().__init__(session)
        self.entries: tuple[Entry, ...] = ()
        self._text: str | None = None
        self._refused = ""
        self._readings: list[Reading[T] | Refusal] | None = None
        self._ticks: dict[str, bool] = {}  # By a line's text, so that they outlast an edit above.
        self._keys: list[str] = []
        self.text = self.form.add_bare(Paragraphs(text, hint), "The list")
        self.table = self.form.add_bare(Table[int]("Lines", _COLUMNS, "", header=False, tall=7))
        self.table.rows.on_edit = self._tick
        self.table.selectionModel().currentRowChanged.connect(self.changed)
        self.setFocusProxy(self.text)

    def known(self, name: str) -> bool:
        raise NotImplementedError

    def parse(self, text: str) -> tuple[Entry, ...]:
        return read_list(text, self.known)

    def read(self, entry: Entry) -> Reading[T]:
        """A refusal holds up the whole list, until the line is mended or unticked."""
        raise NotImplementedError

    def accept(self, things: Sequence[T]) -> object:
        """The result of taking them all, for `finish`."""
        raise NotImplementedError

    def read_again(self) -> None:
        """For a choice in the form that changes how entries are read."""
        self._readings = None
        self.changed.emit()

    def refresh(self) -> None:
        if (text := self.text.value) != self._text:
            self._text, self._readings, self._refused = text, None, ""
            try:
                self.entries = self.parse(text)
            except Refusal as refusal:
                self.entries, self._refused = (), str(refusal)
            seen: dict[str, int] = {}
            self._keys = []
            for entry in self.entries:
                seen[entry.text] = seen.get(entry.text, 0) + 1
                self._keys.append(f"{seen[entry.text]} {entry.text}")
        self.table.show_rows([self._row(number) for number in range(len(self.entries))])
        self.form.reveal(self.table, bool(self.entries))

    def _reading(self, number: int) -> Reading[T] | Refusal:
        if self._readings is None:
            self._readings = []
            for entry in self.entries:
                try:
                    self._readings.append(self.read(entry))
                except Refusal as refusal:
                    self._readings.append(refusal)
        return self._readings[number]

    def _ticked(self, number: int) -> bool:
        reading = self._reading(number)
        usual = not self.entries[number].aside and (isinstance(reading, Refusal) or reading.wanted)
        return self._ticks.get(self._keys[number], usual)

    def ticked(self) -> list[T]:
        readings = map(self._reading, filter(self._ticked, range(len(self.entries))))
        return [each.thing for each in readings if isinstance(each, Reading)]

    def _tick(self, number: int, _column: int, on: bool) -> None:
        self._ticks[self._keys[number]] = on
        self.changed.emit()

    def _words(self, number: int) -> tuple[str, str]:
        entry, reading = self.entries[number], self._reading(number)
        if entry.aside and not self._ticked(number):
            return entry.name, entry.aside
        if isinstance(reading, Refusal):
            return entry.name, str(reading)
        return reading.label, excerpt(" · ".join(filter(None, (entry.doubt, *reading.details))))

    def _row(self, number: int) -> Row:
        entry, ticked = self.entries[number], self._ticked(number)
        label, details = self._words(number)
        why = f"Line {entry.line:,}: {excerpt(entry.text)}\n{label}\n{details}".strip()
        doubted = entry.doubt or isinstance(self._reading(number), Refusal)
        style: Style = "harm" if doubted and ticked else "muted"
        name = Cell(label, "plain" if ticked else "muted", why, ticked=ticked)
        return Row(number, (name, Cell(details, style, why)))

    def plan(self) -> Plan:
        if not self.entries:
            raise Refusal(self._refused or "Paste or type a list.")
        things, doubts = [], []
        for number in filter(self._ticked, range(len(self.entries))):
            entry, reading = self.entries[number], self._reading(number)
            if isinstance(reading, Refusal):
                raise Refusal(f"Line {entry.line:,}: {reading} Mend that line, or untick it.")
            things.append(reading.thing)
            doubts += [f"Line {entry.line:,}: {excerpt(entry.doubt)}"] * bool(entry.doubt)
        if not things:
            raise Refusal("Tick at least one line.")
        notes = doubts[:1] + [f"{len(doubts) - 1:,} more to check."] * (len(doubts) > 1)
        if left := len(self.entries) - len(things):
            notes.append(f"{counted(left, 'line is', 'lines are')} not ticked, and left out.")
        if (number := self.table.key or 0) < len(self.entries) and self.table.key is not None:
            notes.insert(0, ": ".join(filter(None, self._words(number))))
        return Plan(
            lambda _: self.accept(things),
            f"Add {counted(len(things), self.noun)}",
            notes=tuple(notes),
            preview=False,
        )


class GearPaste(PastePanel[C, T | int]):
    """A list of a game's gear. A line that is only money is read as its amount."""

    def __init__(self, session: Session[C], text: str, catalogue: Catalogue) -> None:
        super().__init__(session, text, "Gear from a web page, a spreadsheet or a message.")
        self._catalogue = catalogue
        self.of_all = Chips([(False, "Each one"), (True, "The whole line")])
        self.of_all.changed.connect(self.read_again)
        self.form.add_under("A weight beside a quantity is for", self.of_all)

    def read_item(self, entry: Entry) -> Reading[T | int]:
        raise NotImplementedError

    def known(self, name: str) -> bool:
        return self._catalogue.lists(name)

    def read(self, entry: Entry) -> Reading[T | int]:
        currency = game_of(self.session.character).currency
        if (coins := coins_in(entry, currency)) is not None:
            typed = f"{entry.name} {entry.price}".strip()
            remark = f"{typed}, as plain coins" * (currency.as_pasted(typed) != typed)
            return Reading(coins, currency.words(coins), ("to the purse", remark))
        return self.read_item(entry)

    def refresh(self) -> None:
        super().refresh()
        unclear = any(weight_is_unclear(entry, self._catalogue) for entry in self.entries)
        self.form.reveal(self.of_all, unclear)
