"""The library's page: a search over every shelf, and the details of what is selected."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from scarbook.rules.games import GAMES
from scarbook.rules.library import SHELF_NAMES, LibraryEntry, ShelfId
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, shortened
from scarbook.ui.library import commands
from scarbook.ui.library.model import LibraryModel, LibraryRow, kind_words, shelves_in_use
from scarbook.ui.library.panels import Give
from scarbook.ui.library.table import LibraryTable
from scarbook.ui.session.action import Action
from scarbook.ui.session.session import Session
from scarbook.ui.sharing.actions import IMPORT
from scarbook.ui.sheet.action_bar import menu_button
from scarbook.ui.sheet.tabs import Tabs
from scarbook.ui.theme import px
from scarbook.ui.view import View
from scarbook.ui.widgets.controls import ENTER, Button, Chips, Pick, TextField
from scarbook.ui.widgets.layout import Card, Flow, Scroller, boxed, column, row
from scarbook.ui.widgets.menus import Choices
from scarbook.ui.widgets.speech import announce_current_row
from scarbook.ui.widgets.text import Elided, Label, Prose

_LONGEST_SHOWN = 5_000  # Characters. The editor has the rest.
_VERBS = ("Give…", "Edit…", "Edit a copy…", "Update characters…", "Put back", "Remove")


class LibraryPage(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.entries = Entries(session, self._show, removed=False)
        tabs = [("Entries", self._entries), ("Removed", self._removed)]
        self.tabs = Tabs(session, "Parts of the library", tabs)
        new: list[Action] = [
            Action(f"{kind_words(game.id, shelf)}…", partial(self._new, game.id, shelf))
            for game in GAMES.values()
            for shelf in SHELF_NAMES
            if commands.can_edit(game.id, shelf)
        ]
        share: list[Action] = [
            Action("The selected entries…", lambda _: self._share(self.entries.table.selected)),
            Action("All of yours in this list…", lambda _: self._share(self.entries.rows.found)),
        ]
        buttons = (
            menu_button(session, "New", new),
            Button("Import…", lambda: IMPORT.run(session)),
            menu_button(session, "Share", share),
        )
        column(row((Elided("Library", "title"), 1), *buttons), (self.tabs, 1), gap=4, on=self)
        self.setFocusProxy(self.entries.search)

    def refresh(self) -> None:
        self.tabs.refresh()

    def _entries(self, _: Session) -> View:
        return self.entries

    def _removed(self, session: Session) -> View:
        return Entries(session, self._show, removed=True)

    def _new(self, game_id: str, shelf: ShelfId, _: Session) -> None:
        commands.new(self.session, game_id, shelf, self._show)

    def _share(self, rows: Sequence[LibraryRow]) -> None:
        commands.share(self.session, _own(self.session, rows))

    def _show(self, entry_id: str) -> None:
        self.tabs.turn_to("Entries")
        self.entries.reveal(entry_id)


class Entries(View):
    def __init__(self, session: Session, shown: commands.Shown, *, removed: bool) -> None:
        super().__init__(session)
        self._shown, self._removed = shown, removed
        self.search = TextField(hint="Search the library")
        self.search.setAccessibleName("Search the library")
        self.game = Pick([("", "Both games"), *((game.id, game.title) for game in GAMES.values())])
        self.game.setAccessibleName("Game")
        self.shelf = Chips([("", "All"), *((s, SHELF_NAMES[s]) for s in shelves_in_use())], "")
        self.rows = LibraryModel(session.roster, self, removed=removed)
        self.table = LibraryTable(
            "Removed entries" if removed else "Entries", self.rows, self._menu
        )
        self._count = Label(role="muted")
        self._kind, self._about = Prose(role="muted"), Prose()
        self._about.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._name = Elided(role="heading")
        self._buttons = {verb: Button(verb, partial(self._do, verb)) for verb in _VERBS}
        self._reading = Scroller(boxed(column(self._kind, self._about, None, gap=4)))
        self._reading.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._reading.setMinimumHeight(px(40))
        self.details = Card(
            "Details", self._name, Flow(*self._buttons.values()), (self._reading, 1)
        )
        self.details.title.hide()
        listing = Card("List", (self.table, 1))
        listing.title.hide()
        filters = row((self.search, 1), self.game), row((self.shelf, 1), self._count)
        self._parts = column((listing, 5), (self.details, 2), gap=8)
        column(*filters, (self._parts, 1), gap=8, on=self)
        for control in (self.search, self.game, self.shelf):
            control.changed.connect(self._filtered)
        self.table.selectionModel().selectionChanged.connect(self._describe)
        self.table.opened.connect(lambda: self._do("Edit…", "Put back", "Give…", "Edit a copy…"))
        self.table.deleted.connect(lambda: self._do("Remove"))

    def refresh(self) -> None:
        """The selection stays on its entry or, if that has gone, in its place."""
        beside, direction = self.session.room == "roomy", self._parts.Direction
        self._parts.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        self.details.setMinimumHeight(px(150))
        was, place, found = self.table.selected, self.table.currentIndex().row(), self.rows.found
        self.search.setText(self.search.text())  # So that Ctrl+Z undoes the change, not the search.
        self._list()
        if self.rows.found is not found and not (was and self.table.choose(was[0].id)):
            self.table.choose_row(max(place, 0))
        self._describe()

    def reveal(self, entry_id: str) -> None:
        if not self.table.choose(entry_id):
            self.search.setText("")
            self.game.value = self.shelf.value = ""
            self._filtered()
            self.table.choose(entry_id)

    def _list(self) -> None:
        typed = self.search.text()
        self.rows.show(typed, self.game.value, self.shelf.value)
        self._count.setText(counted(len(self.rows.found), "entry", "entries"))
        self.table.empty = (
            "Nothing matches. Esc clears the search."
            if typed
            else "What you remove waits here, to be put back."
            if self._removed
            else "Nothing yet. Press New, or choose Save to the library on a sheet."
        )

    def _filtered(self) -> None:
        self._list()
        self.table.choose_row(0)
        self._describe()

    def _describe(self) -> None:
        rows, acts = self.table.selected, self._acts()
        name, kind, about = "Nothing is selected", "", ""
        if len(rows) > 1:
            name = counted(len(rows), "entry", "entries")
            kind = "Share saves those that are your own as one file."
        elif rows:
            name, whose = rows[0].name, "built in" if rows[0].shipped else "your own"
            kind = f"{kind_words(rows[0].game, rows[0].shelf)} · {whose}"
            try:
                about = _about(self._entry(rows[0]))
            except Refusal as refusal:
                about = str(refusal)
        self._name.setText(name)
        self._kind.tell(kind)
        self._about.tell(shortened(about, _LONGEST_SHOWN))
        for verb, button in self._buttons.items():
            button.setVisible(verb in acts)

    def _entry(self, chosen: LibraryRow) -> LibraryEntry:
        return chosen.shipped or self.session.library.entry(chosen.id)

    def _acts(self) -> dict[str, Callable[[], object]]:
        """What can be done with the selection, by its verb."""
        session, rows = self.session, self.table.selected
        acts: dict[str, Callable[[], object]] = {}
        if self._removed:
            return (
                {"Put back": lambda: commands.put_back(session, _own(session, rows))}
                if rows
                else {}
            )
        if len(rows) == 1:
            one = rows[0]
            shelf = GAMES[one.game].shelves.get(one.shelf)
            if shelf and shelf.can_give:
                acts["Give…"] = lambda: session.open(Give, self._entry(one))
            if commands.can_edit(one.game, one.shelf):
                if not one.shipped:
                    acts["Edit…"] = lambda: commands.edit(session, self._entry(one), self._shown)
                acts["Edit a copy…"] = lambda: commands.edit_copy(
                    session, self._entry(one), self._shown
                )
            if shelf and shelf.can_give and not one.shipped:
                acts["Update characters…"] = lambda: commands.offer_updates(session, one.id)
        if not all(each.shipped for each in rows):
            acts["Remove"] = lambda: commands.remove(session, _own(session, rows))
        return acts

    def _do(self, *verbs: str) -> None:
        """The first of these that applies."""
        acts = self._acts()
        if act := next((acts[verb] for verb in verbs if verb in acts), None):
            self.session.notices.attempt(act)

    def _menu(self) -> Choices:
        return [(verb, partial(self._do, verb)) for verb in self._acts()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape and self.search.text():
            self.search.setText("")
        elif self.search.hasFocus() and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.table.keyPressEvent(event)
            announce_current_row(self.table)
        elif self.search.hasFocus() and key in ENTER:
            self.table.setFocus()
        else:
            super().keyPressEvent(event)


def _own(session: Session, rows: Sequence[LibraryRow]) -> list[LibraryEntry]:
    return [session.library.entry(each.id) for each in rows if not each.shipped]


def _about(entry: LibraryEntry) -> str:
    also = f"Also found as: {', '.join(entry.other_names)}." * bool(entry.other_names)
    paragraphs = GAMES[entry.game].shelves[entry.shelf].paragraphs(entry)
    return "\n".join(filter(None, (*paragraphs, entry.remark, also)))
