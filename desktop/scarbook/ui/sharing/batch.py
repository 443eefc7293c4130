"""Importing files one after another. A bad one changes nothing, and does not stop the rest."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar

from scarbook.importing import Clash, as_copy, clash_of, not_imported
from scarbook.rules.bundle import Bundle
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.share.character_file import SUFFIX
from scarbook.share.reading import characters_in
from scarbook.ui.session.session import Session
from scarbook.ui.sharing import choices
from scarbook.ui.sharing.clash_dialog import ClashDialog, Verdict
from scarbook.ui.sharing.dialog import Dialog
from scarbook.ui.sharing.preview import TextPreview
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.file_dialog import ask_for_files
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Elided, Prose

_LONG = 5  # So many files and characters waiting get a progress bar.
_NAMED = 4  # More than this are counted in the news, not named.


def choose_files(session: Session) -> None:
    def chosen(paths: list[Path]) -> None:
        choices.keep_folder(session, "import", paths[0].parent)
        QTimer.singleShot(0, session, lambda: Batch(session, paths))  # Once the chooser has gone.

    kinds = f"Characters (*{SUFFIX} *{SUFFIX.upper()} *.pdf *.PDF);;All files (*)"
    ask_for_files(
        session.window,
        "Import",
        choices.last_folder(session, "import"),
        kinds,
        chosen,
        several=True,
    )


class Batch(QObject):
    def __init__(self, session: Session, paths: Sequence[Path]) -> None:
        super().__init__(session)
        self._session = session
        self._files = deque(paths)
        self._arrivals: deque[tuple[Path, Bundle]] = deque()
        self._steps = 0
        self._progress: _Progress | None = None
        self._asking = self._cancelled = False
        self._for_the_rest: Verdict | None = None
        self._done: dict[str, list[str]] = {"Imported": [], "Updated": [], "Already here:": []}
        self._failures: list[str] = []
        self._last = ""
        self._advance()

    @property
    def _waiting(self) -> int:
        return len(self._files) + len(self._arrivals)

    def _advance(self) -> None:
        while self._waiting and not self._cancelled:
            if self._waiting >= _LONG and self._progress is None:
                self._progress = _Progress(self._session)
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
        """Read one file, or import one of its characters."""
        path, bundle = self._arrivals.popleft() if self._arrivals else (self._files.popleft(), None)
        try:
            if bundle is None:
                self._arrivals.extend((path, each) for each in characters_in(path))
            else:
                self._import_one(path, bundle)
        except Refusal as refusal:
            whom = bundle.character.name if bundle else ""
            self._failures.append(not_imported(path, refusal, whom))
        return path

    def _import_one(self, path: Path, bundle: Bundle) -> None:
        clash = clash_of(self._session.roster, bundle)
        alone = self._steps == 1 and not self._waiting
        if clash is None:
            self._note("Imported", self._session.roster.bring_in(bundle))
        elif not (clash.differences or alone):
            self._resolve(bundle, clash, "skip")
        elif self._for_the_rest and not (self._for_the_rest == "update" and clash.warnings):
            self._resolve(bundle, clash, self._for_the_rest)
        else:
            self._asking = True
            decided = partial(self._decided, path, bundle, clash)
            over = self._progress or self._session.window
            ClashDialog(over, clash, path.name, decided, more=bool(self._waiting))

    def _decided(
        self, path: Path, bundle: Bundle, clash: Clash, verdict: Verdict, for_the_rest: bool
    ) -> None:
        self._asking = False
        if for_the_rest:
            self._for_the_rest = verdict
        try:
            self._resolve(bundle, clash, verdict)
        except Refusal as refusal:
            self._failures.append(not_imported(path, refusal, clash.name))
        QTimer.singleShot(0, self, self._advance)

    def _resolve(self, bundle: Bundle, clash: Clash, verdict: Verdict) -> None:
        roster, key = self._session.roster, bundle.character.id
        if verdict == "both":
            self._note("Imported", roster.bring_in(as_copy(roster, bundle), as_copy=True))
        elif verdict == "update":
            roster.update_from(bundle, clash.base)
            self._note("Updated", key)
        elif key in roster.characters():
            self._note("Already here:", key)

    def _note(self, what: str, character_id: str) -> None:
        self._done[what].append(self._session.roster.characters()[character_id].name)
        self._last = character_id

    def _finish(self) -> None:
        if self._progress:
            self._progress.accept()
        if self._last:
            self._session.selection.select(self._last)
        news = [
            f"{what} {listed(names) if len(names) <= _NAMED else counted(len(names), 'character')}."
            for what, names in self._done.items()
            if names
        ]
        if self._waiting:
            news.append("The rest were cancelled.")
        if len(self._failures) > 1:
            _report(self._session, " ".join(news), self._failures)
        elif self._failures:
            self._session.notices.refuse(" ".join((*news, *self._failures)))
        else:
            self._session.notices.say(" ".join(news))
        self.deleteLater()


class _Progress(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "Import")
        self._words, self._bar = Elided("Importing…"), QProgressBar()
        self._bar.setAccessibleName("Import progress")
        self._bar.setTextVisible(False)
        self.present(420, 0, self._words, self._bar, row(None, Button("Cancel", self.reject)))

    def tell(self, file_name: str, done: int, total: int) -> None:
        self._words.setText(f"Importing “{file_name}”")
        self._bar.setMaximum(total)
        self._bar.setValue(done)


def _report(session: Session, news: str, failures: Sequence[str]) -> None:
    dialog = Dialog(session.window, "Import")
    causes = TextPreview()
    causes.setAccessibleName("What was not imported")
    causes.show_text("\n\n".join(failures))
    close = Button("Close", dialog.accept, "primary")
    close.setDefault(True)
    heading = Prose(f"{len(failures):,} could not be imported", "heading")
    dialog.present(600, 360, heading, *[Prose(news)] * bool(news), (causes, 1), row(None, close))
    close.setFocus()
