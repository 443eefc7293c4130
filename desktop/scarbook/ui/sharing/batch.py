"""Importing files one after another. A bad one changes nothing, and does not stop the rest."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar

from scarbook.importing import Arrival, Clash, Verdict, not_imported
from scarbook.roster.values import LIBRARY, Listing
from scarbook.rules.bundle import Bundle, Parcel
from scarbook.rules.outcome import Refusal
from scarbook.rules.text import counted, listed
from scarbook.share.character_file import SUFFIX
from scarbook.share.reading import parcels_in
from scarbook.ui.session.session import Session
from scarbook.ui.sharing import choices
from scarbook.ui.sharing.clash_dialog import ClashDialog
from scarbook.ui.sharing.library_dialog import CANCELLED, import_library
from scarbook.ui.sharing.preview import TextPreview
from scarbook.ui.widgets.controls import Button
from scarbook.ui.widgets.dialog import Dialog
from scarbook.ui.widgets.file_dialog import ask_for_files
from scarbook.ui.widgets.layout import row
from scarbook.ui.widgets.text import Elided, Prose

_LONG = 5  # So many files and characters waiting get a progress bar.
_NAMED = 4  # More than this are counted in the news, not named.


def choose_files(session: Session) -> None:
    def chosen(paths: list[Path]) -> None:
        choices.keep_folder(session, "import", paths[0].parent)
        QTimer.singleShot(0, session, lambda: Batch(session, paths))  # Once the chooser has gone.

    kinds = f"Characters and libraries (*{SUFFIX} *{SUFFIX.upper()} *.pdf *.PDF);;All files (*)"
    ask_for_files(
        session.window,
        "Import",
        choices.last_folder(session, "import"),
        kinds,
        chosen,
        several=True,
    )


class Batch(QObject):
    """Each step reads a file, or settles a party or a character. A parcel is saved at its end."""

    def __init__(self, session: Session, paths: Sequence[Path]) -> None:
        super().__init__(session)
        self._session = session
        self._files = deque(paths)
        self._path = Path()
        self._parcels: deque[Parcel] = deque()
        self._arrival: Arrival | None = None
        self._members: deque[Bundle] = deque()  # The arrival's, yet to be settled.
        self._kept: list[str] = []  # The ids of those of them that stay as they are.
        self._alone = len(paths) == 1  # One file with one parcel, until it turns out to have more.
        self._steps = 0
        self._progress: _Progress | None = None
        self._asking = self._cancelled = False
        self._for_the_rest: Verdict | None = None
        self._done: dict[str, list[Listing]] = {"Imported": [], "Updated": [], "Already here:": []}
        self._library_news: list[str] = []
        self._failures: list[str] = []
        self._last = ""
        self._advance()

    @property
    def _waiting(self) -> int:
        unopened = sum(len(parcel.characters) or 1 for parcel in self._parcels)
        return len(self._files) + unopened + len(self._members)

    def _advance(self) -> None:
        while (self._waiting or self._arrival) and not self._cancelled:
            if self._waiting >= _LONG and self._progress is None:
                self._progress = _Progress(self._session)
                self._progress.rejected.connect(self._cancel)
            self._step()
            self._steps += 1
            if self._asking:
                return
            if self._progress:
                self._progress.tell(self._path.name, self._steps, self._steps + self._waiting)
                QTimer.singleShot(0, self, self._advance)
                return
        self._finish()

    def _cancel(self) -> None:
        self._cancelled, self._progress = True, None

    def _step(self) -> None:
        try:
            if self._arrival and self._members:
                self._settle(self._arrival, self._members.popleft())
            elif self._arrival:
                self._save(self._arrival)
            elif self._parcels:
                self._open(self._parcels.popleft())
            else:
                self._path = self._files.popleft()
                self._parcels.extend(parcels_in(self._path))
                self._alone &= len(self._parcels) == 1
        except Refusal as refusal:
            self._arrival = None
            self._members.clear()
            self._failures.append(not_imported(self._path, refusal))

    def _open_library(self, parcel: Parcel) -> None:
        def done(news: str | Refusal) -> None:
            if isinstance(news, Refusal):
                self._failures.append(not_imported(self._path, news))
            else:
                self._library_news.append(news)
                self._last = LIBRARY if news != CANCELLED else self._last
            if self._asking:
                self._asking = False
                QTimer.singleShot(0, self, self._advance)

        over = self._progress or self._session.window
        self._asking = import_library(self._session, over, parcel.library, self._path.name, done)

    def _open(self, parcel: Parcel) -> None:
        if parcel.library:
            self._open_library(parcel)
            return
        self._arrival = arrival = Arrival(self._session.roster, parcel)
        self._members, self._kept = deque(parcel.characters), []
        if clash := arrival.party_clash:
            clashes = map(arrival.clash, parcel.characters)
            all_same = self._alone and all(each and not each.differences for each in clashes)
            self._ask(clash, arrival.decide_party, even_if_same=all_same)

    def _settle(self, arrival: Arrival, member: Bundle) -> None:
        clash = arrival.clash(member)
        if clash is None:
            arrival.add(member)
            return

        def decide(verdict: Verdict) -> None:
            arrival.decide(member, clash, verdict)
            self._kept += [member.character.id] * (verdict == "skip")

        if arrival.party_copied:
            decide("both")
        else:
            alone = self._alone and len(arrival.parcel.characters) == 1
            self._ask(clash, decide, even_if_same=alone and not arrival.party_clash)

    def _ask(self, clash: Clash, decide: Callable[[Verdict], None], *, even_if_same: bool) -> None:
        if not (clash.differences or even_if_same):
            decide("skip")
        elif self._for_the_rest and not (self._for_the_rest == "update" and clash.warnings):
            decide(self._for_the_rest)
        else:
            self._asking = True
            over, decided = self._progress or self._session.window, partial(self._decided, decide)
            more = bool(self._waiting and clash.differences)
            ClashDialog(over, clash, self._path.name, decided, more=more)

    def _decided(
        self, decide: Callable[[Verdict], None], verdict: Verdict, for_the_rest: bool
    ) -> None:
        self._asking = False
        if for_the_rest:
            self._for_the_rest = verdict
        decide(verdict)
        QTimer.singleShot(0, self, self._advance)

    def _save(self, arrival: Arrival) -> None:
        self._arrival = None
        saved, characters = arrival.save(), self._session.roster.characters()
        done = [("Already here:", characters[key]) for key in self._kept if key in characters]
        done += [("Updated" if each.updated else "Imported", each.listing) for each in saved]
        for what, listing in done:
            self._done[what].append(listing)
            self._last = listing.id
        if party := arrival.party():
            self._last = party.id

    def _finish(self) -> None:
        if self._progress:
            self._progress.accept()
        if self._last:
            self._session.selection.select(self._last)
        news = [f"{what} {_told(listings)}." for what, listings in self._done.items() if listings]
        news += self._library_news
        if self._waiting or self._arrival:
            news.append("The rest were cancelled.")
        if len(self._failures) > 1:
            _report(self._session, " ".join(news), self._failures)
        elif self._failures:
            self._session.notices.refuse(" ".join((*news, *self._failures)))
        else:
            self._session.notices.say(" ".join(news))
        self.deleteLater()


def _told(listings: Sequence[Listing]) -> str:
    """By name, or counted where they are many."""
    names = [each.name for each in listings if each.kind == "character"]
    parties = [f"the party {each.name}" for each in listings if each.kind == "party"]
    if len(names) > _NAMED:
        names = [counted(len(names), "character")]
    if len(parties) > _NAMED:
        parties = [counted(len(parties), "party", "parties")]
    return listed([*names, *parties])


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
