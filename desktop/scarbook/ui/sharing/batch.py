"""Importing files one after another. A bad one changes nothing, and does not stop the rest."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar

from scarbook.importing import Clash, as_copy, clash_of, not_imported
from scarbook.rules.bundle import Dossier
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.share.character_file import SUFFIX
from scarbook.share.reading import characters_in
from scarbook.ui.session.session import Desk
from scarbook.ui.sharing import choices
from scarbook.ui.sharing.clash_dialog import ClashDialog, Verdict
from scarbook.ui.sharing.dialog import Dialog, ask_for_files
from scarbook.ui.sharing.preview import TextPreview
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Elided, Prose

_LONG = 5  # So many files and characters waiting get a progress bar.
_NAMED = 4  # More than this are counted in the news, not named.


def choose_files(desk: Desk[Any]) -> None:
    def chosen(paths: list[Path]) -> None:
        choices.keep_folder(desk, "import", paths[0].parent)
        QTimer.singleShot(0, desk, lambda: Batch(desk, paths))  # Once the chooser has gone.

    kinds = f"Characters (*{SUFFIX} *{SUFFIX.upper()} *.pdf *.PDF);;All files (*)"
    ask_for_files(desk.window, "Import", choices.last_folder(desk, "import"), kinds, chosen)


class Batch(QObject):
    def __init__(self, desk: Desk[Any], paths: Sequence[Path]) -> None:
        super().__init__(desk)
        self._desk = desk
        self._files = deque(paths)
        self._arrivals: deque[tuple[Path, Dossier]] = deque()
        self._steps = 0
        self._progress: _Progress | None = None
        self._asking = self._cancelled = False
        self._for_the_rest: Verdict | None = None
        self._done: dict[str, list[str]] = {"Imported": [], "Updated": [], "Already here:": []}
        self._troubles: list[str] = []
        self._last = ""
        self._advance()

    @property
    def _waiting(self) -> int:
        return len(self._files) + len(self._arrivals)

    def _advance(self) -> None:
        while self._waiting and not self._cancelled:
            if self._waiting >= _LONG and self._progress is None:
                self._progress = _Progress(self._desk)
                self._progress.rejected.connect(self._cancel)
            path = self._step()
            self._steps += 1
            if self._asking:
                return
            if self._progress:
                self._progress.tell(path.name, self._steps, self._steps + self._waiting)
                QTimer.singleShot(0, self, self._advance)
                return
        self._finish()

    def _cancel(self) -> None:
        self._cancelled, self._progress = True, None

    def _step(self) -> Path:
        """Read one file, or meet one of its characters."""
        path, dossier = (
            self._arrivals.popleft() if self._arrivals else (self._files.popleft(), None)
        )
        try:
            if dossier is None:
                self._arrivals.extend((path, each) for each in characters_in(path))
            else:
                self._meet(path, dossier)
        except Refusal as refusal:
            whom = dossier.character.name if dossier else ""
            self._troubles.append(not_imported(path, refusal, whom))
        return path

    def _meet(self, path: Path, dossier: Dossier) -> None:
        clash = clash_of(self._desk.roster, dossier)
        alone = self._steps == 1 and not self._waiting
        if clash is None:
            self._note("Imported", self._desk.roster.bring_in(dossier))
        elif not (clash.differences or alone):
            self._settle(dossier, clash, "skip")
        elif self._for_the_rest and not (self._for_the_rest == "update" and clash.warnings):
            self._settle(dossier, clash, self._for_the_rest)
        else:
            self._asking = True
            decided = partial(self._decided, path, dossier, clash)
            over = self._progress or self._desk.window
            ClashDialog(over, clash, path.name, decided, more=bool(self._waiting))

    def _decided(
        self, path: Path, dossier: Dossier, clash: Clash, verdict: Verdict, for_the_rest: bool
    ) -> None:
        self._asking = False
        if for_the_rest:
            self._for_the_rest = verdict
        try:
            self._settle(dossier, clash, verdict)
        except Refusal as refusal:
            self._troubles.append(not_imported(path, refusal, clash.name))
        QTimer.singleShot(0, self, self._advance)

    def _settle(self, dossier: Dossier, clash: Clash, verdict: Verdict) -> None:
        roster, key = self._desk.roster, dossier.character.id
        if verdict == "both":
            self._note("Imported", roster.bring_in(as_copy(roster, dossier), as_copy=True))
        elif verdict == "update":
            roster.update_from(dossier, clash.base)
            self._note("Updated", key)
        elif key in roster.cards():
            self._note("Already here:", key)

    def _note(self, what: str, character_id: str) -> None:
        self._done[what].append(self._desk.roster.cards()[character_id].name)
        self._last = character_id

    def _finish(self) -> None:
        if self._progress:
            self._progress.accept()
        if self._last:
            self._desk.select(self._last)
        news = [
            f"{what} {listed(names) if len(names) <= _NAMED else counted(len(names), 'character')}."
            for what, names in self._done.items()
            if names
        ]
        if self._waiting:
            news.append("The rest were cancelled.")
        if len(self._troubles) > 1:
            _report(self._desk, " ".join(news), self._troubles)
        elif self._troubles:
            self._desk.refuse(" ".join((*news, *self._troubles)))
        else:
            self._desk.say(" ".join(news))
        self.deleteLater()


class _Progress(Dialog):
    def __init__(self, desk: Desk[Any]) -> None:
        super().__init__(desk.window, "Import")
        self._words, self._bar = Elided("Importing…"), QProgressBar()
        self._bar.setAccessibleName("Import progress")
        self._bar.setTextVisible(False)
        self.present(420, 0, self._words, self._bar, row(None, Button("Cancel", self.reject)))

    def tell(self, file_name: str, done: int, total: int) -> None:
        self._words.setText(f"Importing “{file_name}”")
        self._bar.setMaximum(total)
        self._bar.setValue(done)


def _report(desk: Desk[Any], news: str, troubles: Sequence[str]) -> None:
    dialog = Dialog(desk.window, "Import")
    causes = TextPreview()
    causes.setAccessibleName("What was not imported")
    causes.show_text("\n\n".join(troubles))
    close = Button("Close", dialog.accept, "primary")
    close.setDefault(True)
    heading = Prose(f"{len(troubles):,} could not be imported", "heading")
    dialog.present(600, 360, heading, *[Prose(news)] * bool(news), (causes, 1), row(None, close))
    close.setFocus()
