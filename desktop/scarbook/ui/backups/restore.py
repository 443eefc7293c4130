"""Restore: pick a backup, then one of its characters or parties, or all of them."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from scarbook.roster.backups import backups_of
from scarbook.roster.faults import explained
from scarbook.roster.restoring import crossed_by, restore
from scarbook.roster.values import LIBRARY, Listing
from scarbook.rules.dates import dated
from scarbook.rules.outcome import Refusal
from scarbook.ui.backups.confirmations import OTHERS_STAY, shared_entries
from scarbook.ui.backups.roster_files import choose_file
from scarbook.ui.backups.words import in_order, library_size, tell_restored, who_is_in
from scarbook.ui.models.rows import Cell, Column, Row
from scarbook.ui.session.session import Session
from scarbook.ui.widgets import layout
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.question import Answer, Question, busy
from scarbook.ui.widgets.table import Table
from scarbook.ui.widgets.text import Prose, announce

_REASONS = {
    "daily": "Daily",
    "migration": "Before an update",
    "restore": "Before a restore",
    "purge": "Before a removal",
}
_ABSENT_STAY = "Whoever took part and is not in this backup stays as they are."


class BackupFile(Struct, frozen=True):
    path: Path
    when: datetime
    kind: str


def show_backups(session: Session) -> None:
    with busy():
        RestoreDialog(session).open()


class RestoreDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "Restore from a backup")
        self.session = session
        self._backups = Table[BackupFile](
            "Backups",
            (Column("Made"), Column("Kind"), Column("Holds", 1)),
            "None yet. One is made each day that you play. Or open a backup file of your own.",
            tall=2,
        )
        self._characters = Table[str](
            "Characters in the backup",
            (Column("Name", 2), Column("Then", 2), Column("Now", 2)),
            "Pick a backup to see who is in it.",
            tall=2,
        )
        self._entries: list[str] = []  # The ids that the library's row stands for.
        self._problem = Prose(tone="harm")
        self._one = Button("", self._begin_one, "primary")
        self._all = Button("Restore all", lambda: self._begin(self._ids()))
        self._place_parts()
        self._backups.selectionModel().currentRowChanged.connect(self._show_characters)
        self._characters.selectionModel().currentRowChanged.connect(self._name_buttons)
        self._backups.on_open = lambda _: self._characters.setFocus()
        self._characters.on_open = lambda key: self._begin([key])
        found = backups_of(session.roster.path)
        self._offer([BackupFile(each.path, each.when, _REASONS[each.reason]) for each in found])
        self._backups.setFocus()

    def _place_parts(self) -> None:
        browse = Button("Open a backup file…", self._browse, "link")
        words = "Whatever is newer than the backup stays. Undo on its page takes a restore back."
        self.lay_out(
            720,
            560,
            (layout.Card("Backups", self._backups, aside=(browse,)), 1),
            (layout.Card("What it holds", self._characters), 1),
            Prose(words, "muted"),
            self._problem,
            row(None, Button("Cancel", self.reject), self._all, self._one),
        )

    def _offer(self, sources: Sequence[BackupFile]) -> None:
        """Add these at the top of the list, and pick the first."""
        others = (each for each in self._backups.rows.rows if each.key not in sources)
        self._backups.show_rows([*map(_backup_row, sources), *others])
        if sources:
            self._backups.choose(sources[0])
        self._show_characters()

    def _browse(self) -> None:
        def add(path: Path) -> None:
            try:
                with explained(path):
                    when = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
            except Refusal as refusal:
                self._complain(refusal)
            else:
                self._offer([BackupFile(path, when, "Your file")])

        choose_file(self, self.session.settings, "Open a backup file", add)

    def _show_characters(self) -> None:
        self._problem.tell("")
        listings: list[Listing] = []
        try:
            if source := self._backups.key:
                listings = in_order(source.path)
        except Refusal as refusal:
            self._complain(refusal)
        now = self.session.roster.listings()
        wanted = self._characters.key or self.session.selection.current
        rows = [_character_row(e, now.get(e.id)) for e in listings if e.kind != "library"]
        self._entries = [each.id for each in listings if each.kind == "library"]
        if self._entries:  # They are restored together, and may be thousands.
            then, today = (Cell(library_size(each), "muted") for each in (listings, now.values()))
            rows.append(Row(LIBRARY, (Cell("The library"), then, today)))
        self._characters.show_rows(rows)
        if rows:
            self._characters.choose(wanted if wanted in self._ids() else rows[0].key)
        self._name_buttons()

    def _ids(self) -> list[str]:
        return [str(each.key) for each in self._characters.rows.rows]

    def _name_buttons(self) -> None:
        chosen = self._characters.rows.row_at(self._characters.currentIndex())
        self._one.set_text(f"Restore {chosen.cells[0].text}" if chosen else "Restore one")
        self._one.setEnabled(chosen is not None)
        self._all.setEnabled(bool(self._characters.rows.rows))

    def _begin_one(self) -> None:
        if key := self._characters.key:
            self._begin([key])

    def _begin(self, ids: list[str]) -> None:
        source, listings = self._backups.key, self.session.roster.listings()
        if source is None:
            return
        ids = [key for each in ids for key in (self._entries if each == LIBRARY else [each])]
        try:
            crossed = crossed_by(self.session.roster, source.path, ids)
        except Refusal as refusal:
            self._complain(refusal)
            return
        if not crossed:
            self._restore(source, ids)
            return
        titles = [f"{listings[key].name}: {title}" for key in crossed for title in crossed[key]]
        Question(
            self,
            "Restore from before these shared entries?",
            (shared_entries(titles), OTHERS_STAY if len(ids) == 1 else _ABSENT_STAY),
            (Answer("Restore", lambda: self._restore(source, ids)),),
        ).open()

    def _restore(self, source: BackupFile, ids: list[str]) -> None:
        try:
            with busy():
                restored = restore(self.session.roster, source.path, source.when, set(ids))
        except Refusal as refusal:
            self._complain(refusal)
            return
        self.accept()
        roster = self.session.roster
        if len(ids) == 1 and (ids[0] in roster.characters() or ids[0] in roster.parties()):
            self.session.selection.select(ids[0])
        tell_restored(self.session, restored)

    def _complain(self, refusal: Refusal) -> None:
        self._problem.tell(str(refusal))
        announce(self, str(refusal))


def _backup_row(source: BackupFile) -> Row:
    try:
        names = who_is_in(source.path)
        who = Cell(names or "No one", why=names)
    except Refusal as refusal:
        who = Cell("Cannot be read", "harm", str(refusal))
    return Row(
        source, (Cell(dated(source.when)), Cell(source.kind, "muted", str(source.path)), who)
    )


def _character_row(then: Listing, now: Listing | None) -> Row:
    def state(listing: Listing) -> str:
        if listing.unreadable:
            return "Cannot be read"
        if listing.binned:
            return "In the bin"
        return "A party" if listing.kind == "party" else listing.summary.text

    today = Cell(state(now), "muted") if now else Cell("Not in the roster", "harm")
    return Row(then.id, (Cell(then.name), Cell(state(then), "muted"), today))
