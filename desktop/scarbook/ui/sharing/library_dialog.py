"""What a library file would add and change, and whose copies it would update."""

from collections.abc import Callable, Hashable, Sequence

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from scarbook.library_importing import Incoming, LibraryArrival, tally
from scarbook.rules.games import GAMES
from scarbook.rules.library import LibraryEntry
from scarbook.rules.library_changes import Update, named
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.layout import Card, row
from scarbook.ui.widgets.question import busy
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Prose

Taken = tuple[list[Incoming], list[str]]  # The entries to take, and the characters to update.
CANCELLED = "The library is as it was."


def import_library(
    session: Session,
    over: QWidget,
    entries: Sequence[LibraryEntry],
    file_name: str,
    done: Callable[[str | Refusal], None],
) -> bool:
    """Whether it is asking the player. `done` hears the news, then or at once."""
    with busy():
        arrival = LibraryArrival(session.roster, entries, overwrite=True)
        updates = arrival.updates()

    def decided(choice: Taken | None) -> None:
        news: str | Refusal = CANCELLED
        try:
            if choice and any(choice):
                with busy():
                    news = f"From “{file_name}”: {tally(choice[0], arrival.save(*choice))}"
        except Refusal as refusal:
            news = refusal
        done(news)

    if arrival.incoming or updates:
        LibraryDialog(over, arrival, updates, file_name, decided)
        return True
    done(f"Everything in “{file_name}” is in your library already.")
    return False


class LibraryDialog(Dialog):
    """`decided` hears the choice, or None when the player cancels."""

    def __init__(
        self,
        parent: QWidget,
        arrival: LibraryArrival,
        updates: Sequence[Update],
        file_name: str,
        decided: Callable[[Taken | None], None],
    ) -> None:
        super().__init__(parent, "Import")
        self._incoming = sorted(arrival.incoming, key=lambda each: each.replaces is None)
        self._updates = updates
        columns = (Column("Name", 3), Column("Kind", 2), Column("What is new", 6))
        self._entries = _Ticked("Entries in the file", columns, list(map(_row, self._incoming)))
        about_users = (Column("Name", 1), Column("What", 2))
        self._users = _Ticked("Characters to update", about_users, list(map(_user_row, updates)))
        same = counted(len(arrival.same), "entry is", "entries are")
        about = (
            tally(self._incoming) * bool(self._incoming),
            f"{same} in your library already." * bool(arrival.same),
            "Untick what you do not want. Undo in the library takes the import back.",
        )
        kept = Prose("What they carry, ready or have spent stays as it is.", "muted")
        take = Button("Import", self.accept, "primary")
        self.finished.connect(lambda accepted: decided(self._choice() if accepted else None))
        self.present(
            820,
            min(280 + 23 * (len(self._incoming) + len(updates)) + 110 * bool(updates), 620),
            Prose(f"Add “{file_name}” to your library?", "heading"),
            Prose(" ".join(filter(None, about)), "muted"),
            *([(Card("Entries", (self._entries, 1)), 3)] if self._incoming else []),
            *([(Card("Update these characters", kept, (self._users, 1)), 1)] if updates else []),
            row(None, Button("Cancel", self.reject), take),
        )
        take.setDefault(True)
        take.setFocus()

    def _choice(self) -> Taken:
        users = (each.character.id for each in self._updates if not each.problem)
        return (
            [each for each in self._incoming if each.entry.id not in self._entries.unticked],
            [key for key in users if key not in self._users.unticked],
        )


class _Ticked(Table):
    def __init__(self, name: str, columns: Sequence[Column], rows: Sequence[Row]) -> None:
        super().__init__(name, columns, "", header=False, tall=3)
        self.unticked: set[Hashable] = set()
        self.rows.on_edit = self._tick
        self.show_rows(rows)

    def _tick(self, key: Hashable, _: int, on: bool) -> None:
        (self.unticked.discard if on else self.unticked.add)(key)
        self.show_rows([_ticked(each, on) if each.key == key else each for each in self.rows.rows])


def _ticked(of: Row, on: bool) -> Row:
    return replace(of, cells=(replace(of.cells[0], ticked=on), *of.cells[1:]))


def _row(incoming: Incoming) -> Row:
    entry, changes = incoming.entry, incoming.changes
    game = GAMES[entry.game]
    if incoming.replaces:
        news = Cell(f"Changed. {' '.join(changes)}", "strong", "\n".join(changes))
    else:
        line = game.shelves[entry.shelf].line(entry)
        news = Cell(f"New: {line}" if line else "New", "muted", line)
    name = Cell(entry.name, why=entry.name, ticked=True)
    return Row(entry.id, (name, Cell(f"{game.title} {entry.shelf}", "muted"), news))


def _user_row(update: Update) -> Row:
    name = Cell(update.character.name, ticked=None if update.problem else True)
    what = f"Cannot be updated. {update.problem}" if update.problem else named(update.entries)
    return Row(update.character.id, (name, Cell(what, "harm" if update.problem else "muted", what)))
